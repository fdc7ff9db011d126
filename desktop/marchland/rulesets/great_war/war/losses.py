"""Sharing losses out among the units that fought."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate

from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.war.troops import Body, Units, added, without


def suffer(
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
    hits = min(month.rounded(number, purpose), sum(units[model] for units, _, model in targets))
    offset = (month.roll(100, purpose) - 0.5) / 100 if hits else 0
    for hit in range(hits):
        weights = ((units[it] - gone.get(it, 0)) * exposure(it) for units, gone, it in targets)
        marks = list(accumulate(weights))
        _, gone, model = targets[bisect_left(marks, marks[-1] * (hit + offset) / hits)]
        gone[model] = gone.get(model, 0) + 1
    for body, gone in zip(bodies, lost, strict=True):
        strike_off(month, body, gone, reason)
    return added(*lost)


def strike_off(month: Month, body: Body, gone: Units, reason: str) -> None:
    month.lose_units(body.nation, body.zone, gone, reason)
    left = without(body.units, gone)
    body.units.clear()
    body.units.update(left)
