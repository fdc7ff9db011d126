"""A seat's handicap, which is in its resources. More reserves only turn its neighbours on each other."""

from marchland.engine.interface.ruleset import Handicap
from marchland.engine.scenario import Scenario
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import MAX_POINTS
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.rules.turns import initial_state
from marchland.text import join_words

_MOST_NAMED = 4


def handicap(scenario: Scenario, player: str, steps: int) -> Handicap | None:
    """Add points to the nation's districts that yield any, or take them, in turn and the safest first."""
    static, regions = StaticData(scenario), scenario.map.by_id
    board = Board(static, initial_state(static, list(static.names)))
    size = max(1, round(static.prize / 3))
    if board.resources[player] + steps * size < static.resource_floor:
        return None

    def exposure(district: str) -> tuple[int, int, str]:
        side = static.teams.side(player)
        fronts = sum(static.first_owners.get(it) not in side for it in static.neighbours[district])
        return fronts, -static.reserves[district], district

    # The map's own points, without what terrain and sites add.
    yielding = sorted((it for it in board.holdings[player] if regions[it].points), key=exposure)
    points = {it: regions[it].points for it in yielding}
    for step in range(abs(steps) if yielding else 0):
        points[yielding[step % len(yielding)]] += size if steps > 0 else -size
    changed = {it: {"points": n} for it, n in points.items() if n != regions[it].points}
    if not changed or not all(1 <= n <= MAX_POINTS for n in points.values()):
        return None
    parts = [f"{static.places[it]} {regions[it].points} → {points[it]}" for it in changed]
    text = f"{static.names[player]}: points of {join_words(parts, most=_MOST_NAMED)}"
    return Handicap(text, scenario.after(change_regions(scenario.map, changed)))
