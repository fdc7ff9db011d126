"""Shapes are nearly all of a map's text, and YAML's scanner is slow to find that they hold no YAML."""

import os
import re

from marchland.files.limits import MAX_REGIONS

_SHAPE = re.compile(r"shape: ((?:MULTI)?POLYGON \([-0-9., ()]*+)(?<=\))(?=\n)")


class SetAside:
    """`rest` is the text, line for line, with a word in place of each shape that ends a line."""

    def __init__(self, text: str) -> None:
        # Random, so that no file can spell it with escapes and have a shape repeated.
        self.mark = f"x{os.urandom(8).hex()}x"
        pieces = _SHAPE.split(text, maxsplit=MAX_REGIONS)
        self._shapes = pieces[1::2]
        pieces[1::2] = [f"shape: {self.mark}{n}{self.mark}" for n in range(len(self._shapes))]
        self.rest = "".join(pieces)

    def restored(self, scalar: str) -> str:
        pieces = scalar.split(self.mark)
        pieces[1::2] = [self._shapes[int(number)] for number in pieces[1::2]]
        return "".join(pieces)
