"""How a month is resolved: the order of its steps, its working state, its dice and order handlers."""
