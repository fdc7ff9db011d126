"""Rebuilds the map of Europe: python maps/recipes/europe.py DATA_FOLDER"""

from pathlib import Path

from cartography.command import main

if __name__ == "__main__":
    main(Path(__file__).with_suffix(".yaml"))
