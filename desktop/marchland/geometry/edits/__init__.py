"""Edits of a coverage. Each returns the shapes that changed, by index."""
