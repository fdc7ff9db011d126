"""What enemies could do on their next turn, as players are shown it."""
