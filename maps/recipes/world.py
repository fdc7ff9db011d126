"""Rebuilds world.map.yaml from the atlas: python maps/recipes/world.py"""

from pathlib import Path

from cartography.from_atlas import main

if __name__ == "__main__":
    main(Path(__file__).with_suffix(".yaml"))
