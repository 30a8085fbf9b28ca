"""Those who ride with the gunslinger."""
