"""Imports the regions of an SVG drawing."""
