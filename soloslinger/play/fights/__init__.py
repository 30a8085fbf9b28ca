"""The fight loop, and the odds of a fight."""
