"""One seat's row in the lobby."""

from collections.abc import Iterable, Sequence

from marchland.engine.interface.ruleset import NationChoice
from marchland.engine.scenario import Player
from marchland.ui.widgets.factories import column, framed, label
from marchland.ui.widgets.nation_picker import NationPicker
from marchland.ui.widgets.player_row import PlayerRow

# No bot can have this name.
EMPTY = " empty"


class SeatRow(PlayerRow):
    """A seat before a game, which may also be left empty or given another nation.

    `with_caption` is the row with a line under it on what its nation can do.
    """

    def __init__(self, bots: Iterable[str]) -> None:
        super().__init__(bots)
        self.seat.addItem("Empty", EMPTY)
        self.nation = NationPicker()
        self.nation.setFixedWidth(104)
        self.nation.activated.connect(lambda: self.edited.emit("nation", self.nation.currentData()))
        self.parts.insertWidget(2, self.nation)
        self._summary = label(role="muted", wrap=True)
        self._summary.setContentsMargins(48, 0, 0, 2)
        self.with_caption = framed(column(self, self._summary, spacing=0))

    def show_seat(
        self, player: Player, seat: int, nations: Sequence[NationChoice], *, is_empty: bool
    ) -> None:
        self.show_player(player, seat)
        self.seat.choose(EMPTY if is_empty else player.bot)
        self.nation.show_nations(nations, player.nation)
        self.nation.setVisible(bool(nations))
        self._summary.setText(self.nation.summary)
        self._summary.setVisible(bool(self.nation.summary) and not is_empty)
        for field in (self.colour, self.name, self.nation):
            field.setEnabled(not is_empty)
