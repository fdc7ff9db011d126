"""The bots of Districts."""
