"""How a ruleset's saved data gets from one version of its layout to the next."""

from collections.abc import Callable
from typing import Any, NamedTuple

from marchland.engine.state_diff import Plain


def _as_it_is(data: Any) -> Any:
    return data


class Migration(NamedTuple):
    """One step from a layout of saved data to the next.

    Each function takes plain data that it may change, and returns it in the next layout. `scenario`
    gets every key of a scenario but its map.
    """

    scenario: Callable[[Plain], Plain] = _as_it_is
    state: Callable[[Plain], Plain] = _as_it_is
    action: Callable[[Any], Any] = _as_it_is
