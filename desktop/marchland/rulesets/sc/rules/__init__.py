"""The rules of the SC game: `game_rules.py` hands each action to the file of its subject."""
