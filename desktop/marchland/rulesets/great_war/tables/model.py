"""A scenario's tables. Whatever it leaves out, down to one figure of one row, is the standard's."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar, get_type_hints

from msgspec import Struct, defstruct
from msgspec.structs import replace

from marchland.engine import scenario
from marchland.engine.conditions import remap_counted_regions
from marchland.engine.interface.settings import setting, supplied
from marchland.mapping.edits.result import Successors
from marchland.record_types import Id, Record
from marchland.rulesets.great_war.tables import rows, settings
from marchland.rulesets.great_war.tables.field_types import MAX_AMOUNT, Date, Percent
from marchland.rulesets.great_war.tables.ids import Good, NationId
from marchland.rulesets.great_war.tables.nation_data import (
    Condition,
    Goal,
    LeaderData,
    NationData,
    Passage,
    TreatyData,
    WarData,
)

Row = TypeVar("Row", bound=Record)
_BY_ID = "Rows by id: a known id changes that row, and a new one adds a row"


def _change_of(row: type[Record]) -> type[Struct]:
    """Return a row type in which every field may be left out, so that 0 differs from no figure."""
    hints = get_type_hints(row, include_extras=True)
    fields = [(name, hints[name] | None, None) for name in row.__struct_fields__ if name != "extra"]
    name = f"{row.__name__}Change"
    return defstruct(name, fields, bases=(Record,), module=__name__, frozen=True, kw_only=True)


if TYPE_CHECKING:
    UnitTypeChange = Any
    TechnologyChange = Any
    TerrainChange = Any
    WeatherChange = Any
    ClimateChange = Any
    BandChange = Any
    MarketChange = Any
    RandomEventChange = Any
else:
    UnitTypeChange = _change_of(rows.UnitType)
    TechnologyChange = _change_of(rows.Technology)
    TerrainChange = _change_of(rows.Terrain)
    WeatherChange = _change_of(rows.Weather)
    ClimateChange = _change_of(rows.Climate)
    BandChange = _change_of(rows.Band)
    MarketChange = _change_of(rows.Market)
    RandomEventChange = _change_of(rows.RandomEvent)


class Tables(scenario.Tables, frozen=True, kw_only=True):
    """All that a scenario says about its nations, and changes in the rules."""

    # fmt: off
    start: Annotated[Date, setting("First month", detail="A date is written `1914-08`")] = "1914-01"
    newspaper: Annotated[str, setting("Title of the newspaper")] = "The World Press"
    event_chance: Annotated[Percent, supplied("Months with random events, %")] = 60
    nations: Annotated[dict[NationId, NationData], setting("Nations",
        "Players are added, removed and given their land and forces on the map.",
        detail="What names a missing player is a warning, and is ignored")] = {}
    treaties: Annotated[tuple[TreatyData, ...], setting("Treaties",
        "In force at the start, between each two of their nations.")] = ()
    wars: Annotated[tuple[WarData, ...], setting("Wars",
        "Under way at the start. A nation at war starts mobilised.")] = ()
    passages: Annotated[tuple[Passage, ...], setting("Sea passages",
        "The holder of the shore closes the way to his enemies’ ships.")] = ()
    common_goals: Annotated[tuple[Goal, ...], setting("Goals of every seat",
        "Each seat has these besides its own.",
        detail="The standard ones are `homeland` and `independence`", noun="goal")] = ()
    without: Annotated[tuple[Id, ...], setting("Goals that do not count",
        detail="In a file, also the ids of standard units, technologies and events to leave out")] = ()
    units: Annotated[dict[Id, UnitTypeChange], setting("Units",
        "The rules know a unit by its role. Works such as factories are built like units.",
        type=rows.UnitType, detail=_BY_ID)] = {}
    technologies: Annotated[dict[Id, TechnologyChange], setting("Technologies", type=rows.Technology,
        detail=_BY_ID)] = {}
    events: Annotated[dict[Id, RandomEventChange], setting("Events",
        "Drawn by weight, or else tried each month with their own chance.", type=rows.RandomEvent,
        detail=_BY_ID)] = {}
    terrain: Annotated[dict[Id, TerrainChange], setting("Terrain",
        "A row applies to the regions whose terrain has its name.", type=rows.Terrain,
        detail=_BY_ID)] = {}
    weather: Annotated[dict[Id, WeatherChange], setting("Weather", type=rows.Weather,
        detail=_BY_ID)] = {}
    climates: Annotated[dict[Id, ClimateChange], setting("Climates",
        "A new one applies to the regions in the map’s zone of the same name.", type=rows.Climate,
        detail=_BY_ID)] = {}
    bands: Annotated[dict[Id, BandChange], setting("Morale bands",
        "A nation is told its band, not its morale.", type=rows.Band, detail=_BY_ID)] = {}
    market: Annotated[dict[Good, MarketChange], setting("World Market", type=rows.Market,
        detail=_BY_ID)] = {}
    geography: Annotated[settings.Geography, setting("Reading the map",
        detail="A map with no site of some kind, or no `population`, gets them from its points"
        )] = settings.Geography()
    economy: Annotated[settings.Economy, setting("Economy")] = settings.Economy()
    finance: Annotated[settings.Finance, setting("Bank and prices")] = settings.Finance()
    research: Annotated[settings.Research, setting("Research")] = settings.Research()
    diplomacy: Annotated[settings.Diplomacy, setting("Diplomacy")] = settings.Diplomacy()
    espionage: Annotated[settings.Espionage, setting("Espionage")] = settings.Espionage()
    morale: Annotated[settings.MoraleRules, setting("Morale")] = settings.MoraleRules()
    defeat: Annotated[settings.Defeat, setting("Fall of a capital")] = settings.Defeat()
    leadership: Annotated[settings.Leadership, setting("Leaders and plans")] = settings.Leadership()
    land: Annotated[settings.LandWar, setting("War on land")] = settings.LandWar()
    sea: Annotated[settings.SeaWar, setting("War at sea")] = settings.SeaWar()
    air: Annotated[settings.AirWar, setting("War in the air")] = settings.AirWar()
    # fmt: on

    def remap_regions(self, successors: Successors) -> Self:
        def heirs(zone: str) -> tuple[str, ...]:
            return successors.get(zone, (zone,))

        def heir(zone: str) -> str:
            return next(iter(heirs(zone)), "")

        def carry(value: Any) -> Any:
            match value:
                case Condition():
                    zones, share = remap_counted_regions(value.zones, value.amount, successors)
                    amount = share if value.test == "holds" else value.amount
                    return replace(value, zones=zones, amount=min(amount, MAX_AMOUNT))
                case LeaderData():
                    return replace(value, zone=heir(value.zone))
                case Passage():
                    seas = tuple(map(heir, value.between))
                    moved = replace(value, between=seas, held_from=heir(value.held_from))
                    return moved if all(seas) and seas[0] != seas[1] else None
                case Record():
                    names = (name for name in value.__struct_fields__ if name != "extra")
                    return replace(value, **{name: carry(getattr(value, name)) for name in names})
                case dict():
                    return {key: carry(item) for key, item in value.items()}
                case tuple():
                    return tuple(item for item in map(carry, value) if item is not None)
            return value

        remap_regions: Self = carry(self)
        return remap_regions


def merge_rows(
    standard: Mapping[Any, Row],
    changes: Mapping[Any, Any],
    blank: Row,
    without: tuple[str, ...] = (),
) -> dict[Any, Row]:
    """Return the standard rows with a scenario's changes, and then its own rows."""
    table = {id_: row for id_, row in standard.items() if id_ not in without}
    for id_, change in changes.items():
        given = {name: getattr(change, name) for name in change.__struct_fields__}
        table[id_] = replace(
            standard.get(id_, blank), **{name: it for name, it in given.items() if it is not None}
        )
    return table
