"""Those who ride with the gunslinger, and the Order that binds them."""
