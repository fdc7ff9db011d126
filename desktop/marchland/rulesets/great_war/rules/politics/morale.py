"""What moves morale each month, and how the two kinds of government take it (3.4, 3.5, 7.6.1, 7.19)."""

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy.production import TAX_STEP, population
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.text.news import PrivatePage
from marchland.text import join_words

# The game's text gives these in figures, for democracies and autocracies alike. A lost goal takes
# back all that it gave, or meeting it again and again would pay.
_UNSCALED = frozenset({"treaties", "declaring war", "broken word", "time", "goals lost"})
# A nation is told of causes at least this large.
_NOTICED = 0.3


def morale_from_tax(board: Board, nation: str, rate: int) -> float:
    """Return the monthly change of morale from a tax rate.

    Each step above the usual rate hurts more than the last, and more in an unhappy nation.
    """
    rules, morale = board.tables.morale, board.nations[nation].morale
    steps = (rate - board.tables.economy.usual_tax) / TAX_STEP
    spirit = (morale - rules.average) / 60
    if steps > 0:
        return -rules.high_tax * steps * (1 + steps / 5) * max(0.5, min(2, 1 - spirit))
    return -rules.low_tax * steps * max(0, min(2, 1 + 2 * spirit))


def has_just_war(board: Board, nation: str) -> bool:
    """Return whether a nation is at war, and began none without a cause."""
    begun = board.state.wars.get(nation, {}).values()
    return bool(board.enemies[nation]) and all(war.is_justified for war in begun)


def _add_monthly_changes(month: Month, nation: str) -> None:
    rules, own, enemies = month.tables.morale, month.nations[nation], month.enemies[nation]
    month.change_morale(nation, morale_from_tax(month, nation, own.tax), "taxes")
    month.change_morale(
        nation, -own.draft * (rules.draft if enemies else rules.peacetime_draft), "the draft"
    )
    month.change_morale(
        nation, -rules.weariness * any(map(month.is_seated, enemies)), "the long war"
    )
    month.change_morale(nation, -rules.blockade * own.blockade / 100, "the blockade")
    losses = rules.casualties * month.casualties[nation] / max(1, population(month, nation))
    month.change_morale(nation, -min(rules.most_casualties, losses), "casualties")
    month.change_morale(nation, (rules.average - own.morale) * rules.drift / 100, "time")


def count_conquests(month: Month) -> None:
    """Change morale for cities and capitals taken from an enemy. Colonies count for a third."""
    rules, static = month.tables.morale, month.static
    for zone, holder in month.holders.items():
        before = month.first_holders.get(zone, "")
        if static.land[zone].city and before in month.enemies[holder]:
            owner = month.owner(zone)
            weight = rules.capital if zone == static.capitals[owner] else rules.city
            weight /= 1 if zone in static.homelands[owner] else 3
            month.change_morale(before, -weight if before == owner else -weight / 2, "cities lost")
            month.change_morale(holder, weight / 2, "cities won")


def scale_change(board: Board, nation: str, reason: str, amount: float) -> float:
    """Return a change of morale as scaled by the kind of government and by propaganda."""
    rules, is_democracy = board.tables.morale, board.nations[nation].government == "democracy"
    if reason in _UNSCALED:
        return amount
    if amount > 0:
        return amount if is_democracy else amount * rules.autocracy_cheer / 100
    if is_democracy and has_just_war(board, nation):
        amount *= rules.democracy_endurance / 100
    if board.enemies[nation]:
        amount *= max(0, 1 - board.effect(nation, "propaganda") / 100)
    return amount


def update_morale(month: Month, nation: str) -> None:
    _add_monthly_changes(month, nation)
    apply_changes(month, nation, is_monthly=True)


def apply_changes(month: Month, nation: str, *, is_monthly: bool = False) -> None:
    """Apply the changes of morale recorded so far. Report the monthly ones, and any new band."""
    own, before = month.nations[nation], month.band(nation)
    morale_changes = {
        it: scale_change(month, nation, it, n)
        for it, n in month.morale_changes.pop(nation, {}).items()
    }
    if not morale_changes:
        return
    own.morale = round(max(-100.0, min(100.0, own.morale + sum(morale_changes.values()))), 2)
    figures = {reason: round(amount * 100) for reason, amount in morale_changes.items()}
    text = f"Morale in {month.static.the_nation(nation)} is {own.morale:g}"
    month.record("morale", nation, text, figures=figures)

    causes = sorted(
        (it for it in morale_changes if it != "time"), key=lambda it: -abs(morale_changes[it])
    )
    lines = [
        f"{verb} by {join_words(named)}."
        for verb, sign in (("Lifted", 1), ("Lowered", -1))
        if (named := [cause for cause in causes if morale_changes[cause] * sign >= _NOTICED])
    ]
    band = month.band(nation)
    if band != before:
        text = (
            f"Morale has {'risen' if band.over > before.over else 'fallen'} to {band.name.lower()}"
        )
        page: PrivatePage = "alert" if band.over < before.over else "note"
        month.notify(nation, "morale", text, " ".join(lines), page=page)
    elif lines and is_monthly:
        month.notify(nation, "morale", f"Morale is {band.name.lower()}", " ".join(lines))
