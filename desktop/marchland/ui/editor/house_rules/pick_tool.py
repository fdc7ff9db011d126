"""The map tool of the House rules tab."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.engine.scenario import Scenario
from marchland.mapping.model import Region
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.editor.house_rules.rule_editor import RuleEditor
from marchland.ui.editor.tools.region_brush import RegionBrush
from marchland.ui.shell.key_names import ENTER
from marchland.ui.widgets.pending_input import commit_pending_input


class RulePickTool(RegionBrush):
    """Shows the selected rule's regions, and fills a blank with those clicked or dragged over.

    With no blank to fill, a click goes to a rule that is about the region.
    """

    name = "Pick regions"
    tab = "rules"
    colouring = "owner"

    def __init__(self, editor: RuleEditor) -> None:
        super().__init__(editor.document)
        self._editor = editor
        self._is_dragging = False
        editor.changed.connect(self.changed)

    def activate(self) -> None:
        self.document.select(())

    def deactivate(self) -> None:
        self._editor.pick(None)

    def hint(self) -> str:
        if not self._editor.sentences:
            return "House rules are added on the right"
        if self._editor.blank(self._editor.awaited):
            return "Click the region where they arrive"
        if not (blank := self._editor.picked_blank):
            return "Click a rule to change it. The map shows the regions that it is about"
        if blank.exactly:
            is_last = len(self._editor.gathered) == blank.exactly - 1
            return "Click the region" if is_last else "Click one end of the way, and then the other"
        return f"Click or drag over regions. A second click takes one out, and {ENTER} ends"

    def focus(self) -> str | None:
        return next(iter(self._editor.regions), None)

    def click(self, pointer: Pointer) -> None:
        editor, self._is_dragging = self._editor, False
        if pointer.region and editor.blank(editor.awaited):
            commit_pending_input()
            editor.pick(editor.awaited)
        if not (blank := editor.picked_blank):
            editor.select_about(pointer.region or "")
        elif not blank.exactly:
            super().click(pointer)
        elif pointer.region:
            editor.fill([pointer.region])

    def double_click(self, pointer: Pointer) -> None:
        """The second click of a hasty pair must not take the region out again."""

    def begin_drag(self, pointer: Pointer) -> None:
        self._is_dragging = True
        super().begin_drag(pointer)

    def apply(
        self, scenario: Scenario, region: Region, pointer: Pointer, *, erases: bool
    ) -> Scenario:
        blank = self._editor.picked_blank
        if not blank or blank.exactly:
            return scenario
        if erases or (region.id in blank.regions and not self._is_dragging):
            return blank.change(tuple(it for it in blank.regions if it != region.id))(scenario)
        return blank.change(tuple(dict.fromkeys((*blank.regions, region.id))))(scenario)

    def key(self, event: QKeyEvent) -> bool:
        if event.key() not in (Qt.Key.Key_Escape, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return False
        if self._editor.picking:
            self._editor.finish_picking()
        elif event.key() == Qt.Key.Key_Escape:
            self._editor.select(())
        return True

    def paint_under(self, overlay: Overlay) -> None:
        editor, blank = self._editor, self._editor.picked_blank
        picked = editor.gathered or (blank.regions if blank else ())
        overlay.targets({*editor.regions}.intersection(overlay.scene.map.by_id).difference(picked))
        if blank:
            overlay.regions(picked, overlay.theme.accent, 0.25, 2.4)
            overlay.regions(self.hovered, overlay.theme.accent, 0.12, 1.2)
