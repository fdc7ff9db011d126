"""What an order would do, in words and exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from marchland.rulesets.sc.actions import Fire, Move
from marchland.rulesets.sc.rules import combat, flight, ranged_fire
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.odds import Odds
from marchland.text import join_words, percent


class ActionPreview(NamedTuple):
    """The text of the callout over a region."""

    title: str
    lines: list[str]
    warnings: list[str]


def chance_of(odds: Odds | None) -> str:
    return percent(odds.win) if odds else "?"


def battle_lines(board: Board, battle: combat.Battle, odds: Odds | None) -> list[str]:
    lines = [
        f"{board.describe_units(battle.attackers)} against {board.describe_units(battle.defenders)}"
    ]
    if odds is None:
        return [*lines, "Too large a battle to work out exactly"]
    lost, destroyed = float(odds.attackers_lost), float(odds.defenders_lost)
    lines.append(f"Expect to lose {lost:.1f} and destroy {destroyed:.1f}")
    if len(battle.attackers) < len(battle.defenders):
        lines.append("Too few to win: each unit attacks only once")
    elif (
        odds.takes != odds.win
        and board.state.units[battle.defenders[0]].region in board.static.land
    ):
        lines.append(
            f"{percent(odds.takes)} to take the region too".capitalize()
            if odds.takes
            else "Nobody would be left there to take the region"
        )
    if spent := [number for number in battle.attackers if board.type_of(number).one_shot]:
        lines.append(f"Spent if used, hit or miss: {board.describe_units(spent)}")
    return lines


def preview_fire(board: Board, order: Fire) -> ActionPreview:
    battle = ranged_fire.volley(board, order)
    odds = combat.odds_of(board, battle, is_firing=True)
    lines = [
        f"{board.describe_units(battle.attackers)} against {board.describe_units(battle.defenders)}"
    ]
    if odds:
        risk = "They are spent" if odds.attackers_lost else "A miss costs nothing"
        lines.append(f"Expect to destroy {float(odds.defenders_lost):.1f}. {risk}")
        if odds.win:
            lines.append(f"{percent(odds.win)} to destroy them all".capitalize())
    return ActionPreview(f"Fire into {board.static.places[order.region]}", lines, [])


def preview_moves(board: Board, moves: tuple[Move, ...]) -> ActionPreview:
    """Describe moves that all lead from one region to one region."""
    static, first = board.static, board.state.units[moves[0].units[0]]
    origin, target, player = first.region, moves[0].path[-1], first.owner
    going = [number for move in moves for number in move.units]
    marches = [move for move in moves if board.type_of(move.units[0]).kind != "air"]
    taken = [
        region
        for region in dict.fromkeys(region for move in marches for region in move.path)
        if region in static.land
        and board.state.owners.get(region) != player
        and not board.enemies(region, player)
    ]
    arrivals = {
        n: chance for move in moves for n, chance in flight.arrival_chances(board, move).items()
    }
    place, lines, warnings = static.places[target], [board.describe_units(going)], []
    if board.enemies(target, player):
        battle = combat.battle_in(board, target, player, going)
        odds = combat.odds_of(board, battle, arrivals)
        title, lines = f"Attack {place}: {chance_of(odds)}", battle_lines(board, battle, odds)
        if hopeless := combat.hopeless_attackers(board, going, battle.defenders):
            warnings.append(
                f"{board.describe_units(hopeless)} cannot hit anything there, and may be lost."
            )
    elif not marches:
        title = f"Fly to {place}"
    elif origin in static.land and target in static.sea:
        title = f"Board in {place}"
        lines.append("They can land next turn")
    elif origin in static.sea:
        title = f"Sail to {place}" if target in static.sea else f"Land in {place}"
    else:
        title = f"Take {place}" if target in taken else f"Move to {place}"
    if taken:
        by_the_way = [static.places[region] for region in taken if region != target]
        gain = f"Income +{sum(static.points[region] for region in taken)}"
        lines.append(f"{gain}, with {', '.join(by_the_way)} on the way" if by_the_way else gain)
    return ActionPreview(title, lines, warnings + _anti_air_warnings(board, arrivals))


def _anti_air_warnings(board: Board, arrivals: Mapping[int, Fraction]) -> list[str]:
    warnings = []
    for chance in sorted(set(arrivals.values()) - {1}):
        kinds = board.types_among(number for number in arrivals if arrivals[number] == chance)
        risk = f"with a chance of {percent(1 - chance)}" if chance else "for certain"
        warnings.append(
            f"Each {join_words([k.noun for k in kinds])} is shot down on the way {risk}."
        )
    return warnings
