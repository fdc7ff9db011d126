"""`EditTool`, the base class of the editor's tools."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.documents.document import Document
from marchland.ui.editor.region_edits import set_field


class EditTool(Tool):
    """A tool that edits the document, only through `change` or `change_map`.

    By default it shows the selection and its neighbours; digits set its points, and Esc clears it.
    """

    rename_wanted = Signal()
    # With the `Pointer` of the place.
    menu_wanted = Signal(object)
    # With a sentence on what an edit was taken to mean, and the notice's buttons for other readings.
    alternative_offered = Signal(str, object)
    # A one-shot tool is done, and Select takes over.
    finished = Signal()
    # Typing in the tool's settings is over, so the keys go back to the map.
    typing_finished = Signal()
    is_one_shot = False
    # The side panel's tab and the map's colouring that suit the tool, if any does.
    tab = "regions"
    colouring = ""
    drag_pans = False
    # Whether the arrow keys move a crosshair, rather than go from region to region.
    uses_crosshair = False
    # For the strip above the map: whether it offers the grid, and the tool's own controls.
    snaps = False
    options: QWidget | None = None

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.pointer: Pointer | None = None

    @property
    def hovered(self) -> list[str]:
        return [self.pointer.region] if self.pointer and self.pointer.region else []

    @property
    def is_busy(self) -> bool:
        """Whether something is half done, which undo would take back first."""
        return False

    def undo_step(self) -> None:
        """Undo the last part of what is half done. Undo calls this while `is_busy`."""
        self.cancel()

    @property
    def can_redo_step(self) -> bool:
        """Whether redo goes to the tool and not to the document's history."""
        return False

    def redo_step(self) -> None:
        """Redo what `undo_step` undid. Redo calls this while `can_redo_step`."""

    def activate(self) -> None:
        """Prepare for use. It is called each time that the tool is chosen, even if it was current."""

    def focus(self) -> str | None:
        return next(iter(self.document.selection), None)

    def hover(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        self.changed.emit()

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def right_click(self, pointer: Pointer) -> None:
        """Take back the last step of what is half done, or else open the context menu."""
        if self.is_busy:
            self.undo_step()
        else:
            self.open_menu(pointer)

    def open_menu(self, pointer: Pointer) -> None:
        if not self.is_busy:
            self.menu_wanted.emit(pointer)

    def select_at(self, pointer: Pointer) -> None:
        """Select the region under the pointer; with Shift or Ctrl, add it or take it out."""
        clicked = [pointer.region] if pointer.region else []
        selection = self.document.selection
        if not (pointer.shift or pointer.control):
            self.document.select(clicked)
        elif pointer.region in selection:
            self.document.select(region for region in selection if region != pointer.region)
        else:
            self.document.select([*selection, *clicked])

    def key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape and self.is_busy:
            self.cancel()
        elif event.key() == Qt.Key.Key_Escape:
            self.document.select(())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.document.selection:
            self.rename_wanted.emit()
        elif event.text().isdecimal() and self.document.selection:
            set_field(self.document, "Set points", "points", int(event.text()))
        else:
            return False
        return True

    def paint_under(self, overlay: Overlay) -> None:
        selection = self.document.selection
        if len(selection) == 1 and not self.document.draft:
            overlay.neighbour_lines(
                overlay.anchor(selection[0]), self.document.map.neighbours_of(selection[0])
            )
        self.paint_selection(overlay)

    def paint_selection(self, overlay: Overlay) -> None:
        selection = self.document.selection
        overlay.regions(selection, overlay.theme.accent, 0.1, 2.4 if len(selection) < 30 else 1)
