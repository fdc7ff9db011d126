"""Exports the story of a game, as a web page or as a GIF."""
