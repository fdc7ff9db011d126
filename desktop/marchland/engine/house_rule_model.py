"""A scenario's `house_rules` as they are stored, and how they follow edits of regions and players."""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Annotated, Self, TypeVar

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from marchland.engine.conditions import BaseCondition, remap_counted_regions
from marchland.mapping.edits.result import Successors
from marchland.mapping.model import Map, SiteKind
from marchland.problems import KeyPath
from marchland.record_types import Count, Id, Record
from marchland.text import did_you_mean

MAX_STACK = 999
MAX_RULES = 200
MAX_CONDITIONS = 20

Strength = Annotated[int, Meta(ge=0, le=999)]
Text = Annotated[str, Meta(max_length=2000)]
# Unit counts by region, then by unit type.
Forces = dict[str, dict[str, Annotated[int, Meta(ge=0, le=MAX_STACK)]]]
ForceChanges = dict[str, dict[str, Annotated[int, Meta(ge=-MAX_STACK, le=MAX_STACK)]]]
RegionPair = tuple[Id, Id]


def terrain_key(word: str) -> str:
    """Return a terrain as it is compared: without letter case or spaces around it."""
    return word.strip().casefold()


class TerrainRule(Record, frozen=True, kw_only=True):
    """What a region's terrain does. `steps` is the cost of entering; `closed_to` names units."""

    defence: Strength = 0
    stops: bool = False
    steps: Annotated[int, Meta(ge=1, le=12)] = 1
    closed_to: tuple[str, ...] = ()


class SiteRule(Record, frozen=True, kw_only=True):
    """What a kind of site does for whoever holds its region."""

    defence: Strength = 0
    builds: bool = False
    launches: bool = False
    pays: Strength = 0


class Condition(BaseCondition, frozen=True, kw_only=True):
    """A test of a player's side. With `rounds` it must have held at so many round ends in a row.

    Where regions, zones, sites or players are counted, an `amount` of 0 means all of them.
    """

    regions: tuple[str, ...] = ()
    map_zones: tuple[str, ...] = ()
    sites: tuple[SiteKind, ...] = ()
    players: tuple[str, ...] = ()
    amount: Count = 0
    rounds: Annotated[int, Meta(ge=0, le=999)] = 0


class Victory(Record, frozen=True, kw_only=True):
    """A way to win, tested at the end of each round. `for` names players or teams; empty is anyone."""

    for_: tuple[str, ...] = field(default=(), name="for")
    when: tuple[Condition, ...] = ()
    text: Text = ""


class ScenarioEvent(Record, frozen=True, kw_only=True):
    """Something that happens at the start of a round: once, unless it `repeats`.

    It is tested for each player in `for`, or else for everybody. All for whom it holds get the
    `money`, and the first of them gets the `regions` and `forces`. `chance` is a percentage.
    """

    when: tuple[Condition, ...] = ()
    for_: tuple[str, ...] = field(default=(), name="for")
    chance: Annotated[int, Meta(ge=1, le=100)] = 100
    repeats: bool = False
    money: Annotated[int, Meta(ge=-1_000_000, le=1_000_000)] = 0
    regions: tuple[str, ...] = ()
    forces: ForceChanges = {}
    neutral_forces: Forces = {}
    opens: tuple[RegionPair, ...] = ()
    closes: tuple[RegionPair, ...] = ()
    text: Text = ""


class HouseRuleState(Struct, omit_defaults=True):
    """What a game's state remembers for victories and events.

    `happened` has the numbers of events, from 1. `streaks` counts the round ends in a row at which
    a condition held. `opened` and `closed` are the connections that differ from the map's.
    """

    happened: list[int] = []
    streaks: dict[str, int] = {}
    opened: list[tuple[str, str]] = []
    closed: list[tuple[str, str]] = []


Rule = TypeVar("Rule", Victory, ScenarioEvent)


class HouseRules(Record, frozen=True, kw_only=True):
    """The only way in which a map's zones, terrain and sites reach a game."""

    zone_bonuses: bool = False
    terrain: dict[str, TerrainRule] = {}
    sites: dict[SiteKind, SiteRule] = {}
    neutral_forces: Forces = {}
    victory: tuple[Victory, ...] = ()
    events: tuple[ScenarioEvent, ...] = ()

    def conditions(self) -> Iterator[tuple[KeyPath, Victory | ScenarioEvent, Condition]]:
        """Yield every condition with its path and its rule."""
        for key in ("victory", "events"):
            for number, rule in enumerate(getattr(self, key)):
                for place, condition in enumerate(rule.when):
                    yield (key, number, "when", place), rule, condition

    def map_fields_read(self) -> set[str]:
        """Return the fields of the map and its regions that reach the game through these rules."""
        conditions = [condition for _, _, condition in self.conditions()]
        uses = {
            "zones": self.zone_bonuses or any(it.map_zones for it in conditions),
            "terrain": self.terrain,
            "sites": self.sites or any(it.sites for it in conditions),
        }
        return {name for name, use in uses.items() if use}

    def named_regions(self) -> Iterator[tuple[KeyPath, str]]:
        """Yield every region that the rules name, with its path."""
        yield from ((("neutral_forces", region), region) for region in self.neutral_forces)
        for path, _, condition in self.conditions():
            yield from (((*path, "regions", n), it) for n, it in enumerate(condition.regions))
        for number, event in enumerate(self.events):
            path = ("events", number)
            yield from (((*path, "regions", n), it) for n, it in enumerate(event.regions))
            for key in ("forces", "neutral_forces"):
                yield from (((*path, key, region), region) for region in getattr(event, key))
            for key in ("opens", "closes"):
                for place, pair in enumerate(getattr(event, key)):
                    yield from (((*path, key, place), region) for region in pair)

    def named_units(self) -> set[str]:
        """Return every unit type that the rules name."""
        forces = [
            self.neutral_forces,
            *(f for it in self.events for f in (it.forces, it.neutral_forces)),
        ]
        placed = {unit for each in forces for units in each.values() for unit in units}
        return placed.union(*(it.closed_to for it in self.terrain.values()))

    def with_conditions(self, change: Callable[[Condition], Condition]) -> Self:
        """Return the rules with `change` applied to every condition."""
        return replace(
            self,
            victory=tuple(replace(it, when=tuple(map(change, it.when))) for it in self.victory),
            events=tuple(replace(it, when=tuple(map(change, it.when))) for it in self.events),
        )

    def on_map(self, map_: Map, successors: Successors, older: Map | None = None) -> Self:
        """Return the rules after regions were split, merged or deleted, or zones removed.

        A region whose kind differs on the `older` map can no longer be held or have the same forces.
        """
        if not (self.neutral_forces or self.victory or self.events):
            return self
        gone = {region: () for _, region in self.named_regions() if region not in map_.by_id}
        ends: Successors = {**gone, **successors}
        unfit = {
            region: ()
            for _, region in self.named_regions()
            if older
            and region in older.by_id
            and region in map_.by_id
            and older.by_id[region].kind != map_.by_id[region].kind
        }
        heirs: Successors = {**ends, **unfit}
        zones = {zone.id for zone in map_.zones}

        def event_on_map(event: ScenarioEvent) -> ScenarioEvent:
            return replace(
                event,
                regions=remap_counted_regions(event.regions, 0, heirs)[0],
                forces=_remap_forces(event.forces, heirs),
                neutral_forces=_remap_forces(event.neutral_forces, heirs),
                opens=_remap_pairs(event.opens, ends, map_),
                closes=_remap_pairs(event.closes, ends, map_),
            )

        changed = replace(
            self,
            neutral_forces=_remap_forces(self.neutral_forces, heirs),
            events=tuple(map(event_on_map, self.events)),
        ).with_conditions(lambda it: _remap_condition(it, heirs, zones))
        return self if changed == self else changed

    def with_terrain_followed(self, older: Map, map_: Map) -> Self:
        """Return the rules with each terrain renamed whose regions all have one new word in its place.

        A single region is taken to be repainted, unless the new word is much like the old.
        """
        if not self.terrain or older.regions is map_.regions:
            return self
        became: dict[str, list[str]] = {}
        for region in older.regions:
            now = map_.by_id.get(region.id, region)
            became.setdefault(terrain_key(region.terrain), []).append(terrain_key(now.terrain))
        taken = {"", *became, *map(terrain_key, self.terrain)}
        painted = {terrain_key(region.terrain) for region in map_.regions}
        terrain: dict[str, TerrainRule] = {}
        for word, rule in self.terrain.items():
            words = [] if terrain_key(word) in painted else became.get(terrain_key(word), [])
            is_renamed = len(set(words)) == 1 and words[0] not in taken and words[0] not in terrain
            is_meant = len(words) > 1 or did_you_mean(word, words)
            terrain[words[0] if is_renamed and is_meant else word] = rule
        return self if terrain == self.terrain else replace(self, terrain=terrain)

    def without_neutrals_in(self, regions: Collection[str]) -> Self:
        """Return the rules with no neutral forces at the start in these regions."""
        kept = {it: units for it, units in self.neutral_forces.items() if it not in regions}
        return self if len(kept) == len(self.neutral_forces) else replace(self, neutral_forces=kept)

    def with_names_changed(self, names: dict[str, str]) -> Self:
        """Return the rules with players or teams renamed. An empty new name removes one.

        A rule goes too if it was only for, or about, those who are removed.
        """

        def renamed(ids: Iterable[str]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(filter(None, (names.get(it, it) for it in ids))))

        def is_emptied(ids: Collection[str]) -> bool:
            return any(ids) and not renamed(ids)

        def changed_condition(it: Condition) -> Condition:
            players = renamed(it.players)
            amount = min(it.amount, len(players)) if len(players) < len(it.players) else it.amount
            return replace(it, of=names.get(it.of, it.of), players=players, amount=amount)

        def is_kept(rule: Victory | ScenarioEvent) -> bool:
            lists = [rule.for_, *(ids for it in rule.when for ids in (it.players, (it.of,)))]
            return not any(map(is_emptied, lists))

        def kept(rules: tuple[Rule, ...]) -> tuple[Rule, ...]:
            return tuple(replace(it, for_=renamed(it.for_)) for it in rules if is_kept(it))

        left = replace(self, victory=kept(self.victory), events=kept(self.events))
        return left.with_conditions(changed_condition)

    def with_units_changed(self, names: dict[str, str]) -> Self:
        """Return the rules with unit types renamed. An empty new name removes one."""

        def renamed(forces: Forces) -> Forces:
            stacks = {
                region: {new: n for unit, n in units.items() if (new := names.get(unit, unit))}
                for region, units in forces.items()
            }
            return {region: units for region, units in stacks.items() if units}

        terrain = {
            word: replace(
                it, closed_to=tuple(filter(None, (names.get(u, u) for u in it.closed_to)))
            )
            for word, it in self.terrain.items()
        }
        events = tuple(
            replace(it, forces=renamed(it.forces), neutral_forces=renamed(it.neutral_forces))
            for it in self.events
        )
        return replace(
            self, terrain=terrain, neutral_forces=renamed(self.neutral_forces), events=events
        )


def _remap_condition(condition: Condition, heirs: Successors, zones: set[str]) -> Condition:
    """A split region counts once, as its first piece, unless all the places are asked for."""
    amount, count = condition.amount, len({*condition.regions}) + len({*condition.map_zones})
    asks_for_all = amount in (0, count)
    pieces = (heirs.get(it, (it,))[: None if asks_for_all else 1] for it in condition.regions)
    regions = tuple(dict.fromkeys(piece for each in pieces for piece in each))
    kept = tuple(zone for zone in condition.map_zones if zone in zones)
    if amount and (left := len(regions) + len({*kept})) != count:
        amount = left if asks_for_all else min(amount, left)
    return replace(condition, regions=regions, map_zones=kept, amount=amount)


def _remap_forces(forces: Forces, heirs: Successors) -> Forces:
    moved: Forces = {}
    for region, units in forces.items():
        for heir in heirs.get(region, (region,))[:1]:
            stack = moved.setdefault(heir, {})
            for unit, count in units.items():
                stack[unit] = max(-MAX_STACK, min(MAX_STACK, stack.get(unit, 0) + count))
    return moved


def _remap_pairs(
    pairs: tuple[RegionPair, ...], heirs: Successors, map_: Map
) -> tuple[RegionPair, ...]:
    """A connection goes to all the pieces that still meet across it, or else to the first."""
    moved: list[RegionPair] = []
    for first, second in pairs:
        ends = heirs.get(first, (first,)), heirs.get(second, (second,))
        every = [(a, b) for a in ends[0] for b in ends[1] if a != b]
        if len(every) > 1:
            blocked = {*map_.blocked, *(pair[::-1] for pair in map_.blocked)}
            meeting = [(a, b) for a, b in every if b in map_.neighbours[a] or (a, b) in blocked]
            every = meeting or every[:1]
        moved += every
    return tuple(dict.fromkeys(moved))
