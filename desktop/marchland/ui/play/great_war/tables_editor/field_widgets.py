"""The controls that only the Great War's tables need: a date, and the faces of a weather die."""

from collections import Counter
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker

from marchland.engine.interface.settings import Setting, settings_of
from marchland.rulesets.great_war.tables import dates
from marchland.rulesets.great_war.tables.field_types import Date
from marchland.rulesets.great_war.tables.rows import Technology
from marchland.ui.forms.builder import field_for
from marchland.ui.forms.collection_fields import NUMBER_WIDTH, EntriesField
from marchland.ui.forms.fields import Field, NumberField
from marchland.ui.forms.symbol_field import SymbolField
from marchland.ui.widgets.factories import STRETCH, row
from marchland.ui.widgets.inputs import Combo, Spin

_LAST_YEAR = int(settings_of(Technology)["year"].maximum or 0)


def control_for(start: str, setting: Setting, has_choices: bool) -> Field:
    """Return the field for a setting of tables whose first month is `start`."""
    if setting.hint == Date:
        return DateField(setting.title, setting.blank, start)
    if setting.name == "symbol":
        return SymbolField(setting)
    if (setting.holder, setting.refers_to) == ("list", "weather"):
        return FacesField(replace(setting, type=int, minimum=1, maximum=100))
    if isinstance(field := field_for(setting, has_choices), NumberField):
        field.setFixedWidth(NUMBER_WIDTH)
    return field


class DateField(Field):
    """A month and a year. `blank` is what no date means, if there may be none."""

    def __init__(self, title: str, blank: str, usual: str) -> None:
        super().__init__()
        self._usual = usual
        self.month = Combo([(0, blank)] * bool(blank) + list(enumerate(dates.MONTH_NAMES, 1)))
        self.year = Spin(0, _LAST_YEAR)
        self.month.setAccessibleName(title)
        self.year.setAccessibleName(f"{title}: year")
        self.month.setFixedWidth(180)
        self.year.setFixedWidth(80)
        self.month.currentIndexChanged.connect(self._follow)
        self.year.valueChanged.connect(self._follow)
        self.setFocusProxy(self.month)
        self.setLayout(row(self.month, self.year, STRETCH))

    def _follow(self) -> None:
        self.year.setEnabled(bool(self.month.currentData()))
        self.edited.emit()

    def value(self) -> str:
        month = self.month.currentData()
        return f"{self.year.value()}-{month:02}" if month else ""

    def show_value(self, value: Any) -> None:
        calendar = dates.Calendar(value or self._usual)
        with QSignalBlocker(self):
            self.month.choose(calendar.of_year(1) if value else 0)
            self.year.setValue(calendar.year(1))
            self._follow()


class FacesField(EntriesField):
    """A die as the number of faces that show each choice."""

    def value(self) -> Any:
        return tuple(Counter(self._entries).elements())

    def show_value(self, value: Any) -> None:
        self._show(dict(Counter(value)))
