"""Scenarios of World War X before play: automatic setup, checks and balance tweaks."""
