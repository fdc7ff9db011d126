"""The teams that the new-game screen offers, and the changes that it makes to them."""

from collections.abc import Mapping
from string import ascii_uppercase

from msgspec.structs import replace

from marchland.engine.house_rules.teams import Teams
from marchland.engine.scenario import Scenario


def team_choices(origin: Scenario) -> list[tuple[str, str]]:
    """Return each name with its label: no team, the scenario's teams, and enough new ones."""
    teams = Teams(origin)
    taken = {name.casefold() for name in (*teams.members, *origin.by_id)}
    spare = [letter for letter in ascii_uppercase if letter.casefold() not in taken]
    names = [*teams.members, *spare][: max(2, len(teams.members) + 1, len(origin.seats) // 2)]
    # The box is narrow, so only a letter gets the word “Team” before it.
    labels = {it: teams.title(it) if len(it) == 1 else it for it in names}
    return [("", "No team"), *((it, text[:1].upper() + text[1:]) for it, text in labels.items())]


def with_teams(scenario: Scenario, teams: Mapping[str, str]) -> Scenario:
    """Return the scenario with these teams, by player, and no others."""
    players = tuple(replace(it, team=teams.get(it.id, "")) for it in scenario.players)
    return replace(scenario, players=players)


def teams_named_by_rules(scenario: Scenario) -> list[str]:
    """Return the teams that a victory or an event is for or about, with players or without."""
    rules = scenario.house_rules
    names = [name for it in rules.victory for name in it.for_]
    names += [name for it in rules.events for name in it.for_]
    names += [name for _, _, it in rules.conditions() for name in (it.of, *it.players)]
    return [name for name in dict.fromkeys(names) if name and name not in scenario.by_id]
