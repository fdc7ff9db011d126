"""Scenarios of the SC game before play: automatic setup, checks and balance tweaks."""
