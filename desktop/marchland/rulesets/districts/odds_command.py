"""The command `marchland odds districts`: its flags and its answer."""

from collections.abc import Mapping
from typing import Any

from marchland.engine.interface.odds_command import Flag, OddsAnswer, OddsCommand
from marchland.engine.scenario import Scenario
from marchland.problems import MarchlandError
from marchland.rulesets.districts.rules.odds import chance_to_qualify, chance_to_take
from marchland.rulesets.districts.tables import MAX_DIGIT, Tables
from marchland.text import did_you_mean, pluralise, quote_text


def _attack_points(text: str, tables: Tables) -> int:
    known = {str(points): points for points in range(MAX_DIGIT + 1)}
    for nation in tables.nations:
        known |= dict.fromkeys((nation.id.casefold(), nation.title.casefold()), nation.attack)
    if (word := text.strip().casefold()) not in known:
        raise MarchlandError(
            f"The attack must be a nation or 0 to {MAX_DIGIT} points, not {quote_text(text)}."
            + did_you_mean(word, (nation.id for nation in tables.nations))
        )
    return known[word]


def _answer(flags: Mapping[str, Any], scenario: Scenario | None) -> OddsAnswer:
    tables = scenario.tables if scenario else Tables()
    attack, reserve = _attack_points(flags["attack"], tables), flags["reserve"].strip()
    round_ = flags["crowd-round"]
    if not (reserve.isdecimal() and len(reserve) < 10):
        raise MarchlandError(f"The reserve must be a whole number, not {quote_text(reserve)}.")
    chance = chance_to_take(attack, int(reserve), tables.crit_from, round_)
    lines = [
        f"{pluralise(attack, 'attack point')} against reserve {reserve}",
        f"Takes the district: {float(chance):.2%} ({chance})",
    ]
    if round_:
        share = float(chance_to_qualify(round_))
        lines.append(f"That is for the post that decides; {share:.0%} of posts qualify.")
    return OddsAnswer("\n".join(lines), {"win": float(chance), "win_exact": str(chance)})


ODDS_COMMAND = OddsCommand(
    (
        Flag("attack", "the attacker’s attack points, or its nation", metavar="POINTS"),
        Flag("reserve", "the district’s reserve as it stands", metavar="POINTS"),
        Flag("crowd-round", "in crowd mode, the round (default: hot-seat)", int, "ROUND"),
    ),
    _answer,
)
