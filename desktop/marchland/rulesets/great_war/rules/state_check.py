"""Checks that a state from a file or from the game master's desk can be played on."""

from collections.abc import Iterator

from marchland.rulesets.great_war.rules.board import Board, treaty_key
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import Nation, State
from marchland.rulesets.great_war.tables.ids import GOODS, references
from marchland.rulesets.great_war.text.news import capitalise
from marchland.text import quote_text

# Some rolls are made for each unit, so a mistyped figure could make a month take hours.
MAX_UNITS = 100_000


def why_impossible(static: StaticData, state: State) -> str:
    """Return why a state cannot be played on, or an empty string if it can."""
    return capitalise(next(_faults(static, state), ""))


def _faults(static: StaticData, state: State) -> Iterator[str]:
    """Yield a state's faults. Each test may rely on those before it."""
    for it in references(state):
        if not static.knows(it):
            yield f"There is no {it.what} {quote_text(it.id)}."
    yield from (
        f"{static.the_nation(it)} is missing." for it in static.names if it not in state.nations
    )
    yield from (f"There is no price for {good}." for good in GOODS if good not in state.prices)
    if state.month > static.last_month:
        yield f"The game ends with month {static.last_month}."
    for key, treaty in state.treaties.items():
        if key != treaty_key(treaty.kind, *treaty.parties) or len(set(treaty.parties)) < 2:
            yield f"The treaty {quote_text(key)} is not between the two nations that its key names."
    for attacker, wars in state.wars.items():
        if attacker in wars:
            yield f"{static.the_nation(attacker)} is at war with itself."
    board = Board(static, state)
    for id_, nation in state.nations.items():
        yield from (
            f"{static.the_nation(id_)} {fault}." for fault in _of_nation(board, id_, nation)
        )
    seated = board.seated
    for id_, sheet in state.sheets.items():
        if id_ not in seated or sheet.month != state.month:
            yield f"{static.the_nation(id_)} cannot have handed in this sheet."
    if state.result and not set(state.result.winners) <= set(static.seats):
        yield "A winner has no seat."
    if not state.result and not state.is_presided and all(it in state.sheets for it in seated):
        yield "Nobody is left to act."


def _of_nation(board: Board, id_: str, nation: Nation) -> Iterator[str]:
    static = board.static
    for zone, stack in nation.forces.items():
        if not stack.units:
            yield f"has an empty force in {static.the_zone(zone)}"
        for model in stack.units:
            if static.type_of(model).is_ship:
                if zone in static.land and not static.coasts[zone]:
                    yield f"has ships in {static.the_zone(zone)}, far from any sea"
            elif zone in static.waters:
                yield f"has troops in {static.the_zone(zone)}"
    forces = (*(stack.units for stack in nation.forces.values()), *nation.reserves.values())
    coming = sum(arrival.count for arrival in nation.arrivals.values())
    if coming + sum(sum(units.values()) for units in forces) > MAX_UNITS:
        yield f"has more than {MAX_UNITS:,} units"
    if any(static.type_of(it).is_ship for units in nation.reserves.values() for it in units):
        yield "has ships in reserve"
    if any(amount < 0 for item, amount in nation.stock.items() if item != "money"):
        yield "has less than nothing in stock"
    if any(n > static.technologies[it].levels for it, n in nation.technologies.items()):
        yield "knows a technology beyond its last level"
    if nation.controller and (board.is_seated(id_) or nation.controller not in static.seats):
        yield "can be controlled only as a minor, and only by a seated nation"
    if any(number >= nation.next_number for number in (*nation.arrivals, *nation.agents)):
        yield "has an arrival or an agent numbered beyond its next number"
    if any(
        offer.to != id_ or sender == id_ for sender, its in nation.offers.items() for offer in its
    ):
        yield "holds an offer that was not made to it"
