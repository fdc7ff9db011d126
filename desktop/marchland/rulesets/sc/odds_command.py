"""`marchland odds sc`."""

import re
from collections.abc import Mapping, Sequence

from marchland.engine.ruleset import Flag, OddsAnswer, OddsCommand
from marchland.engine.scenario import Scenario
from marchland.problems import MarchlandError
from marchland.rulesets.sc.odds import battle_odds
from marchland.rulesets.sc.units import WRITTEN_UNITS, UnitType, described
from marchland.words import listed, quoted, suggestion

_LARGEST_FORCE = 1000


def parse_force(text: str, types: Sequence[UnitType]) -> list[UnitType]:
    """`3 tanks, 1 infantry` as four units, in the order typed."""
    names = {name.casefold(): unit for unit in types for name in (unit.id, unit.title, unit.titles)}
    force: list[UnitType] = []
    for part in filter(None, map(str.strip, re.split(r"(?i)[,;+&]|\band\b", text))):
        digits, name = re.findall(r"^(\d{0,9})\s*(?:[x×]\s+)?(.*)$", " ".join(part.split()))[0]
        if name.casefold() not in names:
            hint = suggestion(name, names) or f" Use {listed([unit.id for unit in types], 'or')}."
            raise MarchlandError(f"There is no unit {quoted(name or part)}.{hint}")
        count = int(digits or 1)
        if len(force) + count > _LARGEST_FORCE:
            raise MarchlandError(f"A side can have at most {_LARGEST_FORCE} units.")
        force += [names[name.casefold()]] * count
    if not force:
        raise MarchlandError(f"{quoted(text)} names no units. Write, say, “3 tanks, 1 infantry”.")
    return force


def _answer(flags: Mapping[str, str], scenario: Scenario | None) -> OddsAnswer:
    types = scenario.tables.units if scenario else WRITTEN_UNITS
    attackers, defenders = parse_force(flags["attack"], types), parse_force(flags["defend"], types)
    odds = battle_odds([unit.attack for unit in attackers], [unit.defence for unit in defenders])
    exact = f" ({odds.win})" if odds.win.denominator < 10**12 else ""
    return OddsAnswer(
        f"{described(attackers)} against {described(defenders)}\n"
        f"Takes the region: {float(odds.win):.2%}{exact}\n"
        f"Attackers lost on average: {float(odds.attackers_lost):.2f}\n"
        f"Defenders lost on average: {float(odds.defenders_lost):.2f}",
        {name: float(value) for name, value in odds._asdict().items()}
        | {"win_exact": str(odds.win)},
    )


ODDS_COMMAND = OddsCommand(
    (
        Flag("attack", 'the attackers in the order they go, such as "3 tanks, 1 infantry"'),
        Flag("defend", "the defenders in the order they are attacked"),
    ),
    _answer,
)
