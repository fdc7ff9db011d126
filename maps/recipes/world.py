"""Rebuilds world.map.yaml from the atlas: python maps/recipes/world.py"""

from pathlib import Path

from cartography.composing import main

if __name__ == "__main__":
    main(Path(__file__).with_suffix(".yaml"))
