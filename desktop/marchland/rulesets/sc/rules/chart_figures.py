"""Figures to chart, and the chance outcomes that luck is judged by."""

from collections import Counter

from marchland.engine.events import Event
from marchland.engine.interface.rules import Gamble
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.rulesets.sc.state import NEUTRAL

ROLLED_EVENT_KINDS = frozenset({"duel", "fire", "flak"})


def measures(board: Board) -> dict[str, dict[str, float]]:
    state, players = board.state, board.static.names
    land, strength = Counter(state.owners.values()), Counter[str]()
    for unit in state.units.values():
        strength[unit.owner] += board.static.types[unit.type].price
    return {
        "Territory": {player: land[player] for player in players},
        "Income": {player: board.income(player) for player in players},
        "Strength": {player: strength[player] for player in players},
    }


def gambles(event: Event) -> list[Gamble]:
    if event.kind not in ROLLED_EVENT_KINDS or not {"needed", "hit"} <= event.figures.keys():
        return []
    gamble = Gamble(event.player, event.figures["needed"] / SIDES, bool(event.figures["hit"]))
    return [] if event.player == NEUTRAL else [gamble]
