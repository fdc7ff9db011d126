"""Small changes to a seat's districts, among which the balance lab searches."""

from collections.abc import Iterator

from marchland.engine.interface.ruleset import BalanceTweak
from marchland.engine.scenario import Scenario
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.model import MAX_POINTS
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.static_data import RESERVE, StaticData
from marchland.rulesets.districts.rules.turns import initial_state
from marchland.rulesets.districts.tables import MAX_DIGIT
from marchland.text import join_words

# How many districts each tweak changes.
_SPREADS = (1, 3)


def balance_tweaks(scenario: Scenario, player: str, *, stronger: bool) -> Iterator[BalanceTweak]:
    """Yield changes of reserves and points. Attack points are the nations' own, and stay."""
    static, sign = StaticData(scenario), 1 if stronger else -1
    board = Board(static, initial_state(static, list(static.names)))
    name, held = static.names[player], board.holdings[player]

    def is_exposed(district: str) -> bool:
        side = static.teams.side(player)
        return any(static.first_owners.get(it) not in side for it in static.neighbours[district])

    # The map's own figures, without what terrain and sites add.
    reserves, own_points = static.map_reserves, {r: scenario.map.by_id[r].points for r in held}
    walls = [r for r in held if static.points[r] and 1 <= reserves[r] + sign < MAX_DIGIT]
    walls.sort(key=lambda r: (not is_exposed(r), sign * static.reserves[r], -static.points[r]))
    for chosen in _firsts(walls):
        if not stronger and board.reserve_gauge(player).total - len(chosen) < static.reserve_floor:
            continue
        numbers = {
            r: {"numbers": scenario.map.by_id[r].numbers | {RESERVE: reserves[r] + sign}}
            for r in chosen
        }
        text = f"{name}: 1 {'more' if stronger else 'less'} reserve in {_places(static, chosen)}"
        yield BalanceTweak(text, scenario.after(change_regions(scenario.map, numbers)))
    spare = board.resources[player] - static.resource_floor
    for step in (max(1, round(static.prize / 3)), max(2, round(static.prize))):
        fields = [r for r in held if 0 <= own_points[r] + sign * step <= MAX_POINTS]
        fields.sort(key=lambda r: (is_exposed(r), -static.points[r]))
        for chosen in _firsts(fields):
            if stronger or step * len(chosen) <= spare:
                points = {r: {"points": own_points[r] + sign * step} for r in chosen}
                change = (
                    f"{step} {'more' if stronger else 'fewer'} resource point{'s' * (step > 1)}"
                )
                text = f"{name}: {change} in {_places(static, chosen)}"
                yield BalanceTweak(text, scenario.after(change_regions(scenario.map, points)))


def _firsts(districts: list[str]) -> list[list[str]]:
    return [districts[:count] for count in _SPREADS if districts]


def _places(static: StaticData, districts: list[str]) -> str:
    each = "each of " if len(districts) > 1 else ""
    return each + join_words([static.places[district] for district in districts])
