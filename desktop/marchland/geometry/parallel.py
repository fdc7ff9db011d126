"""Shares work on a long array between two threads, which helps because GEOS releases the GIL."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from marchland.geometry.shapes import ShapeArray


def apply_in_two_threads(
    function: Callable[[ShapeArray], ShapeArray], items: ShapeArray, least: int = 1000
) -> ShapeArray:
    """Return `function(items)`, for an element-wise function. Fewer than `least` use one thread."""
    if len(items) < least:
        return function(items)
    # Large shapes tend to come together, so each half takes every other one.
    with ThreadPoolExecutor(1) as helper:
        odd = helper.submit(function, items[1::2].copy())
        even = function(items[::2].copy())
        result = np.empty(len(items), dtype=even.dtype)
        result[::2], result[1::2] = even, odd.result()
    return result
