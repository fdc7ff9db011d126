"""Imports the regions of a picture of outlines or flat colours."""
