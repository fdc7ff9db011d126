"""Morale, parliament, unrest, random events, goals, surrender and exile."""
