"""Queries over a state: holdings, reserves, resources, ceasefires and floors."""

from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from marchland.engine.house_rules.region_effects import Modifier
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import Ceasefire, State
from marchland.text import join_words, pluralise


class Gauge(NamedTuple):
    """One of a nation's two totals, and the least at which it is safe."""

    unit: str
    total: int
    floor: int

    @property
    def lack(self) -> int:
        return max(0, self.floor - self.total)


class Board:
    """The figures of one state. It caches its sums, so make a new one after changing the state."""

    def __init__(self, static: StaticData, state: State) -> None:
        self.static, self.state = static, state
        self.neighbours = static.neighbours_now(state.house) if state.house else static.neighbours
        # Each district's reserve without damage or a ceasefire's bonus.
        self.full_reserves = static.reserves
        if state.garrisons:
            held = {r: static.reserves[r] + count for r, count in state.garrisons.items()}
            self.full_reserves = static.reserves | held

    @cached_property
    def holdings(self) -> dict[str, list[str]]:
        """Each living nation's districts, in the map's order."""
        held: dict[str, list[str]] = {player: [] for player in self.state.alive}
        for district in self.static.points:
            if owner := self.state.owners.get(district):
                held[owner].append(district)
        return held

    def targets(self, player: str) -> list[str]:
        neighbours, owners = self.neighbours, self.state.owners
        beside = dict.fromkeys(other for own in self.holdings[player] for other in neighbours[own])
        side = self.static.teams.side(player)
        return [district for district in beside if owners.get(district) not in side]

    def rivals(self, player: str) -> list[str]:
        """Return the living nations that are not on this one's side."""
        side = self.static.teams.side(player)
        return [other for other in self.state.alive if other not in side]

    def share_a_border(self, player: str, other: str) -> bool:
        neighbours, owners = self.neighbours, self.state.owners
        return any(owners.get(r) == other for own in self.holdings[player] for r in neighbours[own])

    def ceasefire_of(self, player: str) -> Ceasefire | None:
        return next((pact for pact in self.state.ceasefires if player in pact.between), None)

    @cached_property
    def partners(self) -> dict[str, str]:
        pairs = [pact.between for pact in self.state.ceasefires]
        return dict(pairs) | {second: first for first, second in pairs}

    def offers_to(self, player: str) -> list[str]:
        return [other for other in self.state.order if self.state.offers.get(other) == player]

    @cached_property
    def fortified(self) -> set[str]:
        """The nations whose districts have the ceasefire bonus."""
        pairs = (pact.between for pact in self.state.ceasefires)
        return {player for pair in pairs if self.share_a_border(*pair) for player in pair}

    def bonus(self, district: str) -> int:
        is_fortified = self.state.owners.get(district) in self.fortified
        return self.static.tables.ceasefire_bonus if is_fortified else 0

    def damage(self, district: str) -> int:
        blows = self.state.damage.get(district)
        return sum(blow.amount for blow in blows) if blows else 0

    def reserve(self, district: str) -> int:
        return max(0, self.full_reserves[district] + self.bonus(district) - self.damage(district))

    def reserve_causes(self, district: str) -> list[Modifier]:
        """Return what house rules add to a district's reserve."""
        causes = list(self.static.house.effects.defence_causes.get(district, ()))
        if count := self.state.garrisons.get(district):
            name = "garrison" if district in self.state.owners else "rebels"
            causes.append(Modifier(name if count > 0 else "events", count))
        return causes

    def is_breach(self, player: str, district: str) -> bool:
        return player in self.partners and self.partners[player] == self.state.owners.get(district)

    def reserve_against(self, player: str, district: str) -> int:
        """Return what this player’s blow must beat. A breach ends the bonus first."""
        if self.is_breach(player, district):
            return max(0, self.full_reserves[district] - self.damage(district))
        return self.reserve(district)

    def chance(self, player: str, district: str) -> Fraction:
        """Return the chance that the deciding number takes the district."""
        return self.static.chance(player, self.reserve_against(player, district), self.state.round)

    def penalty(self, player: str) -> int:
        return self.static.tables.penalty * len(self.state.penalties.get(player, ()))

    @cached_property
    def resources(self) -> dict[str, int]:
        worth, extra = self.static.points.__getitem__, dict(self.state.grants)
        for zone in self.static.house.effects.zones:
            holder = zone.holder(self.state.owners)
            extra[holder] = extra.get(holder, 0) + zone.bonus
        return {
            player: max(0, sum(map(worth, districts)) + extra.get(player, 0) - self.penalty(player))
            for player, districts in self.holdings.items()
        }

    def resource_causes(self, player: str) -> list[Modifier]:
        """Return what house rules add to a nation's resources."""
        effects = self.static.house.effects
        amounts = [
            *((zone.title, zone.bonus) for zone in effects.zones_held(self.state.owners, player)),
            ("sites", sum(effects.pays.get(district, 0) for district in self.holdings[player])),
            ("events", self.state.grants.get(player, 0)),
        ]
        return [Modifier(cause, amount) for cause, amount in amounts if amount]

    def points_at_stake(self, district: str, player: str) -> int:
        """Return the resource points that hang on a nation's holding a district, with zone bonuses."""
        owners, points = self.state.owners, self.static.points[district]
        for zone in self.static.zones_of.get(district, ()):
            if all(it == district or owners.get(it) == player for it in zone.land):
                points += zone.bonus
        return points

    def resource_gauge(self, player: str, rounds_ahead: int = 0) -> Gauge:
        """Return a nation's resources and its floor, which rises no higher than its richest rival."""
        side = self.static.teams.side(player)
        rival = max((n for other, n in self.resources.items() if other not in side), default=0)
        raised = min(rival, self.static.floor_in(self.state.round + rounds_ahead))
        return Gauge("resource", self.resources[player], max(self.static.resource_floor, raised))

    def reserve_gauge(self, player: str) -> Gauge:
        total = sum(map(self.reserve, self.holdings[player]))
        return Gauge("reserve", total, self.static.reserve_floor)

    def shortfalls(self, player: str) -> list[Gauge]:
        gauges = self.resource_gauge(player), self.reserve_gauge(player)
        return [gauge for gauge in gauges if gauge.lack]

    def shortfall_text(self, player: str) -> str:
        return join_words(
            [
                f"{pluralise(gauge.total, f'{gauge.unit} point')} against a floor of {gauge.floor}"
                for gauge in self.shortfalls(player)
            ]
        )

    def rounds_left(self, until: int) -> int:
        """Return the rounds up to and including `until`, counting this one."""
        return until - self.state.round + 1
