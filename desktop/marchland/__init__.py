"""Marchland: draw a map, play on it hot-seat, and share it as one file.

The public interface is the file formats, the command line and `marchland.api`. All else is private.
"""

__version__ = "0.1.0"
