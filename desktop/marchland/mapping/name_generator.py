"""Generates pronounceable place names."""

from collections.abc import Iterable, Iterator
from random import Random

from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map

_OPENINGS = """
    Al Am An Ar Bel Bor Bran Cal Car Cor Dal Dor Dun El Es Fal Fen Gal Gor Hal Har Is Kal Kar Kel
    Lan Lor Mal Mar Mer Mor Nar Nor Ol Or Pel Ran Ros Sal Sel Sol Tal Tar Thal Tor Ul Val Var Vel
    Wen Wyn Yar Zan
"""
_MIDDLES = "ad am av ed el en er ev id il in ir od ol om on or un"
_ENDINGS = "ara ath ay ena esse eth ia ica ium ora os ovia une"
_SUFFIXES = "by dale fell ford gard holm land mark mere moor stead vik wick"
_SEAS = ("{} Sea", "Sea of {}", "{} Sea", "{} Bight", "{} Deep")


def random_names(random: Random) -> Iterator[str]:
    """Yield thousands of names with no repeats. Each opening is used before any is used again."""
    openings = _OPENINGS.split()
    seen: set[str] = set()
    while True:
        before = len(seen)
        for opening in random.sample(openings, len(openings)):
            middle = random.choice(_MIDDLES.split()) if random.random() < 0.4 else ""
            ending = random.choice((_SUFFIXES if random.random() < 0.35 else _ENDINGS).split())
            if middle and (middle[-1] == opening[-1] or middle[-1] in ending[:2]):
                continue
            name = opening + middle + ending
            if name not in seen and opening[-1] != ending[0]:
                seen.add(name)
                yield name
        # On a huge map the combinations run out.
        if len(seen) == before:
            openings = [
                f"{opening}{random.choice('aeiou')}{random.choice('lmnrs')}" for opening in openings
            ]


def invent_names(map_: Map, regions: Iterable[str], seed: int) -> Edit:
    """Give regions new names that no other region has."""
    random = Random(seed)
    taken = {word for region in map_.regions for word in region.title.split()}
    fresh = (name for name in random_names(random) if name not in taken)
    forms = {
        id_: random.choice(_SEAS) if map_.by_id[id_].kind == "sea" else "{}" for id_ in regions
    }
    return change_regions(
        map_, {id_: {"name": form.format(next(fresh))} for id_, form in forms.items()}
    )
