"""The threats to a player, and the risk to its headquarters before it can next act."""

from collections.abc import Iterator
from typing import NamedTuple

from marchland.engine.interface.threats import Threat
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.threats.enemy_turn import (
    Assault,
    EnemyTurn,
    budget,
    copy_to_add_to,
    has_had_turn,
    recruit,
)
from marchland.text import join_words

_MOST_ORIGINS_NAMED = 3


def _enemies_to_move(board: Board, player: str) -> list[str]:
    """Return the enemies that will have another turn."""
    state = board.state
    if state.phase not in ("move", "buy"):
        return []
    is_last_round = state.round == board.static.options["round_limit"]
    return [
        other
        for other in state.order
        if other in state.powers
        and other not in board.static.sides[player]
        and not (is_last_round and has_had_turn(board, other))
    ]


def threats_to(board: Board, player: str) -> Iterator[Threat]:
    """Yield what each enemy can reach. The player's land and fleets get a chance of falling."""
    owners = board.state.owners
    for enemy in _enemies_to_move(board, player):
        turn = EnemyTurn(board, enemy)
        units = turn.board.state.units
        for region in dict.fromkeys((*turn.reach, *turn.screened)):
            is_fleet = region in board.static.sea and board.own(region, player)
            if owners.get(region) == player or is_fleet:
                threat = _threat(turn, region, turn.assault(region))
                if threat.origins:
                    yield threat
            elif ways := turn.reach.get(region):
                yield Threat(enemy, region, tuple({units[it.units[0]].region: 0 for it in ways}))


def _threat(turn: EnemyTurn, region: str, assault: Assault) -> Threat:
    board, places = turn.board, turn.board.static.places
    origins = tuple(dict.fromkeys(board.state.units[n].region for n in assault.units))
    present = [number for number in assault.units if number not in turn.recruits]
    parts = []
    if present:
        sources = dict.fromkeys(places[board.state.units[n].region] for n in present)
        named = join_words(list(sources), most=_MOST_ORIGINS_NAMED)
        parts.append(f"{board.describe_units(present)} from {named}")
    if bought := [number for number in assault.units if number in turn.recruits]:
        parts.append(f"{board.describe_units(bought)} that it can buy first")
    means = ", and ".join(parts)
    if assault.screen:
        means += f", breaking through {places[assault.screen]}"
    return Threat(turn.enemy, region, origins, assault.chance, means)


class Risk(NamedTuple):
    """A threat to a headquarters. It allows for `defenders`, in words, if they can be bought first."""

    threat: Threat
    defenders: str = ""


def worst_risk(board: Board, player: str) -> Risk | None:
    """Return the likeliest loss of a headquarters before the player, who is to act, moves again."""
    risks, is_buying = [], board.is_buying_round
    for enemy in _enemies_to_move(board, player):
        comes_after_buying = has_had_turn(board, enemy) and not board.buys_first(1)
        if is_buying and not comes_after_buying:
            continue
        turn = EnemyTurn(board, enemy)
        for seat in board.held_homelands(player):
            risk = Risk(_threat(turn, seat, turn.assault(seat)))
            if risk.threat.chance and comes_after_buying and not is_buying:
                risk = min(_if_reinforced(board, player, risk), key=_chance_of)
            risks.append(risk)
    return max(risks, key=_chance_of, default=None)


def _if_reinforced(board: Board, player: str, risk: Risk) -> Iterator[Risk]:
    """Yield the risk as it is, and after spending everything on each type that could stand there."""
    yield risk
    enemy, seat = risk.threat.enemy, risk.threat.region
    builds_there = seat == board.state.powers[player].headquarters
    for kind in board.static.types.values():
        if kind.kind == "land" and (builds_there or kind.emplaced):
            after = copy_to_add_to(board)
            if bought := recruit(after, kind.id, player, seat, budget(board, player)):
                turn = EnemyTurn(after, enemy)
                yield Risk(_threat(turn, seat, turn.assault(seat)), after.describe_units(bought))


def _chance_of(risk: Risk) -> float:
    return risk.threat.chance or 0
