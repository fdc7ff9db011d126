"""The bots of World War X."""
