"""Scenarios of Districts before play: automatic setup, checks and balance tweaks."""
