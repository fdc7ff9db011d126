"""Playing apart: sending and receiving turns in the window. Every game keeps its own screens."""
