"""The panel of one battle."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame

from marchland.rulesets.sc.actions import Action, Duel, FightAll
from marchland.rulesets.sc.rules import combat
from marchland.rulesets.sc.rules.battle_order import hit_faces
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.ui.play.sc.action_preview import battle_lines, headline
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import button, column, label, row
from marchland.ui.widgets.inputs import Combo


class BattlePanel(QFrame):
    """One battle with its odds, to fight all at once or duel by duel."""

    def __init__(
        self, board: Board, region: str, player: str, play: Callable[[Action], object]
    ) -> None:
        super().__init__()
        self.setObjectName("card")
        self._board = board
        battle = combat.battle_in(board, region, player)
        odds = combat.odds_of(board, battle) if battle.attackers else None
        lines = (
            battle_lines(board, battle, odds) if battle.attackers else ["No attack is due here."]
        )
        self.odds = label(
            headline(board, battle, odds).capitalize() if battle.attackers else "",
            "title",
            wrap=True,
        )
        self.odds.setToolTip("The exact odds of “Fight all”")
        self.fight_all = button("Fight all", lambda: play(FightAll(region)))
        self.fight_all.setEnabled(bool(battle.attackers))
        willing = combat.ready_attackers(board, region, player)
        self.attacker = Combo(self._choices([*battle.attackers, *willing]))
        self.defender = Combo(self._choices(battle.defenders))
        self.attacker.setAccessibleName("Attacker")
        self.defender.setAccessibleName("Target")
        self.roll = button(
            "One duel", lambda: play(Duel(self.attacker.currentData(), self.defender.currentData()))
        )
        self._need = label(role="muted", wrap=True)
        for combo in (self.attacker, self.defender):
            combo.currentIndexChanged.connect(self._show_need)
        self._show_need()
        self.setLayout(
            column(
                ElidedLabel(f"Battle for {board.static.places[region]}", "strong"),
                self.odds,
                label("\n".join(lines), "muted", wrap=True),
                row(self.attacker, label("v", "muted"), self.defender),
                self._need,
                row(self.roll, self.fight_all),
                margin=10,
            )
        )

    def _choices(self, units: Sequence[int]) -> list[tuple[int, str]]:
        """Return one unit for each distinct type, cargo and owner, with its label."""
        board, choices = self._board, dict[str, int]()
        has_several_owners = len({board.state.units[number].owner for number in units}) > 1
        for number in units:
            text = board.type_of(number).title
            if cargo := board.cargo(number):
                text += f" with {board.describe_units(cargo)}"
            if has_several_owners:
                text += f" ({board.static.name_of(board.state.units[number].owner)})"
            choices.setdefault(text, number)
        return [(number, text) for text, number in choices.items()]

    def _show_need(self) -> None:
        kind = self._board.type_of(self.attacker.currentData())
        target = self._board.defender(self.defender.currentData())
        needed = hit_faces(kind, target)
        if kind.sweeps and target.mine:
            text = "It sweeps the mine with no roll."
        elif not needed:
            text = "This attack cannot hit: the attacker would be lost."
        elif kind.one_shot:
            text = f"Hits on {needed} or less, and is spent either way."
        elif needed == SIDES:
            text = "Any roll hits."
        else:
            text = f"Hits on {needed} or less; a miss loses the attacker."
        self._need.setText(text)
