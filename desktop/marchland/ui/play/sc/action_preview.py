"""What an order would do, in words and exact odds."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from marchland.rulesets.sc.actions import Fire, Move
from marchland.rulesets.sc.rules import combat, flight, ranged_fire
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.odds import Odds
from marchland.text import join_words, percent

# Below this chance of winning outright, an attack is made for the losses that it deals.
_LEAST_HEADLINE_CHANCE = Fraction(1, 10)


class ActionPreview(NamedTuple):
    """The text of the callout over a region."""

    title: str
    lines: list[str]
    warnings: list[str]


def headline(board: Board, battle: combat.Battle, odds: Odds | None) -> str:
    """Return the one figure that says most of a battle, with what it is a figure of."""
    if odds is None:
        return "odds unknown"
    if odds.win < _LEAST_HEADLINE_CHANCE and odds.defenders_lost:
        return (
            f"destroy about {float(odds.defenders_lost):.1f}, lose {float(odds.attackers_lost):.1f}"
        )
    attacker, defender = (board.state.units[side[0]] for side in battle)
    if odds.takes and _is_for_land(board, defender.region, attacker.owner):
        return f"{percent(odds.takes)} to take it"
    return f"{percent(odds.win)} to destroy {_them(battle)}"


def _is_for_land(board: Board, region: str, player: str) -> bool:
    return region in board.static.land and not board.is_friendly(region, player)


def _them(battle: combat.Battle) -> str:
    count = len(battle.defenders)
    return {1: "it", 2: "both"}.get(count, f"all {count}")


def _forces_lines(board: Board, battle: combat.Battle) -> list[str]:
    """Return who fights whom, and why the defenders are stronger than usual if they are."""
    attackers, defenders = map(board.describe_units, battle)
    cover = board.why_defended(battle.defenders)
    return [f"{attackers} against {defenders}", *[f"Defence: {cover}"] * bool(cover)]


def battle_lines(board: Board, battle: combat.Battle, odds: Odds | None) -> list[str]:
    lines = _forces_lines(board, battle)
    if odds is None:
        return [*lines, "Too large a battle to work out exactly"]
    lost, destroyed = float(odds.attackers_lost), float(odds.defenders_lost)
    attacker, defender = (board.state.units[side[0]] for side in battle)
    to_win = f"{percent(odds.win)} to destroy {_them(battle)}".capitalize()
    if len(battle.attackers) < len(battle.defenders):
        lines.append(f"Too few to destroy {_them(battle)}: each unit attacks only once")
    elif odds.win < _LEAST_HEADLINE_CHANCE and destroyed:
        lines.append(to_win)
    else:
        lines.append(f"Expect to destroy {destroyed:.1f} and lose {lost:.1f}")
        if odds.takes != odds.win and _is_for_land(board, defender.region, attacker.owner):
            lines.append(to_win if odds.takes else "Nobody would be left there to take the region")
    if spent := [number for number in battle.attackers if board.type_of(number).one_shot]:
        lines.append(f"Spent if used, hit or miss: {board.describe_units(spent)}")
    return lines


def preview_fire(board: Board, order: Fire) -> ActionPreview:
    battle = ranged_fire.volley(board, order)
    odds = combat.odds_of(board, battle, is_firing=True)
    lines = _forces_lines(board, battle)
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
        and not board.is_friendly(region, player)
        and not board.enemies(region, player)
    ]
    arrivals = {
        n: chance for move in moves for n, chance in flight.arrival_chances(board, move).items()
    }
    place, lines, warnings = static.places[target], [board.describe_units(going)], []
    if board.enemies(target, player):
        battle = combat.battle_in(board, target, player, going)
        odds = combat.odds_of(board, battle, arrivals)
        title = f"Attack {place}: {headline(board, battle, odds)}"
        lines = battle_lines(board, battle, odds)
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
        lines += _zone_lines(board, player, taken)
    if marches and target in static.effects.stops and not board.enemies(target, player):
        lines.append(f"The move ends there: {static.terrain(target)}")
    return ActionPreview(title, lines, warnings + _anti_air_warnings(board, arrivals))


def _zone_lines(board: Board, player: str, taken: list[str]) -> list[str]:
    """Return the zone bonuses that taking these regions would win, and those that it would break."""
    before, lines = board.state.owners, []
    after = before | dict.fromkeys(taken, player)
    for zone in board.static.effects.zones:
        if (holder := zone.holder(before)) == zone.holder(after):
            continue
        if holder:
            lines.append(f"Costs {board.static.names[holder]} the +{zone.bonus} for {zone.title}")
        if zone.holder(after):
            lines.append(f"Completes {zone.title}: +{zone.bonus} more")
    return lines


def _anti_air_warnings(board: Board, arrivals: Mapping[int, Fraction]) -> list[str]:
    warnings = []
    for chance in sorted(set(arrivals.values()) - {1}):
        flyers = [number for number in arrivals if arrivals[number] == chance]
        kinds = board.types_among(flyers)
        risk = f"with a chance of {percent(1 - chance)}" if chance else "for certain"
        who = f"Each {join_words([kind.noun for kind in kinds])} is"
        # Guns with few shots leave others of the same kind alone.
        if sum(board.type_of(number) in kinds for number in arrivals) > len(flyers):
            who = f"{board.describe_units(flyers)} {'is' if len(flyers) == 1 else 'are each'}"
            who = who if chance else who.removesuffix(" each")
        warnings.append(f"{who} shot down on the way {risk}.")
    return warnings
