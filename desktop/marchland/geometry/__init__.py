"""Polygons in, polygons out. Nothing here knows about regions or ids.

A *coverage* is a sequence of shapes on the grid that never overlap and in which neighbours
share exact vertices. Edits take one and return the shapes that differ, by index.
"""
