"""Edit mode: the tools that work on the canvas, and the panels beside it."""
