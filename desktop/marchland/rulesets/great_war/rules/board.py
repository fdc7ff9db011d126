"""Queries over a state or a view: who holds what, who is whose friend, and what stands where."""

from collections.abc import Iterator, Mapping
from functools import cached_property

from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import Leader, Stack, State, Treaty, War
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.ids import ALLIANCES, Branch, Pact, split_model
from marchland.rulesets.great_war.tables.rows import Band, Effect, Weather

# A set that keeps its order, so that a month comes out the same in every process.
OrderedSet = dict[str, None]


def treaty_key(kind: Pact, first: str, second: str) -> str:
    return " ".join((kind, *sorted((first, second))))


class Board:
    """Answers questions about one state or view, and caches the answers until `refresh`."""

    def __init__(self, static: StaticData, state: State) -> None:
        self.static, self.state, self.tables = static, state, static.tables
        self.nations = state.nations
        self._friends: dict[str, OrderedSet] = {}

    def refresh(self) -> None:
        """Drop the cached answers. Call it after a change of wars, treaties, control or land."""
        self._friends = {}
        for name in ("enemies", "allies", "holders", "lands"):
            self.__dict__.pop(name, None)

    # Nations

    def is_seated(self, nation: str) -> bool:
        """Return whether a nation still hands in turn sheets, and so has stocks and accounts."""
        found = self.nations[nation]
        return nation in self.static.seats and found.status != "out" and not found.has_resigned

    @property
    def seated(self) -> list[str]:
        return [nation for nation in self.static.seats if self.is_seated(nation)]

    def is_minor(self, nation: str) -> bool:
        return self.nations[nation].status != "out" and not self.is_seated(nation)

    @property
    def minors(self) -> list[str]:
        return [nation for nation in self.static.names if self.is_minor(nation)]

    def controlled_minors(self, nation: str) -> list[str]:
        return [minor for minor in self.static.names if self.nations[minor].controller == nation]

    def band(self, nation: str) -> Band:
        """Return the morale band that a nation is in."""
        return self.static.band(self.nations[nation].morale)

    def standing(self, minor: str, power: str) -> int:
        first = self.static.data[minor].standing.get(power, self.tables.diplomacy.usual_standing)
        return self.nations[minor].standing.get(power, first)

    def effect(self, nation: str, effect: Effect) -> int:
        """Return the sum of what a nation's technologies add to an effect."""
        known, table = self.nations[nation].technologies, self.static.technologies
        return sum(table[id_].effects.get(effect, 0) * level for id_, level in known.items())

    def level_of(self, nation: str, unit: str) -> int:
        """Return the level at which a nation builds a unit. The technology that allows a unit adds none."""
        kind = self.static.units[unit]
        level = self.nations[nation].technologies.get(kind.improved_by, 0)
        return max(0, level - (kind.improved_by == kind.needs))

    # Relations

    @cached_property
    def enemies(self) -> dict[str, OrderedSet]:
        found: dict[str, OrderedSet] = {nation: {} for nation in self.static.names}
        for attacker, wars in self.state.wars.items():
            for defender in wars:
                found[attacker][defender] = found[defender][attacker] = None
        return found

    @cached_property
    def allies(self) -> dict[str, OrderedSet]:
        """Return each nation's allies, by an alliance of either kind or by control."""
        found: dict[str, OrderedSet] = {nation: {} for nation in self.static.names}
        pairs = [it.parties for it in self.state.treaties.values() if it.kind in ALLIANCES]
        pairs += [(id_, it.controller) for id_, it in self.nations.items() if it.controller]
        for first, second in pairs:
            found[first][second] = found[second][first] = None
        return found

    def friends(self, nation: str) -> OrderedSet:
        """Return a nation, its allies, and whoever fights one of its enemies but not it.

        Friends share their land.
        """
        if nation not in self._friends:
            enemies = self.enemies[nation]
            partners = (other for enemy in enemies for other in self.enemies[enemy])
            everyone = (nation, *self.allies[nation], *partners)
            self._friends[nation] = {other: None for other in everyone if other not in enemies}
        return self._friends[nation]

    def war(self, first: str, second: str) -> War | None:
        wars = self.state.wars
        return wars.get(first, {}).get(second) or wars.get(second, {}).get(first)

    def treaty(self, kind: Pact, first: str, second: str) -> Treaty | None:
        return self.state.treaties.get(treaty_key(kind, first, second))

    def treaties_of(self, nation: str) -> Iterator[tuple[str, Treaty]]:
        """Yield a nation's treaties, each with its other party."""
        for treaty in list(self.state.treaties.values()):
            if nation in treaty.parties:
                yield treaty.parties[treaty.parties[0] == nation], treaty

    def are_natural_enemies(self, first: str, second: str) -> bool:
        return (
            second in self.static.data[first].enemies or first in self.static.data[second].enemies
        )

    def has_casus_belli(self, nation: str, against: str) -> bool:
        until = self.nations[nation].casus_belli.get(against, -1)
        return until == 0 or until >= self.state.month

    # Land

    def owner(self, zone: str) -> str:
        return self.state.owners.get(zone) or self.static.first_owners.get(zone, "")

    @cached_property
    def holders(self) -> dict[str, str]:
        """Return the controller of each land zone that has one."""
        return self.static.first_owners | self.state.owners | self.state.holders

    def holder(self, zone: str) -> str:
        return self.holders.get(zone, "")

    @cached_property
    def lands(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {nation: [] for nation in self.static.names}
        for zone, holder in self.holders.items():
            found[holder].append(zone)
        return found

    def is_friendly(self, zone: str, nation: str) -> bool:
        return self.holders.get(zone) in self.friends(nation)

    def is_hostile(self, zone: str, nation: str) -> bool:
        return self.holders.get(zone) in self.enemies[nation]

    def home(self, nation: str) -> list[str]:
        """Return the zones of its homeland that it holds."""
        return [zone for zone in self.static.homelands[nation] if self.holder(zone) == nation]

    def bordering(self, nation: str) -> OrderedSet:
        """Return the nations that hold land beside its own."""
        near = (self.holder(it) for zone in self.lands[nation] for it in self.static.overland[zone])
        return {other: None for other in near if other and other != nation}

    def industry(self, zone: str) -> int:
        return self.static.land[zone].industry + self.state.factories.get(zone, 0)

    def shipyard(self, zone: str) -> int:
        return self.static.land[zone].shipyard + self.state.shipyards.get(zone, 0)

    def fort(self, zone: str) -> int:
        first = min(self.static.land[zone].fort, self.tables.economy.highest_fort)
        return self.state.forts.get(zone, first)

    def weather(self, zone: str) -> Weather:
        found = self.state.weather.get(self.static.area_of[zone])
        return self.static.weather[found] if found else _FAIR

    def is_winter(self, nation: str) -> bool:
        area = self.static.areas[self.static.area_of[self.static.capitals[nation]]]
        return self.static.calendar.season(self.state.month, area.is_southern) == "winter"

    def is_frozen(self, sea: str) -> bool:
        months = self.tables.geography.ice_months
        return (
            sea in self.static.icebound and self.static.calendar.of_year(self.state.month) in months
        )

    # Forces

    @cached_property
    def stacks(self) -> dict[str, dict[str, Stack]]:
        """Return all stacks, by zone and then by nation."""
        found: dict[str, dict[str, Stack]] = {}
        for id_, nation in self.nations.items():
            for zone, stack in nation.forces.items():
                found.setdefault(zone, {})[id_] = stack
        return found

    def units(self, nation: str, zone: str) -> dict[str, int]:
        """Return a nation's units in a zone, counted by type."""
        stack = self.nations[nation].forces.get(zone)
        return counts_by_type(stack.units) if stack else {}

    def with_roles(self, nation: str, zone: str, *roles: str) -> dict[str, int]:
        """Return a nation's units of these roles in a zone, counted by model."""
        stack = self.nations[nation].forces.get(zone)
        units = stack.units.items() if stack else ()
        return {model: n for model, n in units if self.static.type_of(model).role in roles}

    def best_units(self, nation: str, zone: str, wanted: Mapping[str, int]) -> dict[str, int]:
        """Return up to the wanted number of each type, the best first, counted by model."""
        stack, left, found = self.nations[nation].forces.get(zone), dict(wanted), {}
        for model in sorted(stack.units if stack else (), key=split_model, reverse=True):
            unit = split_model(model)[0]
            if stack and (count := min(stack.units[model], left.get(unit, 0))):
                found[model], left[unit] = count, left[unit] - count
        return found

    def leaders(self, nation: str, zone: str, branch: Branch) -> dict[str, Leader]:
        return {
            name: leader
            for name, leader in self.nations[nation].leaders.items()
            if leader.zone == zone and leader.branch == branch
        }


_FAIR = Weather(name="Fair")
