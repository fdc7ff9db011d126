"""The tool that places and edits sites."""

import math
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from marchland.mapping.edits import sites_and_links
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map, Site, SiteKind
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.drag_tool import DragTool
from marchland.ui.shell.key_names import DELETE, ENTER
from marchland.ui.widgets.factories import button, framed, row
from marchland.ui.widgets.inputs import Combo, DecimalSpin

_REACH = 10
_AMOUNTS = {
    "deposit": "What it yields",
    "factory": "Industrial capacity",
    "shipyard": "Shipbuilding capacity",
    "fort": "Level",
    "port": "Trade",
}


class SitesTool(DragTool):
    """Places, moves and edits sites. The strip edits the chosen one, and sets the kind of the next."""

    name = "Move site"
    cursor = Qt.CursorShape.CrossCursor

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._chosen: int | None = None
        self.next_kind = Combo((kind, f"Place a {kind}") for kind in get_args(SiteKind))
        self.next_kind.setAccessibleName("Kind of site to place")
        self.next_kind.setFixedWidth(148)
        self.kind = Combo((kind, kind.capitalize()) for kind in get_args(SiteKind))
        self.kind.setAccessibleName("Kind of this site")
        self.kind.setFixedWidth(100)
        self.kind.activated.connect(lambda: self._set("kind", self.kind.currentData()))
        self.title, self.resource = (
            QLineEdit(placeholderText="Name"),
            QLineEdit(placeholderText="Resource"),
        )
        for field, text, width in (("name", self.title, 140), ("resource", self.resource, 96)):
            text.setAccessibleName(f"Site's {field}")
            text.setFixedWidth(width)
            text.textEdited.connect(lambda value, field=field: self._set(field, value))
            # Queued, since Enter goes on to the map, where it starts the typing again.
            text.returnPressed.connect(self.typing_finished, Qt.ConnectionType.QueuedConnection)
        self.amount = DecimalSpin(0, 1e6, 1)
        self.amount.setKeyboardTracking(False)
        self.amount.setSpecialValueText("Usual")
        self.amount.setAccessibleName("Amount")
        self.amount.setFixedWidth(80)
        self.amount.valueChanged.connect(lambda value: self._set("amount", value))
        self._editor = framed(
            row(
                12,
                self.kind,
                self.title,
                self.resource,
                self.amount,
                button("Remove", self._remove),
            )
        )
        self.options = framed(row(self.next_kind, self._editor, spacing=0))
        document.changed.connect(self._show_site)
        self._show_site()

    @property
    def site(self) -> Site | None:
        sites = self.document.map.sites
        return (
            sites[self._chosen] if self._chosen is not None and self._chosen < len(sites) else None
        )

    def activate(self) -> None:
        self.document.select(())
        self._choose(None)

    def hint(self) -> str:
        if self.site:
            return (
                f"{ENTER} names this site, dragging moves it, {DELETE} removes it. "
                "Click elsewhere for another"
            )
        return "Click to place a site, or click one to edit it"

    def site_at(self, pointer: Pointer) -> int | None:
        """Return the index of the site under the pointer."""
        distances = [math.dist(site.at, pointer.point) for site in self.document.map.sites]
        return (
            distances.index(min(distances))
            if min(distances, default=math.inf) <= _REACH * pointer.pixel
            else None
        )

    def _choose(self, index: int | None) -> None:
        self._chosen = index
        self._show_site()
        self.changed.emit()

    def click(self, pointer: Pointer) -> None:
        kind = self.next_kind.currentData()
        if (index := self.site_at(pointer)) is not None:
            self._choose(index)
        elif self.document.change_map(
            f"Place {kind}", lambda map_: sites_and_links.add_site(map_, kind, pointer.point)
        ):
            self._choose(len(self.document.map.sites) - 1)

    def right_click(self, pointer: Pointer) -> None:
        self._choose(self.site_at(pointer))
        if self.site:
            self._remove()
        else:
            super().right_click(pointer)

    def grab(self, pointer: Pointer) -> bool:
        self._choose(self.site_at(pointer))
        return self.site is not None

    def drag_edit(self, map_: Map, pointer: Pointer) -> Edit:
        return sites_and_links.move_site(map_, self._chosen or 0, pointer.point)

    def key(self, event: QKeyEvent) -> bool:
        if not self.site or self.is_busy:
            return super().key(event)
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.title.setFocus()
            self.title.selectAll()
        elif event.key() == Qt.Key.Key_Escape:
            self._choose(None)
        else:
            return False
        return True

    def _set(self, field: str, value: object) -> None:
        if self.site and (index := self._chosen) is not None:
            self.document.change_map(
                "Edit site",
                lambda map_: sites_and_links.change_site(map_, index, **{field: value}),
                (index, field),
            )

    def _remove(self) -> None:
        if self.site and (index := self._chosen) is not None:
            self._choose(None)
            self.document.change_map(
                "Remove site", lambda map_: sites_and_links.remove_site(map_, index)
            )

    def _show_site(self) -> None:
        site = self.site
        self._editor.setVisible(site is not None)
        if site:
            self.kind.choose(site.kind)
            for field, text in ((self.title, site.name), (self.resource, site.resource)):
                if field.text() != text:
                    field.setText(text)
            self.amount.blockSignals(True)
            self.amount.setValue(site.amount)
            self.amount.blockSignals(False)
            self.resource.setVisible(site.kind == "deposit")
            self.amount.setVisible(site.kind in _AMOUNTS)
            self.amount.setToolTip(_AMOUNTS.get(site.kind, ""))

    def paint_over(self, overlay: Overlay) -> None:
        """Every site gets a ring, also one that the labels leave no room to draw."""
        for index, site in enumerate(overlay.scene.map.sites):
            overlay.ring(site.at, overlay.theme.accent, 10, 2.4 if index == self._chosen else 0.8)
