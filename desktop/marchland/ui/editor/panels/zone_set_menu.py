"""The Zones tab's menu of what can be done to the whole set on show."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from marchland.engine.house_rules.suggestions import suggested_bonuses, with_zone_bonuses
from marchland.engine.scenario import Scenario
from marchland.mapping.edits import zone_sets, zones
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.text import pluralise
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.widgets.factories import escape_mnemonics


def change_bonuses(
    document: Document, name: str, edit: Callable[[Map], Edit], merge_key: Hashable = None
) -> None:
    """Make an edit of bonuses. The first that a scenario's map gets also turns the house rule on."""
    ruleset = document.ruleset

    def make(before: Scenario) -> Scenario:
        after = before.after(edit(before.map))
        had, has = (any(zone.bonus for zone in it.map.zones) for it in (before, after))
        is_taken = ruleset and ruleset.house_rules.takes("zone_bonuses")
        return with_zone_bonuses(after) if has and not had and is_taken else after

    document.change(name, make, merge_key)


class ZoneSetMenu(QMenu):
    """Colours, rewards, renames and deletes the set on show, or on a map without sets all zones."""

    # The set on show has new colours, or is a new one, so the map should show it.
    set_changed = Signal()

    def __init__(self, panel: QWidget, document: Document, brush: BrushSettings) -> None:
        super().__init__(panel)
        self._panel, self._document, self._brush = panel, document, brush
        self._move_menu = QMenu(self)
        self.aboutToShow.connect(self._list_entries)

    def _list_entries(self) -> None:
        name, shown, chosen = self._brush.zone_set, self._brush.zones, self._brush.zone
        self.clear()
        self.addAction("&Colour so that neighbours differ", self._colour)
        self.addAction("Give the suggested &bonuses", partial(self._set_bonuses, suggested=True))
        if any(zone.bonus for zone in shown):
            self.addAction("C&lear the bonuses", partial(self._set_bonuses, suggested=False))
        self.addSeparator()
        self.addAction(
            "&Rename the set…" if name else "&Name them as a set…",
            partial(self._ask_for_name, "Name the set", name, self._rename),
        )
        self.addAction("&Start another set…", partial(self._ask_for_name, "New set", "", self._add))
        self._move_menu.clear()
        for other, title in zone_sets.zone_sets_of(self._document.map).items():
            if chosen and other != name:
                self._move_menu.addAction(escape_mnemonics(title), partial(self._move, other))
        if chosen and not self._move_menu.isEmpty():
            self._move_menu.setTitle(f"&Move {escape_mnemonics(chosen.title[:40])} to")
            self.addMenu(self._move_menu)
        self.addSeparator()
        self.addAction(f"&Delete {pluralise(len(shown), 'zone')}", self._remove)

    def _ask_for_name(self, title: str, name: str, use: Callable[[str], None]) -> None:
        dialog = QInputDialog(self._panel)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(title)
        dialog.setLabelText("What these zones are, such as Continents:")
        dialog.setTextValue(name)
        dialog.textValueSelected.connect(
            lambda text: use(" ".join(text.split())[: zone_sets.LONGEST_SET_NAME])
        )
        dialog.open()

    def _colour(self) -> None:
        edit = partial(zone_sets.colour_zone_set, name=self._brush.zone_set)
        self._document.change_map("Colour zones", edit)
        self.set_changed.emit()

    def _set_bonuses(self, *, suggested: bool) -> None:
        bonuses = suggested_bonuses(self._document.map) if suggested else {}
        edit = partial(zone_sets.set_bonuses, name=self._brush.zone_set, bonuses=bonuses)
        change_bonuses(self._document, "Set bonuses", edit)

    def _rename(self, new_name: str) -> None:
        edit = partial(zone_sets.rename_zone_set, name=self._brush.zone_set, new_name=new_name)
        self._keep_chosen_zone()
        self._document.change_map("Rename zone set", edit)

    def _add(self, name: str) -> None:
        edit = partial(zone_sets.add_zone_set, name=name or "Set")
        if self._document.change_map("Add zone set", edit):
            self._brush.choose_zone(self._document.map.zones[-1].id)
            self.set_changed.emit()

    def _move(self, name: str) -> None:
        if zone := self._brush.zone:
            self._keep_chosen_zone()
            edit = partial(zones.change_zone, zone_id=zone.id, set=name)
            self._document.change_map("Move zone", edit)

    def _keep_chosen_zone(self) -> None:
        """Choose the zone that is only the default, so that the tab follows it to its new set."""
        if zone := self._brush.zone:
            self._brush.choose_zone(zone.id)

    def _remove(self) -> None:
        edit = partial(zone_sets.remove_zone_set, name=self._brush.zone_set)
        self._document.change_map("Delete zones", edit)
