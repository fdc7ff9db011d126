"""Set up for me: a fair game on any map."""
