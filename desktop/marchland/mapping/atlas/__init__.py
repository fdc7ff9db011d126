"""Playable maps of any part of the real world, from the data in `assets/atlas`."""
