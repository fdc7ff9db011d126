"""Rebuilds great-war-europe.scenario.yaml: python maps/recipes/great_war_europe.py"""

from great_war.command import main
from great_war.layouts import EUROPE

if __name__ == "__main__":
    main("great-war-europe", EUROPE, "europe")
