"""Turns imported features into a coverage: valid, projected, without gaps or overlaps."""
