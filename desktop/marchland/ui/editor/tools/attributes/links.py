"""The tool that links regions or blocks their border."""

from PySide6.QtCore import Qt

from marchland.mapping.edits import sites_and_links
from marchland.mapping.model import LinkKind
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.shell.key_names import ESC
from marchland.ui.widgets.segmented_control import Segmented

_LINKS: dict[LinkKind, str] = {
    "strait": "Strait",
    "canal": "Canal",
    "sea-lane": "Sea lane",
    "rail": "Rail",
}


class LinksTool(EditTool):
    """Joins two regions with a link, or blocks their border; the same two again take that away."""

    cursor = Qt.CursorShape.PointingHandCursor

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._first: str | None = None
        self.options = self._kinds = Segmented(
            {**{str(k): text for k, text in _LINKS.items()}, "block": "Blocked border"}
        )
        self._kinds.chosen.connect(self._kinds.show_choice)
        self._kinds.chosen.connect(lambda: self.changed.emit())
        self._kinds.show_choice("strait")
        document.changed.connect(self.cancel)

    @property
    def _kind(self) -> LinkKind | None:
        """None for a blocked border."""
        return next((kind for kind in _LINKS if kind == self._kinds.choice), None)

    @property
    def is_busy(self) -> bool:
        return self._first is not None

    def activate(self) -> None:
        self.document.select(())

    def _name(self, pair: tuple[str, str]) -> str:
        map_, kind = self.document.map, self._kind
        if kind is None:
            return "Open border" if sites_and_links.is_blocked(map_, pair) else "Block border"
        return f"{'Remove' if sites_and_links.has_link(map_, pair, kind) else 'Add'} {_LINKS[kind].lower()}"

    def hint(self) -> str:
        if self._first:
            return (
                f"Now click the region to go with {self.document.map.title_of(self._first)}. "
                f"{ESC} cancels"
            )
        effect = "become neighbours" if self._kind else "stop being neighbours"
        return (
            f"Click two regions, or drag between them, and they {effect}. The same again undoes it"
        )

    def click(self, pointer: Pointer) -> None:
        first, kind = self._first, self._kind
        self._first = pointer.region if first is None else None
        if first and pointer.region and pointer.region != first:
            pair = first, pointer.region
            self.document.change_map(
                self._name(pair),
                lambda map_: (
                    sites_and_links.toggle_link(map_, pair, kind)
                    if kind
                    else sites_and_links.toggle_block(map_, pair)
                ),
            )
        self.changed.emit()

    def begin_drag(self, pointer: Pointer) -> None:
        self._first = pointer.region

    def end_drag(self, pointer: Pointer) -> None:
        if self._first:
            self.click(pointer)

    def cancel(self) -> None:
        self._first = None
        self.changed.emit()

    def paint_under(self, overlay: Overlay) -> None:
        overlay.regions(
            [*self.hovered, *([self._first] if self._first else [])], overlay.theme.accent, 0.1, 2
        )
        if self._first and self.pointer:
            start = overlay.anchor(self._first)
            overlay.line(
                [start, self.document.map.nearest_repetition(self.pointer.point, start)],
                overlay.theme.ink,
                1.6,
                dashed=True,
            )

    def paint_once(self, overlay: Overlay) -> None:
        if (
            self._first
            and self.pointer
            and self.pointer.region
            and self.pointer.region != self._first
        ):
            overlay.callout(self.pointer.screen, self._name((self._first, self.pointer.region)))
