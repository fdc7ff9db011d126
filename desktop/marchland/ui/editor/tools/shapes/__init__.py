"""Tools that draw and change shapes, and place the picture to trace."""
