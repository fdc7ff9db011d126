"""Warnings about a scenario that can be played, but is hardly what its author meant."""

from collections.abc import Iterator

from marchland.engine.scenario import Scenario
from marchland.problems import KeyPath, Problem
from marchland.rulesets.great_war.tables.ids import GOODS
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import Goal
from marchland.text import join_words, quote_text


def table_warnings(tables: Tables) -> Iterator[Problem]:
    lists: dict[KeyPath, tuple[Goal, ...]] = {("tables", "common_goals"): tables.common_goals}
    lists |= {("tables", "nations", id_, "goals"): it.goals for id_, it in tables.nations.items()}
    for path, goals in lists.items():
        for number, goal in enumerate(goals):
            name, place = quote_text(goal.text or goal.id), (*path, number, "needs")
            if not goal.needs:
                yield Problem(
                    f"The goal {name} has no condition, so it is met at once.", "warning", place
                )
            elif any(it.test == "holds" and not it.zones for it in goal.needs):
                yield Problem(f"The goal {name} names no zone to hold.", "warning", place)
    for number, passage in enumerate(tables.passages):
        if passage.between[0] == passage.between[1]:
            message = "A passage joins two different seas."
            yield Problem(message, "warning", ("tables", "passages", number))


def map_warnings(scenario: Scenario) -> Iterator[Problem]:
    """Yield warnings about the map's sites and population.

    The first factory or population on a map ends what its points stood in for, everywhere.
    """
    map_ = scenario.map
    given = {
        "factories": {site.region for site in map_.sites if site.kind == "factory"},
        "population": {region.id for region in map_.regions if "population" in region.numbers},
    }
    for what, regions in given.items():
        lacking = [seat for seat in scenario.seats if seat.owned and regions.isdisjoint(seat.owned)]
        # A poor nation or two is no slip.
        if regions and lacking and 2 * len(lacking) >= len(scenario.seats):
            names = join_words([seat.title for seat in lacking], most=4)
            message = f"The map gives {what} to some regions, so {names} will have none."
            yield Problem(message, "warning", ("map", "regions"), lacking[0].owned)
    for number, site in enumerate(map_.sites):
        if site.kind == "deposit" and site.resource.casefold() not in GOODS:
            message = (
                f"The deposit in {map_.title_of(site.region)} yields nothing. "
                f"Its resource must be {join_words(GOODS, 'or')}."
            )
            yield Problem(message, "warning", ("map", "sites", number), (site.region,))
