"""Edits of a scenario's players and their starting position."""

from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_STACK
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.palette import COLOURS, unused_colour
from marchland.problems import EditError
from marchland.text import pluralise, unique_id


def add_player(scenario: Scenario) -> Scenario:
    """Return the scenario with one more player, named after an unused colour."""
    colour = unused_colour(player.colour for player in scenario.players)
    name = next(name for name, value in COLOURS.items() if value == colour)
    player = Player(
        id=unique_id(name.lower(), scenario.by_id),
        name=unique_id(name, {player.title for player in scenario.players}, " "),
        colour=colour,
    )
    return replace(scenario, players=(*scenario.players, player))


def with_nation_name(player: Player, name: str, colour: str) -> Player:
    """Give a player a nation's name and colour, unless somebody has named, coloured or placed it."""
    return (
        replace(player, name=name, colour=colour or player.colour)
        if is_unedited(player)
        else player
    )


def is_unedited(player: Player) -> bool:
    """Whether the player has no land or units, and only the name and colour that it was made with."""
    usual = COLOURS.get(player.title.capitalize())
    is_named = bool(player.name) and not usual
    is_coloured = player.colour not in (usual, Player(id=player.id).colour)
    return not (is_named or is_coloured or player.flag or player.owned or player.forces)


def occupied_regions(scenario: Scenario) -> set[str]:
    """Return the regions that a player owns or has units in."""
    return {region for player in scenario.players for region in (*player.owned, *player.forces)}


def without_starts(scenario: Scenario) -> Scenario:
    """Return the scenario with no player's land, units or savings."""
    players = (
        replace(player, headquarters="", homeland=(), regions=(), forces={}, money=0)
        for player in scenario.players
    )
    return replace(scenario, players=tuple(players))


def with_headquarters(scenario: Scenario) -> Scenario:
    """Give a headquarters to each player who has none but has land, or units on free land."""
    regions = scenario.map.by_id
    for player in (player for player in scenario.players if not player.headquarters):
        others = (other for other in scenario.players if other.id != player.id)
        taken = {region for other in others for region in (*other.owned, *other.forces)}
        places = player.homeland or player.regions or [r for r in player.forces if r not in taken]
        if land := [region for region in places if regions[region].kind == "land"]:
            richest = max(land, key=lambda region: regions[region].points)
            scenario = set_headquarters(scenario, richest, player.id)
    return scenario


def require_free_land(landless: Sequence[Player], free: int) -> None:
    """Raise `EditError` unless there is a free region for each of these players."""
    if len(landless) > free:
        raise EditError(
            f"There is not enough free land for {pluralise(len(landless), 'more player')}."
        )


def remove_player(scenario: Scenario, player_id: str) -> Scenario:
    """Return the scenario without this player, and without the house rules that need it."""
    players = tuple(player for player in scenario.players if player.id != player_id)
    named = {it.id for it in players} | {it.team for it in players}
    gone = {
        name: ""
        for it in scenario.players
        for name in (it.id, it.team)
        if name and name not in named
    }
    return replace(
        scenario, players=players, house_rules=scenario.house_rules.with_names_changed(gone)
    )


def release_regions(scenario: Scenario, regions: Collection[str], keeper: str = "") -> Scenario:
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


def give_region(scenario: Scenario, region: str, player_id: str, *, homeland: bool) -> Scenario:
    """Make a region a player's, in the homeland or outside it. A homeland keeps a headquarters."""
    scenario = release_regions(scenario, [region], keeper=player_id)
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
    player = replace(
        player, homeland=tuple(home), regions=tuple(regions), headquarters=headquarters
    )
    return _without_neutrals_in(scenario.with_player(player), region)


def with_owners(scenario: Scenario, owners: Mapping[str, str]) -> Scenario:
    """Give many regions an owner each, by id, or with "" none.

    They lie outside the homeland, but for the first of a player who has no headquarters left.
    """

    def changed(player: Player) -> Player:
        lost = {region for region, owner in owners.items() if owner != player.id}
        (player,) = release_regions(replace(scenario, players=(player,)), lost).players
        held = set(player.owned)
        gained = tuple(it for it, owner in owners.items() if owner == player.id and it not in held)
        if gained and not player.headquarters:
            home, gained = (*player.homeland, gained[0]), gained[1:]
            player = replace(player, headquarters=home[0], homeland=home)
        return replace(player, regions=(*player.regions, *gained))

    rules = scenario.house_rules.without_neutrals_in({it for it, owner in owners.items() if owner})
    return replace(scenario, players=tuple(map(changed, scenario.players)), house_rules=rules)


def _without_neutrals_in(scenario: Scenario, region: str) -> Scenario:
    return replace(scenario, house_rules=scenario.house_rules.without_neutrals_in([region]))


def set_headquarters(scenario: Scenario, region: str, player_id: str) -> Scenario:
    scenario = give_region(scenario, region, player_id, homeland=True)
    return scenario.with_player(replace(scenario.by_id[player_id], headquarters=region))


def add_units(scenario: Scenario, region: str, player_id: str, unit: str, count: int) -> Scenario:
    """Add units to a region; a negative `count` takes them away."""
    player = scenario.by_id[player_id]
    stack = dict(player.forces.get(region, {}))
    stack[unit] = max(0, min(MAX_STACK, stack.get(unit, 0) + count))
    forces = player.forces | {region: {name: size for name, size in stack.items() if size}}
    forces = {place: units for place, units in forces.items() if units}
    scenario = scenario.with_player(replace(player, forces=forces))
    return _without_neutrals_in(scenario, region) if count > 0 else scenario


def remove_unit_type(scenario: Scenario, unit: str) -> Scenario:
    """Return the scenario without any starting units of this type."""
    for player in scenario.players:
        for region in player.forces:
            scenario = add_units(scenario, region, player.id, unit, -MAX_STACK)
    return replace(scenario, house_rules=scenario.house_rules.with_units_changed({unit: ""}))
