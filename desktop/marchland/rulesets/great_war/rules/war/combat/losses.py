"""Sharing losses out among the units that fought."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate

from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.unit_groups import (
    Body,
    Units,
    add_counts,
    subtract_counts,
)


def take_losses(
    month: Month,
    bodies: Sequence[Body],
    number: float,
    reason: str,
    purpose: str,
    exposure: Callable[[str], float] = lambda model: 1,
) -> Units:
    """Lose `number` units, a fraction by chance, each model in step with its count and `exposure`.

    They leave the map and `bodies` alike.
    """
    lost: list[Units] = [{} for _ in bodies]
    targets = [
        (body.units, gone, model)
        for body, gone in zip(bodies, lost, strict=True)
        for model in sorted(body.units)
        if exposure(model)
    ]
    hits = min(
        month.round_randomly(number, purpose), sum(units[model] for units, _, model in targets)
    )
    offset = (month.roll(100, purpose) - 0.5) / 100 if hits else 0
    for hit in range(hits):
        weights = ((units[it] - gone.get(it, 0)) * exposure(it) for units, gone, it in targets)
        marks = list(accumulate(weights))
        _, gone, model = targets[bisect_left(marks, marks[-1] * (hit + offset) / hits)]
        gone[model] = gone.get(model, 0) + 1
    for body, gone in zip(bodies, lost, strict=True):
        remove_losses(month, body, gone, reason)
    return add_counts(*lost)


def remove_losses(month: Month, body: Body, gone: Units, reason: str) -> None:
    month.lose_units(body.nation, body.zone, gone, reason)
    left = subtract_counts(body.units, gone)
    body.units.clear()
    body.units.update(left)
