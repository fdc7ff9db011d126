"""Reads what a TripleA game attaches to its territories, with its variables and loops expanded."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from xml.etree.ElementTree import Element

import numpy as np

from marchland.problems import MarchlandError
from marchland.text import pluralise

_OPTIONS = ("production", "capital", "isImpassable", "isImpassible")
_MOST_VALUES = 200_000
_LONGEST_TEXT = 300
_TOO_MANY = f"Its game’s variables make more than {_MOST_VALUES:,} values."


def attribute(element: Element, key: str = "name") -> str:
    return element.get(key, "").strip()


def territory_options(
    game: Element, territories: set[str], notes: list[str]
) -> defaultdict[str, dict[str, str]]:
    """Return what is attached to each territory. Old files spell it `attatchment`."""
    variables = _variables(game)
    options: defaultdict[str, dict[str, str]] = defaultdict(dict)
    lost = made = 0
    for attachment in (*game.iter("attachment"), *game.iter("attatchment")):
        if attribute(attachment).lower().replace("attatch", "attach") != "territoryattachment":
            continue
        given = {attribute(it): attribute(it, "value") for it in attachment.iter("option")}
        target = attribute(attachment, "attachTo") or attribute(attachment, "attatchTo")
        for values in _loop(attribute(attachment, "foreach"), variables):
            if (made := made + 1) > _MOST_VALUES:
                raise MarchlandError(_TOO_MANY)
            if (name := _expand(target, values, variables)) not in territories:
                lost += 1
                continue
            options[name] |= {
                key: _expand(given[key], values, variables) for key in _OPTIONS if key in given
            }
    if lost:
        notes.append(f"Left out {pluralise(lost, 'attachment')} to no known territory.")
    return options


def _variables(game: Element) -> dict[str, list[str]]:
    """Return the values of each `$variable$`, in which an earlier one stands for all of its own."""
    variables: dict[str, list[str]] = {}
    count = 0
    for variable in game.iter("variable"):
        values: list[str] = []
        for name in map(attribute, variable):
            values += variables.get(name, [name[:_LONGEST_TEXT]])
            if count + len(values) > _MOST_VALUES:
                raise MarchlandError(_TOO_MANY)
        variables[f"${attribute(variable)}$"] = values
        count += len(values)
    return variables


def _loop(foreach: str, variables: dict[str, list[str]]) -> Iterator[dict[str, str]]:
    """Yield the value of each `@variable@` in each round.

    Variables that `:` joins advance together, and those after `^` run through for each such round.
    """
    loops = [
        [name for name in map(str.strip, loop.split(":")) if name in variables]
        for loop in foreach[:_LONGEST_TEXT].split("^")
    ]
    loops = list(filter(None, loops))
    lengths = [min(len(variables[name]) for name in loop) for loop in loops]
    if math.prod(lengths) > _MOST_VALUES:
        raise MarchlandError(_TOO_MANY)
    for positions in np.ndindex(*lengths) if all(lengths) else ():
        yield {
            f"@{name[1:-1]}@": variables[name][positions[depth]]
            for depth, loop in enumerate(loops)
            for name in loop
        }


def _expand(text: str, values: dict[str, str], variables: dict[str, list[str]]) -> str:
    if len(own := variables.get(text, [])) == 1:
        return own[0]
    return re.sub("@[^@]*@", lambda found: values.get(found[0], found[0]), text[:_LONGEST_TEXT])
