"""Imports other programs' maps: a reader for each format, and `build_map` for what they read."""
