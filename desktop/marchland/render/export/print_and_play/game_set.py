"""Puts the rules, the board and the counters of a scenario together."""

import math
from typing import NamedTuple

import numpy as np

from marchland.engine.game import Game
from marchland.engine.interface.mail import Packet
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.files.formats import Content, scenario_of
from marchland.problems import MarchlandError, errors_in
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions, drawn_bounds
from marchland.render.export.page import aspect_of
from marchland.render.export.pdf import Paper, PdfPage
from marchland.render.export.poster import OVERLAP, Poster
from marchland.render.export.print_and_play.booklet import booklet_pages
from marchland.render.export.print_and_play.counter_mix import counter_mix
from marchland.render.export.print_and_play.counter_pages import SIDE, counter_pages
from marchland.rulesets import rulesets
from marchland.text import pluralise

# The usual land region is this many counters wide, unless the board would outgrow a table.
_COUNTERS_ACROSS_A_REGION = 2.8
_LONGEST_BOARD = 100 * SIDE
_ABOUT_VALUES = " A number on a counter says how many units it stands for. Make change at any time."


class GameSet(NamedTuple):
    """All that is printed to play a scenario on a table."""

    board: Poster
    counters: list[PdfPage]
    rules: list[PdfPage]

    @property
    def pages(self) -> list[PdfPage]:
        return [*self.board.pages(), *self.counters, *self.rules]


def game_set_of(
    content: Content, paper: str = "a4", across: int = 0, options: DrawingOptions = DEFAULT_DRAWING
) -> GameSet:
    """Return the set for a scenario, or for a game's. With 0 `across`, the board suits the counters."""
    scenario = scenario_of(content)
    if not scenario.ruleset or not scenario.seats:
        raise MarchlandError("Print and play needs a scenario with a game and its players.")
    ruleset = rulesets()[scenario.ruleset]
    public = ruleset.public_scenario(scenario, None)
    if isinstance(content, Packet) or (isinstance(content, Game) and public != scenario):
        raise MarchlandError(
            "The players’ starts are secret in this game. Open its scenario to print it."
        )
    if errors := errors_in(scenario_problems(scenario, ruleset)):
        raise MarchlandError(f"The scenario is not ready to play. {errors[0].message}")
    options = options._replace(hidden=options.hidden | {"counters"})
    across = across or _sheets_across(scenario, paper, options)
    board = Poster(public, paper, across, options)
    mix = counter_mix(scenario, ruleset)
    counters = counter_pages(scenario, mix, Paper(paper))
    contents = [
        f"The board is on {pluralise(board.across * board.down, 'sheet')}"
        + (", which overlap for gluing." if across > 1 else "."),
        f"The counters are on {pluralise(len(counters), 'sheet')}."
        + _ABOUT_VALUES * any(counter.value for counter in mix),
        "A pale counter without a symbol marks a region that a player has taken.",
        "You also need dice, and pencil and paper for each player’s figures.",
    ]
    return GameSet(board, counters, booklet_pages(scenario, ruleset, Paper(paper), contents))


def _sheets_across(scenario: Scenario, paper: str, options: DrawingOptions) -> int:
    map_, aspect = scenario.map, aspect_of(scenario, options)
    left, _, right, _ = drawn_bounds(map_, options.crop)
    is_land = [region.kind == "land" for region in map_.regions]
    usual = math.sqrt(np.median(map_.areas[is_land] if any(is_land) else map_.areas))
    width = (right - left) / usual * _COUNTERS_ACROSS_A_REGION * SIDE
    width = min(width, _LONGEST_BOARD / max(1, aspect))
    return math.ceil(width / (Paper(paper, aspect <= 1).area.width() - OVERLAP))
