"""The making, breaking and lapsing of treaties (4.1, 4.3)."""

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.actions import Renounce
from marchland.rulesets.great_war.rules.board import Board, treaty_key
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import OrderHandler, require
from marchland.rulesets.great_war.state import Treaty
from marchland.rulesets.great_war.tables.ids import ALLIANCES
from marchland.rulesets.great_war.text.news import PressSection
from marchland.rulesets.great_war.text.order_text import OFFER_NAMES, with_article

_PURPOSES = {
    "military-alliance": "Each is to march with the other, whoever strikes first.",
    "defensive-alliance": "Each is to aid the other if it is attacked.",
    "non-aggression": "Each forswears war on the other.",
    "trade": "Their ports and frontiers are opened to each other's merchants.",
}


def can_reach(board: Board, first: str, second: str) -> bool:
    """Return whether one could attack the other: over a border, or over the sea from coast to coast."""
    if second in board.bordering(first):
        return True
    coasts = board.static.coasts
    seas = steps_from(
        board.static.waters, (it for zone in board.lands[first] for it in coasts[zone])
    )
    return any(sea in seas for zone in board.lands[second] for sea in coasts[zone])


def natural_enemy_factor(board: Board, first: str, second: str) -> float:
    """Return the factor on morale for dealings between two nations: half for natural enemies."""
    return 0.5 if board.are_natural_enemies(first, second) else 1


def pact_morale(board: Board, nation: str, other: str, treaty: Treaty) -> float:
    """Return the morale that signing gives: only an open, lasting pact with a new partner gives any."""
    rules, signed = board.tables.diplomacy, board.nations[nation].signed
    is_lasting = not treaty.until or treaty.until - board.state.month + 1 >= rules.pact_months
    is_pact = treaty.kind != "trade" and all(map(board.is_seated, treaty.parties))
    is_news = not treaty.secret and other not in signed and len(signed) < rules.pact_partners
    if not (is_pact and is_lasting and is_news):
        return 0
    return rules.pact_morale * natural_enemy_factor(board, nation, other)


def sign(month: Month, treaty: Treaty, terms: str) -> None:
    """Put a treaty in force. It replaces one of its kind, and an alliance one of the other kind."""
    first, second = treaty.parties
    for kind in ALLIANCES if treaty.kind in ALLIANCES else ():
        month.state.treaties.pop(treaty_key(kind, first, second), None)
    key = treaty_key(treaty.kind, first, second)
    month.used["new treaty", key] += key not in month.state.treaties
    month.state.treaties[key] = treaty
    month.refresh()
    for nation, other in (treaty.parties, treaty.parties[::-1]):
        if gain := pact_morale(month, nation, other, treaty):
            month.nations[nation].signed.append(other)
            month.change_morale(nation, gain, "treaties")
    headline = (
        f"{month.static.the_nation(first)} and {month.static.the_nation(second)} "
        f"sign {with_article(treaty.kind)}"
    )
    month.notify(treaty.parties, "treaty", f"{headline}{' in secret' * treaty.secret}", terms)
    if not treaty.secret and treaty.kind != "trade":
        month.print_news(
            "diplomatic", "treaty", first, headline, _PURPOSES[treaty.kind], about=treaty.parties
        )


def report_trade(month: Month) -> None:
    """Print the month's new open trade treaties as one item. A change of terms is no news."""
    pairs = [
        " and ".join(map(month.static.the_nation, treaty.parties))
        for key, treaty in month.state.treaties.items()
        if treaty.kind == "trade" and not treaty.secret and month.used["new treaty", key]
    ]
    if len(pairs) == 1:
        month.print_news(
            "economic", "treaty", "", f"{pairs[0]} sign a trade treaty", _PURPOSES["trade"]
        )
    elif pairs:
        text = f"They are between {'; '.join(pairs)}."
        month.print_news("economic", "treaty", "", f"{len(pairs)} trade treaties signed", text)


def remove_treaty(month: Month, treaty: Treaty) -> None:
    month.state.treaties.pop(treaty_key(treaty.kind, *treaty.parties), None)
    month.refresh()


def penalise_breach(month: Month, nation: str, partner: str, *, with_morale: bool = True) -> None:
    """Charge a nation points and morale for a broken treaty, at most once a month."""
    rules = month.tables.diplomacy
    if not month.is_seated(nation):
        return
    if not month.used[nation, "dishonoured"]:
        month.used[nation, "dishonoured"] = 1
        month.nations[nation].penalties += rules.breach_points
        if with_morale:
            month.change_morale(
                nation,
                -rules.breach_morale * natural_enemy_factor(month, nation, partner),
                "broken word",
            )
        text = f"Breaking your word has cost {rules.breach_points} victory points"
        month.notify(nation, "breach", text, page="alert")


def give_casus_belli(month: Month, nation: str, against: str) -> None:
    own = month.nations[nation]
    if own.casus_belli.get(against) != 0 and nation != against:
        own.casus_belli[against] = month.state.month + month.tables.diplomacy.casus_belli_months


def break_treaty(
    month: Month,
    nation: str,
    treaty: Treaty,
    headline: str,
    text: str = "",
    *,
    is_excused: bool = False,
) -> None:
    partner = treaty.parties[treaty.parties[0] == nation]
    remove_treaty(month, treaty)
    if is_binding(treaty) and not is_excused:
        penalise_breach(month, nation, partner)
    month.notify((partner, nation), "treaty", headline, text, page="alert")
    if not treaty.secret:
        section: PressSection = "economic" if treaty.kind == "trade" else "diplomatic"
        month.print_news(section, "breach", nation, headline, text, about=treaty.parties)


def is_binding(treaty: Treaty) -> bool:
    """Return whether ending a treaty has a cost, as all but a trade treaty with no term do."""
    return treaty.kind != "trade" or bool(treaty.until)


def _check_renunciation(month: Month, nation: str, order: Renounce) -> None:
    message = (
        f"You have no {OFFER_NAMES[order.kind]} with {month.static.the_nation(order.partner)}."
    )
    require(month.treaty(order.kind, nation, order.partner), message)


def _renounce(month: Month, nation: str, order: Renounce) -> None:
    the_nation, treaty = month.static.the_nation, month.treaty(order.kind, nation, order.partner)
    assert treaty
    headline = (
        f"{the_nation(nation)} renounces its {OFFER_NAMES[order.kind]} "
        f"with {the_nation(order.partner)}"
    )
    break_treaty(month, nation, treaty, headline)


def expire_treaties(month: Month) -> None:
    """End the treaties, truces and casus belli whose last month this was."""
    now, the_nation = month.state.month, month.static.the_nation
    for treaty in [it for it in month.state.treaties.values() if 0 < it.until <= now]:
        remove_treaty(month, treaty)
        first, second = map(the_nation, treaty.parties)
        text = f"The {OFFER_NAMES[treaty.kind]} between {first} and {second} has run out"
        month.notify(treaty.parties, "treaty", text)
    for own in month.nations.values():
        for terms in (own.casus_belli, own.truces):
            for other in [other for other, until in terms.items() if 0 < until <= now]:
                del terms[other]


RENOUNCE = OrderHandler(kind=Renounce, check=_check_renunciation, enter=_renounce)
