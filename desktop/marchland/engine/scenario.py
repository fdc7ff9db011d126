"""A scenario: a map, a ruleset with its options and tables, and the players at the start."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_STACK, Forces, HouseRules
from marchland.mapping.checks import repeated_ids, unknown_id
from marchland.mapping.edits.result import Edit, Successors
from marchland.mapping.model import Map
from marchland.problems import KeyPath, Problem
from marchland.record_types import Colour, Count, Id, Record, TitledRecord, added_in

OptionValue = bool | int | str


class Player(Record, frozen=True, kw_only=True):
    """A seat and its starting position. It owns `homeland` and `regions`.

    `nation` is an id in the ruleset's tables. A `minor` player owns land but has no seat.
    """

    id: Id
    name: str = ""
    colour: Colour = "#808080"
    flag: Annotated[str, added_in(2)] = ""
    nation: str = ""
    team: Annotated[str, Meta(max_length=200), added_in(2)] = ""
    minor: bool = False
    bot: str = ""
    money: Count = 0
    headquarters: str = ""
    homeland: tuple[Id, ...] = ()
    regions: tuple[Id, ...] = ()
    forces: Forces = {}

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def owned(self) -> tuple[str, ...]:
        seat = (self.headquarters,) if self.headquarters else ()
        return tuple(dict.fromkeys((*seat, *self.homeland, *self.regions)))


class Tables(Record, frozen=True, kw_only=True):
    """The base of a ruleset's numbers and lists."""

    def remap_regions(self, successors: Successors) -> Self:
        """Return the tables after regions were split, merged or deleted.

        Override it if your tables name regions.
        """
        return self


class Scenario(TitledRecord, frozen=True, kw_only=True, dict=True):
    """A map with a ruleset and the players' start. With no `ruleset` it is a bare map.

    The type of `tables` is the ruleset's own. `pictures` is filled only in a file: in memory, a
    `symbol` or `flag` holds its picture itself.
    """

    briefing: str = ""
    ruleset: str = ""
    options: dict[str, Any] = {}
    players: tuple[Player, ...] = ()
    house_rules: Annotated[HouseRules, added_in(2)] = HouseRules()
    tables: Any = None
    pictures: Annotated[dict[str, str], added_in(2)] = {}
    map: Map

    @cached_property
    def by_id(self) -> dict[str, Player]:
        return {player.id: player for player in self.players}

    @cached_property
    def owners(self) -> dict[str, Player]:
        """The player who starts with each region that has one."""
        return {region: player for player in reversed(self.players) for region in player.owned}

    @property
    def seats(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if not player.minor)

    @property
    def title(self) -> str:
        return self.name or self.map.name or "Untitled"

    def with_player(self, changed: Player) -> "Scenario":
        players = tuple(changed if player.id == changed.id else player for player in self.players)
        return replace(self, players=players)

    def after(self, edit: Edit) -> "Scenario":
        """Return this scenario on the edited map, with every reference to a region updated."""
        house_rules = self.house_rules.on_map(edit.map, edit.successors, self.map)
        house_rules = house_rules.with_terrain_followed(self.map, edit.map)
        if not edit.successors and not edit.unit_moves:
            return replace(self, map=edit.map, house_rules=house_rules)
        players = _remap_players(self.players, edit.successors)
        # Neutral forces give way in a region that is merged with a player's.
        held = {region for it in players for region in (*it.owned, *it.forces)}
        house_rules = house_rules.without_neutrals_in(held)
        moves = {old: new for old, new in edit.unit_moves.items() if new not in held}
        neutrals = _moved_forces(house_rules.neutral_forces, moves)
        return replace(
            self,
            map=edit.map,
            house_rules=replace(house_rules, neutral_forces=neutrals),
            players=tuple(_with_units_moved(player, edit.unit_moves) for player in players),
            tables=self.tables and self.tables.remap_regions(edit.successors),
        )


def _moved_forces(forces: Forces, moves: Mapping[str, str]) -> Forces:
    """Return the forces with each stack where `moves` sends it, added to any that is there."""
    moved: Forces = {}
    for region, units in forces.items():
        stack = moved.setdefault(moves.get(region, region), {})
        for unit, count in units.items():
            stack[unit] = min(MAX_STACK, stack.get(unit, 0) + count)
    return moved


def _with_units_moved(player: Player, moves: Mapping[str, str]) -> Player:
    """Return the player with units and headquarters moved, but only into the player's own land."""
    moves = {old: new for old, new in moves.items() if new in player.owned}
    if seat := moves.get(player.headquarters):
        player = replace(
            player,
            headquarters=seat,
            homeland=tuple(dict.fromkeys((*player.homeland, player.headquarters, seat))),
            regions=tuple(region for region in player.regions if region != seat),
        )
    return replace(player, forces=_moved_forces(player.forces, moves))


def _remap_players(players: tuple[Player, ...], successors: Successors) -> tuple[Player, ...]:
    def heirs(region: str) -> tuple[str, ...]:
        return successors.get(region, (region,))

    # Land merged from several players goes to a headquarters, else to the surviving id's owner.
    claims = [(player.headquarters, player.id) for player in players if player.headquarters]
    claims.sort(key=lambda claim: claim[0] not in heirs(claim[0]))
    owned = [(region, player.id) for player in players for region in player.owned]
    claims += sorted(owned, key=lambda claim: claim[0] not in heirs(claim[0]))
    claims += [(region, player.id) for player in players for region in player.forces]
    holder: dict[str, str] = {}
    for region, claimant in claims:
        for heir in heirs(region):
            holder.setdefault(heir, claimant)
    merged = {after[0] for region, after in successors.items() if after and region not in after}

    def carry(player: Player) -> Player:
        def kept(regions: Iterable[str]) -> tuple[str, ...]:
            found = dict.fromkeys(heir for region in regions for heir in heirs(region))
            return tuple(heir for heir in found if heir not in merged or holder[heir] == player.id)

        moves = {region: heir for region in player.forces for heir in kept([region])[:1]}
        forces = _moved_forces({region: player.forces[region] for region in moves}, moves)
        homeland = kept(player.homeland)
        seats = kept([player.headquarters]) if player.headquarters else ()
        # A homeland that loses its headquarters gets another, as it does when it is repainted.
        if player.headquarters and not seats:
            seats = homeland[:1]
        return replace(
            player,
            headquarters=seats[0] if seats else "",
            homeland=tuple(dict.fromkeys((*homeland, *seats))),
            regions=tuple(
                region for region in kept(player.regions) if region not in homeland + seats
            ),
            forces=forces,
        )

    return tuple(map(carry, players))


def broken_references(scenario: Scenario) -> Iterator[Problem]:
    """Yield repeated player ids and unknown regions, which even the editor cannot work with.

    No edit makes one.
    """
    yield from repeated_ids((player.id for player in scenario.players), "player", ("players",))
    for number, player in enumerate(scenario.players):
        named: list[tuple[str, KeyPath]] = [
            *((region, ("homeland", index)) for index, region in enumerate(player.homeland)),
            *((region, ("regions", index)) for index, region in enumerate(player.regions)),
            *((region, ("forces", region)) for region in player.forces),
        ]
        if player.headquarters:
            named.append((player.headquarters, ("headquarters",)))
        for region, path in named:
            yield from unknown_id(region, scenario.map.by_id, "region", ("players", number, *path))
    for path, region in scenario.house_rules.named_regions():
        yield from unknown_id(region, scenario.map.by_id, "region", ("house_rules", *path))
