"""The Setup tab: the ruleset, its players and options."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QPushButton, QWidget

from marchland.engine.house_rules.edits import with_team
from marchland.engine.scenario import Player
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets import rulesets
from marchland.text import possessive
from marchland.ui.documents.document import Document
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.panels.players import PlayerList, edit_player
from marchland.ui.editor.setup_edits import with_ruleset
from marchland.ui.forms.option_form import OptionForm
from marchland.ui.play.lobby.team_choice import team_choices
from marchland.ui.play.ruleset_screens import screens_of, setup_tools_of
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.key_names import shortcut_name
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    escape_mnemonics,
    framed,
    in_scroll_area,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.inputs import Combo, Spin
from marchland.ui.widgets.nation_picker import NationPicker

_MOST_SAVINGS = 1_000_000
# More than this scroll by themselves, or the units would be far out of sight.
_PLAYERS_IN_SIGHT = 8


class SetupPanel(QWidget):
    """The ruleset, its options, the players and the units to place."""

    def __init__(self, document: Document, brush: BrushSettings, commands: Commands) -> None:
        super().__init__()
        self._document, self._brush, self._commands = document, brush, commands
        self.ruleset = Combo(
            [("", "None: only a map"), *((id_, r.name) for id_, r in rulesets().items())]
        )
        self.ruleset.setAccessibleName("Ruleset")
        self.ruleset.activated.connect(self._choose_ruleset)
        self.propose = button("Set up for me", commands["edit.propose"].trigger)
        self.propose.setToolTip("Keep what you have set up, and supply what is missing")
        self.players = PlayerList(document, brush)
        self._player_area = in_scroll_area(self.players)
        self.team, self._team_label = Combo(), ElidedLabel()
        self.team.setAccessibleName("Team")
        self.team.setFixedWidth(136)
        self.team.activated.connect(self._choose_team)
        team_row = row(self._team_label, self.team)
        team_row.setStretch(0, 1)
        self._team = framed(team_row)
        self.add_player = button("Add a player", commands["edit.add_player"].trigger)
        self.tables = button("", commands["edit.tables"].trigger)
        self.lab = button("Is it fair?", commands["edit.lab"].trigger)
        self.lab.setToolTip(
            f"Let bots play it many times in the balance lab ({shortcut_name('edit.lab')})"
        )
        self.make_fair = button("Make it fair", commands["edit.make_fair"].trigger)
        self.make_fair.setToolTip("Let bots play it, and even out the start by their wins")
        self.savings = Spin(0, _MOST_SAVINGS)
        self.savings.setFixedWidth(124)
        self.savings.setAccessibleName("Starting savings")
        self.savings.valueChanged.connect(self._set_savings)
        self.pieces: dict[str, QPushButton] = {}
        self.options: OptionForm | None = None
        self._shown_pieces: object = None
        self._shown_ruleset = self._shown_player = ""
        self._piece_flow, self._options_slot = FlowLayout(4), column()
        self._start_heading = ElidedLabel(role="heading")
        self.nation, self._nation_summary = NationPicker(), label(role="muted", wrap=True)
        self.nation.activated.connect(self._choose_nation)
        self.minor = QCheckBox("A minor nation, with no seat")
        self.minor.clicked.connect(self._set_minor)
        self._nation = framed(column(row(label("Nation"), 6, self.nation), self._nation_summary))
        self._units = framed(self._piece_flow)
        self._money = framed(row(label("Savings"), STRETCH, self.savings))
        self._start = framed(
            column(
                8,
                self._start_heading,
                self._nation,
                self.minor,
                self._units,
                self._money,
            )
        )
        self._rules = framed(column(8, self._options_slot))
        self.setLayout(
            column(
                row(label("Ruleset"), 6, self.ruleset),
                self.tables,
                8,
                label("Players", "heading"),
                self._player_area,
                self._team,
                row(self.add_player, self.propose),
                row(self.lab, self.make_fair),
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
        heights = [it.sizeHint().height() for it in self.players.rows.values()]
        self._player_area.setFixedHeight(sum(heights[:_PLAYERS_IN_SIGHT]))
        if player and player.id != self._shown_player and player.id in self.players.rows:
            self._shown_player, chosen = player.id, self.players.rows[player.id]
            QTimer.singleShot(
                0, chosen, partial(self._player_area.ensureWidgetVisible, chosen, 0, 0)
            )
        self._rules.setVisible(ruleset is not None)
        self.tables.setVisible(bool(ruleset and screens_of(ruleset).tables))
        for widget in (self.lab, self.make_fair):
            widget.setVisible(len(scenario.seats) > 1)
        self._start.setVisible(player is not None)
        if ruleset and self._shown_ruleset != ruleset.id:
            self._shown_ruleset, self.options = ruleset.id, OptionForm(ruleset.options)
            self.options.edited.connect(self._set_option)
            replace_widgets(self._options_slot, [self.options])
            self.tables.setText(f"{escape_mnemonics(screens_of(ruleset).tables_title)}…")
        if ruleset and self.options:
            self.options.show_values(scenario.options)
        self._show_team(player)
        if player:
            self._show_start(player)

    def _show_team(self, player: Player | None) -> None:
        scenario, ruleset = self._document.scenario, self._document.ruleset
        has_teams = ruleset and ruleset.house_rules.takes("teams")
        is_offered = player and not player.minor and (len(scenario.seats) > 2 or player.team)
        self._team.setVisible(bool(has_teams and is_offered))
        if player:
            self._team_label.setText(f"{possessive(player.title)} team")
            self.team.offer(team_choices(scenario))
            self.team.choose(player.team)

    def _choose_team(self) -> None:
        if player := self._brush.player:
            team = self.team.currentData()
            self._document.change("Change team", lambda it: with_team(it, [player.id], team))

    def _show_start(self, player: Player) -> None:
        ruleset = self._document.ruleset
        offered = setup_tools_of(ruleset)
        nations = ruleset.nations(self._document.scenario) if ruleset else ()
        lead = "Place units for" if "units" in offered else "The start of"
        self._start_heading.setText(f"{lead} {player.title}".upper())
        self._nation.setVisible(bool(nations))
        self.nation.show_nations(nations, player.nation)
        self._nation_summary.setText(self.nation.summary)
        self.minor.setVisible(bool(ruleset and ruleset.has_minors) or player.minor)
        self.minor.setChecked(player.minor)
        self._money.setVisible("money" in offered)
        self.savings.show_value(player.money)
        self._units.setVisible("units" in offered)
        self._show_pieces(player.id)

    def _show_pieces(self, player: str) -> None:
        player_style, pieces = (
            player_styles_of(self._document.scenario.players)[player],
            self._brush.pieces,
        )
        if self._shown_pieces != (player_style, pieces):
            self._shown_pieces, self.pieces = (player_style, pieces), {}
            for piece in pieces:
                widget = self.pieces[piece.id] = button(
                    piece.name, partial(self._choose_piece, piece.id)
                )
                widget.setIcon(emblem(player_style, piece.symbol))
                widget.setIconSize(EMBLEM_SIZE)
                widget.setCheckable(True)
                widget.setMinimumWidth(136)
            replace_widgets(self._piece_flow, self.pieces.values())
        chosen = self._brush.piece if self._commands["tool.units"].isChecked() else None
        for id_, widget in self.pieces.items():
            widget.setChecked(chosen is not None and id_ == chosen.id)

    def _choose_piece(self, piece: str) -> None:
        self._brush.choose_piece(piece)
        self._commands["tool.units"].trigger()

    def _choose_ruleset(self) -> None:
        chosen, inactive = self.ruleset.currentData(), self._document.inactive_setups
        self._document.change("Choose ruleset", lambda it: with_ruleset(it, chosen, inactive))

    def _set_option(self, key: str, value: object) -> None:
        self._document.change(
            "Change option",
            lambda scenario: replace(scenario, options=scenario.options | {key: value}),
            key,
        )

    def _choose_nation(self) -> None:
        if (player := self._brush.player) and (ruleset := self._document.ruleset):
            self._document.change(
                "Choose nation",
                lambda scenario: ruleset.with_nation(
                    scenario, player.id, self.nation.currentData()
                ),
            )

    def _set_minor(self, is_minor: bool) -> None:
        if player := self._brush.player:
            edit_player(self._document, player.id, "minor", is_minor)

    def _set_savings(self, money: int) -> None:
        if player := self._brush.player:
            edit_player(self._document, player.id, "money", money)
