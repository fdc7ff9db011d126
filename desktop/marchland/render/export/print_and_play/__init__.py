"""Print and play: the board, counters and rules of a scenario, as the pages of one PDF file."""
