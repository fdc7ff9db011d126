"""Checks that a state from a file is one that the rules can go on from."""

from collections.abc import Container, Iterable, Iterator

from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.game_start import homeland_choices
from marchland.rulesets.sc.rules.static_data import StaticData
from marchland.rulesets.sc.state import MAX_STARTING_UNITS, NEUTRAL, State, Unit
from marchland.text import quote_text

# Far beyond any game, and small enough to show and to chart.
_LARGEST_NUMBER = 10**12


def why_impossible(static: StaticData, state: State) -> str:
    # The later checks look names up, so they run only if every name is known.
    return (
        static.house.why_impossible(state.house)
        or next(_unknown_names(static, state), "")
        or next(_contradictions(static, state), "")
    )


def _unknown_names(static: StaticData, state: State) -> Iterator[str]:
    powers, units = state.powers, state.units.values()
    winners = state.result.winners if state.result else ()
    fixed = [player.headquarters for player in static.scenario.players]
    named: list[tuple[str, Container[str], Iterable[str]]] = [
        ("player", static.names, [*state.order, *state.homelands.values(), state.player, *winners]),
        ("player in the turn order", state.order, powers),
        ("player in the game", powers, state.owners.values()),
        ("player in the game", powers, (unit.owner for unit in units if unit.owner != NEUTRAL)),
        ("player in the game", powers, [] if state.result else [state.player]),
        ("land region", static.land, [*state.owners, *state.homelands, *state.chosen]),
        ("land region", static.land, (unit.base for unit in units if unit.base)),
        ("homeland", state.chosen if static.chooses_homelands else fixed, state.homelands),
        ("homeland", state.homelands, filter(None, (p.headquarters for p in powers.values()))),
        ("region", static.land_and_sea, (unit.region for unit in units)),
        ("unit type", static.types, (unit.type for unit in units)),
        ("unit type", static.types, (kind for power in powers.values() for kind in power.bought)),
        ("unit type", static.types, (kind for power in powers.values() for kind in power.reserve)),
    ]
    for what, known, ids in named:
        yield from (f"There is no {what} {quote_text(id_)}." for id_ in ids if id_ not in known)


def _contradictions(static: StaticData, state: State) -> Iterator[str]:
    if (state.phase == "over") != bool(state.result):
        yield "The phase does not fit the result."
    if state.round < 1 or state.next_unit < 1:
        yield "Rounds and units are numbered from 1."
    sums = (n for power in state.powers.values() for n in (power.money, *power.bought.values()))
    if max(state.round, state.next_unit, *sums) >= _LARGEST_NUMBER:
        yield "A round, a unit number or a sum of money is larger than a game can have."
    if len(set(state.order)) < len(state.order):
        yield "A player is in the turn order twice."
    if not state.result and len(state.powers) < 2:
        yield "A game that goes on needs two players."
    if not state.result and len({static.sides[player] for player in state.powers}) < 2:
        yield "A game that goes on needs two sides."
    if state.phase == "homeland" and not homeland_choices(Board(static, state), state.player):
        yield f"{static.names[state.player]} has no homeland to choose."
    for player, power in state.powers.items():
        if min([power.money, *power.bought.values()]) < 0:
            yield f"The savings and purchases of {static.names[player]} cannot be less than 0."
        if any(not 0 < count <= MAX_STARTING_UNITS for count in power.reserve.values()):
            yield f"{static.names[player]} cannot have that many units to place."
        if power.reserve and state.phase in ("move", "buy"):
            yield f"{static.names[player]} has units to place, but the setup is over."
        if not power.headquarters and state.phase in ("homeland", "over"):
            if player in state.owners.values():
                yield f"{static.names[player]} has land, but no headquarters."
        elif state.owners.get(power.headquarters) != player:
            yield f"{static.names[player]} does not hold its headquarters."
    if state.homelands.keys() - state.owners.keys():
        yield "A headquarters has no owner."
    for number, unit in state.units.items():
        if not 0 < number < state.next_unit:
            yield f"Unit {number} must have a number from 1 to below next_unit."
        if not 0 <= unit.shots <= static.types[unit.type].shots:
            yield f"Unit {number} cannot have fired {unit.shots} shots."
        if unit.steps < 0 or not _is_in_its_element(static, state, unit):
            yield f"Unit {number} cannot be where it is."


def _is_in_its_element(static: StaticData, state: State, unit: Unit) -> bool:
    is_ship = static.types[unit.type].kind == "sea"
    if static.types[unit.type].kind == "air":
        is_out = bool(unit.base) and (unit.owner == state.player or bool(state.result))
        return unit.aboard is None and (is_out or (not unit.base and unit.region in static.land))
    if unit.base:
        return False
    if unit.aboard is None:
        return is_ship == (unit.region in static.sea)
    ship = state.units.get(unit.aboard)
    if is_ship or ship is None or not static.types[ship.type].carries:
        return False
    return (ship.region, ship.owner) == (unit.region, unit.owner)
