"""Where a pawn could land next, estimated quickly enough to ask of every square."""

from marchland.rulesets.world_war_x.rules import movement
from marchland.rulesets.world_war_x.rules.board import Board


class LandingSquares:
    """Where one player's pawn could land, with the squares owned as they are now."""

    def __init__(self, board: Board, player: str) -> None:
        self._board, self._player = board, player
        occupied = (*board.state.squares, *board.state.armies)
        self._hostile = {at for at in occupied if board.is_hostile(at, player)}
        self._known: dict[str, list[list[str]]] = {}

    def goals(self, start: str) -> list[list[str]]:
        """Return the squares to land on, for each face of the die."""
        if start not in self._known:
            board, faces = self._board, range(1, self._board.static.tables.move_die + 1)
            self._known[start] = (
                [list(movement.routes(board, self._player, face, start)) for face in faces]
                if board.static.options["straight_moves"] or board.is_truce
                else self._walk(start)
            )
        return self._known[start]

    def _walk(self, start: str) -> list[list[str]]:
        """Estimate `goals` by walks that never turn straight back. Unlike moves, they may loop."""
        static, hostile = self._board.static, self._hostile
        graph, may_stop = self._board.land.graph, static.options["stop_to_attack"]
        die, costs = static.tables.move_die, static.step_costs
        # By the steps taken, each square with the one before it, if there is only one.
        layers: list[dict[str, str]] = [{start: ""}, *({} for _ in range(2 * die))]
        met, goals = dict[str, str](), []
        for taken in range(die):
            layer = layers[taken + 1]
            for at, behind in layers[taken].items():
                if at == start or at not in hostile:
                    for to in graph[at]:
                        if to not in (behind, start):
                            reached = layers[taken + costs[to]] if to in costs else layer
                            reached[to] = "" if to in reached else at
            if may_stop:
                met |= {at: "" for at in layer if at in hostile}
            goals.append([*(met | layer)])
        return goals
