"""The command `marchland odds sc`: its flags and its answer."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from marchland.engine.interface.odds_command import Flag, OddsAnswer, OddsCommand
from marchland.engine.scenario import Scenario
from marchland.problems import MarchlandError
from marchland.rulesets.sc.rules.battle_order import hypothetical_odds
from marchland.rulesets.sc.tables import ALL_UNITS, MAX_FIGURE, UnitType, describe_units
from marchland.text import did_you_mean, join_words, quote_text

_LARGEST_FORCE = 1000
_MOST_OVERFLOWN = 20


def _plain(name: str) -> str:
    return name.casefold().replace("-", " ")


def _names(types: Sequence[UnitType]) -> dict[str, UnitType]:
    """Return the units by id, by name, and by first word if that is unique, as in `2 SAMs`."""
    names = {_plain(name): unit for unit in types for name in (unit.titles, unit.title, unit.id)}
    first = {unit.id: _plain(unit.title).partition(" ")[0] for unit in types}
    uses = Counter(first.values())
    short = {first[u.id] + s: u for u in types for s in ("", "s") if uses[first[u.id]] == 1}
    return short | names


def parse_force(text: str, types: Sequence[UnitType]) -> list[UnitType]:
    """Parse `3 tanks, 1 infantry` into four units, in the order typed."""
    names = _names(types)
    force: list[UnitType] = []
    for part in filter(None, map(str.strip, re.split(r"(?i)[,;+&]|\band\b", text))):
        digits, name = re.findall(r"^(\d{0,9})\s*(?:[x×]\s+)?(.*)$", " ".join(part.split()))[0]
        if _plain(name) not in names:
            hint = (
                did_you_mean(name, names)
                or f" Use {join_words([unit.id for unit in types], 'or')}."
            )
            raise MarchlandError(f"There is no unit {quote_text(name or part)}.{hint}")
        count = int(digits or 1)
        if len(force) + count > _LARGEST_FORCE:
            raise MarchlandError(f"A side can have at most {_LARGEST_FORCE} units.")
        force += [names[_plain(name)]] * count
    if not force:
        raise MarchlandError(
            f"{quote_text(text)} names no units. Write, say, “3 tanks, 1 infantry”."
        )
    return force


def _answer(flags: Mapping[str, Any], scenario: Scenario | None) -> OddsAnswer:
    types = scenario.tables.units if scenario else ALL_UNITS
    attackers, defenders = parse_force(flags["attack"], types), parse_force(flags["defend"], types)
    if mine := next((unit for unit in attackers if unit.mine), None):
        raise MarchlandError(f"{mine.titles} never attack.")
    if flags["fire"] and not any(unit.fires for unit in attackers):
        raise MarchlandError("None of these attackers can fire from next door.")
    battery = next((unit for unit in types if unit.anti_air), None)
    if not 0 <= flags["overfly"] <= (_MOST_OVERFLOWN if battery else 0):
        most = f"from 0 to {_MOST_OVERFLOWN}" if battery else "0: no unit here fires at flyers"
        raise MarchlandError(f"--overfly must be {most}.")
    if not 0 <= (cover := flags["cover"]) <= MAX_FIGURE:
        raise MarchlandError(f"--cover must be from 0 to {MAX_FIGURE}.")
    odds = hypothetical_odds(
        attackers,
        defenders,
        guns_fire=flags["fire"],
        overflown=[battery] * flags["overfly"] if battery else [],
        cover=cover,
        as_listed=not flags["fight-all"],
    )
    if odds is None:
        raise MarchlandError("This battle is too large to work out exactly.")
    chances = {"Destroys every defender": odds.win} if odds.takes != odds.win else {}
    lines = [
        f"{describe_units(attackers)} against {describe_units(defenders)}"
        + f" (defence +{cover})" * bool(cover),
        *(
            f"{what}: {float(chance):.2%}" + (f" ({chance})" if chance.denominator < 10**12 else "")
            for what, chance in (chances | {"Takes the region": odds.takes}).items()
        ),
        f"Attackers lost on average: {float(odds.attackers_lost):.2f}",
        f"Defenders lost on average: {float(odds.defenders_lost):.2f}",
    ]
    figures = {name: float(value) for name, value in odds._asdict().items()}
    return OddsAnswer("\n".join(lines), {**figures, "win_exact": _exact(odds.win)})


def _exact(chance: Fraction) -> str:
    """Format a fraction by way of `Decimal`, since `str` refuses thousands of digits."""
    top, bottom = (f"{Decimal(part):f}" for part in chance.as_integer_ratio())
    return top if bottom == "1" else f"{top}/{bottom}"


ODDS_COMMAND = OddsCommand(
    (
        Flag("attack", 'the attackers in the order they go, such as "3 tanks, 1 infantry"'),
        Flag("defend", "the defenders in the order they are attacked"),
        Flag("fire", "guns fire from next door instead of moving in", bool),
        Flag("overfly", "SAM sites that flyers pass on the way", int, "SITES"),
        Flag("cover", "what terrain and sites add to each defender's defence", int, "N"),
        Flag(
            "fight-all", "use the order and the targets of “fight all”, not the order typed", bool
        ),
    ),
    _answer,
)
