"""The base class of the setup brushes, which paint for a player."""

from PySide6.QtGui import QKeyEvent

from marchland.engine.scenario import Player, Scenario
from marchland.mapping.model import Region
from marchland.problems import EditError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.tools.region_brush import RegionBrush


class PlayerBrush(RegionBrush):
    """A brush that works for the chosen player. Digits choose the player."""

    tab = "setup"
    colouring = "owner"

    def __init__(self, document: Document, brush: BrushSettings) -> None:
        super().__init__(document)
        self.brush = brush

    def paint(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        """Return the scenario with the region painted for the player, or raise `EditError`."""
        raise NotImplementedError

    def erase(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        """Return the scenario after a right click or Ctrl-click on the region."""
        raise NotImplementedError

    def instruction(self, player: Player) -> str:
        """Return the hint for the top bar."""
        raise NotImplementedError

    def hint(self) -> str:
        player = self.brush.player
        return self.instruction(player) if player else "Add a player first, on the right"

    def apply(
        self, scenario: Scenario, region: Region, pointer: Pointer, *, erases: bool
    ) -> Scenario:
        if not (player := self.brush.player):
            raise EditError("Add a player first.")
        return (self.erase if erases else self.paint)(scenario, region, player, pointer)

    def key(self, event: QKeyEvent) -> bool:
        players = self.document.scenario.players
        if not event.text().isdecimal() or not 1 <= int(event.text()) <= len(players):
            return False
        self.brush.choose_player(players[int(event.text()) - 1].id)
        return True

    def paint_under(self, overlay: Overlay) -> None:
        player = self.brush.player
        if player:
            overlay.regions(player.homeland, player.colour, 0.22, 2.2)
        overlay.regions(self.hovered, player.colour if player else overlay.theme.muted, 0.2, 1.5)
