"""Advice to a player, on one card: a suggested move, tips for a first game, and a new seat."""
