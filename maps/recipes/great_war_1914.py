"""Rebuilds great-war-1914.scenario.yaml: python maps/recipes/great_war_1914.py"""

from great_war.command import main
from great_war.layouts import WORLD

if __name__ == "__main__":
    main("great-war-1914", WORLD, "world")
