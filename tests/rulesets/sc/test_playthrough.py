"""A whole game as its log reads. If the rules change this, raise the ruleset's revision."""

from pathlib import Path

from marchland.engine.game import Game
from tests.builders import SC, grid_map, play_at_random, sc_scenario, seat

GOLDEN = Path(__file__).with_name("playthrough.txt")


def log_of(seed):
    fleet = {"battleship": 1, "transport": 1}
    scenario = sc_scenario(
        grid_map("Hill Ford Moor", "Port ~Bay Cape", "~West ~Deep ~East", Port=3, Cape=3),
        seat("red", "Port", {"Port": {"infantry": 2, "tank": 1}, "Bay": fleet}),
        seat("blue", "Cape", {"Cape": {"infantry": 3, "tank": 1}, "East": fleet}),
        turn_order="drawn",
    )
    game = play_at_random(Game.start(SC, scenario, seed), 80)
    events = [event for step in game.history for event in step.events]
    return "".join(f"{e.player:6}{e.text}{e.detail and f' ({e.detail})'}\n" for e in events)


def test_golden_playthrough():
    assert log_of(78) == GOLDEN.read_text(encoding="utf-8")
