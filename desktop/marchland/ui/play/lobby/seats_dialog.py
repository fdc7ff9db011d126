"""The dialog “Who plays”, which changes seats during a game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from marchland.engine.client import PlayerClient
from marchland.ui.dialogs import InfoDialog
from marchland.ui.widgets.factories import STRETCH, column, framed, in_scroll_area
from marchland.ui.widgets.player_row import PlayerRow


def show_seats(
    parent: QWidget, client: PlayerClient, assign_seat: Callable[[str, str], None]
) -> None:
    """Open the dialog in which a bot takes over a seat, or a person takes one back."""
    rows = []
    for seat, player in enumerate(client.scenario.seats):
        row = PlayerRow(client.ruleset.bots)
        row.show_player(player, seat)
        row.name.setReadOnly(True)
        row.colour.blockSignals(True)
        row.edited.connect(lambda _, bot, id_=player.id: assign_seat(id_, bot))
        rows.append(row)
    InfoDialog(
        parent,
        "Who plays",
        in_scroll_area(framed(column(*rows, STRETCH, spacing=0))),
        size=(400, 130 + 36 * len(rows)),
    )
