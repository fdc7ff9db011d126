"""The draft in plain words: its fields, their choices, their values and its rows' titles."""

from collections import Counter
from typing import Any

from marchland.engine.interface.settings import Setting, title_of
from marchland.problems import KeyPath
from marchland.record_types import Record
from marchland.rulesets.great_war.tables import dates, nation_data
from marchland.rulesets.great_war.tables.expand import ROW_TABLES
from marchland.rulesets.great_war.tables.field_types import Date
from marchland.text import join_words
from marchland.ui.forms.fields import Choices
from marchland.ui.forms.symbol_field import symbol_title
from marchland.ui.play.great_war.tables_editor.draft import TablesDraft

_PLAIN = {
    "ammo": "Ammunition",
    "non-aggression": "Non-aggression pact",
    "counter-intelligence": "Counter-intelligence",
    "gives": "The other party gains one",
    "gains": "The nation gains one",
    "mutual": "Both gain one",
}
_KINDS = {"zone": ("land", "sea"), "land zone": ("land",), "sea zone": ("sea",)}


def plain(id_: str) -> str:
    return _PLAIN.get(id_) or title_of(id_.removeprefix("climate-"))


def row_title(id_: Any, row: Any) -> str:
    text = next(filter(None, (getattr(row, it, "") for it in ("name", "headline", "text"))), "")
    text = text.replace("{nation}", "…").replace("{other}", "…")
    return " ".join(text.split()) or plain(str(getattr(row, "id", id_)))


class TableLabels:
    def __init__(self, draft: TablesDraft) -> None:
        self.draft = draft

    def choices(self, setting: Setting) -> Choices | None:
        """Return the choices of a value, a list's items or a dict's keys; None for a plain value."""
        scenario, tables = self.draft.scenario, self.draft.tables
        if setting.choices:
            return [(word, plain(word)) for word in setting.choices]
        if setting.refers_to == "nation":
            return sorted(((it.id, it.title) for it in scenario.players), key=lambda it: it[1])
        if kinds := _KINDS.get(setting.refers_to):
            places = ((it.id, it.title) for it in scenario.map.regions if it.kind in kinds)
            return sorted(places, key=lambda it: it[1])
        for key, table in ROW_TABLES.items():
            is_climate = (setting.name, key) == ("usual_climate", "climates")
            if is_climate or (table.names and table.names == setting.refers_to):
                return [(id_, row_title(id_, row)) for id_, row in getattr(tables, key).items()]
        match setting.name:
            case "continents" | "southern" | "icebound":
                return [(zone.id, zone.title) for zone in scenario.map.zones]
            case "ice_months":
                return list(enumerate(dates.MONTH_NAMES, 1))
            case "without":
                goals = (goal for it in tables.nations.values() for goal in it.goals)
                return list({it.id: row_title("", it) for it in goals}.items())
        return None

    def said(self, setting: Setting, value: Any) -> str:
        titles = dict(self.choices(setting) or ()) if value else {}

        def word(it: Any) -> str:
            if isinstance(it, nation_data.Condition):
                return plain(it.test).lower()
            return titles.get(it) or plain(str(it))

        match value:
            case bool():
                return "Yes" if value else "No"
            case int() | float():
                return f"{value:.10g}"
            case dict():
                return ", ".join(f"{word(key)} {it:.10g}" for key, it in value.items())
            case tuple():
                counts = Counter(map(word, value)).items()
                return ", ".join(f"{it} ×{count}" if count > 1 else it for it, count in counts)
            case str() if value and setting.name == "symbol":
                return symbol_title(value)
            case str() if value and setting.hint == Date:
                return dates.Calendar(value).name(1)
        return word(value) if titles else value or setting.blank

    def nation(self, id_: str) -> str:
        player = self.draft.scenario.by_id.get(id_)
        return player.title if player else plain(id_) or "nobody"

    def title(self, path: KeyPath) -> str:
        if not path:
            return "The game"
        row, holder = self.draft.at(path), self.draft.at(path[:-1])
        if isinstance(holder, Record):
            return self.draft.setting(path).title
        match row:
            case nation_data.NationData():
                return self.nation(str(path[-1]))
            case nation_data.TreatyData():
                parties = join_words([self.nation(it) for it in row.between]) or "nobody yet"
                return f"{row.name or plain(row.kind)}: {parties}"
            case nation_data.WarData():
                return f"{self.nation(row.attacker)} against {self.nation(row.defender)}"
            case nation_data.Passage():
                regions = self.draft.scenario.map.by_id
                return " to ".join(
                    regions[it].title if it in regions else "?" for it in row.between
                )
        return row_title(path[-1], row)

    def trail(self, path: KeyPath) -> str:
        """Such as `Nations / France / Goals`."""
        return " / ".join(self.title(path[: at + 1]) for at in range(len(path)))
