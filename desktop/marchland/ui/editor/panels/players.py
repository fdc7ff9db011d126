"""The list of players in the Setup tab."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from marchland.engine.pictures import pictures_in
from marchland.render.styles.player_style import player_styles_of
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.widgets.factories import column, icon_button, replace_widgets, set_style_property
from marchland.ui.widgets.picture_chooser import choose_picture
from marchland.ui.widgets.player_row import PlayerRow

_STEP_NAMES = {
    "name": "Rename player",
    "colour": "Change colour",
    "flag": "Change flag",
    "bot": "Change seat",
    "minor": "Change seat",
    "money": "Set savings",
}


def edit_player(document: Document, player: str, field: str, value: object) -> None:
    document.change(
        _STEP_NAMES[field],
        lambda scenario: scenario.with_player(replace(scenario.by_id[player], **{field: value})),
        None if field == "flag" else player,
    )


class PlayerList(QWidget):
    """A row for each player. The shaded one is the player that the tools paint for."""

    finished_typing = Signal()

    def __init__(self, document: Document, brush: BrushSettings) -> None:
        super().__init__()
        self._document, self._brush = document, brush
        self.rows: dict[str, PlayerRow] = {}
        self._ruleset = ""
        self._column = column(spacing=0)
        self.setLayout(self._column)
        document.changed.connect(self._refresh)
        brush.changed.connect(self._refresh)

    def _refresh(self) -> None:
        scenario, chosen = self._document.scenario, self._brush.player
        if list(self.rows) != list(scenario.by_id) or self._ruleset != scenario.ruleset:
            self.rows, self._ruleset = (
                {player: self._row(player) for player in scenario.by_id},
                scenario.ruleset,
            )
            replace_widgets(self._column, self.rows.values())
        player_styles = player_styles_of(scenario.players)
        for player in scenario.players:
            self.rows[player.id].show_player(player, player_styles[player.id].seat)
            self.rows[player.id].seat.setEnabled(not player.minor)
            self.rows[player.id].seat.setItemText(0, "Minor" if player.minor else "Person")
            set_style_property(self.rows[player.id], "chosen", player is chosen)

    def _row(self, player: str) -> PlayerRow:
        def remove() -> None:
            if game := self._document.ruleset:
                self._document.change("Remove player", lambda it: game.without_player(it, player))

        ruleset = self._document.ruleset
        widget = PlayerRow(ruleset.bots if ruleset else ())
        widget.parts.addWidget(icon_button("close", "Remove this player", remove))
        widget.edited.connect(partial(edit_player, self._document, player))
        widget.touched.connect(partial(self._brush.choose_player, player))
        widget.name.returnPressed.connect(self.finished_typing)
        widget.colour.setToolTip("Colour and flag")
        widget.colour.menu_opening.connect(partial(self._offer_flag, player))
        return widget

    def _offer_flag(self, player: str, menu: QMenu) -> None:
        set_flag = partial(edit_player, self._document, player, "flag")

        def choose() -> None:
            in_use = pictures_in(self._document.scenario)
            if picture := choose_picture(self, "Choose a picture for the flag", in_use):
                set_flag(picture)

        menu.addSeparator()
        menu.addAction("Flag from a picture…").triggered.connect(choose)
        if self._document.scenario.by_id[player].flag:
            menu.addAction("Remove the flag").triggered.connect(lambda: set_flag(""))
