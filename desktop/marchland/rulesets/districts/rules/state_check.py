"""Checks that a state from a file is one that the rules can go on from."""

from collections.abc import Container, Iterable, Iterator

from marchland.engine.house_rule_model import MAX_STACK
from marchland.rulesets.districts.options import MAX_FLOOR
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State
from marchland.rulesets.districts.tables import MAX_DIGIT
from marchland.text import quote_text

_LAST_ROUND = 10**9


def why_impossible(static: StaticData, state: State) -> str:
    # The later checks look names up, so they run only if every name is known.
    return next(_unknown_names(static, state), "") or next(_contradictions(static, state), "")


def _unknown_names(static: StaticData, state: State) -> Iterator[str]:
    alive, offers = state.alive, state.offers
    named: list[tuple[str, Container[str], Iterable[str]]] = [
        ("player", static.names, [*state.order, state.player]),
        ("player", static.names, (p for by, to in state.breaches.items() for p in (by, *to))),
        ("player in the turn order", state.order, alive),
        ("player in the game", alive, [*state.owners.values(), *state.penalties, *state.grants]),
        ("player in the game", alive, [*offers, *offers.values()]),
        ("player in the game", alive, (p for pact in state.ceasefires for p in pact.between)),
        ("player in the game", alive, [] if state.result else [state.player]),
        (
            "winner",
            static.teams.with_team_mates(alive),
            state.result.winners if state.result else [],
        ),
        ("district", static.points, [*state.owners, *state.damage, *state.garrisons]),
    ]
    for what, known, ids in named:
        yield from (f"There is no {what} {quote_text(id_)}." for id_ in ids if id_ not in known)


def _contradictions(static: StaticData, state: State) -> Iterator[str]:
    tables = static.tables
    if not 1 <= state.round <= _LAST_ROUND:
        yield f"The round must be from 1 to {_LAST_ROUND}."
    if any(len(set(players)) < len(players) for players in (state.order, state.alive)):
        yield "A player is in the turn order twice."
    is_decided = static.count_sides(state.alive) == 1
    if is_decided != bool(state.result) and (is_decided or not static.house.victories):
        yield f"The game ends when one {'side' if static.teams else 'nation'} is left, and no sooner."
    if reason := static.house.why_impossible(state.house):
        yield reason
    if not all(-static.reserves[r] <= n <= MAX_STACK for r, n in state.garrisons.items()):
        yield f"A garrison cannot be above {MAX_STACK}, or leave a reserve below 0."
    if any(abs(points) > MAX_FLOOR for points in state.grants.values()):
        yield f"Events give or take at most {MAX_FLOOR:,} resource points."
    holders = set(state.owners.values())
    yield from (f"{static.names[p]} has no district." for p in state.alive if p not in holders)
    bound = [player for pact in state.ceasefires for player in pact.between]
    if len(set(bound)) < len(bound):
        yield "A nation may have only one ceasefire, and not with itself."
    if any(by == to for by, to in state.offers.items()):
        yield "A nation cannot offer itself a ceasefire."
    pairs = [*state.offers.items(), *(pact.between for pact in state.ceasefires)]
    if any(static.teams.are_friends(*pair) for pair in pairs):
        yield "Team-mates have no ceasefires."
    blows = [blow for district in state.damage.values() for blow in district]
    if not all(1 <= blow.amount <= MAX_DIGIT for blow in blows):
        yield f"A blow does from 1 to {MAX_DIGIT} damage."
    timers = {
        "Damage": ([blow.until for blow in blows], tables.damage_rounds),
        "A ceasefire": ([pact.until for pact in state.ceasefires], tables.ceasefire_rounds),
        "A penalty": (
            [n for ends in state.penalties.values() for n in ends],
            tables.penalty_rounds,
        ),
    }
    for what, (ends, longest) in timers.items():
        if not all(0 <= until - state.round <= longest for until in ends):
            yield f"{what} has run out, or lasts longer than the rules allow."
