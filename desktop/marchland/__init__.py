"""Marchland: draw a map, play on it hot-seat, and share it as one file.

The file formats and the command line are the public interface. Every module is private.
"""

__version__ = "0.1.0"
