"""The card that announces the result of a game."""

from marchland.engine.game import Game
from marchland.render.styles.player_style import player_styles_of
from marchland.text import join_words, pluralise
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.display.floating_card import FloatingCard
from marchland.ui.play.display.standings_panel import StandingsPanel
from marchland.ui.play.turn_screen import Standings
from marchland.ui.shell.commands import Commands
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import STRETCH, button, column, label, row

_WIDTH = 420
_MOST_LISTED = 10


def winner_text(game: Game) -> str:
    """Return who won, such as “France wins”."""
    winners = game.result.winners if game.result else ()
    names = [game.scenario.by_id[player].title for player in winners]
    return f"{join_words(names) or 'Nobody'} {'share the win' if len(names) > 1 else 'wins'}"


class ResultCard(FloatingCard):
    """The end of a game, over the map: who won and why, and how everyone finished."""

    def __init__(
        self, canvas: Canvas, game: Game, standings: Standings, commands: Commands
    ) -> None:
        super().__init__(canvas, _WIDTH, depth=0.35)
        assert game.result
        winners, player_styles = game.result.winners, player_styles_of(game.scenario.players)
        ranked = sorted(standings.rows.items(), key=lambda r: (r[0] not in winners, r[1] is None))
        table = StandingsPanel()
        table.show_standings(
            game.scenario, Standings(standings.columns, dict(ranked[:_MOST_LISTED])), winners
        )
        rolls = sum(len(step.rolls) for step in game.history)
        facts = [pluralise(game.rules.round(game.state), "round"), pluralise(rolls, "roll")]
        facts.append("real dice" if game.has_real_dice else f"seed {game.dice.seed}")
        self.setLayout(
            column(
                row(*(emblem_label(player_styles[id_]) for id_ in winners[:_MOST_LISTED]), STRETCH),
                label(winner_text(game), "banner" if len(winners) < 3 else "title", wrap=True),
                label(f"{game.result.reason.rstrip('.')}.", wrap=True),
                8,
                table,
                8,
                label(" · ".join(facts), "muted"),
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
