"""The panel in which an item is bought or used."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton

from marchland.render.styles.player_style import PlayerStyle
from marchland.rulesets.world_war_x.rules import military_store
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.pieces import ITEM_SYMBOLS
from marchland.rulesets.world_war_x.state import Item
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import pluralise
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import STRETCH, button, column, label, row, tooltip

_NAMES: dict[Item, str] = {
    "terrorist": "Terrorist",
    "mine": "Mine",
    "ammunition": "Nuke",
    "base": "Base",
}


class StoreChoice(NamedTuple):
    """A button of the store: buying an item or, with `is_use`, using it."""

    item: Item
    is_use: bool = False


def effect_of(board: Board, item: Item) -> str:
    """Return a sentence on what an item does."""
    tables = board.static.tables
    return {
        "terrorist": "Turns any conquered square into a camp, after "
        f"{pluralise(tables.training_turns, 'turn')} of training.",
        "mine": f"Whoever attacks its square loses {tables.mine_losses:,} troops first.",
        "ammunition": "Wipes out any square, and turns the conquered ones beside it into camps.",
        "base": "Lets you fire nukes while you hold its square as conquered.",
    }[item]


class StorePanel(QFrame):
    """The one purchase or strike that may end a turn. A line explains whichever is pointed at."""

    def __init__(
        self,
        board: Board,
        player: str,
        player_style: PlayerStyle,
        picked: StoreChoice | None,
        pick: Callable[[StoreChoice], None],
    ) -> None:
        super().__init__()
        self._board, self._player = board, player
        self._notes: dict[QObject, str] = {}
        self._usual = (
            effect_of(self._board, picked.item)
            if picked
            else "Buy or use one item, or just end your turn."
        )
        self._note = label(self._usual, "muted", wrap=True)
        self._note.setFixedHeight(2 * self._note.fontMetrics().lineSpacing() + 2)
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, (choice, text, reason) in enumerate(self._offers()):
            widget = self._button(choice, text, reason, player_style)
            widget.setChecked(choice == picked)
            widget.clicked.connect(partial(lambda chosen, _=False: pick(chosen), choice))
            grid.addWidget(widget, *divmod(place, 2))
        heading = row(
            label("Store", "heading"), STRETCH, label(dollars(board.cash(player)), "strong")
        )
        self.setLayout(column(heading, grid, self._note, spacing=4))

    def _offers(self) -> list[tuple[StoreChoice, str, str]]:
        """Return each choice with its text, and the reason if it is unavailable."""
        board, player = self._board, self._player
        power, offers = board.state.powers[player], []
        for item, price in board.static.prices.items():
            reason = military_store.why_not_afford(board, player, item)
            if not (reason or military_store.sites(board, player, item)):
                reason = f"There is no square for {military_store.ITEM_NAMES[item]}."
            offers.append((StoreChoice(item), f"{_NAMES[item]} {dollars(price)}", reason))
        if power.terrorists:
            reason = military_store.why_no_terrorist(board, player)
            offers.append((StoreChoice("terrorist", is_use=True), "Send terrorist", reason))
        if power.ammunition:
            offers.append(
                (
                    StoreChoice("ammunition", is_use=True),
                    "Fire nuke",
                    military_store.why_no_nuke(board, player),
                )
            )
        return offers

    def _button(
        self, choice: StoreChoice, text: str, reason: str, player_style: PlayerStyle
    ) -> QPushButton:
        widget = button(text, role="item")
        widget.setIcon(emblem(player_style, ITEM_SYMBOLS[choice.item]))
        widget.setIconSize(EMBLEM_SIZE)
        widget.setCheckable(choice.is_use or choice.item in military_store.PLACED_ITEMS)
        widget.setEnabled(not reason)
        widget.setMinimumWidth(1)
        caveat = (
            ""
            if choice.is_use
            else military_store.why_useless(self._board, self._player, choice.item)
        )
        self._notes[widget] = reason or caveat or effect_of(self._board, choice.item)
        widget.setToolTip(tooltip(effect_of(self._board, choice.item)))
        widget.installEventFilter(self)
        return widget

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._note.setText(self._notes[watched])
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._note.setText(self._usual)
        return False
