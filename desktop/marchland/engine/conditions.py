"""The conditions of goals, victories and events. They are data: a scenario never holds code."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from marchland.mapping.edits.result import Successors
from marchland.record_types import Record

C = TypeVar("C", bound="BaseCondition")


class BaseCondition(Record, frozen=True, kw_only=True):
    """A `test` of a player, or of the one named in `of`; with `unless` it must fail.

    A subclass adds `amount` and whatever else its tests read.
    """

    test: str
    of: str = ""
    unless: bool = False


def condition_holds(condition: C, player: str, passes: Callable[[str, C], object]) -> bool:
    """Return whether a condition holds for a player. `passes` runs its test on the subject."""
    return bool(passes(condition.of or player, condition)) != condition.unless


def remap_counted_regions(
    regions: Sequence[str], amount: int, successors: Successors
) -> tuple[tuple[str, ...], int]:
    """Return “`amount` of these regions” after splits and merges. It asks for the same share."""
    heirs = tuple(dict.fromkeys(heir for it in regions for heir in successors.get(it, (it,))))
    if amount and regions and len(heirs) != len(regions):
        amount = max(1, round(amount * len(heirs) / len(regions)))
    return heirs, amount
