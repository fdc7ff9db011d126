"""The hand-over between people, and what a player is shown of the others’ turns."""
