"""Drawing of the decorations that a map maker adds: roads, text, symbols, title, compass and scale."""
