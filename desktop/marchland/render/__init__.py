"""Draws maps with QtGui and no widgets, for the canvas and for picture exports alike."""
