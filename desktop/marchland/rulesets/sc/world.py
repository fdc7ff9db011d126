"""What stays the same through a game: the map as units see it, the unit table and the options."""

from marchland.engine.options import with_defaults
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import graph_of, steps_from
from marchland.mapping.model import Map
from marchland.rulesets.sc.options import OPTIONS
from marchland.rulesets.sc.units import UnitType


class World:
    """`land` and `sea` join regions of one kind; `both` also joins a coast to its seas."""

    def __init__(self, scenario: Scenario) -> None:
        map_ = scenario.map
        self.scenario = scenario
        self.options = with_defaults(OPTIONS, scenario.options)
        self.types: dict[str, UnitType] = {unit.id: unit for unit in scenario.tables.units}
        self.land = graph_of(map_, "land")
        self.sea = graph_of(map_, "sea")
        self.both = graph_of(map_, "land", "sea")
        self.points = {region: map_.by_id[region].points for region in self.land}
        self.places = {region.id: region.title for region in map_.regions}
        self.names = {player.id: player.title for player in scenario.players}
        # By headquarters region: the seas in which ships built there appear.
        self.harbours = {
            player.headquarters: harbours_of(map_, player) for player in scenario.players
        }


def touching_seas(map_: Map, player: Player) -> tuple[str, ...]:
    beside = (
        other
        for region in (player.headquarters, *player.homeland)
        for other in map_.neighbours[region]
    )
    return tuple(dict.fromkeys(other for other in beside if map_.by_id[other].kind == "sea"))


def seas_by_distance(map_: Map, region: str) -> list[str]:
    """Every sea, nearest first: by steps, and then as the crow flies."""
    steps = steps_from(map_.neighbours, [region])
    origin = map_.by_id[region].shape
    seas = [sea for sea in map_.regions if sea.kind == "sea"]
    seas.sort(key=lambda sea: (steps.get(sea.id, len(map_.regions)), origin.distance(sea.shape)))
    return [sea.id for sea in seas]


def harbours_of(map_: Map, player: Player) -> tuple[str, ...]:
    """The seas that touch a homeland; for a landlocked one, the nearest sea."""
    return touching_seas(map_, player) or tuple(seas_by_distance(map_, player.headquarters)[:1])
