"""Who won a game, why, and how the others finished, for the panels."""

from marchland.engine.client import PlayerClient
from marchland.engine.house_rules.text import full_stop
from marchland.engine.interface.reporter import Score
from marchland.engine.story.rounds import scores_of
from marchland.ui.play.turn_screen import Standings


def winner_text(client: PlayerClient) -> str:
    """Return who won, such as “France wins”."""
    return client.referee.teams.winner_text(client.result.winners if client.result else ())


def reason_text(client: PlayerClient) -> str:
    """Return why a finished game was won."""
    assert client.result
    return full_stop(client.result.reason.strip())


def final_standings(client: PlayerClient, standings: Standings) -> Standings:
    """Return the standings of a finished game: the winners first, and the first to go out last."""
    assert client.result
    winners, scores = client.result.winners, scores_of(client.rules, client.view)
    fallen = [it.player for step in client.history for it in step.events if it.kind == "out"]

    def rank(player: str) -> tuple[bool, int, Score]:
        lasted = fallen.index(player) if player in fallen else len(fallen)
        return player in winners, lasted, scores.get(player, ())

    order = sorted(standings.rows, key=rank, reverse=True)
    return standings._replace(rows={player: standings.rows[player] for player in order})
