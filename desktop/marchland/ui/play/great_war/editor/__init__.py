"""The dialog that edits a scenario’s nations and tables."""
