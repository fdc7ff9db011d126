"""Looking back at a game: its timeline, charts and luck."""
