"""What declaring a war, breaking a treaty or making peace would cost a nation."""

from collections.abc import Collection

from marchland.rulesets.great_war.actions import Offer
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import pacts, peace, wars
from marchland.rulesets.great_war.rules.politics import parliament
from marchland.rulesets.great_war.state import Call
from marchland.text import join_words, pluralise


def breach_text(board: Board, nation: str, partner: str) -> str:
    """Return what it costs to break a treaty with a partner."""
    rules = board.tables.diplomacy
    morale = rules.breach_morale * pacts.natural_enemy_factor(board, nation, partner)
    return f"{pluralise(rules.breach_points, 'victory point')} and {morale:g} morale"


def staying_out_text(board: Board, nation: str, call: Call) -> str:
    """Return what it costs to ignore a call to arms."""
    cost = breach_text(board, nation, call.ally)
    if wars.is_optional(board, nation, call):
        cost = "nothing else, as your ally struck first"
    return f"Staying out breaks the alliance, which costs {cost}."


def veto_text(chance: int) -> str:
    return f"Parliament may veto it: {chance}%." if chance else ""


def declaration_text(board: Board, nation: str, enemy: str, renounced: Collection[str] = ()) -> str:
    """Return a war's cost and risks. `renounced` are the kinds of treaty that are ended first."""
    static = board.static
    kinds = {it.kind for other, it in board.treaties_of(nation) if other == enemy}
    is_called = any(call.enemy == enemy for call in board.nations[nation].calls)
    is_breach = not is_called and not kinds <= {"trade", *renounced}
    points = pluralise(board.tables.diplomacy.breach_points, "victory point")
    backers = [
        static.the_nation(it)
        for it in dict.fromkeys((*board.allies[enemy], *static.data[enemy].guarantors))
        if it != nation and it not in board.enemies[nation]
    ]
    sentences = (
        f"The war costs {wars.war_cost(board, nation, enemy):g} morale.",
        f"It breaks your treaty, which costs {points}." * is_breach,
        veto_text(parliament.war_veto(board, nation, enemy)),
        f"The enemy is backed by {join_words(backers)}." * bool(backers),
    )
    return " ".join(filter(None, sentences))


def occupied_land_text(board: Board, nation: str, other: str, offer: Offer) -> str:
    """Return what an offer of peace does with the land that each side now occupies."""
    if offer.kind != "peace":
        return ""
    static, ours, theirs = board.static, peace.side_of(board, nation), peace.side_of(board, other)
    fates: dict[str, list[str]] = {}
    for zone, holder in board.state.holders.items():
        owner = board.owner(zone)
        is_kept = offer.keep_ground and zone != static.capitals.get(owner)
        if zone in (*offer.cedes, *offer.takes):
            continue
        if holder in ours and owner in theirs:
            fates.setdefault("keep" if is_kept else "give back", []).append(static.the_zone(zone))
        elif holder in theirs and owner in ours:
            fates.setdefault("lose" if is_kept else "get back", []).append(static.the_zone(zone))
    return " ".join(f"You {fate} {join_words(zones, most=5)}." for fate, zones in fates.items())
