"""Collects a document's errors and warnings, each with its place and any fix."""

from collections.abc import Iterator

from marchland.engine.house_rules import suggestions
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.geometry.shapes import bounds_of
from marchland.mapping.lint import Finding, lint_map
from marchland.problems import Problem
from marchland.progress import report_progress
from marchland.render.layers.background_picture import image_of
from marchland.rulesets import rulesets
from marchland.ui.documents.document import Document

SET_UP, TURN_ON = "Set up for me", "Turn on"
_MOST_FIXES = 100


def play_problems(document: Document) -> list[Problem]:
    """Return the scenario's problems by its ruleset, or the reason why it has no ruleset yet."""
    if document.ruleset:
        return scenario_problems(document.scenario, document.ruleset)
    if sum(region.kind == "land" for region in document.map.regions) < 2:
        return [Problem("Draw at least two land regions.", path=("map",))]
    return [Problem("The game is not set up: it needs a ruleset and players.", path=("ruleset",))]


def with_all_fixed(scenario: Scenario, fix_name: str) -> Scenario:
    """Apply every fix of this name, checking again after each, since one can affect others."""
    for done in range(_MOST_FIXES):
        fixes = [it.fix for it in lint_map(scenario.map) if it.fix and it.fix_name == fix_name]
        if not fixes:
            break
        report_progress(done / (done + len(fixes)))
        scenario = scenario.after(fixes[0](scenario.map))
    return scenario


def collect_findings(document: Document, map_findings: list[Finding]) -> list[Finding]:
    """Return the scenario's problems, followed by the given findings on its map."""
    map_ = document.map
    # The map's findings cover all that the scenario's check says of regions, and offer fixes.
    problems = [found for found in play_problems(document) if found.path[:2] != ("map", "regions")]
    if map_.background and image_of(map_.background.image).isNull():
        problems.append(
            Problem("The background picture cannot be read.", "warning", ("background",))
        )
    places = (bounds_of(map_.by_id[region].shape for region in found.regions) for found in problems)
    plain = [
        Finding(
            found,
            place or (0, 0, 0, 0),
            SET_UP
            if found.path in (("ruleset",), ("players",))
            and found.severity == "error"
            and not found.regions
            else "",
        )
        for found, place in zip(problems, places, strict=True)
    ]
    return [*plain, *map_findings, *_unused_findings(document)]


def _unused_findings(document: Document) -> Iterator[Finding]:
    """Yield advice on what is painted but has no effect. It is no fault, so only the editor gives it."""
    if ruleset := document.ruleset:
        for unused in suggestions.unused_parts(document.scenario, ruleset.house_rules):
            what = suggestions.describe_unused(unused)
            message = f"Without a house rule, this game ignores the map’s {what}."
            problem = Problem(message, "warning", ("house_rules", unused.field))
            yield Finding(problem, (0, 0, 0, 0), TURN_ON)


def with_turned_on(scenario: Scenario, problem: Problem) -> Scenario:
    """Apply the fix `TURN_ON` of a finding."""
    support = rulesets()[scenario.ruleset].house_rules
    unused = {it.field: it for it in suggestions.unused_parts(scenario, support)}
    return suggestions.with_part_used(scenario, support, unused[str(problem.path[1])])
