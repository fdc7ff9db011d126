"""What stays the same through a game: the map as units see it, the unit table and the options."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from msgspec.structs import replace

from marchland.engine.house_rule_model import HouseRuleState, terrain_key
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.interface.options import with_defaults
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import components, graph_of, steps_from
from marchland.mapping.model import Map
from marchland.rulesets.sc.house_rule_support import HOUSE_RULE_SUPPORT
from marchland.rulesets.sc.options import OPTIONS
from marchland.rulesets.sc.state import NEUTRAL
from marchland.rulesets.sc.tables import UnitType, describe_units
from marchland.text import join_words

_PHRASES_KEPT = 2000
_RELINKED_MAPS_KEPT = 16


class StaticData:
    """The fixed data of one scenario. `places` and `names` have the titles of regions and players.

    The graphs `land` and `sea` join regions of one kind; `land_and_sea` also joins a coast to its
    seas. `points` includes what sites pay. `sides` has each owner of units with its team-mates.
    """

    def __init__(self, scenario: Scenario, house: HouseRuleReferee | None = None) -> None:
        map_ = scenario.map
        self.scenario = scenario
        self.house = house or HouseRuleReferee(scenario, HOUSE_RULE_SUPPORT)
        self.effects = effects = self.house.effects
        self.options = with_defaults(OPTIONS, scenario.options)
        self.types: dict[str, UnitType] = {unit.id: unit for unit in scenario.tables.units}
        self.land = graph_of(map_, "land")
        self.sea = graph_of(map_, "sea")
        self.land_and_sea = graph_of(map_, "land", "sea")
        self.points = {r: map_.by_id[r].points + effects.pays.get(r, 0) for r in self.land}
        self.places = {region.id: region.title for region in map_.regions}
        self.names = {player.id: player.title for player in scenario.players}
        self.sides = {owner: self.house.teams.side(owner) for owner in (*self.names, NEUTRAL)}
        self.closed = {
            id_: frozenset(region for region, ids in effects.closed_to.items() if id_ in ids)
            for id_ in self.types
        }
        self.has_flyers = any(kind.kind == "air" for kind in self.types.values())
        self.place_in_table = {id_: place for place, id_ in enumerate(self.types)}
        self.seat_of = {id_: seat for seat, id_ in enumerate(self.names)}
        self.chooses_homelands = self.options["homelands"] == "chosen"
        self.places_units = self.options["placement"] == "chosen"
        self._harbours: dict[str, tuple[str, ...]] = {}
        self.describe_units = lru_cache(maxsize=_PHRASES_KEPT)(self._describe_units)
        self._relinked: dict[int, StaticData] = {}
        self._fortified: dict[tuple[str, int], UnitType] = {}

    def now(self, memory: HouseRuleState | None) -> "StaticData":
        """Return the data of the map as events have connected it."""
        scenario = self.house.scenario_now(memory)
        if scenario is self.scenario:
            return self
        # Each entry keeps its scenario alive, so an id is never that of another.
        if id(scenario) not in self._relinked:
            if len(self._relinked) >= _RELINKED_MAPS_KEPT:
                del self._relinked[next(iter(self._relinked))]
            self._relinked[id(scenario)] = StaticData(scenario, self.house)
        return self._relinked[id(scenario)]

    def name_of(self, owner: str) -> str:
        """Return what to call the owner of a unit, who may be neutral."""
        return self.names.get(owner, "Neutral")

    def fortified(self, kind: UnitType, bonus: int) -> UnitType:
        """Return a type with more defence. The same arguments give the same object."""
        if bonus and (kind.id, bonus) not in self._fortified:
            self._fortified[kind.id, bonus] = replace(kind, defence=kind.defence + bonus)
        return self._fortified[kind.id, bonus] if bonus else kind

    def why_closed(self, kinds: Iterable[UnitType], region: str) -> str:
        """Return why a region's terrain keeps some of these types out; empty if it does not."""
        if barred := [kind.nouns for kind in kinds if region in self.closed[kind.id]]:
            return (
                f"{self.places[region]} is {self.terrain(region)}, closed to {join_words(barred)}."
            )
        return ""

    def terrain(self, region: str) -> str:
        return terrain_key(self.scenario.map.by_id[region].terrain)

    def _describe_units(self, kinds: tuple[str, ...]) -> str:
        in_order = sorted(kinds, key=self.place_in_table.__getitem__)
        return describe_units(self.types[kind] for kind in in_order)

    def harbours(self, headquarters: str) -> tuple[str, ...]:
        """Return the seas of a fixed homeland, or of a chosen headquarters by itself."""
        if headquarters not in self._harbours:
            fixed = () if self.chooses_homelands else self.scenario.players
            player = next(
                (player for player in fixed if player.headquarters == headquarters),
                Player(id=headquarters, headquarters=headquarters),
            )
            self._harbours[headquarters] = harbours_of(self.scenario.map, player)
        return self._harbours[headquarters]

    def nearest_first(self, region: str) -> Iterator[str]:
        """Yield the region, and then all that can be reached from it by land and sea."""
        yield region
        yield from steps_from(self.land_and_sea, [region])

    @cached_property
    def homeland_area(self) -> dict[str, None]:
        return dict.fromkeys(homeland_area_of(self.scenario))


def can_ship_troops(scenario: Scenario) -> bool:
    return any(unit.carries and unit.move for unit in scenario.tables.units)


def neutral_regions(scenario: Scenario) -> set[str]:
    """Return the regions that start with neutral units."""
    forces = scenario.house_rules.neutral_forces
    return {region for region, units in forces.items() if any(units.values())}


def homeland_area_of(scenario: Scenario) -> list[str]:
    """Return the most land in which headquarters can all reach each other, wherever they are put.

    That is one landmass, or all the land whose nearest seas are of one body of water.
    """
    map_ = scenario.map
    land = graph_of(map_, "land")
    garrisoned = neutral_regions(scenario)
    free = [region for region in land if region not in garrisoned]
    if scenario.options.get("round_limit"):
        return free
    areas = [set(landmass) for landmass in components(land)]
    if can_ship_troops(scenario):
        waters = components(graph_of(map_, "sea"))
        coasts = [
            {coast for sea in water for coast in map_.neighbours[sea] if coast in land}
            for water in waters
        ]
        inland = steps_from(land, set().union(*coasts))
        nearest = {region: set[int]() for region in inland}
        for water, coast in enumerate(coasts):
            for region in coast:
                nearest[region].add(water)
        shores = [set(coast) for coast in coasts]
        for region, steps in inland.items():
            if steps:
                nearest[region].update(*(nearest[r] for r in land[region] if inland[r] < steps))
                if len(nearest[region]) == 1:
                    shores[min(nearest[region])].add(region)
        areas += shores
    best = max(areas, key=lambda area: len(area.intersection(free)), default=set())
    return [region for region in free if region in best]


def touching_seas(map_: Map, player: Player) -> tuple[str, ...]:
    beside = (
        other
        for region in (player.headquarters, *player.homeland)
        for other in map_.neighbours[region]
    )
    return tuple(dict.fromkeys(other for other in beside if map_.by_id[other].kind == "sea"))


def seas_by_distance(map_: Map, region: str) -> list[str]:
    """Return every sea, nearest first: by steps, and then in a straight line."""
    steps = steps_from(map_.neighbours, [region])
    origin = map_.by_id[region].shape
    seas = [sea for sea in map_.regions if sea.kind == "sea"]
    seas.sort(key=lambda sea: (steps.get(sea.id, len(map_.regions)), origin.distance(sea.shape)))
    return [sea.id for sea in seas]


def harbours_of(map_: Map, player: Player) -> tuple[str, ...]:
    """Return the seas that touch a homeland; for a landlocked one, the nearest sea."""
    return touching_seas(map_, player) or tuple(seas_by_distance(map_, player.headquarters)[:1])
