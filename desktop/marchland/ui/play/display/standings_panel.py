"""The table of players and their figures."""

from collections.abc import Collection

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLabel, QWidget

from marchland.engine.client import PlayerClient
from marchland.engine.house_rules.teams import Teams
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.player_style import player_styles_of
from marchland.ui.play.turn_screen import Standings
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import (
    STRETCH,
    column,
    framed,
    label,
    number_label,
    replace_widgets,
    row,
    set_style_property,
    tooltip,
)

_LEAST_COLUMN, _TEAM_WIDTH = 24, 58


class StandingsPanel(QWidget):
    """The players in turn order, with their teams and the one to act shaded."""

    def __init__(self) -> None:
        super().__init__()
        self._rows = column(spacing=0)
        self._shown: object = None
        self.setLayout(self._rows)

    def show_standings(
        self, client: PlayerClient, standings: Standings, shaded: Collection[str]
    ) -> None:
        scenario, teams = client.scenario, client.referee.teams
        if self._shown == (shown := (scenario.players, client.elsewhere, standings, shaded)):
            return
        self._shown = shown
        player_styles = player_styles_of(scenario.players)
        widths = _widths(standings)
        header = row(
            label("Players", "heading"),
            STRETCH,
            *(
                number_label(name, width, "muted")
                for name, width in zip(standings.columns, widths, strict=True)
            ),
            spacing=4,
        )
        header.setContentsMargins(0, 0, 6, 3)
        lines = [framed(header)]
        for id_, figures in standings.rows.items():
            player = scenario.by_id[id_]
            name = ElidedLabel(player.title, "strong" if id_ in shaded else "")
            name.setEnabled(figures is not None)
            cells = (
                [number_label("out", _LEAST_COLUMN, "muted")]
                if figures is None
                else [
                    number_label(str(value), width)
                    for value, width in zip(figures, widths, strict=True)
                ]
            )
            parts = row(
                emblem_label(player_styles[id_]),
                name,
                *([_team_tag(teams, id_)] if teams.team_of(id_) else []),
                label("bot" if player.bot else "away" * _is_away(client, id_), "muted"),
                *cells,
                spacing=4,
            )
            parts.setContentsMargins(3, 3, 6, 3)
            lines.append(framed(parts, "row"))
            set_style_property(lines[-1], "chosen", id_ in shaded)
        replace_widgets(self._rows, lines)


def _team_tag(teams: Teams, player: str) -> QLabel:
    name = teams.side_name(player).removeprefix("Team ")
    tag = label(role="heading")
    tag.setText(
        QFontMetrics(font(11, bold=True)).elidedText(name, Qt.TextElideMode.ElideRight, _TEAM_WIDTH)
    )
    tag.setContentsMargins(0, 0, 3, 0)
    tag.setToolTip(tooltip(f"{teams.side_name(player)}: {teams.side_title(player)}"))
    return tag


def _widths(standings: Standings) -> list[int]:
    rows = [figures for figures in standings.rows.values() if figures is not None]
    return [
        max(_LEAST_COLUMN, *(round(text_width(str(cell), font(13))) + 4 for cell in cells))
        for cells in zip(standings.columns, *rows, strict=True)
    ]


def _is_away(client: PlayerClient, seat: str) -> bool:
    # A guest's own seat is elsewhere while the host has its action.
    return seat in client.elsewhere and not client.is_guest
