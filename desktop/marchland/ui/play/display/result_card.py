"""The card that announces the result of a game."""

from marchland.engine.client import PlayerClient
from marchland.engine.house_rules.text import full_stop
from marchland.render.styles.player_style import player_styles_of
from marchland.text import join_words, pluralise
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.display.floating_card import FloatingCard
from marchland.ui.play.display.standings_panel import StandingsPanel
from marchland.ui.play.turn_screen import Standings
from marchland.ui.shell.command_binding import Commands
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import STRETCH, button, column, label, row

_WIDTH = 420
_MOST_LISTED = 10


def winner_text(client: PlayerClient) -> str:
    """Return who won, such as “France wins”."""
    winners = client.result.winners if client.result else ()
    names = client.referee.teams.winner_names(winners)
    return f"{join_words(names) or 'Nobody'} {'share the win' if len(names) > 1 else 'wins'}"


def reason_text(client: PlayerClient) -> str:
    """Return why a finished game was won."""
    assert client.result
    return full_stop(client.result.reason.strip())


class ResultCard(FloatingCard):
    """The end of a game, over the map: who won and why, and how everyone finished.

    `dice` is a line on the rolls and where they came from.
    """

    def __init__(
        self,
        canvas: Canvas,
        client: PlayerClient,
        standings: Standings,
        dice: str,
        commands: Commands,
    ) -> None:
        super().__init__(canvas, _WIDTH, depth=0.35)
        assert client.result
        winners, player_styles = client.result.winners, player_styles_of(client.scenario.players)
        ranked = sorted(standings.rows.items(), key=lambda r: (r[0] not in winners, r[1] is None))
        table, sides = StandingsPanel(), len(client.referee.teams.winner_names(winners))
        table.show_standings(
            client, Standings(standings.columns, dict(ranked[:_MOST_LISTED])), winners
        )
        self.setLayout(
            column(
                row(*(emblem_label(player_styles[id_]) for id_ in winners[:_MOST_LISTED]), STRETCH),
                label(winner_text(client), "banner" if sides < 3 else "title", wrap=True),
                label(reason_text(client), wrap=True),
                8,
                table,
                8,
                label(f"{pluralise(client.round, 'round')} · {dice}", "muted"),
                row(
                    STRETCH,
                    button("See the map", self.hide),
                    button("Look back", commands["mode.review"].trigger),
                    button("Play again", commands["game.new"].trigger, "primary"),
                ),
                margin=22,
            )
        )
        self.show()
