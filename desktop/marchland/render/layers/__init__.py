"""Paints the layers of a map: the background picture, regions and borders, links, and labels."""
