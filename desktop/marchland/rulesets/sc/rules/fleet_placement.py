"""Assigns starting seas to fleets, which must start apart."""

from collections.abc import Sequence

from marchland.rulesets.sc.rules.board import Board


def match_seas(choices: Sequence[Sequence[str]]) -> dict[str, int]:
    """Match as many fleets as possible to a sea each. Return, by sea, the index of its fleet."""
    holder: dict[str, int] = {}

    def place(fleet: int, tried: set[str]) -> bool:
        for sea in choices[fleet]:
            if sea not in tried:
                tried.add(sea)
                if sea not in holder or place(holder[sea], tried):
                    holder[sea] = fleet
                    return True
        return False

    for fleet in range(len(choices)):
        place(fleet, set())
    return holder


def starting_seas(board: Board, player: str) -> list[str]:
    """Return where a player's ships may start. Seas that no waiting fleet needs come first."""
    state, static = board.state, board.static
    waiting = [
        _own_waters(board, other)
        for other, power in state.powers.items()
        if other != player and any(static.types[it].kind == "sea" for it in power.reserve)
    ]
    most = len(match_seas(waiting))

    def is_needed(sea: str) -> bool:
        return len(match_seas([[it for it in seas if it != sea] for seas in waiting])) < most

    if (seas := _own_waters(board, player)) or board.coastal_seas(player):
        return sorted(seas, key=is_needed)
    nearest = board.harbours(state.powers[player].headquarters)
    return [sea for sea in nearest if _is_free(board, sea, player) and not is_needed(sea)]


def _own_waters(board: Board, player: str) -> list[str]:
    """Return the free seas that are kept for a player or touch his land, his harbours before the others."""
    coast = board.coastal_seas(player)
    harbours = (it for it in board.harbours(board.state.powers[player].headquarters) if it in coast)
    near = dict.fromkeys([*sorted(_reserved_seas(board)), *harbours, *coast])
    return [sea for sea in near if _is_free(board, sea, player)]


def _reserved_seas(board: Board) -> dict[str, str]:
    """Return the seas in which the scenario has a fleet, each reserved for that fleet's player."""
    static = board.static
    return {
        sea: player.id
        for player in (() if static.chooses_homelands else static.scenario.players)
        for sea, units in player.forces.items()
        if sea in static.sea and any(units.values())
    }


def _is_free(board: Board, sea: str, player: str) -> bool:
    return _reserved_seas(board).get(sea, player) == player and not board.enemies(sea, player)
