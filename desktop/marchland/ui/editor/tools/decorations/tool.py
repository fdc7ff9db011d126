"""The tool that adds, selects and edits decorations."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count

import shapely
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.geometry.shapes import Point
from marchland.mapping.edits import decorations
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.mapping.style import LINE_KINDS, Decoration
from marchland.problems import EditError
from marchland.render.decorations.artwork import artwork_of, layer_of
from marchland.render.scene import Scene
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.snapping import Snap, Snapper
from marchland.ui.editor.tools.decorations.choices import CHOICES, choice_of, new_decoration
from marchland.ui.editor.tools.decorations.handles import Drag, Handles, decoration_at
from marchland.ui.editor.tools.decorations.options import DecorationOptions
from marchland.ui.editor.tools.stroke_tool import StrokeTool
from marchland.ui.shell.key_names import DELETE, ENTER, SHIFT_CLICK

_Key = Qt.Key
# In pixels: how far a line may stray from the hand, to have few enough points to reshape.
_TOLERANCE, _TOLERANCE_FOR_TEXT = 1.5, 6
# Redrawing the map more often than this would drop points of a quick stroke.
_FREEHAND_PAUSE_MS = 200


class DecorateTool(StrokeTool):
    """Draws lines as a `StrokeTool`, places everything else with a click, and edits either."""

    closes = False
    snaps = False
    options: DecorationOptions

    def __init__(self, document: Document, snapper: Snapper, scene: Callable[[], Scene]) -> None:
        super().__init__(document, snapper)
        self._scene = scene
        self._index: int | None = None
        self._hovered_index: int | None = None
        self._drag: Drag | None = None
        self._dragged: Decoration | None = None
        # The line being drawn, without its path, and the width of a pixel when it was begun.
        self._line: tuple[Decoration, float] | None = None
        # Edits of one field undo as one, until the selection changes.
        self._selections = count()
        self._merge_key = next(self._selections)
        self._count = 0
        self.options = DecorationOptions(document)
        self.options.kind.activated.connect(self._choose_kind)
        self.options.edited.connect(self._set)
        self.options.remove_wanted.connect(self._remove)
        self.options.finished.connect(self.typing_finished)
        self.options.focus_changed.connect(self.changed)
        self.options.frame.clicked.connect(self._set_frame)
        document.changed.connect(self._follow_document)
        self._follow_document()

    @property
    def selected(self) -> Decoration | None:
        return None if self._index is None else self.document.map.decorations[self._index]

    @property
    def is_busy(self) -> bool:
        return bool(self._drag) or super().is_busy

    def activate(self) -> None:
        self.document.select(())
        self._select(None)

    def deactivate(self) -> None:
        self.cancel()
        self._select(None)

    def hint(self) -> str:
        choice = self.options.choice
        if self.points:
            return f"Click or drag to go on. {ENTER} finishes, Backspace takes back, Esc cancels"
        if self.options.is_typing:
            return f"Type, then press {ENTER} to go back to the map"
        if it := self.selected:
            if it.follows_path:
                return f"Drag it or a handle. Right-click removes a point, {DELETE} all of it"
            return f"Drag it to move it, or a handle to adjust it. {DELETE} removes it"
        if (layer := layer_of(self._next_decoration(1))) in self._scene().hidden:
            return f"The {layer} layer is hidden. Show it to see what you add"
        how = "Drag or click to draw" if choice.is_drawn else "Click to place"
        if self._hovered_index is not None:
            return f"Click to edit this. {SHIFT_CLICK} adds a {choice.name} over it"
        return f"{how} a {choice.name}, or click a decoration to edit it"

    def _next_decoration(self, pixel: float) -> Decoration:
        options = self.options
        terrain, symbol = options.terrain.currentData(), options.symbol.currentData()
        return new_decoration(options.choice, self.document.map, pixel, terrain, symbol)

    def _index_at(self, pointer: Pointer | None) -> int | None:
        if not pointer or pointer.shift or self.is_busy:
            return None
        scene = self._scene()
        return decoration_at(scene, pointer) if scene.map is self.document.map else None

    def _snapped(self, pointer: Pointer) -> Snap:
        """Borders do not attract decorations."""
        return Snap(self._following(pointer.point))

    def hover(self, pointer: Pointer | None) -> None:
        self._hovered_index = self._index_at(pointer)
        super().hover(pointer)

    def click(self, pointer: Pointer) -> None:
        index, it = self._index_at(pointer), self.selected
        if it and not pointer.shift and Handles(self._scene(), it).drag_from(pointer):
            self._select(self._index if index is None else index)
        elif index is not None or (it and not pointer.shift):
            self._select(index)
        elif self.options.choice.is_drawn:
            self._begin_line(pointer)
            super().click(pointer)
        else:
            self._place(pointer)

    def double_click(self, pointer: Pointer) -> None:
        if self.points:
            super().double_click(pointer)
        elif self.selected and self.selected.text:
            self.options.start_typing()

    def right_click(self, pointer: Pointer) -> None:
        it = self.selected
        if self.is_busy:
            self.undo_step()
        elif it and (n := Handles(self._scene(), it).point_at(pointer)) is not None:
            self._change("Remove point", replace(it, path=it.path[:n] + it.path[n + 1 :]))
        elif (index := self._index_at(pointer)) is not None:
            self._select(index)
            self._remove()
        else:
            self.open_menu(pointer)

    def begin_drag(self, pointer: Pointer) -> None:
        """Drag the selected thing, or what is under the pointer; but a line may start on anything."""
        is_drawn = self.options.choice.is_drawn
        handles = Handles(self._scene(), self.selected) if self.selected else None
        if handles and not (pointer.shift and is_drawn and handles.is_under(pointer)):
            self._drag = handles.drag_from(pointer)
        if not self._drag and not is_drawn and (index := self._index_at(pointer)) is not None:
            self._select(index)
            moved = self.document.map.decorations[index]
            self._drag = Handles(self._scene(), moved).drag_from(pointer)
        if not self._drag and is_drawn:
            self._begin_line(pointer)
            super().begin_drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if not self._drag or self._index is None:
            super().drag(pointer)
            return
        with suppress(EditError):
            dragged = self._drag(pointer)
            edit = decorations.change_decoration(self.document.map, self._index, dragged)
            self._dragged = edit.map.decorations[self._index]
            self.document.show_draft(edit)

    def end_drag(self, pointer: Pointer) -> None:
        if not self._drag:
            super().end_drag(pointer)
            return
        dragged = self._dragged
        self.cancel()
        if dragged:
            self._change(f"Adjust {choice_of(dragged).name}", dragged)

    def key(self, event: QKeyEvent) -> bool:
        if not self.selected or self.is_busy:
            return super().key(event)
        if event.key() in (_Key.Key_Delete, _Key.Key_Backspace):
            self._remove()
        elif event.key() in (_Key.Key_Return, _Key.Key_Enter):
            self.options.start_typing()
        elif event.key() == _Key.Key_Escape:
            self._select(None)
        else:
            return False
        return True

    def undo_step(self) -> None:
        if self._drag:
            self.cancel()
        else:
            super().undo_step()

    def cancel(self) -> None:
        self._drag = self._dragged = None
        super().cancel()

    def _begin_line(self, pointer: Pointer) -> None:
        if not self.points:
            self._select(None)
            self._line = self._next_decoration(pointer.pixel), pointer.pixel
            self.name = f"Draw {self.options.choice.name}"

    def edit(self, map_: Map, points: list[Point]) -> Edit:
        assert self._line
        line, pixel = self._line
        if len(set(points)) < 2:
            raise EditError("A line needs two points or more.")
        tolerance = _TOLERANCE if line.kind in LINE_KINDS else _TOLERANCE_FOR_TEXT
        path = shapely.LineString(points).simplify(tolerance * pixel).coords
        return decorations.add_decoration(map_, replace(line, path=tuple(path)))

    def finish(self) -> None:
        before = self.document.map
        super().finish()
        if self.document.map is not before:
            self._offer_to_edit_last()

    def _show_preview(self, preview: Edit | None) -> None:
        self.document.show_draft(preview)
        super()._show_preview(preview)
        if self._is_dragging:
            self._previewer.setInterval(_FREEHAND_PAUSE_MS)

    def _forget_preview(self) -> None:
        if not self.is_busy:
            self.document.show_draft(None)
        super()._forget_preview()

    def _place(self, pointer: Pointer) -> None:
        new = replace(self._next_decoration(pointer.pixel), path=(pointer.point,))
        self._select(None)
        if self.document.change_map(
            f"Place {new.kind}", lambda map_: decorations.add_decoration(map_, new)
        ):
            self._offer_to_edit_last()

    def _offer_to_edit_last(self) -> None:
        """Select what was just added, unless it is of a kind of which more usually follow."""
        *others, last = self.document.map.decorations
        if last.kind not in (*LINE_KINDS, "symbol"):
            self._select(len(others))
            if last.text:
                self.options.start_typing()

    def _choose_kind(self) -> None:
        self.cancel()
        self._select(None)

    def _select(self, index: int | None) -> None:
        self._index, self._merge_key = index, next(self._selections)
        if self.selected:
            self.options.kind.setCurrentIndex(CHOICES.index(choice_of(self.selected)))
        self.options.show_decoration(self.selected)
        self.changed.emit()

    def _follow_document(self) -> None:
        """Keep the selection, unless an undo or another file may have given its index to another."""
        total, self._hovered_index = len(self.document.map.decorations), None
        if self._drag:
            self.cancel()
        if total != self._count:
            self._count = total
            self._select(None)
        self.options.show_decoration(self.selected)

    def _change(self, name: str, decoration: Decoration, merge_key: object = None) -> None:
        if (index := self._index) is not None:
            self.document.change_map(
                name, lambda map_: decorations.change_decoration(map_, index, decoration), merge_key
            )

    def _set(self, field: str, value: object) -> None:
        if it := self.selected:
            merge_key = self._merge_key if field in ("text", "size") else None
            self._change(f"Change {field}", replace(it, **{field: value}), merge_key)

    def _remove(self) -> None:
        if (it := self.selected) and (index := self._index) is not None:
            self._select(None)
            self.typing_finished.emit()
            self.document.change_map(
                f"Remove {choice_of(it).name}",
                lambda map_: decorations.remove_decoration(map_, index),
            )

    def _set_frame(self, is_on: bool) -> None:
        self.document.change_map(
            "Add frame" if is_on else "Remove frame",
            lambda map_: Edit(replace(map_, style=replace(map_.style, frame=is_on))),
        )

    def paint_over(self, overlay: Overlay) -> None:
        scene, pointer = overlay.scene, self.pointer
        if self._hovered_index is not None and self._hovered_index != self._index:
            Handles(scene, self.document.map.decorations[self._hovered_index]).paint_outline(
                overlay
            )
        if it := self._dragged or self.selected:
            Handles(scene, it).paint(overlay)
        elif self.points:
            overlay.line(self._so_far(), overlay.theme.accent, 1, dashed=True)
            overlay.dot(self.points[0], overlay.theme.accent, 2.5)
        elif pointer and self._hovered_index is None and not self.options.choice.is_drawn:
            ghost = replace(self._next_decoration(pointer.pixel), path=(pointer.point,))
            overlay.painter.save()
            overlay.painter.setTransform(overlay.viewport.transform, combine=True)
            overlay.painter.setOpacity(0.55)
            artwork_of(ghost, scene).paint(overlay.painter)
            overlay.painter.restore()
