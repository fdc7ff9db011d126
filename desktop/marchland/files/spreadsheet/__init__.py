"""Regions as table cells that are typed or pasted, and columns of numbers stored as text."""
