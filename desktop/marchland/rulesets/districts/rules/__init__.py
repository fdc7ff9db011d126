"""The rules of Districts: `game_rules.py` hands each action to the file of its subject."""
