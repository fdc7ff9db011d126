"""Queries over a state, and the few changes that every rule makes through one place."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec.structs import astuple

from marchland.engine.events import Event
from marchland.rulesets.sc.rules.battle_order import hit_faces
from marchland.rulesets.sc.rules.static_data import StaticData
from marchland.rulesets.sc.state import NEUTRAL, State, Unit
from marchland.rulesets.sc.tables import UnitType


class Board:
    """A state with its units indexed by region, in order of id. It collects the events of a change."""

    def __init__(self, static: StaticData, state: State) -> None:
        self.static = static.now(state.house) if state.house else static
        self.state = state
        self.events: list[Event] = []
        self.stacks: dict[str, dict[int, Unit]] = {}
        stacks, units = self.stacks, state.units
        for number in sorted(units):
            unit = units[number]
            if unit.region in stacks:
                stacks[unit.region][number] = unit
            else:
                stacks[unit.region] = {number: unit}

    def buys_first(self, rounds_ahead: int = 0) -> bool:
        """Return whether, by the house rule, each player's turn of a round begins with buying."""
        first = self.static.options["buy_first_from"]
        return bool(first and self.state.round + rounds_ahead >= max(2, first))

    @property
    def is_buying_round(self) -> bool:
        """Whether all have moved and now buy in turn, as written."""
        return self.state.phase == "buy" and not self.buys_first()

    def type_of(self, number: int) -> UnitType:
        return self.static.types[self.state.units[number].type]

    def types_among(self, numbers: Iterable[int]) -> list[UnitType]:
        """Return the types of these units, each once, in the order of first appearance."""
        units, types = self.state.units, self.static.types
        return [types[kind] for kind in dict.fromkeys(units[number].type for number in numbers)]

    def defence_bonus(self, region: str, owner: str) -> int:
        """Return what terrain and sites add to the defence of an owner's units. Invaders get nothing."""
        bonus = self.static.effects.defence.get(region, 0)
        is_invader = bonus and self.state.owners.get(region, owner) not in self.static.sides[owner]
        return 0 if is_invader else bonus

    def defender(self, number: int) -> UnitType:
        """Return a unit's type, with the defence that it has where it stands."""
        unit, static = self.state.units[number], self.static
        kind = static.types[unit.type]
        if unit.region not in static.effects.defence:
            return kind
        return static.fortified(kind, self.defence_bonus(unit.region, unit.owner))

    def defenders_among(self, numbers: Iterable[int]) -> list[UnitType]:
        """Return each distinct `defender` of these units, in the order of first appearance."""
        if not self.static.effects.defence:
            return self.types_among(numbers)
        return list({id(kind): kind for kind in map(self.defender, numbers)}.values())

    def why_defended(self, numbers: Iterable[int]) -> str:
        """Return why some of these units of one region defend better, such as “mountains +1”."""
        for unit in map(self.state.units.__getitem__, numbers):
            if self.defence_bonus(unit.region, unit.owner):
                return self.static.effects.why_defended(unit.region)
        return ""

    def worth(self, number: int) -> int:
        """Return a unit's price, with that of its cargo."""
        kind = self.type_of(number)
        return kind.price + (sum(map(self.worth, self.cargo(number))) if kind.carries else 0)

    def describe_units(self, numbers: Iterable[int]) -> str:
        """Return units in words, such as `3 tanks and 1 infantry`."""
        units = self.state.units
        return self.static.describe_units(tuple([units[number].type for number in numbers]))

    def own(self, region: str, player: str) -> list[int]:
        """Return a player's units in a region, passengers included."""
        return [n for n, unit in self.stacks.get(region, {}).items() if unit.owner == player]

    def enemies(self, region: str, player: str) -> list[int]:
        """Return other sides' units that can be fought there. Passengers take no part."""
        if not (stack := self.stacks.get(region)):
            return []
        side = self.static.sides[player]
        return [n for n, unit in stack.items() if unit.owner not in side and unit.aboard is None]

    def is_friendly(self, region: str, player: str) -> bool:
        """Return whether a region is the player's or a team-mate's."""
        return self.state.owners.get(region) in self.static.sides[player]

    def cargo(self, ship: int) -> list[int]:
        stack = self.stacks[self.state.units[ship].region]
        return [number for number, unit in stack.items() if unit.aboard == ship]

    def free_berths(self, sea: str, player: str) -> list[int]:
        """Return a ship's number for each free place aboard, those that can still sail far first."""
        ships = [ship for ship in self.own(sea, player) if self.type_of(ship).carries]
        load = Counter(unit.aboard for unit in self.stacks.get(sea, {}).values())
        ships.sort(key=lambda ship: (-self.steps_left(ship), -load[ship]))
        return [ship for ship in ships for _ in range(self.type_of(ship).carries - load[ship])]

    def steps_left(self, number: int) -> int:
        unit = self.state.units[number]
        return 0 if unit.stopped else self.static.types[unit.type].move - unit.steps

    def could_hit(self, number: int) -> bool:
        """Return whether some face would destroy one of the enemies in the unit's region, mines aside."""
        unit, kind = self.state.units[number], self.type_of(number)
        enemies = self.defenders_among(self.enemies(unit.region, unit.owner))
        return any(hit_faces(kind, enemy) for enemy in enemies if not enemy.mine)

    def can_pass_enemies(self, number: int, region: str) -> bool:
        """Return whether the enemies in a region could not stop a unit from going on."""
        kind, player = self.type_of(number), self.state.units[number].owner
        if not kind.dives:
            return kind.kind == "air"
        return not any(enemy.detects for enemy in self.types_among(self.enemies(region, player)))

    def is_contested(self, region: str) -> bool:
        """Return whether two sides have units in a region, or neutrals stand in a player's land."""
        if not (stack := self.stacks.get(region)):
            return False
        if len(stack) == 1:
            (unit,) = stack.values()
            return unit.owner == NEUTRAL and region in self.state.owners
        present = {unit.owner for unit in stack.values()}
        if len(present) > 1:
            return not present.issubset(self.static.sides[next(iter(present))])
        return NEUTRAL in present and region in self.state.owners

    def paying_regions(self, player: str) -> list[str]:
        stacks = self.stacks
        return [
            region
            for region, owner in self.state.owners.items()
            if owner == player and not (region in stacks and self.is_contested(region))
        ]

    def income(self, player: str) -> int:
        income = sum(map(self.static.points.__getitem__, self.paying_regions(player)))
        for zone in self.static.effects.zones_held(self.state.owners, player):
            income += zone.bonus
        return income

    def held_homelands(self, player: str) -> list[str]:
        """Return the headquarters regions that a player holds, in the order of the seats."""
        homelands, owners = self.state.homelands, self.state.owners
        held = (seat for seat in homelands if owners.get(seat) == player)
        return sorted(held, key=lambda seat: self.static.seat_of[homelands[seat]])

    def side_homelands(self, player: str) -> list[str]:
        """Return the headquarters regions that a player and its team-mates hold."""
        return [seat for mate in self.static.sides[player] for seat in self.held_homelands(mate)]

    def harbours(self, seat: str) -> tuple[str, ...]:
        """Return the seas in which the ships built at a headquarters appear."""
        static = self.static
        if not self.state.chosen:
            return static.harbours(seat)
        homeland = sorted(region for region, home in self.state.chosen.items() if home == seat)
        touching = (
            sea for region in homeland for sea in static.land_and_sea[region] if sea in static.sea
        )
        return tuple(dict.fromkeys((*static.harbours(seat), *touching)))

    def launch_seas(self, player: str, seat: str) -> tuple[str, ...]:
        """Return the seas of a headquarters, and then those of the player's shipyards."""
        static = self.static
        yards = self.working_sites(static.effects.launches, player)
        beside = (sea for yard in yards for sea in static.land_and_sea[yard] if sea in static.sea)
        return tuple(dict.fromkeys((*self.harbours(seat), *beside)))

    def working_sites(self, regions: Iterable[str], player: str) -> list[str]:
        """Return those of these regions that the player holds free of enemies."""
        owners = self.state.owners
        return [r for r in regions if owners.get(r) == player and not self.enemies(r, player)]

    def coastal_seas(self, player: str) -> list[str]:
        land_and_sea, owners = self.static.land_and_sea, self.state.owners
        return [
            sea
            for sea in self.static.sea
            if any(owners.get(r) == player for r in land_and_sea[sea])
        ]

    def units_of(self, player: str) -> Iterator[int]:
        return (n for n in sorted(self.state.units) if self.state.units[n].owner == player)

    def group_alike(self, numbers: Iterable[int]) -> list[tuple[int, ...]]:
        """Group units that differ in nothing but their numbers and their cargo."""
        groups: dict[tuple[object, ...], list[int]] = {}
        for number in numbers:
            groups.setdefault(astuple(self.state.units[number]), []).append(number)
        return [tuple(group) for group in groups.values()]

    def add(self, kind: str, player: str, region: str) -> None:
        number, unit = self.state.next_unit, Unit(kind, player, region)
        self.state.next_unit += 1
        self.state.units[number] = self.stacks.setdefault(region, {})[number] = unit

    def put(self, numbers: Iterable[int], region: str) -> None:
        """Move units to another region, with whatever they carry. No rule is checked."""
        units, types = self.state.units, self.static.types
        stack = self.stacks.setdefault(region, {})
        for number in numbers:
            cargo = self.cargo(number) if types[units[number].type].carries else ()
            for each in (number, *cargo):
                unit = units[each]
                stack[each] = self.stacks[unit.region].pop(each)
                unit.region = region
        if len(stack) > 1:
            self.stacks[region] = dict(sorted(stack.items()))

    def destroy(self, number: int) -> None:
        """Remove a unit and whatever it carries."""
        for each in (*self.cargo(number), number):
            del self.stacks[self.state.units.pop(each).region][each]
