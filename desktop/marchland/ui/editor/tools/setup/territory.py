"""The tools that say whose a region is."""

from marchland.engine import player_edits
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.model import Region
from marchland.problems import EditError
from marchland.ui.canvas.tool import Pointer
from marchland.ui.editor.tools.setup.player_brush import PlayerBrush


class _TerritoryTool(PlayerBrush):
    def claim(self, scenario: Scenario, region: str, player: str) -> Scenario:
        """Return the scenario with this land region given to the player."""
        raise NotImplementedError

    def paint(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        if region.kind != "land":
            raise EditError(f"{region.title} is not land, and only land has an owner.")
        return self.claim(scenario, region.id, player.id)

    def erase(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        return player_edits.release_regions(scenario, [region.id])


class HomelandTool(_TerritoryTool):
    """Paints a player's homeland."""

    name = "Paint homeland"

    def instruction(self, player: Player) -> str:
        return f"Paint the homeland of {player.title}. Right-click clears, digits change player"

    def claim(self, scenario: Scenario, region: str, player: str) -> Scenario:
        return player_edits.give_region(scenario, region, player, homeland=True)


class HeadquartersTool(_TerritoryTool):
    """Places a player's headquarters."""

    name = "Place headquarters"

    def instruction(self, player: Player) -> str:
        return (
            f"Click the region for the headquarters of {player.title}, where its new units appear"
        )

    def claim(self, scenario: Scenario, region: str, player: str) -> Scenario:
        return player_edits.set_headquarters(scenario, region, player)

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer)

    def end_drag(self, pointer: Pointer) -> None:
        self.click(pointer)


class OwnerTool(_TerritoryTool):
    """Paints what a player owns outside its homeland."""

    name = "Paint owner"

    def instruction(self, player: Player) -> str:
        return (
            f"Click or drag over what {player.title} owns outside its homeland. Right-click clears"
        )

    def claim(self, scenario: Scenario, region: str, player: str) -> Scenario:
        return player_edits.give_region(scenario, region, player, homeland=False)
