"""The nations and zones that each kind of order may name, for the lists on screen and in the workbook."""

from collections.abc import Iterable

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.state import View


def target_nations(board: Board, view: View, kind: type[o.Order], field: str) -> Iterable[str]:
    nation = view.viewer
    powers = [it for it in board.seated if it != nation]
    minors = sorted(board.minors, key=board.static.names.__getitem__)
    match kind, field:
        case o.Move, _:
            return board.controlled_minors(nation)
        case o.Answer, _:
            return view.nations[nation].offers
        case o.Reply, _:
            return view.nations[nation].requests
        case o.Request, "enemy":
            return sorted(board.enemies[nation], key=board.is_minor)
        case o.Request, _:
            friends, enemies = board.friends(nation), board.enemies[nation]
            return sorted(powers, key=lambda it: (it not in friends, it in enemies))
        case o.Renounce, _:
            treaties = view.treaties.values()
            parties = (it for each in treaties if nation in each.parties for it in each.parties)
            return dict.fromkeys(it for it in parties if it != nation)
        case o.Court, "minor":
            return minors
        case o.Court | o.Message | o.SendAdvisors, _:
            return powers
        case o.SendSpy, _:
            return [*powers, *minors, nation]
    return [*powers, *minors]


def request_zones(board: Board, nation: str, to: str, kind: o.RequestKind) -> list[str]:
    """Return the zones at a front that both nations could attack, or else hold."""
    wanted, beside = board.is_friendly, board.is_hostile
    if kind == "attack":
        wanted, beside = beside, wanted
    return [
        zone
        for zone, near in board.static.overland.items()
        if wanted(zone, nation) and wanted(zone, to) and any(beside(it, to) for it in near)
    ]
