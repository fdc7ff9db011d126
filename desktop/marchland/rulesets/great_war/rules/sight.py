"""The zones whose forces a nation sees."""

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.state import View


def watched_zones(board: Board, viewer: str) -> set[str]:
    """Return its side's land, the zones of their forces, all beside those, and what it scouted."""
    if viewer not in board.nations:
        return set()
    static, side = board.static, [viewer, *board.allies[viewer]]
    posts = {zone for nation in side for zone in board.lands[nation]}
    posts.update(
        zone
        for nation in side
        for zone, stack in board.nations[nation].forces.items()
        if any(static.type_of(model).role != "merchant" for model in stack.units)
    )
    return posts.union(board.nations[viewer].scouted, *(static.neighbours[it] for it in posts))


def unseen_zones(board: Board) -> frozenset[str]:
    """Return the zones that a nation's view tells nothing of. A spy reveals his target's land."""
    view = board.state
    if not isinstance(view, View) or not view.viewer:
        return frozenset()
    spied = (board.lands[it.target] for it in view.reports if it.focus == "military")
    return frozenset(board.static.places).difference(watched_zones(board, view.viewer), *spied)
