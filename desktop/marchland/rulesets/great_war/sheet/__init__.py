"""Help with writing a turn sheet, all from one nation's view."""
