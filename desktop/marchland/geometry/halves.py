"""GEOS lets go of the interpreter, so two cores can share a long array."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from marchland.geometry.shapes import ShapeArray

_WORTH_SHARING = 1000


def in_halves(function: Callable[[ShapeArray], ShapeArray], items: ShapeArray) -> ShapeArray:
    """`function(items)`, for one that treats each item by itself."""
    if len(items) < _WORTH_SHARING:
        return function(items)
    # Large shapes tend to come together, so each half takes every other one.
    with ThreadPoolExecutor(1) as helper:
        odd = helper.submit(function, items[1::2].copy())
        even = function(items[::2].copy())
        result = np.empty(len(items), dtype=even.dtype)
        result[::2], result[1::2] = even, odd.result()
    return result
