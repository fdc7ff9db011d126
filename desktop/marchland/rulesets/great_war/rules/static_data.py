"""All that never changes in a game: the tables, the map as the rules read it, and the nations."""

import re
from typing import NamedTuple

from marchland.engine.interface.options import with_defaults
from marchland.engine.scenario import Scenario
from marchland.mapping.graph import graph_of
from marchland.mapping.model import Region
from marchland.rulesets.great_war.options import OPTIONS
from marchland.rulesets.great_war.rules.zone_data import read_zone_data
from marchland.rulesets.great_war.tables.catalogue import Catalogue
from marchland.rulesets.great_war.tables.dates import Calendar
from marchland.rulesets.great_war.tables.ids import Reference
from marchland.rulesets.great_war.tables.nation_data import Goal, NationData
from marchland.rulesets.great_war.tables.standard_rows import COMMON_GOALS
from marchland.rulesets.great_war.text.news import capitalise

_TAKES_THE = re.compile(
    r"^United |^Netherlands$|^Philippines$|(Empire|Republic|Kingdom|Union|States)$"
)
_IS_PLURAL = re.compile(r"(ists|lords|ebels|eviks)$")
_PLURAL_VERBS = {"is": "are", "has": "have", "was": "were", "does": "do"}
_IS_BARE_WATER = re.compile(r"^(the |lake |hudson bay)|\d$", re.IGNORECASE)


class WeatherArea(NamedTuple):
    """Zones that share their weather."""

    name: str
    climate: str
    is_southern: bool


class Gate(NamedTuple):
    """A way between two seas, closed before month `opens` and to enemies of its `guards`' holders."""

    guards: tuple[str, ...]
    opens: int


class StaticData(Catalogue):
    """The catalogue with the map's graphs, the zones' figures and the nations' fixed data.

    `overland`, `waters` and `rails` are graphs. `coasts` are a zone's seas, `shores` the reverse.
    """

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario.tables)
        self.scenario, map_, players = scenario, scenario.map, scenario.players
        self.options = with_defaults(OPTIONS, scenario.options)
        self.calendar = Calendar(self.tables.start)
        self.last_month: int = self.options["months"] or OPTIONS[0].maximum

        self.places = {r.id: r.title for r in map_.regions if r.kind != "impassable"}
        self.land = read_zone_data(scenario, self.terrain)
        self.overland, self.waters = graph_of(map_, "land"), graph_of(map_, "sea")
        self.neighbours = graph_of(map_, "land", "sea")
        self.coasts = {
            zone: tuple(it for it in self.neighbours[zone] if it in self.waters)
            for zone in self.land
        }
        self.shores = {
            sea: tuple(it for it in self.neighbours[sea] if it in self.land) for sea in self.waters
        }
        self.rails = self._rails()
        self.gates = self._gates()
        icebound = self.tables.geography.icebound
        self.icebound = frozenset(sea for sea in self.waters if icebound in map_.by_id[sea].zones)
        self.areas: dict[str, WeatherArea] = {}
        self.area_of = {zone: self._area(map_.by_id[zone]) for zone in self.places}

        self.names = {player.id: player.title for player in players}
        self._plural_names = [
            self.the_nation(id_) for id_, it in self.names.items() if _IS_PLURAL.search(it)
        ]
        self.seats = tuple(player.id for player in scenario.seats)
        self.data = {id_: self.tables.nations.get(id_, NationData()) for id_ in self.names}
        self.capitals = {player.id: player.headquarters for player in players}
        self.first_owners = {zone: player.id for player in players for zone in player.owned}
        self.homelands = {
            player.id: dict.fromkeys((player.headquarters, *player.homeland)) for player in players
        }
        self.objectives = {
            id_: tuple(zone for zone in home if self.land[zone].city)
            for id_, home in self.homelands.items()
        }
        self.goals = {id_: self._goals(id_) for id_ in self.seats}

    def the_nation(self, nation: str) -> str:
        """Return a nation's name for use inside a sentence, with "the" if it takes one."""
        name = self.names[nation]
        takes_the = _TAKES_THE.search(name) or _IS_PLURAL.search(name)
        return f"the {name}" if takes_the and name[:4].lower() != "the " else name

    def sentence(self, text: str) -> str:
        """Capitalise a text, and make its verb plural if it opens with a name such as the Warlords."""
        for name in self._plural_names:
            if found := re.match(rf"(?i:{re.escape(name)}) (\w*[^s\W]s)\b(.*)", text, re.DOTALL):
                verb = _PLURAL_VERBS.get(found[1], found[1][:-1])
                text = f"{name} {verb}{found[2].replace(' its ', ' their ')}"
        return capitalise(text)

    def the_zone(self, zone: str) -> str:
        """Return a zone's name for use inside a sentence, with "the" if it takes one."""
        name = self.places[zone]
        return f"the {name}" if zone in self.waters and not _IS_BARE_WATER.search(name) else name

    def knows(self, reference: Reference) -> bool:
        what, id_, _ = reference
        if what == "model of unit":
            unit, plus, level = id_.partition("+")
            is_level = not plus or level in tuple("123456789")
            return is_level and unit in self.units and not self.units[unit].is_works
        return id_ in getattr(self, _KNOWN[what])

    def _goals(self, nation: str) -> dict[str, Goal]:
        goals = (*COMMON_GOALS, *self.tables.common_goals, *self.data[nation].goals)
        return {goal.id: goal for goal in goals if goal.id not in self.tables.without}

    def _rails(self) -> dict[str, tuple[str, ...]]:
        """Return the graph of railways. A map that shows none has one across every border."""
        lines = [link.between for link in self.scenario.map.links if link.kind == "rail"]
        if not lines:
            return self.overland
        rails: dict[str, tuple[str, ...]] = {}
        for pair in lines:
            for here, there in (pair, pair[::-1]):
                if there in self.overland.get(here, ()):
                    rails[here] = (*rails.get(here, ()), there)
        return rails

    def _gates(self) -> dict[tuple[str, str], Gate]:
        """Return the straits and canals. One that the tables omit is guarded from land beside both seas."""
        gates = {}
        for link in self.scenario.map.links:
            first, second = link.between
            if link.kind in ("strait", "canal") and first in self.waters and second in self.waters:
                guards = tuple(zone for zone in self.shores[first] if zone in self.shores[second])
                gates[first, second] = gates[second, first] = Gate(guards, 0)
        for passage in self.tables.passages:
            first, second = passage.between
            opens = self.calendar.month_of(passage.opens) if passage.opens else 0
            guards = (passage.held_from,) if passage.held_from else ()
            gates[first, second] = gates[second, first] = Gate(guards, opens)
        return gates

    def _area(self, region: Region) -> str:
        geography = self.tables.geography
        climate = next((it for it in region.zones if it in self.climates), geography.usual_climate)
        part = self.land[region.id].continent if region.id in self.land else "seas"
        is_southern = geography.southern in region.zones
        kind = climate.removeprefix("climate-")
        key = "/".join(filter(None, (part, kind, "south" * is_southern)))
        titles = {zone.id: zone.title for zone in self.scenario.map.zones}
        name = f"{'southern ' * is_southern}{kind} {titles.get(part, part) or 'lands'}"
        self.areas.setdefault(key, WeatherArea(name, climate, is_southern))
        return key


_KNOWN = {
    "nation": "names",
    "zone": "places",
    "land zone": "land",
    "sea zone": "waters",
    "unit": "units",
    "technology": "technologies",
    "weather": "weather",
    "event": "events",
}
