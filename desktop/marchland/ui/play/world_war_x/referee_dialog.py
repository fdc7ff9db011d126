"""The dialog in which players apply effects that they made up."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QWidget

from marchland.rulesets.world_war_x.actions import Ruling
from marchland.rulesets.world_war_x.rules import referee
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.state import Square
from marchland.rulesets.world_war_x.tables import MOST_ITEMS, MOST_MONEY
from marchland.ui.widgets.factories import STRETCH, button, column, label, row
from marchland.ui.widgets.inputs import Combo, Spin


class RefereeDialog(QDialog):
    """An edit of one nation's cash and items, of one square, or of both."""

    def __init__(self, board: Board, play: Callable[[Ruling], object], parent: QWidget) -> None:
        super().__init__(parent)
        self._board, self._play, static = board, play, board.static
        self.setWindowTitle("Referee")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        nations = [(player, static.names[player]) for player in board.survivors]
        self.nation, self.owner = Combo(nations), Combo([("", "Nobody"), *nations])
        self.nation.choose(board.state.player)
        self.cash = Spin(-MOST_MONEY, MOST_MONEY)
        self.cash.setSingleStep(100)
        self.terrorists, self.nukes = (Spin(-MOST_ITEMS, MOST_ITEMS) for _ in range(2))
        places = sorted(
            ((at, static.places[at]) for at in static.land.graph), key=lambda pair: pair[1]
        )
        self.region = Combo([("", "None"), *places])
        self.conquered, self.base, self.mine = map(QCheckBox, ("Conquered", "Base", "Mine"))
        self.reason = QLineEdit(maxLength=referee.LONGEST_REASON)
        self._outcome = label(role="strong", wrap=True)
        self.apply = button("Apply", self.accept, "primary")
        self.apply.setDefault(True)
        form = QFormLayout()
        for text, field in (
            ("Nation", self.nation),
            ("Add cash", self.cash),
            ("Add terrorists", self.terrorists),
            ("Add nukes", self.nukes),
            ("Square", self.region),
            ("Its owner", self.owner),
        ):
            form.addRow(text, field)
        form.addRow("", row(self.conquered, self.base, self.mine, STRETCH))
        form.addRow("Reason", self.reason)
        effects = [
            f"{static.names[player]}: {effect}"
            for player in board.survivors
            if (effect := static.nations[player].effect)
        ]
        about = "For effects that you made up. A number below 0 takes away. The edit shows in the history."
        self.setLayout(
            column(
                label("Referee", "title"),
                label("\n".join([about, *effects]), "muted", wrap=True),
                form,
                self._outcome,
                STRETCH,
                row(STRETCH, button("Cancel", self.reject), self.apply),
                spacing=10,
                margin=18,
            )
        )
        self.resize(440, 500)
        self.region.currentIndexChanged.connect(self._show_square)
        for combo in (self.nation, self.owner):
            combo.currentIndexChanged.connect(self._show_outcome)
        for spin in (self.cash, self.terrorists, self.nukes):
            spin.valueChanged.connect(self._show_outcome)
        for box in (self.conquered, self.base, self.mine):
            box.toggled.connect(self._show_outcome)
        self._show_square()

    @property
    def ruling(self) -> Ruling:
        region, owner = self.region.currentData(), self.owner.currentData()
        is_mine_changed = owner and self.mine.isChecked() != (region in self._board.state.mines)
        return Ruling(
            reason=self.reason.text(),
            nation=self.nation.currentData(),
            cash=self.cash.value(),
            terrorists=self.terrorists.value(),
            ammunition=self.nukes.value(),
            region=region,
            square=Square(owner, self.conquered.isChecked(), self.base.isChecked())
            if owner
            else None,
            mine=self.mine.isChecked() if is_mine_changed else None,
        )

    def accept(self) -> None:
        ruling = self.ruling
        super().accept()
        self._play(ruling)

    def _show_square(self) -> None:
        state, region = self._board.state, self.region.currentData()
        square = state.squares.get(region, Square(""))
        self.owner.choose(square.owner)
        self.owner.setEnabled(bool(region))
        self.conquered.setChecked(square.conquered)
        self.base.setChecked(square.base)
        self.mine.setChecked(region in state.mines)
        self._show_outcome()

    def _show_outcome(self) -> None:
        for box in (self.conquered, self.base, self.mine):
            box.setEnabled(bool(self.owner.currentData()))
        reason = referee.why_invalid_ruling(self._board, self.ruling)
        self._outcome.setText(
            reason or f"{'. '.join(referee.describe_ruling(self._board, self.ruling))}."
        )
        self.apply.setEnabled(not reason)
