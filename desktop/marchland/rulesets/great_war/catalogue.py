"""The row tables in force: the standard rows with a scenario's changes merged in."""

from collections.abc import Mapping

from marchland.rulesets.great_war.data import rows, standard
from marchland.rulesets.great_war.data.events import EVENTS
from marchland.rulesets.great_war.data.tables import Tables, merged
from marchland.rulesets.great_war.data.technologies import TECHNOLOGIES
from marchland.rulesets.great_war.data.units import UNITS
from marchland.rulesets.great_war.names import Good, parts_of
from marchland.words import counted, listed


class Catalogue:
    """Looks up units, technologies, events and the other rows, and words counts of units."""

    def __init__(self, tables: Tables) -> None:
        self.tables, without = tables, tables.without
        self.units: dict[str, rows.UnitType] = merged(UNITS, tables.units, rows.UnitType(), without)
        self.technologies: dict[str, rows.Technology] = merged(
            TECHNOLOGIES, tables.technologies, rows.Technology(), without
        )
        self.events: dict[str, rows.RandomEvent] = merged(
            EVENTS, tables.events, rows.RandomEvent(), without
        )
        self.terrain: dict[str, rows.Terrain] = merged(
            standard.TERRAIN, tables.terrain, rows.Terrain()
        )
        self.weather: dict[str, rows.Weather] = merged(
            standard.WEATHER, tables.weather, rows.Weather()
        )
        self.climates: dict[str, rows.Climate] = merged(
            standard.CLIMATES, tables.climates, rows.Climate()
        )
        self.market: dict[Good, rows.Market] = merged(standard.MARKET, tables.market, rows.Market())
        bands: dict[str, rows.Band] = merged(standard.BANDS, tables.bands, rows.Band())
        self.bands = sorted(bands.values(), key=lambda band: -band.over)

    def band(self, morale: float) -> rows.Band:
        return next((band for band in self.bands if morale > band.over), self.bands[-1])

    def type_of(self, model: str) -> rows.UnitType:
        return self.units[parts_of(model)[0]]

    def with_role(self, role: rows.Role) -> str:
        """Return the first unit of the table with this role, if there is one."""
        return next((id_ for id_, unit in self.units.items() if unit.role == role), "")

    def unit_name(self, unit: str) -> str:
        return self.units[unit].name or unit

    def technology_name(self, technology: str) -> str:
        return self.technologies[technology].name or technology

    def counted(self, unit: str, count: int) -> str:
        """Return text such as `3 infantry divisions`. A name such as `U-boat` keeps its capital."""
        name, plural = self.unit_name(unit), self.units[unit].plural
        forms = (it[0].lower() + it[1:] if it[1:2].islower() else it for it in (name, plural))
        return counted(count, *forms)

    def described(self, units: Mapping[str, int]) -> str:
        counts = by_type(units)
        parts = [self.counted(unit, counts[unit]) for unit in self.units if counts.get(unit)]
        return listed(parts) or "nothing"


def by_type(units: Mapping[str, int]) -> dict[str, int]:
    """Return counts by model as counts by unit type."""
    counts: dict[str, int] = {}
    for model, count in units.items():
        unit = parts_of(model)[0]
        counts[unit] = counts.get(unit, 0) + count
    return counts
