"""The check of an SC scenario: map, homelands, starting forces, and whether anybody can win."""

from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.house_rules.region_effects import RegionEffects
from marchland.engine.house_rules.teams import Teams
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import graph_of, steps_from
from marchland.problems import KeyPath, Problem
from marchland.rulesets.sc.rules.battle_order import hit_faces
from marchland.rulesets.sc.rules.static_data import (
    can_ship_troops,
    harbours_of,
    homeland_area_of,
    touching_seas,
)
from marchland.rulesets.sc.setup.reachability import Reachability, with_ways_opened
from marchland.rulesets.sc.state import MAX_STARTING_UNITS
from marchland.text import join_words, quote_text


def check_scenario(scenario: Scenario) -> Iterator[Problem]:
    map_ = scenario.map
    land = [region for region in map_.regions if region.kind == "land"]
    if len(land) < 2:
        yield Problem("The map needs at least two land regions. Draw some.", path=("map",))
    elif not any(region.points for region in land):
        yield Problem("No region has resource points, so nobody can buy.", "warning", ("map",))
    if land and not any(region.kind == "sea" for region in map_.regions):
        yield Problem("The map has no sea, so this game has no ships.", "warning", ("map",))
    if not any(unit.can_conquer for unit in scenario.tables.units):
        yield Problem("The unit table needs a land unit that can move.", path=("tables",))
    if scenario.options.get("headquarters_to_win") == 1:
        message = "Everyone starts with one headquarters, so it must take at least two to win."
        yield Problem(message, path=("options", "headquarters_to_win"))
    yield from _house_rule_problems(scenario)
    forces = (scenario.house_rules.neutral_forces, *(it.forces for it in scenario.players))
    stacks = (units for each in forces for units in each.values())
    if sum(sum(units.values()) for units in stacks) > MAX_STARTING_UNITS:
        yield Problem(
            f"A game can start with at most {MAX_STARTING_UNITS} units.", path=("players",)
        )
    if _chooses_homelands(scenario):
        yield from _chosen_homeland_problems(scenario)
        return
    yield from missing_headquarters(scenario)
    for number, player in enumerate(scenario.players):
        yield from _homeland_problems(scenario, player, ("players", number))
        yield from _force_problems(scenario, player, number)
    yield from _isolated_headquarters(scenario)
    yield from _closed_off_headquarters(scenario)


def _house_rule_problems(scenario: Scenario) -> Iterator[Problem]:
    """Yield what teams, terrain and sites make pointless in this game."""
    map_, effects = scenario.map, RegionEffects(scenario)
    largest = max(map(len, Teams(scenario).sides), default=0)
    if 1 < scenario.options.get("headquarters_to_win", 0) <= largest:
        message = f"A team starts with {largest} headquarters, so it must take more to win."
        yield Problem(message, path=("options", "headquarters_to_win"))
    for region in effects.launches:
        if not any(map_.by_id[other].kind == "sea" for other in map_.neighbours[region]):
            message = f"{map_.title_of(region)} has no coast, so it can launch no ships."
            yield Problem(message, "warning", ("house_rules", "sites"), (region,))
    troops = [unit for unit in scenario.tables.units if unit.can_conquer]
    attackers = [unit for unit in scenario.tables.units if unit.kind != "sea"]
    safe: dict[tuple[str, str], list[str]] = {}
    for region, bonus in effects.defence.items():
        for kind in troops if map_.by_id[region].kind == "land" else ():
            fortified = replace(kind, defence=kind.defence + bonus)
            if not any(hit_faces(attacker, fortified) for attacker in attackers):
                safe.setdefault((kind.nouns, effects.why_defended(region)), []).append(region)
                break
    for (nouns, why), regions in safe.items():
        places = join_words([map_.title_of(region) for region in regions], most=3)
        message = f"No unit can hit {nouns} in {places} ({why})."
        yield Problem(message, "warning", ("house_rules",), tuple(regions))


def _chooses_homelands(scenario: Scenario) -> bool:
    return scenario.options.get("homelands") == "chosen"


def _chosen_homeland_problems(scenario: Scenario) -> Iterator[Problem]:
    """Yield the problems of a game with chosen homelands, where only the units' numbers count."""
    count, room = len(scenario.players), len(homeland_area_of(scenario))
    if room < count:
        message = (
            f"{count} players need {count} land regions that can reach each other to choose from, "
            f"and this map has {room}."
        )
        yield Problem(message, path=("options", "homelands"))
    if scenario.options.get("homeland_size") == 0:
        yield Problem("A homeland needs at least one region.", path=("options", "homeland_size"))
    savings = sorted({player.money for player in scenario.players})
    if len(savings) > 1 and scenario.options.get("savings") != "equal":
        message = (
            f"The players choose their homelands, but their savings run from {savings[0]} to "
            f"{savings[-1]}. For an even start, set Savings to “Shared equally”."
        )
        yield Problem(message, "warning", ("options", "savings"))
    known = {unit.id for unit in scenario.tables.units}
    for number, player in enumerate(scenario.players):
        kinds = {unit for units in player.forces.values() for unit, n in units.items() if n}
        if not kinds:
            yield Problem(f"{player.title} starts with no units.", "warning", ("players", number))
        for unit in sorted(kinds - known):
            yield Problem(_unknown_unit(player, unit), path=("players", number, "forces"))


def _unknown_unit(player: Player, unit: str) -> str:
    return f"{player.title} has {quote_text(unit)}, which is not in the unit table."


def missing_headquarters(scenario: Scenario) -> Iterator[Problem]:
    for number, player in enumerate(scenario.players):
        if not player.headquarters and not _chooses_homelands(scenario):
            lack = "headquarters in its homeland" if player.homeland else "homeland"
            message = f"{player.title} has no {lack}."
            yield Problem(message, path=("players", number), regions=player.owned)


def _homeland_problems(scenario: Scenario, player: Player, path: KeyPath) -> Iterator[Problem]:
    map_ = scenario.map
    for region in player.owned:
        if map_.by_id[region].kind != "land":
            message = f"{player.title} owns {map_.title_of(region)}, but only land has an owner."
            yield Problem(message, path=path, regions=(region,))
    if not player.headquarters:
        return
    if not touching_seas(map_, player) and (seas := harbours_of(map_, player)):
        message = f"{player.title} is landlocked, so its ships appear in {map_.title_of(seas[0])}."
        yield Problem(message, "warning", path, (player.headquarters, seas[0]))
    if not any(any(units.values()) for units in player.forces.values()):
        yield Problem(
            f"{player.title} starts with no units.", "warning", path, (player.headquarters,)
        )


def _force_problems(scenario: Scenario, player: Player, number: int) -> Iterator[Problem]:
    types = {unit.id: unit for unit in scenario.tables.units}
    for region, units in player.forces.items():
        path, place = ("players", number, "forces", region), scenario.map.by_id[region]
        for unit in (unit for unit, count in units.items() if count):
            if (kind := types.get(unit)) is None:
                yield Problem(_unknown_unit(player, unit), path=path, regions=(region,))
            elif kind.stands_on != place.kind:
                where = "at sea" if kind.kind == "sea" else "on land"
                message = (
                    f"{kind.titles} of {player.title} are in {place.title}, but must start {where}."
                )
                yield Problem(message, path=path, regions=(region,))
        for index, other in enumerate(scenario.players):
            # Each clash is reported once: for the intruder, or on unowned land for the later seat.
            has_units = index < number and any(other.forces.get(region, {}).values())
            meets = region not in player.owned and (has_units or region in other.owned)
            are_team_mates = player.team and player.team == other.team
            if meets and any(units.values()) and not are_team_mates:
                message = f"{player.title} and {other.title} both start in {place.title}."
                yield Problem(f"{message} Enemies must start apart.", path=path, regions=(region,))


def _isolated_headquarters(scenario: Scenario) -> Iterator[Problem]:
    """Yield an error if no player could ever reach every headquarters."""
    has_transports = can_ship_troops(scenario)
    reach, teams = Reachability(with_ways_opened(scenario)), Teams(scenario)
    shipyards = RegionEffects(scenario).launches
    gifts = [region for it in scenario.house_rules.events for region in (*it.forces, *it.regions)]
    seated = [player for player in scenario.players if player.headquarters in reach.body]
    if not seated or _can_end_without_conquest(scenario):
        return

    def out_of_reach(player: Player) -> list[Player]:
        """Return the rivals out of reach. Each headquarters taken opens its homeland's seas too."""
        side = [scenario.by_id[mate] for mate in teams.side(player.id)]
        places = [*gifts, *(place for it in side for place in (it.headquarters, *it.forces))]
        bodies = {reach.body[place] for place in places if place in reach.body}
        bodies |= reach.over_water(places if has_transports else ())
        known = 0
        while has_transports and len(bodies) > known:
            known = len(bodies)
            taken = [other for other in seated if reach.body[other.headquarters] in bodies]
            bodies = bodies.union(
                *map(reach.from_home, taken),
                *(reach.from_shipyard(it) for it in shipyards if reach.body[it] in bodies),
            )
        return [other for other in seated if reach.body[other.headquarters] not in bodies]

    if all(map(out_of_reach, seated)):
        apart = out_of_reach(seated[0])
        yield Problem(
            f"{seated[0].title} cannot reach {join_words([player.title for player in apart])}, so nobody "
            "could win. Join their lands, or give their homelands a sea in common.",
            path=("players",),
            regions=tuple(player.headquarters for player in (seated[0], *apart)),
        )


def _can_end_without_conquest(scenario: Scenario) -> bool:
    return bool(scenario.options.get("round_limit") or scenario.house_rules.victory)


def _closed_off_headquarters(scenario: Scenario) -> Iterator[Problem]:
    """Yield the headquarters that closed terrain keeps every rival from.

    It is an error if two sides have one, and only conquest can end the game.
    """
    closed_to, teams = RegionEffects(scenario).closed_to, Teams(scenario)
    if not closed_to:
        return
    graph = graph_of(
        with_ways_opened(scenario), "land", "sea" if can_ship_troops(scenario) else "land"
    )
    graphs = [
        {r: [it for it in graph[r] if unit.id not in closed_to.get(it, ())] for r in graph}
        for unit in scenario.tables.units
        if unit.can_conquer
    ]
    shut = []
    for player in scenario.players:
        rivals = (it for it in scenario.players if not teams.are_friends(player.id, it.id))
        starts = [r for it in rivals for r in (it.headquarters, *it.forces) if r in graph]
        if player.headquarters in steps_from(graph, starts) and not any(
            player.headquarters in steps_from(open_ways, starts) for open_ways in graphs
        ):
            shut.append(player)
    is_endless = len({teams.side(it.id) for it in shut}) > 1 and not _can_end_without_conquest(
        scenario
    )
    if shut:
        places = join_words([scenario.map.title_of(it.headquarters) for it in shut])
        result = (
            "nobody could win"
            if is_endless
            else "it cannot be taken"
            if len(shut) == 1
            else "they cannot be taken"
        )
        yield Problem(
            f"Closed terrain keeps all enemy troops from the headquarters in {places}, so {result}.",
            "error" if is_endless else "warning",
            ("house_rules", "terrain"),
            tuple(it.headquarters for it in shut),
        )
