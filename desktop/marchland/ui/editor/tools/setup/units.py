"""The tool that places starting units."""

from marchland.engine import player_edits
from marchland.engine.house_rule_model import MAX_STACK
from marchland.engine.interface.map_position import Piece
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.model import Region
from marchland.problems import EditError
from marchland.ui.canvas.tool import Pointer
from marchland.ui.editor.tools.setup.player_brush import PlayerBrush
from marchland.ui.shell.key_names import SHIFT_CLICK

_HANDFUL = 5


class UnitsTool(PlayerBrush):
    """Places the brush's unit. Neutral land that gets a unit becomes the player's."""

    name = "Place units"

    def instruction(self, player: Player) -> str:
        piece = self.brush.piece
        name = piece.name if piece else "units"
        if piece and piece.one_per:
            return f"Click to place the {name.lower()} of {player.title}. Right-click takes it away"
        return f"Click to add {name} for {player.title}, {SHIFT_CLICK} for five. Right-click takes one away"

    def _piece(self) -> Piece:
        if not (piece := self.brush.piece):
            raise EditError("The unit table is empty.")
        return piece

    def paint(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        piece = self._piece()
        map_, ruleset = scenario.map, self.document.ruleset
        is_coast = region.kind == "land" and any(
            map_.by_id[it].kind == "sea" for it in map_.neighbours[region.id]
        )
        if region.kind != piece.stands_on and not (piece.docks and is_coast):
            where = "at sea" if piece.stands_on == "sea" else "on land"
            where += " or on a coast" * piece.docks
            raise EditError(f"{piece.name} must start {where}. Choose another unit on the right.")
        for other in () if ruleset and ruleset.has_guest_forces else scenario.players:
            if other is not player and (region.id in other.owned or region.id in other.forces):
                raise EditError(
                    f"{other.title} is in {region.title}, and enemies must start apart."
                )
        if region.kind == "land" and all(region.id not in it.owned for it in scenario.players):
            scenario = player_edits.give_region(
                scenario, region.id, player.id, homeland=not player.headquarters
            )
        for cleared in {"": [], "region": [region.id], "player": list(player.forces)}[
            piece.one_per
        ]:
            scenario = player_edits.add_units(scenario, cleared, player.id, piece.id, -MAX_STACK)
        count = _HANDFUL if pointer.shift and not piece.one_per else 1
        return player_edits.add_units(scenario, region.id, player.id, piece.id, count)

    def erase(
        self, scenario: Scenario, region: Region, player: Player, pointer: Pointer
    ) -> Scenario:
        """Takes the brush's unit if it is there, and otherwise whatever is."""
        for holder in sorted(scenario.players, key=lambda other: other is not player):
            if stack := holder.forces.get(region.id):
                unit = self._piece().id if self._piece().id in stack else list(stack)[-1]
                return player_edits.add_units(
                    scenario, region.id, holder.id, unit, -_HANDFUL if pointer.shift else -1
                )
        return scenario
