"""The check of a World War X scenario: nations, pieces, sides, and room to start in."""

from collections import Counter
from collections.abc import Iterator

from marchland.engine.house_rule_model import HouseRuleState
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.checks import unknown_id
from marchland.problems import KeyPath, Problem
from marchland.rulesets.world_war_x.house_rule_support import TROOPS_PER_POINT
from marchland.rulesets.world_war_x.rules.game_start import (
    given_pawn,
    neutral_armies,
    squares_to_choose,
    starting_sides,
)
from marchland.rulesets.world_war_x.rules.land_graph import LandGraph
from marchland.rulesets.world_war_x.rules.pieces import (
    ARMY,
    PAWN,
    PIECES,
    claimed_squares,
    squares_with,
)
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.text import join_words, pluralise, quote_text

JOIN_ISLANDS = "Pawns cannot cross the sea, so join islands with straits."


def why_unplayable(land: LandGraph) -> str:
    if len(land.graph) < 2:
        return "The map needs at least two land regions. Draw some."
    if len(land.mainland) < 2:
        return f"No two land regions are neighbours, so nobody could move. {JOIN_ISLANDS}"
    return ""


def why_crowded(land: LandGraph, needed: int, free: int) -> str:
    if needed <= free:
        return ""
    remedy = JOIN_ISLANDS if len(land.bodies) > 1 else "Draw more land, or remove a player."
    return (
        f"The nations need {pluralise(needed, 'starting square')} on the coast of the "
        f"{'largest island' if len(land.bodies) > 1 else 'land'}, which has {free} free. {remedy}"
    )


def check_scenario(scenario: Scenario) -> Iterator[Problem]:
    static = StaticData(scenario)
    for number, player in enumerate(scenario.players):
        yield from _player_problems(scenario, static, player, ("players", number))
    sides = starting_sides(scenario, static)
    if len(static.house.teams.sides) > 1 and len(set(sides.values())) == 1:
        names = join_words(list(static.names.values()))
        message = f"{names} start as allies, and a game needs two sides. Add a rival."
        yield Problem(message, path=("players",))
    if reason := why_unplayable(static.land):
        yield Problem(reason, path=("map",))
    else:
        yield from _room_problems(scenario, static, sides)
    if 0 < static.options["round_limit"] <= static.options["truce_rounds"]:
        message = "The truce lasts the whole game, so there will be no war."
        yield Problem(message, "warning", ("options", "truce_rounds"))
    yield from _house_rule_problems(scenario, static)


def _house_rule_problems(scenario: Scenario, static: StaticData) -> Iterator[Problem]:
    rules, tables = scenario.house_rules, static.tables
    for word, rule in rules.terrain.items():
        if rule.steps > tables.move_die:
            message = (
                f"No roll is {rule.steps}, so {quote_text(word)} takes {tables.move_die} steps."
            )
            yield Problem(message, "warning", ("house_rules", "terrain", word, "steps"))
    points = Counter(static.house.effects.defence)
    points.update({at: units.get(ARMY.id, 0) for at, units in rules.neutral_forces.items()})
    if over := [at for at, it in points.items() if it * TROOPS_PER_POINT > tables.largest_bonus]:
        message = (
            f"{join_words([static.places[at] for at in over], most=3)} can have at most "
            f"{tables.largest_bonus:,} extra troops. Each army, and each point of defence, is "
            f"{TROOPS_PER_POINT:,}."
        )
        yield Problem(message, "warning", ("house_rules",), tuple(over))


def _player_problems(
    scenario: Scenario, static: StaticData, player: Player, path: KeyPath
) -> Iterator[Problem]:
    nations = static.tables.by_id
    if player.nation:
        yield from unknown_id(player.nation, nations, "nation", (*path, "nation"))
    nation = static.nations[player.id]
    ally = nations.get(nation.ally)
    if ally and all(other.nation != ally.id for other in scenario.players):
        message = f"{nation.title} can play only as the ally of {ally.title}, which has no seat."
        yield Problem(message, path=(*path, "nation"))
    for region in dict.fromkeys((*player.owned, *player.forces)):
        if region not in static.land.graph:
            message = f"{player.title} is on {static.places[region]}, but only land has an owner."
            yield Problem(message, path=path, regions=(region,))
    yield from _piece_problems(scenario, static, player, (*path, "forces"))


def _piece_problems(
    scenario: Scenario, static: StaticData, player: Player, path: KeyPath
) -> Iterator[Problem]:
    known = {piece.id: piece for piece in PIECES}
    for region, placed in player.forces.items():
        for piece in placed:
            yield from unknown_id(piece, known, "piece", (*path, region, piece))
    if len(pawns := squares_with(player, PAWN)) > 1:
        places = join_words([static.places[region] for region in pawns], most=3)
        message = f"{player.title} has pawns on {places}. A nation has one, so remove the others."
        yield Problem(message, path=path, regions=tuple(pawns))
    others = {
        at: other
        for other in scenario.players
        if other is not player
        for at in claimed_squares(other)
    }
    for region in claimed_squares(player):
        if region in others and region not in player.owned:
            message = (
                f"{static.places[region]} is claimed by {player.title} and {others[region].title}."
            )
            yield Problem(message, path=(*path, region), regions=(region,))


def _room_problems(
    scenario: Scenario, static: StaticData, sides: dict[str, str]
) -> Iterator[Problem]:
    land = static.land
    owned = {region for player in scenario.players for region in claimed_squares(player)}
    owned.update(neutral_armies(scenario, static))
    needed = sum(squares_to_choose(static, player) for player in scenario.players)
    if reason := why_crowded(land, needed, len(set(land.coast) - owned)):
        yield Problem(reason, path=("map",))
    # A way that an event may open counts, and a victory may need no meeting at all.
    opened = [pair for event in static.house.events for pair in event.opens if pair[0] != pair[1]]
    joined = static.land_now(HouseRuleState(opened=opened)).bodies
    joined = sorted(joined, key=land.mainland.isdisjoint)
    body_of = {region: number for number, body in enumerate(joined) for region in body}
    homes = {player.id: given_pawn(static, player) for player in scenario.players}
    bodies = {player: body_of[home] if home else 0 for player, home in homes.items()}
    for number, player in enumerate(scenario.players):
        rivals = [other for other in sides if sides[other] != sides[player.id]]
        if rivals and bodies[player.id] and all(bodies[r] != bodies[player.id] for r in rivals):
            home = homes[player.id]
            yield Problem(
                f"{player.title} starts on {static.places[home]}, where no rival could reach it. "
                + JOIN_ISLANDS,
                "warning" if static.house.victories else "error",
                path=("players", number),
                regions=(home,),
            )
    used = {0, *bodies.values()}
    if apart := [region for region in land.graph if body_of[region] not in used]:
        names = join_words([static.places[region] for region in apart], most=3)
        message = f"Nobody can reach {names}. {JOIN_ISLANDS}"
        yield Problem(message, "warning", ("map",), tuple(apart))
