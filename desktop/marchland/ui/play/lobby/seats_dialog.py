"""The dialog “Who plays”, which changes seats during a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.engine.client import PlayerClient
from marchland.ui.dialogs import InfoDialog
from marchland.ui.play.lobby.seat_row import ELSEWHERE, offer_friend, short_waits_box
from marchland.ui.widgets.factories import STRETCH, column, framed, in_scroll_area
from marchland.ui.widgets.player_row import PlayerRow


def show_seats(
    parent: QWidget,
    client: PlayerClient,
    give_to_friend: Callable[[str], None],
    shorten_waits: Callable[[], None] | None,
) -> None:
    """Open the dialog in which a seat goes to a bot, a person here or a friend elsewhere.

    With `shorten_waits` it offers the house rule that saves sendings, and calls that on closing.
    """
    option = client.ruleset.short_waits
    box = short_waits_box(option) if option and shorten_waits else None

    def assign(player: str, _: str, holder: str) -> None:
        if holder == ELSEWHERE:
            give_to_friend(player)
        else:
            client.assign_seat(player, holder)
        if box:
            box.setVisible(bool(client.elsewhere))

    rows = []
    for seat, player in enumerate(client.scenario.seats):
        row = PlayerRow(client.ruleset.bots)
        offer_friend(row)
        row.show_player(player, seat)
        row.seat.choose(ELSEWHERE if player.id in client.elsewhere else player.bot)
        row.name.setReadOnly(True)
        row.colour.blockSignals(True)
        row.edited.connect(partial(assign, player.id))
        rows.append(row)
    seats = in_scroll_area(framed(column(*rows, STRETCH, spacing=0)))
    parts = [seats, box] if box else [seats]
    dialog = InfoDialog(parent, "Who plays", *parts, size=(430, 164 + 36 * len(rows)))
    if box and shorten_waits:
        box.setVisible(bool(client.elsewhere))
        dialog.finished.connect(
            lambda: shorten_waits() if box.isChecked() and client.elsewhere else None
        )
