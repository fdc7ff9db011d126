"""Edits of a scenario's players and their starting position."""

from collections.abc import Collection

from msgspec.structs import replace

from marchland.engine.scenario import MAX_STACK, Player, Scenario
from marchland.mapping.palette import COLOURS, unused_colour
from marchland.words import unused


def add_player(scenario: Scenario) -> Scenario:
    colour = unused_colour(player.colour for player in scenario.players)
    name = next(name for name, value in COLOURS.items() if value == colour)
    player = Player(
        id=unused(name.lower(), scenario.by_id),
        name=unused(name, {player.title for player in scenario.players}, " "),
        colour=colour,
    )
    return replace(scenario, players=(*scenario.players, player))


def remove_player(scenario: Scenario, player_id: str) -> Scenario:
    players = tuple(player for player in scenario.players if player.id != player_id)
    return replace(scenario, players=players)


def release(scenario: Scenario, regions: Collection[str], keeper: str = "") -> Scenario:
    """Take regions, and the units in them, from every player but `keeper`."""

    def without(player: Player) -> Player:
        homeland = tuple(region for region in player.homeland if region not in regions)
        headquarters = player.headquarters
        if headquarters in regions:
            headquarters = homeland[0] if homeland else ""
        return replace(
            player,
            headquarters=headquarters,
            homeland=homeland,
            regions=tuple(region for region in player.regions if region not in regions),
            forces={place: units for place, units in player.forces.items() if place not in regions},
        )

    players = tuple(
        player if player.id == keeper else without(player) for player in scenario.players
    )
    return replace(scenario, players=players)


def give(scenario: Scenario, region: str, player_id: str, *, homeland: bool) -> Scenario:
    """Make a region a player's, in the homeland or outside it. A homeland keeps a headquarters."""
    scenario = release(scenario, [region], keeper=player_id)
    player = scenario.by_id[player_id]
    home, regions = dict.fromkeys(player.homeland), dict.fromkeys(player.regions)
    # A file need not list the headquarters in the homeland, though it is part of it.
    if player.headquarters:
        home.setdefault(player.headquarters)
    joins, leaves = (home, regions) if homeland else (regions, home)
    joins[region] = None
    leaves.pop(region, None)
    headquarters = player.headquarters
    if not headquarters or (headquarters == region and not homeland):
        headquarters = next(iter(home), "")
    return scenario.with_player(
        replace(player, homeland=tuple(home), regions=tuple(regions), headquarters=headquarters)
    )


def set_headquarters(scenario: Scenario, region: str, player_id: str) -> Scenario:
    scenario = give(scenario, region, player_id, homeland=True)
    return scenario.with_player(replace(scenario.by_id[player_id], headquarters=region))


def add_units(scenario: Scenario, region: str, player_id: str, unit: str, count: int) -> Scenario:
    """Add units to a region; a negative `count` takes them away."""
    player = scenario.by_id[player_id]
    stack = dict(player.forces.get(region, {}))
    stack[unit] = max(0, min(MAX_STACK, stack.get(unit, 0) + count))
    forces = player.forces | {region: {name: size for name, size in stack.items() if size}}
    forces = {place: units for place, units in forces.items() if units}
    return scenario.with_player(replace(player, forces=forces))


def remove_unit_type(scenario: Scenario, unit: str) -> Scenario:
    for player in scenario.players:
        for region in player.forces:
            scenario = add_units(scenario, region, player.id, unit, -MAX_STACK)
    return scenario
