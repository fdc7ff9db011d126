"""A democracy's parliament, which may veto a war or a treaty (2.1.2, 3.4)."""

from marchland.rulesets.great_war.actions import OfferKind
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.text.news import roll_figures


def has_cause(board: Board, nation: str, against: str) -> bool:
    """Return whether a nation has a casus belli or an ally's call to arms."""
    calls = board.nations[nation].calls
    return board.has_casus_belli(nation, against) or any(it.enemy == against for it in calls)


def war_veto(board: Board, nation: str, against: str) -> int:
    """Return the chance in percent that parliament rejects a war."""
    if board.nations[nation].government != "democracy":
        return 0
    share = board.tables.diplomacy.veto_with_cause if has_cause(board, nation, against) else 100
    return board.band(nation).war_veto * share // 100


def treaty_veto(board: Board, nation: str, partner: str) -> int:
    """Return the chance in percent that parliament rejects a treaty.

    One with a natural enemy meets as much resistance as a just war.
    """
    if board.nations[nation].government != "democracy":
        return 0
    band = board.band(nation)
    distaste = band.war_veto * board.tables.diplomacy.veto_with_cause // 100
    return min(100, band.treaty_veto + distaste * board.are_natural_enemies(nation, partner))


def offer_veto(board: Board, nation: str, partner: str, kind: OfferKind) -> int:
    """Return the chance in percent that parliament rejects making or accepting an offer.

    A sale needs no vote, and only high morale vetoes a peace.
    """
    if kind == "sale" or board.nations[nation].government != "democracy":
        return 0
    return board.band(nation).peace_veto if kind == "peace" else treaty_veto(board, nation, partner)


def approves(
    month: Month, nation: str, subject: str, matter: str, veto: int, *, is_secret: bool = False
) -> bool:
    """Roll for a vote on a `matter` such as `war on Germany`, and return whether it passes.

    `subject` says the same with ids. It keys the die, so that renaming a nation changes no vote.
    """
    if month.nations[nation].government != "democracy":
        return True
    name, key = month.static.the_nation(nation), f"veto {nation} {subject}"
    face = month.roll(100, key)
    rolled = "passed" if face <= 100 - veto else "vetoed"
    outcome = month.decide(key, f"Parliament of {name} on {matter}", rolled, ("passed", "vetoed"))
    is_passed = outcome == "passed"
    month.notify(
        nation,
        "parliament",
        f"Parliament has {'approved' if is_passed else 'rejected'} {matter}",
        page="note" if is_passed else "alert",
        faces=(face,),
        figures=roll_figures(100 - veto, face),
    )
    if not is_passed and not is_secret:
        headline = f"Government defeated in {name}"
        month.print_news(
            "general", "veto", nation, headline, f"The chamber would not hear of {matter}."
        )
    return is_passed
