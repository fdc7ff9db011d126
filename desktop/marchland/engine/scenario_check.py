"""The check of a scenario before play: its seats, its ruleset's demands and its map."""

from collections.abc import Iterator
from dataclasses import replace

from marchland.engine.house_rules.check import house_rule_problems
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.mapping.checks import map_warnings
from marchland.problems import Problem
from marchland.text import join_words, quote_text


def scenario_problems(scenario: Scenario, ruleset: Ruleset) -> list[Problem]:
    """Return all errors and warnings of a scenario, errors first."""
    problems = [
        *_seat_problems(scenario, ruleset),
        *ruleset.check(scenario),
        *house_rule_problems(scenario, ruleset),
        *(replace(found, path=("map", *found.path)) for found in map_warnings(scenario.map)),
    ]
    return sorted(problems, key=lambda problem: problem.severity != "error")


def _seat_problems(scenario: Scenario, ruleset: Ruleset) -> Iterator[Problem]:
    if len(scenario.seats) not in ruleset.seats:
        yield Problem(
            f"{ruleset.name} needs {ruleset.seats[0]} to {ruleset.seats[-1]} players; "
            f"there {'is' if len(scenario.seats) == 1 else 'are'} {len(scenario.seats)}.",
            path=("players",),
        )
    owners: dict[str, str] = {}
    for number, player in enumerate(scenario.players):
        path = ("players", number)
        if player.minor and not ruleset.has_minors:
            message = f"{ruleset.name} has no minor nations, so {player.title} needs a seat."
            yield Problem(message, path=(*path, "minor"))
        if player.bot and player.bot not in ruleset.bots:
            known = join_words(list(ruleset.bots), "or")
            yield Problem(
                f"There is no bot {quote_text(player.bot)}. Use {known}.", path=(*path, "bot")
            )
        for region in player.owned:
            if region in owners:
                place = scenario.map.title_of(region)
                message = f"{place} belongs to both {owners[region]} and {player.title}."
                yield Problem(message, path=path, regions=(region,))
            owners[region] = player.title
