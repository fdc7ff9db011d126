"""The traits of unit types in words, and the combinations of them that are errors."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from marchland.rulesets.sc.tables import UnitType
from marchland.text import join_words, pluralise, quote_text


class Trait(NamedTuple):
    """A trait in words: `tag` is short enough to stand beside a price, and `rule` is the full text."""

    tag: str
    rule: str


def traits_of(unit: UnitType, types: Mapping[str, UnitType]) -> list[Trait]:
    penalty = f" at −{unit.fire_penalty}" if unit.fire_penalty else ""
    site = "an enemy-free sea beside" if unit.kind == "sea" else "any region of"
    load = pluralise(unit.carries, "land unit")
    shots = pluralise(unit.shots, "shot")
    limit = f", the dearest first, but has only {shots} in each player’s turn" if unit.shots else ""
    flyers = f"{pluralise(unit.shots, 'flyer')} a turn" if unit.shots else "flyers"
    possible = [
        (unit.kind == "air", "flies", "Flies over land and sea, and captures nothing."),
        (unit.carries, f"carries {unit.carries}", f"Carries {load}."),
        *(
            (bonus, f"+{bonus} v {prey}", f"Has +{bonus} attack against {prey}.")
            for id_, bonus in unit.bonus.items()
            for prey in [types[id_].nouns if id_ in types else id_]
        ),
        (
            unit.fires,
            f"fires next door{penalty}",
            f"Instead of moving, may fire into a neighbouring region{penalty}; a miss does no harm.",
        ),
        (unit.one_shot, "one shot", "Is spent by its attack, hit or miss."),
        (
            unit.anti_air,
            f"shoots down {flyers}",
            f"Fires once{penalty} at each flying unit that enters its region{limit}.",
        ),
        (unit.dives, "slips past ships", "Passes through enemy ships unless one is a detector."),
        (unit.detects, "detector", "Is a detector: no enemy can dive past it."),
        (unit.mine, "never attacks", "Never attacks, and holds no enemy in place."),
        (unit.sweeps, "sweeps mines", "Removes one mine a turn with no roll."),
        (unit.emplaced, "you place it", f"When bought, is placed in {site} its owner’s land."),
    ]
    return [Trait(tag, rule) for has, tag, rule in possible if has]


def trait_conflicts(unit: UnitType, types: Mapping[str, UnitType]) -> Iterator[tuple[str, str]]:
    """Yield each field that contradicts another, with what is wrong."""
    name, is_ship, flies = unit.title, unit.kind == "sea", unit.kind == "air"
    attacks = ("bonus", "fires", "one_shot", "anti_air", "sweeps")
    faults = [
        ("carries", not is_ship, f"Only a ship can carry units, and {name} is not one."),
        ("dives", not is_ship, f"Only a ship can dive, and {name} is not one."),
        ("dives", not unit.move, f"{name} dives past ships, so it needs a move of at least 1."),
        ("detects", not is_ship, f"Only a unit at sea can be a detector, and {name} is not one."),
        ("kind", flies and not unit.move, f"{name} flies, so it needs a move of at least 1."),
        ("fires", flies, f"{name} flies to its target, so it cannot also fire from next door."),
        ("mine", unit.move, f"{name} is a mine, so its move must be 0."),
        ("mine", unit.carries, f"{name} is a mine, so it cannot carry units."),
        (
            "mine",
            any(getattr(unit, field) for field in attacks),
            f"{name} is a mine and never attacks, so it can have no trait for attacking.",
        ),
        ("one_shot", unit.carries, f"{name} is spent by its attack, and would sink its cargo."),
        (
            "one_shot",
            unit.anti_air or unit.sweeps,
            f"{name} is spent by one attack, so it cannot sweep or fire at flyers turn after turn.",
        ),
        ("shots", not unit.anti_air, f"{name} has shots at flyers, but does not fire at them."),
        (
            "fire_penalty",
            not (unit.fires or unit.anti_air),
            f"{name} has a fire penalty, but fires neither next door nor at flyers.",
        ),
    ]
    yield from ((field, why) for field, is_so, why in faults if is_so and getattr(unit, field))
    if unknown := [quote_text(id_) for id_ in unit.bonus if id_ not in types]:
        yield "bonus", f"{name} has a bonus against {join_words(unknown)}, not in the unit table."
