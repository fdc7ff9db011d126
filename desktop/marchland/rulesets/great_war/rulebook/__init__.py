"""The rules page, with a scenario's own numbers."""
