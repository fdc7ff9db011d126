"""The row tables in force: the standard rows with a scenario's changes merged in."""

from collections.abc import Mapping

from marchland.rulesets.great_war.tables import rows, standard_rows
from marchland.rulesets.great_war.tables.ids import Good, split_model
from marchland.rulesets.great_war.tables.model import Tables, merge_rows
from marchland.rulesets.great_war.tables.standard_events import EVENTS
from marchland.rulesets.great_war.tables.standard_technologies import TECHNOLOGIES
from marchland.rulesets.great_war.tables.standard_units import UNITS
from marchland.text import join_words, pluralise


class Catalogue:
    """Looks up units, technologies, events and the other rows, and words counts of units."""

    def __init__(self, tables: Tables) -> None:
        self.tables, without = tables, tables.without
        self.units: dict[str, rows.UnitType] = merge_rows(
            UNITS, tables.units, rows.UnitType(), without
        )
        self.technologies: dict[str, rows.Technology] = merge_rows(
            TECHNOLOGIES, tables.technologies, rows.Technology(), without
        )
        self.events: dict[str, rows.RandomEvent] = merge_rows(
            EVENTS, tables.events, rows.RandomEvent(), without
        )
        self.terrain: dict[str, rows.Terrain] = merge_rows(
            standard_rows.TERRAIN, tables.terrain, rows.Terrain()
        )
        self.weather: dict[str, rows.Weather] = merge_rows(
            standard_rows.WEATHER, tables.weather, rows.Weather()
        )
        self.climates: dict[str, rows.Climate] = merge_rows(
            standard_rows.CLIMATES, tables.climates, rows.Climate()
        )
        self.market: dict[Good, rows.Market] = merge_rows(
            standard_rows.MARKET, tables.market, rows.Market()
        )
        bands: dict[str, rows.Band] = merge_rows(standard_rows.BANDS, tables.bands, rows.Band())
        self.bands = sorted(bands.values(), key=lambda band: -band.over)

    def band(self, morale: float) -> rows.Band:
        return next((band for band in self.bands if morale > band.over), self.bands[-1])

    def type_of(self, model: str) -> rows.UnitType:
        return self.units[split_model(model)[0]]

    def with_role(self, role: rows.Role) -> str:
        """Return the first unit of the table with this role, if there is one."""
        return next((id_ for id_, unit in self.units.items() if unit.role == role), "")

    def unit_name(self, unit: str) -> str:
        return self.units[unit].name or unit

    def technology_name(self, technology: str) -> str:
        return self.technologies[technology].name or technology

    def count_text(self, unit: str, count: int) -> str:
        """Return text such as `3 infantry divisions`. A name such as `U-boat` keeps its capital."""
        name, plural = self.unit_name(unit), self.units[unit].plural
        forms = (it[0].lower() + it[1:] if it[1:2].islower() else it for it in (name, plural))
        return pluralise(count, *forms)

    def describe_units(self, units: Mapping[str, int]) -> str:
        counts = counts_by_type(units)
        parts = [self.count_text(unit, counts[unit]) for unit in self.units if counts.get(unit)]
        return join_words(parts) or "nothing"


def counts_by_type(units: Mapping[str, int]) -> dict[str, int]:
    """Return counts by model as counts by unit type."""
    counts: dict[str, int] = {}
    for model, count in units.items():
        unit = split_model(model)[0]
        counts[unit] = counts.get(unit, 0) + count
    return counts
