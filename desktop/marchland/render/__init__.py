"""Draws maps with QtGui and no widgets, for the canvas and for picture exports alike."""

import sys

import shiboken6  # noqa: F401

# PySide reads the source of every module imported after it, to see whether `__feature__` could apply.
# That is a tenth of the time to start, and saying yes to all only leaves them without features.
if _feature := sys.modules.get("shibokensupport.feature"):
    vars(_feature)["_mod_uses_pyside"] = lambda _: True
