"""Invented place names that can be said aloud."""

from collections.abc import Iterator
from random import Random

_OPENINGS = """
    Al Am An Ar Bel Bor Bran Cal Car Cor Dal Dor Dun El Es Fal Fen Gal Gor Hal Har Is Kal Kar Kel
    Lan Lor Mal Mar Mer Mor Nar Nor Ol Or Pel Ran Ros Sal Sel Sol Tal Tar Thal Tor Ul Val Var Vel
    Wen Wyn Yar Zan
"""
_MIDDLES = "ad am av ed el en er ev id il in ir od ol om on or un"
_ENDINGS = "ara ath ay ena esse eth ia ica ium ora os ovia une"
_SUFFIXES = "by dale fell ford gard holm land mark mere moor stead vik wick"


def invented_names(random: Random) -> Iterator[str]:
    """Thousands of names with no repeats. Each opening is used before any is used again."""
    openings = _OPENINGS.split()
    seen = set()
    while True:
        for opening in random.sample(openings, len(openings)):
            middle = random.choice(_MIDDLES.split()) if random.random() < 0.4 else ""
            ending = random.choice((_SUFFIXES if random.random() < 0.35 else _ENDINGS).split())
            if middle and (middle[-1] == opening[-1] or middle[-1] in ending[:2]):
                continue
            name = opening + middle + ending
            if name not in seen and opening[-1] != ending[0]:
                seen.add(name)
                yield name
