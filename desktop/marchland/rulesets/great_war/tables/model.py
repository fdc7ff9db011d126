"""A scenario's tables. Whatever it leaves out, down to one figure of one row, is the standard's."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self, TypeVar, get_type_hints

from msgspec import Struct, defstruct
from msgspec.structs import replace

from marchland.engine import scenario
from marchland.mapping.edits.result import Successors
from marchland.records import Id, Record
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
    """All that a scenario says about its nations, and changes in the rules.

    `nations` is keyed by player. `without` drops standard units, technologies, events and goals.
    """

    start: Date = "1914-01"
    newspaper: str = "The World Press"
    event_chance: Percent = 60
    nations: dict[NationId, NationData] = {}
    treaties: tuple[TreatyData, ...] = ()
    wars: tuple[WarData, ...] = ()
    passages: tuple[Passage, ...] = ()
    common_goals: tuple[Goal, ...] = ()
    without: tuple[Id, ...] = ()
    units: dict[Id, UnitTypeChange] = {}
    technologies: dict[Id, TechnologyChange] = {}
    events: dict[Id, RandomEventChange] = {}
    terrain: dict[Id, TerrainChange] = {}
    weather: dict[Id, WeatherChange] = {}
    climates: dict[Id, ClimateChange] = {}
    bands: dict[Id, BandChange] = {}
    market: dict[Good, MarketChange] = {}
    geography: settings.Geography = settings.Geography()
    economy: settings.Economy = settings.Economy()
    finance: settings.Finance = settings.Finance()
    research: settings.Research = settings.Research()
    diplomacy: settings.Diplomacy = settings.Diplomacy()
    espionage: settings.Espionage = settings.Espionage()
    morale: settings.MoraleRules = settings.MoraleRules()
    defeat: settings.Defeat = settings.Defeat()
    leadership: settings.Leadership = settings.Leadership()
    land: settings.LandWar = settings.LandWar()
    sea: settings.SeaWar = settings.SeaWar()
    air: settings.AirWar = settings.AirWar()

    def remap_regions(self, successors: Successors) -> Self:
        def heirs(zone: str) -> tuple[str, ...]:
            return successors.get(zone, (zone,))

        def heir(zone: str) -> str:
            return next(iter(heirs(zone)), "")

        def carry(value: Any) -> Any:
            match value:
                case Condition():
                    zones = tuple(dict.fromkeys(it for zone in value.zones for it in heirs(zone)))
                    amount = value.amount
                    if value.test == "holds" and amount and len(zones) != len(value.zones):
                        # It goes on asking for the same share of its zones.
                        amount = max(1, round(amount * len(zones) / len(value.zones)))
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
