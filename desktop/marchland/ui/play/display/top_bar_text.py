"""Fills the top bar in play: whose turn it is, a hint, and the main button."""

from marchland.engine.client import PlayerClient
from marchland.engine.scenario import Player
from marchland.text import possessive
from marchland.ui.play.display.result_text import winner_text
from marchland.ui.play.lobby.panel import Lobby
from marchland.ui.play.turn_screen import Prompt, TurnScreen
from marchland.ui.shell.top_bar import TopBar
from marchland.ui.widgets.style import theme


def show_lobby(bar: TopBar, lobby: Lobby) -> None:
    bar.show_turn("")
    bar.hint.setText("Read the briefing, choose who plays, and start")
    bar.show_primary("Start the game  ↵", enabled=lobby.is_ready)


def show_game(bar: TopBar, client: PlayerClient, turn: TurnScreen) -> None:
    if (result := client.result) and not client.is_by_mail:
        winners = [client.scenario.by_id[player] for player in result.winners]
        bar.show_turn(winner_text(client), winners[0].colour if winners else theme().muted)
        bar.hint.setText(result.reason)
        _show_button(bar, "See the result")
    elif client.has_curtain or client.is_by_mail:
        prompt, sitter = turn.prompt(), client.scenario.by_id.get(client.player or "")
        bar.show_turn(prompt.status, sitter.colour if sitter else theme().muted)
        bar.hint.setText(prompt.hint)
        _show_button(bar, prompt.button)
    elif actor := client.actor:
        prompt = turn.prompt()
        if turn.pauses_bots:
            prompt = prompt._replace(hint="You can still undo, or let the bot play", button="Go on")
        elif actor.bot:
            prompt = prompt._replace(hint="The bot is playing", button="")
        bar.show_turn(f"{actor.title} {prompt.status}", actor.colour)
        teams = client.referee.teams
        team = f" · {teams.side_name(actor.id)}" if teams.team_of(actor.id) else ""
        bar.hint.setText(f"{client.rules.round_name(client.round)}{team} · {prompt.hint}")
        _show_button(bar, prompt.button)


def show_hand_over(
    bar: TopBar, client: PlayerClient, player: Player, prompt: Prompt, *, is_new: bool
) -> None:
    bar.show_turn(f"{player.title} {prompt.status}", player.colour)
    hint = f"It is {possessive(player.title)} turn" if is_new else "Since your last turn"
    bar.hint.setText(f"{client.rules.round_name(client.round)} · {hint}")
    _show_button(bar, (prompt.opening or "Begin my turn") if is_new else "Back to my turn")


def show_apart(bar: TopBar, client: PlayerClient, prompt: Prompt) -> None:
    """Say that the turn is with somebody elsewhere, or ready to be sent there."""
    actor = None if client.is_guest else client.actor
    bar.show_turn(prompt.status, actor.colour if actor else theme().muted)
    bar.hint.setText(prompt.hint)
    _show_button(bar, prompt.button, idle="Not your turn")


def show_result_card(bar: TopBar) -> None:
    bar.show_primary("Game over", enabled=False)


def show_moment(bar: TopBar) -> None:
    """Offer to skip a battle or a banner. The rest of the bar would give the outcome away."""
    bar.hint.setText("Space hurries this along")
    _show_button(bar, "Skip")


def show_seat_offer(bar: TopBar) -> None:
    bar.show_turn("")
    bar.hint.setText("The bots are waiting: take over a seat, or just watch")
    bar.show_primary("Paused", enabled=False)


def _show_button(bar: TopBar, text: str, idle: str = "Please wait") -> None:
    bar.show_primary(f"{text}  ↵" if text else idle, enabled=bool(text))
