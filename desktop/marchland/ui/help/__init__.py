"""The Help menu: the manual, the tour, the list of keys and the command palette."""
