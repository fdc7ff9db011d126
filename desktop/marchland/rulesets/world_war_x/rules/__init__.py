"""The rules of World War X: `game_rules.py` hands each action to the file of its subject."""
