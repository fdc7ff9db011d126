"""What is worth telling of a game: its battles, big moments, rounds and highlights."""
