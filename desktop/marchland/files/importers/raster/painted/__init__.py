"""Finds the regions of a picture that was drawn or painted for people to look at."""
