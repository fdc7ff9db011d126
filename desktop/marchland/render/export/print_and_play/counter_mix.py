"""Works out which paper counters a scenario needs, and how many of each."""

import math
from collections import Counter as Tally
from collections.abc import Iterator
from typing import NamedTuple

from marchland.engine.interface.map_position import Piece
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario

# What a counter may stand for, so that an army is a low pile.
VALUES = (100, 20, 5, 1)
# For each seat: spare counters for each region of the map, and at the most.
_SPARES_PER_REGION, _MOST_SPARES = 1.2, 120
_LEAST_SPARES_OF_A_KIND, _MOST_SPARES_OF_A_KIND, _MOST_BUILDINGS = 4, 40, 20
# A seat has markers for this many times its even share of the land.
_LAND_SHARES, _MOST_SPARE_MARKERS = 3, 100


class PaperCounter(NamedTuple):
    """A counter of `value` pieces, or with no `piece` a marker of who holds a region.

    `player` is "" for neutral forces, and `value` is 0 for a piece that does not stack.
    """

    player: str
    piece: Piece | None = None
    value: int = 0


def pieces_by_id(scenario: Scenario, ruleset: Ruleset) -> dict[str, Piece]:
    """Return every kind of piece that players, events or neutral forces can have."""
    of_house_rules = (ruleset.house_rule_pieces(scenario, neutral) for neutral in (False, True))
    lists = (ruleset.pieces(scenario), *of_house_rules)
    return {piece.id: piece for pieces in lists for piece in pieces}


def counter_mix(scenario: Scenario, ruleset: Ruleset) -> Tally[PaperCounter]:
    """Return enough counters to set up every stack and every event's forces, and spares for the seats.

    They are in the order of players, pieces and values.
    """
    pieces = pieces_by_id(scenario, ruleset)
    mix: Tally[PaperCounter] = Tally()
    for player, units in _stacks(scenario):
        for unit, count in units.items():
            if piece := pieces.get(unit):
                for value in (1,) if piece.one_per else VALUES:
                    whole, count = divmod(max(0, count), value)
                    mix[PaperCounter(player, piece, 0 if piece.one_per else value)] += whole
    land = sum(region.kind == "land" for region in scenario.map.regions)
    for seat in scenario.seats:
        fair = math.ceil(_LAND_SHARES * land / len(scenario.seats))
        mix[PaperCounter(seat.id)] = min(land, fair, _MOST_SPARE_MARKERS)
        for counter, count in _spares(scenario, ruleset, seat.id):
            is_unique = counter.piece and counter.piece.one_per == "player"
            mix[counter] = count + (0 if is_unique else mix[counter])
    players, kinds = [*scenario.by_id, ""], [*pieces.values(), None]
    order = sorted(+mix, key=lambda it: (players.index(it.player), kinds.index(it.piece), it.value))
    return Tally({counter: mix[counter] for counter in order})


def _stacks(scenario: Scenario) -> Iterator[tuple[str, dict[str, int]]]:
    """Yield each stack that the start or an event places, with its player."""
    rules = scenario.house_rules
    placed = [(player.id, player.forces) for player in scenario.players]
    placed.append(("", rules.neutral_forces))
    for event in rules.events:
        receivers = event.for_ or [seat.id for seat in scenario.seats]
        placed += [(it, event.forces) for it in receivers if it in scenario.by_id]
        placed.append(("", event.neutral_forces))
    for player, forces in placed:
        for units in forces.values():
            yield player, units


def _spares(scenario: Scenario, ruleset: Ruleset, seat: str) -> Iterator[tuple[PaperCounter, int]]:
    pieces = ruleset.pieces(scenario)
    # There are fewer fleets than armies, and fewer buildings.
    weights = [1 if it.one_per or it.stands_on != "land" else 2 for it in pieces]
    pool = min(_MOST_SPARES, _SPARES_PER_REGION * len(scenario.map.regions))
    for piece, weight in zip(pieces, weights, strict=True):
        count = round(pool * weight / sum(weights))
        count = min(max(count, _LEAST_SPARES_OF_A_KIND), _MOST_SPARES_OF_A_KIND)
        if piece.one_per:
            most = 1 if piece.one_per == "player" else _MOST_BUILDINGS
            yield PaperCounter(seat, piece), min(count, most)
        else:
            yield PaperCounter(seat, piece, 1), count - count // 4
            yield PaperCounter(seat, piece, 5), count // 4
