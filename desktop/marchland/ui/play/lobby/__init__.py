"""Choosing who plays: the new-game screen, and the dialog that changes seats in a game."""
