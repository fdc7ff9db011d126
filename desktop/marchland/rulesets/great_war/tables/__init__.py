"""The tables that a scenario may change: their model, their standard rows, and edits to them."""
