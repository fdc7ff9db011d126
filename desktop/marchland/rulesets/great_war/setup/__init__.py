"""Scenarios before play: automatic setup, checks, balance tweaks and the initial state."""
