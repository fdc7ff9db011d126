"""Edits of a map. Each returns an `Edit`: the new map, and which ids became which."""
