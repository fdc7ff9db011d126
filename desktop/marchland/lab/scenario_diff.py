"""Describes how a scenario differs from another, where several tweaks add up to one change."""

import re
from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.rulesets import rulesets

_STEP = re.compile(r"(.*) (\S+) → (\S+)")


def describe_changes(before: Scenario, after: Scenario) -> list[str]:
    """Return a line for each change of points, savings or units; none if anything else differs."""
    if _blanked(before) != _blanked(after):
        return []
    lines = [
        f"{old.title}: points {old.points} → {new.points}"
        for old, new in zip(before.map.regions, after.map.regions, strict=True)
        if old.points != new.points
    ]
    names = {piece.id: piece.name for piece in rulesets()[before.ruleset].pieces(before)}
    for was, now in zip(before.players, after.players, strict=True):
        if was.money != now.money:
            lines.append(f"{was.title}: savings {was.money} → {now.money}")
        for region in was.forces | now.forces:
            had, has = was.forces.get(region, {}), now.forces.get(region, {})
            lines += [
                f"{was.title} in {before.map.title_of(region)}: {names.get(unit, unit)} "
                f"{had.get(unit, 0)} → {has.get(unit, 0)}"
                for unit in had | has
                if had.get(unit, 0) != has.get(unit, 0)
            ]
    return lines


def merge_repeated_changes(texts: Iterable[str]) -> list[str]:
    """Join steps such as “morale 40 → 45” and “morale 45 → 50”, and count repeated lines."""
    steps: dict[str, tuple[str, str]] = {}
    others: Counter[str] = Counter()
    for text in texts:
        if step := _STEP.fullmatch(text):
            what, was, now = step.groups()
            steps[what] = steps.get(what, (was, now))[0], now
        else:
            others[text] += 1
    return [
        *(f"{what} {was} → {now}" for what, (was, now) in steps.items() if was != now),
        *(text if count == 1 else f"{text} ({count} times)" for text, count in others.items()),
    ]


def _blanked(scenario: Scenario) -> Scenario:
    regions = tuple(replace(region, points=0) for region in scenario.map.regions)
    players = tuple(replace(player, money=0, forces={}) for player in scenario.players)
    return replace(scenario, players=players, map=replace(scenario.map, regions=regions))
