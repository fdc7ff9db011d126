from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.engine.scenario import Player, Scenario
from marchland.mapping.model import Region
from marchland.problems import EditError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.document import Document
from marchland.ui.editor.brush import Brush
from marchland.ui.editor.tools.base import EditTool


class PaintTool(EditTool):
    """Does something for the brush's player to each region clicked or dragged over.

    A right click, or Ctrl, does the opposite. Digits choose the player.
    """

    cursor = Qt.CursorShape.PointingHandCursor
    name: str

    def __init__(self, document: Document, brush: Brush) -> None:
        super().__init__(document)
        self.brush = brush
        self._painted: set[str] = set()
        self._gesture = object()

    def paint(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        raise NotImplementedError

    def erase(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        raise NotImplementedError

    def instruction(self, player: Player) -> str:
        raise NotImplementedError

    def hint(self) -> str:
        player = self.brush.player
        return self.instruction(player) if player else "Add a player first, on the right"

    def click(self, pointer: Pointer) -> None:
        self._begin()
        self._touch(pointer, erases=pointer.control, explains=True)

    def right_click(self, pointer: Pointer) -> None:
        self._begin()
        self._touch(pointer, erases=True, explains=True)

    def begin_drag(self, pointer: Pointer) -> None:
        self._begin()
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)
        self._touch(pointer, erases=pointer.control, explains=False)

    def key(self, event: QKeyEvent) -> bool:
        players = self.document.scenario.players
        if not event.text().isdecimal() or not 1 <= int(event.text()) <= len(players):
            return False
        self.brush.choose_player(players[int(event.text()) - 1].id)
        return True

    def _begin(self) -> None:
        self._painted, self._gesture = set(), object()

    def _touch(self, pointer: Pointer, *, erases: bool, explains: bool) -> None:
        """A drag passes in silence over what it cannot paint."""
        if pointer.region is None or pointer.region in self._painted:
            return
        self._painted.add(pointer.region)
        region = self.document.map.by_id[pointer.region]

        def make(scenario: Scenario) -> Scenario:
            try:
                if not (player := self.brush.player):
                    raise EditError("Add a player first.")
                return (self.erase if erases else self.paint)(scenario, region, player, pointer)
            except EditError:
                if explains:
                    raise
                return scenario

        self.document.change(self.name, make, self._gesture)

    def paint_under(self, overlay: Overlay) -> None:
        player = self.brush.player
        if player:
            overlay.regions(player.homeland, player.colour, 0.22, 2.2)
        overlay.regions(self.hovered, player.colour if player else overlay.theme.muted, 0.2, 1.5)
