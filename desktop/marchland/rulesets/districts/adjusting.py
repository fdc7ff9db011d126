"""Small changes to a seat's districts, among which the balance lab searches."""

from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.ruleset import Nudge
from marchland.engine.scenario import Scenario
from marchland.mapping.edits import change_regions
from marchland.mapping.model import MAX_POINTS
from marchland.problems import EditError
from marchland.rulesets.districts.board import Board
from marchland.rulesets.districts.options import MAX_FLOOR
from marchland.rulesets.districts.tables import MAX_DIGIT
from marchland.rulesets.districts.turns import opening_state
from marchland.rulesets.districts.world import RESERVE, World
from marchland.words import listed

# How many districts each tweak changes.
_SPREADS = (1, 3)


def nudges(scenario: Scenario, player: str, *, stronger: bool) -> Iterator[Nudge]:
    """Yield changes of reserves and points. Attack points are the nations' own, and stay."""
    world, sign = World(scenario), 1 if stronger else -1
    board = Board(world, opening_state(world, list(world.names)))
    name, held = world.names[player], board.holdings[player]

    def is_exposed(district: str) -> bool:
        return any(world.first_owners.get(other) != player for other in world.fronts[district])

    walls = [r for r in held if world.points[r] and 1 <= world.reserves[r] + sign < MAX_DIGIT]
    walls.sort(key=lambda r: (not is_exposed(r), sign * world.reserves[r], -world.points[r]))
    for chosen in _firsts(walls):
        if not stronger and board.reserve_gauge(player).total - len(chosen) < world.reserve_floor:
            continue
        numbers = {
            r: {"numbers": scenario.map.by_id[r].numbers | {RESERVE: world.reserves[r] + sign}}
            for r in chosen
        }
        text = f"{name}: 1 {'more' if stronger else 'less'} reserve in {_places(world, chosen)}"
        yield Nudge(text, scenario.after(change_regions(scenario.map, numbers)))
    spare = board.resources[player] - world.resource_floor
    for step in (max(1, round(world.prize / 3)), max(2, round(world.prize))):
        fields = [r for r in held if 0 <= world.points[r] + sign * step <= MAX_POINTS]
        fields.sort(key=lambda r: (is_exposed(r), -world.points[r]))
        for chosen in _firsts(fields):
            if stronger or step * len(chosen) <= spare:
                points = {r: {"points": world.points[r] + sign * step} for r in chosen}
                change = (
                    f"{step} {'more' if stronger else 'fewer'} resource point{'s' * (step > 1)}"
                )
                text = f"{name}: {change} in {_places(world, chosen)}"
                yield Nudge(text, scenario.after(change_regions(scenario.map, points)))


def _firsts(districts: list[str]) -> list[list[str]]:
    return [districts[:count] for count in _SPREADS if districts]


def _places(world: World, districts: list[str]) -> str:
    each = "each of " if len(districts) > 1 else ""
    return each + listed([world.places[district] for district in districts])


def as_scenario(scenario: Scenario, board: Board) -> Scenario:
    """Return a scenario that starts from this state.

    The nation to move goes first, and a floor that has risen starts as high as all can bear. A
    scenario cannot hold damage, ceasefires or penalties, so those are dropped.
    """
    world, state = board.world, board.state
    if state.result:
        raise EditError("Only one nation is left, so there is no game to start from here.")
    first = state.alive.index(state.player)
    players = tuple(
        replace(
            scenario.by_id[id_], headquarters="", homeland=(), regions=tuple(board.holdings[id_])
        )
        for id_ in (*state.alive[first:], *state.alive[:first])
    )
    poorest, weakest = (
        min(sum(figures[r] for r in player.regions) for player in players)
        for figures in (world.points, world.reserves)
    )
    options = scenario.options | {
        "turn_order": "seats",
        "resource_floor": min(world.floor_in(state.round), poorest, MAX_FLOOR),
        "reserve_floor": min(world.reserve_floor, weakest),
    }
    tables = replace(world.tables, calm_rounds=max(1, world.tables.calm_rounds - state.round + 1))
    return replace(scenario, players=players, options=options, tables=tables)
