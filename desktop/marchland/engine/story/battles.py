"""Groups events into battles, and joins the reports of a battle that takes several steps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, TypeVar

from marchland.engine.events import Event
from marchland.engine.interface.reporter import Army, BattleReport, Reporter

T = TypeVar("T")


def group_battles(
    reporter: Reporter[Any], items: Iterable[T], event_of: Callable[[T], Event]
) -> Iterator[list[T]]:
    """Yield the items in order: those of one battle together, and each other one alone."""
    for key, group in groupby(items, lambda item: reporter.battle_key(event_of(item))):
        if key is None:
            yield from ([item] for item in group)
        else:
            yield list(group)


def battles_of(
    reporter: Reporter[Any], events: Sequence[Event], before: object, after: object
) -> list[BattleReport]:
    """Return the battles of one step, from its events and the views before and after it."""
    reports: list[BattleReport] = []
    for group in group_battles(reporter, events, lambda event: event):
        if reporter.battle_key(group[0]) is None:
            continue
        if report := reporter.report(group, before, after):
            reports.append(report)
            before = reporter.without_fallen(before, report)
    return reports


def continued(
    reporter: Reporter[Any], earlier: BattleReport | None, later: BattleReport
) -> BattleReport:
    """Return both reports as one if the later goes on with the earlier, or else the later."""
    if not (earlier and earlier.exchanges and later.exchanges) or earlier.is_over:
        return later
    keys = {(it.region, reporter.battle_key(it.exchanges[0].event)) for it in (earlier, later)}
    if len(keys) > 1:
        return later
    first, second = map(_reinforced, earlier.armies, later.armies)
    return later._replace(
        armies=(first, second),
        events=earlier.events + later.events,
        exchanges=earlier.exchanges + later.exchanges,
        size=max(earlier.size, later.size),
    )


def _reinforced(army: Army, later: Army) -> Army:
    units = {**army.units, **later.units}
    return army._replace(strength=len(units) or army.strength, units=units)
