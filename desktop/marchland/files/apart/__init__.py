"""The files of playing apart: turns, the synced folder, and what this computer remembers."""
