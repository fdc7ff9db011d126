"""The balance lab: plays many bot games in worker processes, and sums up their results."""
