"""Divides a shape, or the uncovered area, into compact pieces."""
