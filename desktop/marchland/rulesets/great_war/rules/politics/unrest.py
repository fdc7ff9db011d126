"""What low morale brings: desertion, revolt, overthrow and collapse (3.5, 5.1, 5.2)."""

from marchland.rulesets.great_war.rules.economy.upkeep import desert
from marchland.rulesets.great_war.rules.politics.capitulation import capitulate
from marchland.rulesets.great_war.rules.turns.month import Month

# The chance that the press hears of desertions.
_UNCENSORED = 25


def roll_unrest(month: Month, nation: str) -> None:
    own, band, rules = month.nations[nation], month.band(nation), month.tables.morale
    if own.status != "free":
        return
    static, is_democracy = month.static, own.government == "democracy"
    scale = rules.democracy_unrest / 100 if is_democracy else 1
    if month.chance(band.desertion * scale, f"desertion {nation}") and (
        lost := desert(month, nation, rules.desertion, f"deserters {nation}")
    ):
        month.notify(nation, "desertion", f"Deserted: {static.describe_units(lost)}", page="alert")
        if month.chance(_UNCENSORED, f"censor {nation}"):
            headline = f"Army of {static.the_nation(nation)} melting away"
            month.print_news(
                "military", "desertion", nation, headline, "Regiments are walking home."
            )
    if month.chance(band.revolt * scale, f"revolt {nation}") and (home := month.home(nation)):
        zone, last = month.pick(home, f"rebels {nation}"), month.state.month + rules.revolt_months
        month.state.stopped[zone] = max(last, month.state.stopped.get(zone, 0))
        text = (
            f"Barricades are up against the government "
            f"of {static.the_nation(nation)}, and work has stopped."
        )
        month.print_news(
            "general", "revolt", nation, f"Revolt in {static.the_zone(zone)}", text, regions=(zone,)
        )
    is_fighting = any(map(month.is_seated, month.enemies[nation]))
    if is_fighting and _happens(month, nation, "collapse", band.collapse * scale):
        capitulate(month, nation, "Its people will bear no more.")
    elif (
        not is_democracy
        and not own.is_captured
        and _happens(
            month, nation, "overthrow", band.overthrow * (not is_new_regime(month, nation))
        )
    ):
        overthrow(month, nation)


def is_new_regime(month: Month, nation: str) -> bool:
    """Return whether a new regime is still in its months of grace."""
    since = month.nations[nation].overthrown
    return since > 0 and month.state.month <= since + month.tables.morale.grace_months


def remove_head_of_state(month: Month, nation: str) -> str:
    """Remove the head of state, and return his name if he is the one whom the scenario names."""
    own = month.nations[nation]
    name = "" if own.bereaved else month.static.data[nation].head
    own.bereaved = own.bereaved or month.state.month
    return name


def _happens(month: Month, nation: str, what: str, percent: float) -> bool:
    if not percent:
        return False
    key, text = f"{what} {nation}", f"{what} of {month.static.the_nation(nation)}"
    rolled = "happens" if month.chance(percent, key) else "averted"
    return month.decide(key, text, rolled, ("happens", "averted")) == "happens"


def overthrow(month: Month, nation: str) -> None:
    """Bring in the other kind of government, with fresh morale and a month or two of disruption."""
    own, rules, name = month.nations[nation], month.tables.morale, month.static.the_nation(nation)
    if own.government == "autocracy":
        own.government, text = "democracy", "A provisional government promises elections."
    else:
        own.government, text = "autocracy", "The generals have closed the chamber."
    own.morale, own.tax, own.draft = rules.new_regime, month.tables.economy.usual_tax, False
    if head := remove_head_of_state(month, nation):
        text = f"{head} has been deposed. {text}"
    own.overthrown = month.state.month
    own.penalties += rules.overthrow_points
    own.disrupted = month.state.month + month.tables.espionage.disruption_months
    month.print_news("general", "overthrow", nation, f"Government of {name} overthrown", text)
    detail = f"You lead the new one. It has cost {rules.overthrow_points} victory points."
    month.notify(nation, "overthrow", "Your government has fallen", detail, page="alert")
