"""Bots, built from departments that can each advise a player on their own."""
