"""The open document and its files: undo, opening, saving, export, locks, autosaves and crash recovery."""
