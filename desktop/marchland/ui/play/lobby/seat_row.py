"""One seat's row in the lobby."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from marchland.engine.interface.options import Option
from marchland.engine.interface.ruleset import NationChoice
from marchland.engine.scenario import Player
from marchland.ui.widgets.factories import column, framed, label, row, tooltip
from marchland.ui.widgets.inputs import Combo
from marchland.ui.widgets.nation_picker import NationPicker
from marchland.ui.widgets.player_row import PlayerRow

# No bot can have these names.
EMPTY, ELSEWHERE = " empty", " elsewhere"


def offer_friend(seat: PlayerRow) -> None:
    """Add the choice of a friend elsewhere to a row's list of who plays."""
    seat.seat.insertItem(1, "Friend away", ELSEWHERE)
    seat.seat.setFixedWidth(116)


def short_waits_box(option: Option) -> QCheckBox:
    box = QCheckBox(f"House rule, to send less often: {option.label[0].lower()}{option.label[1:]}")
    box.setToolTip(tooltip(option.help))
    return box


class SeatRow(PlayerRow):
    """A seat before a game, which may also be left empty or given another nation or a team.

    `with_caption` is the row with a line under it on what its nation can do.
    """

    def __init__(
        self, bots: Iterable[str], teams: Iterable[tuple[str, str]], *, has_nations: bool
    ) -> None:
        super().__init__(bots)
        offer_friend(self)
        self.seat.addItem("Empty", EMPTY)
        self.nation = NationPicker()
        self.nation.setFixedWidth(104)
        self.nation.activated.connect(lambda: self.edited.emit("nation", self.nation.currentData()))
        self.parts.insertWidget(2, self.nation)
        self._summary = label(role="muted", wrap=True)
        self._summary.setContentsMargins(48, 0, 0, 2)
        self.team = Combo(teams)
        self.team.setAccessibleName("Team")
        self.team.setFixedWidth(224 if has_nations else 104)
        self.team.activated.connect(lambda: self.edited.emit("team", self.team.currentData()))
        caption = row(self._summary)
        caption.setStretch(0, 1)
        # Beside a nation there is no room for it.
        if has_nations:
            caption.addWidget(
                self.team, alignment=Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
            )
            caption.setContentsMargins(0, 0, self.parts.contentsMargins().right(), 0)
        else:
            self.parts.insertWidget(2, self.team)
        self.with_caption = framed(column(self, caption, spacing=0))

    def show_seat(
        self,
        player: Player,
        seat: int,
        nations: Sequence[NationChoice],
        *,
        is_empty: bool,
        is_elsewhere: bool,
    ) -> None:
        self.show_player(player, seat)
        self.seat.choose(EMPTY if is_empty else ELSEWHERE if is_elsewhere else player.bot)
        self.team.choose(player.team)
        self.nation.show_nations(nations, player.nation)
        self.nation.setVisible(bool(nations))
        self._summary.setText(self.nation.summary)
        self._summary.setVisible(bool(self.nation.summary) and not is_empty)
        for field in (self.colour, self.name, self.nation, self.team):
            field.setEnabled(not is_empty)
