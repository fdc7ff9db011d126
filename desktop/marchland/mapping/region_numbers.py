"""The named numbers of regions: their kinds, and what splitting and merging does to them."""

import sys
from collections.abc import Callable, Iterable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from marchland.geometry.shapes import Shape
from marchland.mapping.model import Map, NumberKind, Region

_LARGEST = Fraction(sys.float_info.max)


class GameNumber(NamedTuple):
    """How a number that a game reads is divided.

    Shares have at least `decimals` places. If it is `coastal`, only pieces by the sea get one.
    """

    kind: NumberKind = "amount"
    decimals: int = 0
    coastal: bool = False


# Declared here and not by each ruleset, because they hold on a map that has no ruleset yet.
GAME_NUMBERS = {
    "population": GameNumber(decimals=2),
    "port_trade": GameNumber(coastal=True),
    "reserve": GameNumber("rating"),
    "number": GameNumber("serial"),
}


@lru_cache(maxsize=1024)
def folded_name(name: str) -> str:
    """Return a number's name without differences of letter case, spaces, `-` and `_`."""
    return "_".join(name.casefold().replace("-", " ").replace("_", " ").split())


def standard_name(name: str) -> str:
    """Return the name as the game that reads it spells it. Any other name stays as it is."""
    return folded if (folded := folded_name(name)) in GAME_NUMBERS else name


def with_standard_names(map_: Map) -> Map:
    """Return the map with `Population` and the like spelt as the games read them.

    A region that has both spellings keeps both, so that no figure is lost.
    """

    def respelt(region: Region) -> Region:
        numbers = {standard_name(name): value for name, value in region.numbers.items()}
        return replace(region, numbers=numbers) if len(numbers) == len(region.numbers) else region

    if all(standard_name(name) == name for name in number_names(map_)):
        return map_
    return map_.with_same_shapes(tuple(map(respelt, map_.regions)))


def number_names(map_: Map) -> list[str]:
    """Return the names of the numbers that any region has, in order of appearance."""
    return list(dict.fromkeys(name for region in map_.regions for name in region.numbers))


def number_kind(map_: Map, name: str) -> NumberKind:
    """Return the kind that the map declares, or else a game. Any other number is an amount."""
    folded = folded_name(name)
    declared = (kind for key, kind in map_.number_kinds.items() if folded_name(key) == folded)
    return next(declared, _game_number(name).kind)


def with_number_kind(map_: Map, name: str, kind: NumberKind) -> Map:
    """Return the map with this declaration. The usual kind is left unsaid."""
    folded = folded_name(name)
    others = {key: it for key, it in map_.number_kinds.items() if folded_name(key) != folded}
    own = {} if kind == _game_number(name).kind else {name: kind}
    return replace(map_, number_kinds=others | own)


def shares(total: int, weights: Sequence[float]) -> list[int]:
    """Return whole numbers in proportion to `weights` that add up to `total`."""
    unit = total / sum(map(Fraction, weights), Fraction())
    exact = [unit * Fraction(weight) for weight in weights]
    whole = [share.numerator // share.denominator for share in exact]
    by_remainder = sorted(range(len(exact)), key=lambda index: whole[index] - exact[index])
    for index in by_remainder[: total - sum(whole)]:
        whole[index] += 1
    return whole


def with_numbers_split(
    map_: Map, splits: Iterable[Sequence[str]], weigh: Callable[[Shape], float]
) -> Map:
    """Share out the numbers of regions that were just split, given as the ids of their pieces.

    Each piece comes with a copy of the whole region's numbers, which is right for a rating. An
    amount is shared by `weigh`, and a serial number stays with the first piece.
    """
    decimals, next_serial = _decimals_of(map_), _serial_source(map_)
    changed: dict[str, dict[str, float]] = {}
    for ids in splits:
        pieces = [map_.by_id[id_] for id_ in ids]
        for name, value in pieces[0].numbers.items():
            kind, values = number_kind(map_, name), [value] * len(ids)
            if kind == "serial":
                values[1:] = [next_serial(name) for _ in ids[1:]]
            elif kind == "amount":
                scale = 10 ** decimals(name)
                steps = shares(int(_exact(value) * scale), _weights(map_, pieces, name, weigh))
                values = [step / scale for step in steps]
            for id_, share in zip(ids, values, strict=True):
                changed.setdefault(id_, {})[name] = share
    if not changed:
        return map_
    return map_.with_same_shapes(
        tuple(
            replace(it, numbers=changed[it.id]) if it.id in changed else it for it in map_.regions
        )
    )


def merged_numbers(map_: Map, regions: Sequence[Region]) -> dict[str, float]:
    """Return the numbers of these regions as one.

    Amounts are summed and ratings averaged by area. A serial number is the first region's.
    """
    decimals, merged = _decimals_of(map_), {}
    for name in dict.fromkeys(name for region in regions for name in region.numbers):
        having = [region for region in regions if name in region.numbers]
        values = [_exact(region.numbers[name]) for region in having]
        match number_kind(map_, name):
            case "amount":
                value = sum(values, Fraction())
            case "rating":
                areas = [Fraction(region.shape.area) for region in having]
                total = sum((v * area for v, area in zip(values, areas, strict=True)), Fraction())
                value = round(total / sum(areas), decimals(name))
            case "serial":
                value = values[0]
        merged[name] = float(max(-_LARGEST, min(value, _LARGEST)))
    return merged


def with_unique_serials(map_: Map, pasted: Iterable[str]) -> Map:
    """Give the `pasted` regions new serial numbers where other regions already have theirs."""
    serials = {name for name in number_names(map_) if number_kind(map_, name) == "serial"}
    ids, next_serial = set(pasted), _serial_source(map_)
    others = (region for region in map_.regions if region.id not in ids)
    taken = {item for region in others for item in region.numbers.items() if item[0] in serials}

    def renumbered(region: Region) -> Region:
        if region.id not in ids or taken.isdisjoint(region.numbers.items()):
            return region
        new = {
            name: next_serial(name) for name, it in region.numbers.items() if (name, it) in taken
        }
        return replace(region, numbers=region.numbers | new)

    return map_.with_same_shapes(tuple(map(renumbered, map_.regions))) if taken else map_


def _game_number(name: str) -> GameNumber:
    return GAME_NUMBERS.get(folded_name(name), GameNumber())


def _exact(value: float) -> Fraction:
    """Return the number as it is written, so that 0.1 and 0.2 make 0.3."""
    return Fraction(repr(value))


def _column(map_: Map, name: str) -> set[float]:
    return {region.numbers[name] for region in map_.regions if name in region.numbers}


def _decimals_of(map_: Map) -> Callable[[str], int]:
    """Results are as precise as a number is anywhere on the map, so whole numbers stay whole."""

    @cache
    def decimals(name: str) -> int:
        written = (Decimal(repr(value)).normalize() for value in _column(map_, name))
        return max(_game_number(name).decimals, *(-int(it.as_tuple().exponent) for it in written))

    return decimals


def _serial_source(map_: Map) -> Callable[[str], float]:
    """Return a function that counts on from the highest number of a name."""
    last: dict[str, float] = {}

    def next_serial(name: str) -> float:
        last[name] = (last[name] if name in last else max(_column(map_, name)) // 1) + 1
        return last[name]

    return next_serial


def _weights(
    map_: Map, pieces: Sequence[Region], name: str, weigh: Callable[[Shape], float]
) -> list[float]:
    def is_coast(piece: Region) -> bool:
        return any(map_.by_id[other].kind == "sea" for other in map_.neighbours[piece.id])

    if _game_number(name).coastal and any(map(is_coast, pieces)):
        return [weigh(piece.shape) * is_coast(piece) for piece in pieces]
    return [weigh(piece.shape) for piece in pieces]
