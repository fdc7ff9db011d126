"""Colours, fonts, symbols, and the styles of players and regions."""
