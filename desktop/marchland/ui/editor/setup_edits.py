"""Edits of the scenario as a whole that menus and panels both offer."""

from msgspec.structs import replace

from marchland.engine import seating
from marchland.engine.scenario import Scenario
from marchland.problems import EditError
from marchland.rulesets import rulesets
from marchland.words import counted

_LAND_FOR_EACH_PLAYER = 6
_USUAL_PLAYERS = 4
_SHIPPED_AUTHOR = "Marchland"


def with_ruleset(scenario: Scenario, ruleset_id: str) -> Scenario:
    """An empty id leaves only the map. A new ruleset keeps the players, but not their units or nations."""
    if ruleset_id == scenario.ruleset:
        return scenario
    map_ = scenario.map
    if not ruleset_id:
        about = {
            name: getattr(map_, name) or getattr(scenario, name) for name in ("name", "author")
        }
        return Scenario(map=replace(map_, **about))
    ruleset = rulesets()[ruleset_id]
    return replace(
        scenario,
        name=scenario.name or map_.name,
        author=scenario.author or ("" if map_.author == _SHIPPED_AUTHOR else map_.author),
        ruleset=ruleset_id,
        options={},
        tables=ruleset.default_tables(),
        players=tuple(
            replace(
                player,
                forces={},
                nation="",
                money=0,
                bot=player.bot if player.bot in ruleset.bots else "",
            )
            for player in scenario.seats[: ruleset.seats[-1]]
        ),
    )


def with_text(scenario: Scenario, field: str, text: str) -> Scenario:
    """Without a ruleset, a title or an author is the map's."""
    if scenario.ruleset:
        return replace(scenario, **{field: text})
    return replace(scenario, map=replace(scenario.map, **{field: text}))


def with_some_ruleset(scenario: Scenario) -> Scenario:
    return with_ruleset(scenario, scenario.ruleset or next(iter(rulesets())))


def with_another_player(scenario: Scenario) -> Scenario:
    scenario = with_some_ruleset(scenario)
    ruleset = rulesets()[scenario.ruleset]
    if len(scenario.seats) >= ruleset.seats[-1]:
        raise EditError(f"{ruleset.name} takes at most {counted(ruleset.seats[-1], 'player')}.")
    return seating.add_player(scenario)


def set_up(scenario: Scenario, *, afresh: bool) -> Scenario:
    """Supply what the start lacks, or deal a new one. Players are added only if there are too few."""
    scenario = with_some_ruleset(scenario)
    ruleset = rulesets()[scenario.ruleset]
    land = sum(region.kind == "land" for region in scenario.map.regions)
    suitable = 0 if scenario.players else min(_USUAL_PLAYERS, land // _LAND_FOR_EACH_PLAYER)
    while len(scenario.seats) < max(ruleset.seats[0], suitable):
        scenario = seating.add_player(scenario)
    return ruleset.propose(scenario) if afresh else ruleset.complete(scenario)
