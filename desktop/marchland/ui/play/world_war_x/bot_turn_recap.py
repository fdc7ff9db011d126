"""What bots did to a person since their last move, which soon scrolls out of the history."""

from marchland.engine.client import PlayerClient
from marchland.rulesets.world_war_x.rules.board import Board

_MOST = 3


def recap(client: PlayerClient, board: Board, person: str) -> str:
    own = {region for region, square in board.state.squares.items() if square.owner == person}
    news: list[str] = []
    for step in reversed(client.history[1:]):
        if step.player == person and any(e.kind in ("move", "stuck") for e in step.events):
            break
        if step.player == person or not client.scenario.by_id[step.player].bot:
            continue
        fought = any(e.kind in ("war", "defeat") and e.player == person for e in step.events)
        news[:0] = [
            event.text
            for event in step.events
            if event.kind == "nuke"
            or (event.kind == "war" and fought)
            or (event.kind == "terror" and event.regions[0] in own)
        ]
    more = " The history has more." * (len(news) > _MOST)
    return f"Since your last turn: {'. '.join(news[:_MOST])}.{more}" if news else ""
