"""The tables as an editor needs them."""
