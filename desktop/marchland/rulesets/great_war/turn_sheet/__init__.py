"""Writing a turn sheet from one nation's view: the draft, its validation and the advisors."""
