"""Shows the battles and big moments of a game as they happen, while bots wait."""
