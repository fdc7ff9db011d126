"""Bots for the SC game. Each sees only its view, and keeps no memory between calls."""
