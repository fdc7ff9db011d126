from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton, QWidget

from marchland.render.livery import liveries_of
from marchland.rulesets import rulesets
from marchland.ui.commands import Commands
from marchland.ui.document import Document
from marchland.ui.editor.brush import Brush
from marchland.ui.editor.panels.players import PlayerList, edit_player
from marchland.ui.editor.setup_edits import with_ruleset
from marchland.ui.widgets.basic import (
    STRETCH,
    Combo,
    Spin,
    button,
    column,
    framed,
    label,
    refill,
    row,
)
from marchland.ui.widgets.elided import ElidedLabel
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.flow import FlowLayout
from marchland.ui.widgets.option_form import OptionForm

_MOST_SAVINGS = 1_000_000


class SetupPanel(QWidget):
    """The ruleset, its options, the players and the units to place."""

    def __init__(self, document: Document, brush: Brush, commands: Commands) -> None:
        super().__init__()
        self._document, self._brush, self._commands = document, brush, commands
        self.ruleset = Combo(
            [("", "None: only a map"), *((id_, r.name) for id_, r in rulesets().items())]
        )
        self.ruleset.setAccessibleName("Ruleset")
        self.ruleset.activated.connect(self._choose_ruleset)
        self.propose = button("Set up for me", commands["edit.propose"].trigger)
        self.propose.setToolTip("Give every player a fair homeland and the same forces")
        self.players = PlayerList(document, brush)
        self.add_player = button("Add a player", commands["edit.add_player"].trigger)
        self.tables = button("Unit table…", commands["edit.tables"].trigger)
        self.savings = Spin(0, _MOST_SAVINGS)
        self.savings.setFixedWidth(124)
        self.savings.setAccessibleName("Starting savings")
        self.savings.valueChanged.connect(self._set_savings)
        self.pieces: dict[str, QPushButton] = {}
        self.options: OptionForm | None = None
        self._shown_pieces: object = None
        self._shown_ruleset = ""
        self._piece_flow, self._options_slot = FlowLayout(4), column()
        self._start_heading = ElidedLabel(role="heading")
        self._start = framed(
            column(
                8,
                self._start_heading,
                framed(self._piece_flow),
                row(label("Savings"), STRETCH, self.savings),
            )
        )
        self._rules = framed(
            column(8, label("Options", "heading"), self._options_slot, self.tables)
        )
        self.setLayout(
            column(
                row(label("Ruleset"), 6, self.ruleset),
                8,
                label("Players", "heading"),
                self.players,
                row(self.add_player, self.propose),
                self._start,
                self._rules,
                STRETCH,
                margin=14,
            )
        )
        document.changed.connect(self._refresh)
        brush.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scenario, ruleset, player = (
            self._document.scenario,
            self._document.ruleset,
            self._brush.player,
        )
        self.ruleset.choose(scenario.ruleset)
        self._rules.setVisible(ruleset is not None)
        self._start.setVisible(player is not None)
        if ruleset and self._shown_ruleset != ruleset.id:
            self._shown_ruleset, self.options = ruleset.id, OptionForm(ruleset.options)
            self.options.edited.connect(self._set_option)
            refill(self._options_slot, [self.options])
        if ruleset and self.options:
            self.options.show_values(scenario.options)
        if player:
            self._start_heading.setText(f"Place units for {player.title}".upper())
            self.savings.show_value(player.money)
            self._show_pieces(player.id)

    def _show_pieces(self, player: str) -> None:
        livery, pieces = liveries_of(self._document.scenario.players)[player], self._brush.pieces
        if self._shown_pieces != (livery, pieces):
            self._shown_pieces, self.pieces = (livery, pieces), {}
            for piece in pieces:
                widget = self.pieces[piece.id] = button(
                    piece.name, partial(self._choose_piece, piece.id)
                )
                widget.setIcon(emblem(livery, piece.symbol))
                widget.setIconSize(EMBLEM_SIZE)
                widget.setCheckable(True)
                widget.setMinimumWidth(136)
            refill(self._piece_flow, self.pieces.values())
        chosen = self._brush.piece if self._commands["tool.units"].isChecked() else None
        for id_, widget in self.pieces.items():
            widget.setChecked(chosen is not None and id_ == chosen.id)

    def _choose_piece(self, piece: str) -> None:
        self._brush.choose_piece(piece)
        self._commands["tool.units"].trigger()

    def _choose_ruleset(self) -> None:
        self._document.change(
            "Choose ruleset", lambda scenario: with_ruleset(scenario, self.ruleset.currentData())
        )

    def _set_option(self, key: str, value: object) -> None:
        self._document.change(
            "Change option",
            lambda scenario: replace(scenario, options=scenario.options | {key: value}),
            key,
        )

    def _set_savings(self, money: int) -> None:
        if player := self._brush.player:
            edit_player(self._document, player.id, "money", money)
