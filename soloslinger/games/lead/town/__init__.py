"""What a hamlet offers: a shop, a healer, a gunsmith, hands for hire and work."""
