"""The panels beside the map in Edit mode."""
