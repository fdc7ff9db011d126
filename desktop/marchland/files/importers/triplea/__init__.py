"""Imports a map of TripleA."""
