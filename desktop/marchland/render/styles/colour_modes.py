"""Ways to colour a map by what its regions hold, each with its legend."""

from collections.abc import Mapping
from itertools import cycle
from typing import NamedTuple

from marchland.engine.scenario import Scenario
from marchland.mapping.edits.zone_sets import zone_sets_of
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS
from marchland.render.styles.theme import mix_colours

OWNER = "owner"
# All zones at once. On a map with sets, each set has a mode of its own in place of this one.
ZONE = "zone"
_NUMBER, _SET = "number:", "zones:"
_LOW, _HIGH = "#f7e9a0", "#b3261e"
_MOST_STEPS = 7
TERRAIN_COLOURS = {
    "plains": "#b9c95a",
    "forest": "#2f8a4c",
    "hills": "#c08a3e",
    "mountains": "#75604f",
    "desert": "#f0b93a",
    "marsh": "#4fa39a",
    "tundra": "#a9b8d6",
    "city": "#a5485e",
    "water": "#4f93c9",
}


class Colouring(NamedTuple):
    """A colour by region id, and the legend as (text, colour)."""

    tints: dict[str, str]
    legend: list[tuple[str, str]]


def colour_modes(map_: Map) -> dict[str, str]:
    """Return the label of each way to colour this map, by its key."""
    numbers = dict.fromkeys(name for r in map_.regions if r.numbers for name in r.numbers)
    taken = {"owner", "zone", "terrain", "points", *(name.casefold() for name in numbers)}
    sets = {
        zone_set_mode(name): f"{title} zones" if title.casefold() in taken else title
        for name, title in zone_sets_of(map_).items()
    }
    own = {OWNER: "Owner", **(sets or {ZONE: "Zone"}), "terrain": "Terrain", "points": "Points"}
    return own | {_NUMBER + name: name for name in numbers}


def zone_set_mode(name: str) -> str:
    """Return the key of the mode that colours by a zone set."""
    return _SET + name


def zone_set_of_mode(key: str) -> str | None:
    """Return the zone set that a mode colours by, or None if it is another mode."""
    return key.removeprefix(_SET) if key.startswith(_SET) else None


def colouring_for(scenario: Scenario, key: str, first_zone: str = "") -> Colouring:
    """Return the tints and legend of a colour mode.

    Owners have no tints, since the position draws them. `first_zone` wins where zones overlap.
    """
    regions = scenario.map.regions
    if key == OWNER:
        return Colouring({}, [(player.title, player.colour) for player in scenario.players])
    if (name := zone_set_of_mode(key)) is not None or key == ZONE:
        return _by_zone(scenario.map, first_zone, name)
    if key == "terrain":
        spare = cycle(COLOURS.values())
        names = sorted({region.terrain for region in regions} - {""})
        colours = {name: TERRAIN_COLOURS.get(name.casefold()) or next(spare) for name in names}
        return Colouring(
            {r.id: colours[r.terrain] for r in regions if r.terrain}, list(colours.items())
        )
    if key == "points":
        return _by_number({r.id: r.points for r in regions if r.kind == "land" or r.points})
    name = key.removeprefix(_NUMBER)
    return _by_number(
        {region.id: region.numbers[name] for region in regions if name in region.numbers}
    )


def zone_colours(map_: Map) -> dict[str, str]:
    """Return each zone's colour, with a default for a zone that has none."""
    return {
        zone.id: zone.colour or spare for zone, spare in zip(map_.zones, cycle(COLOURS.values()))
    }


def _by_zone(map_: Map, first: str, zone_set: str | None) -> Colouring:
    colours = zone_colours(map_)
    wanted = {zone.id for zone in map_.zones if zone_set in (None, zone.set)}
    shown = {
        region.id: first if first in zones else zones[-1]
        for region in map_.regions
        if (zones := [zone for zone in region.zones if zone in wanted])
    }
    used = set(shown.values())
    legend = [(zone.title, colours[zone.id]) for zone in map_.zones if zone.id in used]
    return Colouring({region: colours[zone] for region, zone in shown.items()}, legend)


def _by_number(values: Mapping[str, float]) -> Colouring:
    steps = sorted(set(values.values()))
    if not steps:
        return Colouring({}, [])
    low, high = steps[0], steps[-1]

    def colour(value: float) -> str:
        # Halved, the difference of any two floats is itself finite.
        return mix_colours(
            _LOW, _HIGH, (value / 2 - low / 2) / (high / 2 - low / 2) if high > low else 0.5
        ).name()

    colours = {value: colour(value) for value in steps}
    if len(steps) > _MOST_STEPS:
        steps = [
            steps[round(step * (len(steps) - 1) / (_MOST_STEPS - 1))] for step in range(_MOST_STEPS)
        ]
    tints = dict(zip(values, map(colours.__getitem__, values.values()), strict=True))
    return Colouring(tints, [(f"{value:g}", colours[value]) for value in steps])
