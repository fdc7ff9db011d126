"""The dialog in which an imported map is seen beside its original, and corrected."""
