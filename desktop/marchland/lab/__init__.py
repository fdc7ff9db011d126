"""Many bot games and their statistics."""
