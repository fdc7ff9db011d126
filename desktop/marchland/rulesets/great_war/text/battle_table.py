"""A land battle as a table, from the units' fire to the losses, and the figures that it is made of."""

from collections.abc import Iterator, Mapping
from itertools import count, takewhile
from typing import NamedTuple

from marchland.rulesets.great_war.rules.static_data import StaticData

SIDES = ("attack", "defence")
DICE_NOTE = (
    "Dice are a d20 for the line and a d6 for the guns. "
    "A round’s fire is shown without the generals’ skill, which is secret."
)
_ROUNDING = 1.5
# The parts of a side's fire, in the order in which they apply.
_PARTS = {
    "base": "Fire of the units",
    "masks": "Gas masks",
    "quality": "Training and morale",
    "supplies": "Short of supplies",
    "shells": "Short of shells",
    "overreach": "Ahead of the railheads",
    "landing": "Landing",
    "crowding": "No room at the front",
    "spotting": "Spotting for the guns",
    "weather": "Weather",
    "fort_guns": "Guns of the fort",
    "terrain": "Terrain",
    "works": "Trenches and forts",
    "breach": "Breaches and plans",
}


class TableRow(NamedTuple):
    """A row of the table, with a cell for the attack and one for the defence."""

    title: str
    attack: str
    defence: str
    is_total: bool = False


def chance_text(percent: int) -> str:
    return f"about {percent}%" if percent else "below 5%"


def whole_parts(parts: Mapping[str, float]) -> dict[str, int]:
    """Round the parts of a side's fire so that they add up to its rounded sum. Leave out any of 0."""
    total, whole = 0.0, {}
    for part in filter(parts.__contains__, _PARTS):
        before, total = total, total + parts[part]
        if change := round(total) - round(before):
            whole[part] = change
    return whole


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else ""


def parts_text(parts: Mapping[str, float]) -> str:
    """Return a side's fire in a line, such as “52 (fire 40, terrain +12)”."""
    whole = whole_parts(parts)
    changes = [f"{_PARTS[it].lower()} {_signed(n)}" for it, n in whole.items() if it != "base"]
    reasons = f" (fire {whole.get('base', 0)}, {', '.join(changes)})" * bool(changes)
    return f"{sum(whole.values())}{reasons}"


def side_names(static: StaticData, figures: Mapping[str, int]) -> list[str]:
    """Return the names of the nations that led the attack and the defence."""
    return [
        next((name for id_, name in static.names.items() if f"{side}/by {id_}" in figures), "")
        for side in SIDES
    ]


def battle_rows(static: StaticData, figures: Mapping[str, int]) -> Iterator[TableRow]:
    """Yield the table of a report's figures. A sea battle's or an old report's have none."""
    if "attack/units" not in figures:
        return

    def both(name: str) -> list[int]:
        return [figures.get(f"{side}/{name}", 0) for side in SIDES]

    def row(title: str, cells: list[str], *, is_total: bool = False) -> TableRow:
        return TableRow(title, cells[0], cells[1], is_total)

    weather = (it.name for id_, it in static.weather.items() if f"weather/{id_}" in figures)
    titles = _PARTS | {"weather": next(weather, _PARTS["weather"])}
    yield row("Units", [*map(str, both("units"))])
    for part, title in titles.items():
        if any(both(part)):
            yield row(title, [*map(str if part == "base" else _signed, both(part))])
    strengths = map(sum, zip(*map(both, _PARTS), strict=True))
    yield row("Strength", [*map(str, strengths)], is_total=True)
    ratio = f"{figures.get('ratio', 0) / 100:g} to 1"
    yield row(f"To break through, after the dice: {ratio}", [str(figures.get("needed", 0)), ""])
    if any(both("plan")):
        yield row("A plan adds to the d20", [*map(_signed, both("plan"))])
    rounds = list(takewhile(lambda it: any(both(f"line {it}")), count(1)))
    ending = "broke through" if figures.get("breakthrough") else "called off"
    if not figures.get("breakthrough") and len(rounds) == static.tables.land.rounds:
        ending = "held"
    for number in rounds:
        dice = zip(both(f"line {number}"), both(f"guns {number}"), strict=True)
        throws = " v ".join(f"{line}·{guns}" if guns else str(line) for line, guns in dice)
        outcome = ending if number == rounds[-1] else "held"
        attack, defence = both(f"fire {number}")
        margin = attack - figures.get("ratio", 0) / 100 * defence
        # Only the secret ratings can make the outcome differ from the fire that is shown.
        is_upset = margin < -_ROUNDING if outcome == "broke through" else margin > _ROUNDING
        outcome += " by generalship" * is_upset
        yield row(f"Round {number}, dice {throws}: {outcome}", [str(attack), str(defence)])
    yield row("Units lost", [*map(str, both("lost"))], is_total=True)
