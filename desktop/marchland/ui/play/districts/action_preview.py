"""What a district is, and what attacking it would come to, in a player's words."""

from collections.abc import Iterator
from typing import NamedTuple

from marchland.rulesets.districts.actions import Attack, Decision
from marchland.rulesets.districts.rules import combat
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.odds import percent
from marchland.rulesets.districts.tables import MAX_DIGIT
from marchland.text import pluralise


class ActionPreview(NamedTuple):
    """The text of the callout over a district."""

    title: str
    lines: list[str]
    warnings: list[str]


def preview_district(board: Board, district: str, *, is_deciding: bool) -> ActionPreview:
    """Describe a district and, if `is_deciding`, an attack on it by the nation to move."""
    place, player = board.static.places[district], board.state.player
    lines = _facts(board, district)
    if not is_deciding or board.state.owners.get(district) == player:
        return ActionPreview(place, lines, [])
    if board.static.teams.are_friends(player, board.state.owners.get(district, "")):
        return ActionPreview(place, [*lines, "Your team-mate’s"], [])
    if combat.why_not_attack(board, player, district):
        return ActionPreview(place, [*lines, "Out of reach"], [])
    return ActionPreview(
        f"Attack {place}: {percent(board.chance(player, district))} to take it",
        [*lines, _need(board, district), *consequences(board, district)],
        warnings(board, Attack(district)),
    )


def warnings(board: Board, decision: Decision) -> list[str]:
    """Return the reasons to confirm a decision first: a broken ceasefire, or a collapse."""
    static, state, found = board.static, board.state, []
    if isinstance(decision, Attack) and board.is_breach(state.player, decision.district):
        found.append(
            f"This breaks your ceasefire: {pluralise(static.tables.penalty, 'resource point')} "
            f"less for {pluralise(static.tables.penalty_rounds, 'round')}."
        )
    if state.last_chance and _is_fatal(board, decision):
        found.append(f"{static.names[state.player]} will collapse after this.")
    return found


def _is_fatal(board: Board, decision: Decision) -> bool:
    if isinstance(decision, Attack):
        return decision.district not in combat.saving_targets(board) and not combat.is_safe_after(
            board, decision.district, taken=False
        )
    return bool(board.shortfalls(board.state.player))


def _facts(board: Board, district: str) -> list[str]:
    static, owner = board.static, board.state.owners.get(district)
    points = pluralise(static.points[district], "resource point")
    if pays := static.house.effects.pay_causes.get(district):
        points += f" ({combat.causes_text(pays)})"
    blows = board.state.damage.get(district, [])
    terms = [
        f" {'−' if amount < 0 else '+'} {abs(amount)} {cause}"
        for cause, amount in board.reserve_causes(district)
    ]
    terms += [f" + {board.bonus(district)} ceasefire"] if board.bonus(district) else []
    terms += [f" − {board.damage(district)} damage"] if blows else []
    working = f" ({static.map_reserves[district]}{''.join(terms)})" if terms else ""
    return [
        f"{static.names[owner] if owner else 'Rebels'} · {points}",
        f"Reserve {board.reserve(district)}{working}",
        *(f"{blow.amount} damage heals after round {blow.until}" for blow in blows),
        *_diplomacy(board, owner or ""),
    ]


def _diplomacy(board: Board, owner: str) -> Iterator[str]:
    static = board.static
    if pact := board.ceasefire_of(owner):
        yield f"Ceasefire with {static.names[board.partners[owner]]} through round {pact.until}"
    if penalty := board.penalty(owner):
        yield f"Broke a ceasefire: −{penalty} through round {max(board.state.penalties[owner])}"


def _need(board: Board, district: str) -> str:
    player = board.state.player
    least = board.reserve_against(player, district) + 1
    if least > MAX_DIGIT:
        return "No single blow can take it, but a hit weakens it"
    digit = f"Needs a digit of {least}{' or more' if least < MAX_DIGIT else ''}"
    return f"{digit}, and a crit" if least > board.static.attack[player] else digit


def consequences(board: Board, district: str) -> list[str]:
    """Return lines on what else would follow from taking a district."""
    state, found = board.state, []
    if board.is_breach(state.player, district) and board.bonus(district):
        found.append("The bonus ends before the blow falls")
    if state.last_chance and district in combat.saving_targets(board):
        found.append("Taking it saves you")
    for zone in board.static.zones_of.get(district, ()):
        if zone.holder(state.owners | {district: state.player}):
            found.append(f"Taking it gives you all of {zone.title}: +{zone.bonus}")
        elif zone.holder(state.owners):
            found.append(f"Taking it ends the bonus of {zone.bonus} for {zone.title}")
    if victim := state.owners.get(district):
        after, name = (
            combat.board_after_attack(board, district, taken=True),
            board.static.names[victim],
        )
        if not after.holdings[victim]:
            found.append(f"Taking it puts {name} out")
        elif after.shortfalls(victim) and not board.shortfalls(victim):
            found.append(f"Taking it puts {name} below the floor")
    return found
