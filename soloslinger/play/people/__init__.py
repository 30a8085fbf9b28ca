"""Who people are, and those who follow the hero."""
