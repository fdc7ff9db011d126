"""A seat's handicap, which is in its districts' reserves. Points and attack points stay."""

from marchland.engine.interface.ruleset import Handicap
from marchland.engine.scenario import Scenario
from marchland.mapping.edits.region_edits import change_regions
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.static_data import RESERVE, StaticData
from marchland.rulesets.districts.rules.turns import initial_state
from marchland.rulesets.districts.tables import MAX_DIGIT
from marchland.text import join_words

_MOST_NAMED = 4


def handicap(scenario: Scenario, player: str, steps: int) -> Handicap | None:
    """Add a reserve for each step, to the weakest districts first, or take one from the strongest."""
    static, sign = StaticData(scenario), 1 if steps > 0 else -1
    board = Board(static, initial_state(static, list(static.names)))
    if board.reserve_gauge(player).total + steps < static.reserve_floor:
        return None
    # The map's own figures, without what terrain and sites add.
    before = {it: static.map_reserves[it] for it in board.holdings[player] if static.points[it]}
    after = dict(before)
    for _ in range(abs(steps)):
        if not (open_ := [it for it in after if 1 <= after[it] + sign < MAX_DIGIT]):
            return None
        after[min(open_, key=lambda it: (sign * after[it], -static.points[it], it))] += sign
    changed = [it for it in sorted(after) if after[it] != before[it]]
    numbers = {
        it: {"numbers": scenario.map.by_id[it].numbers | {RESERVE: after[it]}} for it in changed
    }
    parts = [f"{static.places[it]} {before[it]} → {after[it]}" for it in changed]
    text = f"{static.names[player]}: reserves of {join_words(parts, most=_MOST_NAMED)}"
    return Handicap(text, scenario.after(change_regions(scenario.map, numbers)))
