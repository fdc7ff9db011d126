"""Random events: none in a month, or one to six (3.9)."""

from bisect import bisect_left
from itertools import accumulate

from marchland.rulesets.great_war.rules.diplomacy import minors, pacts, spy_missions
from marchland.rulesets.great_war.rules.economy import bank, market, production, research
from marchland.rulesets.great_war.rules.economy.upkeep import remove_share
from marchland.rulesets.great_war.rules.politics import unrest
from marchland.rulesets.great_war.rules.politics.conditions import all_hold
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.steps import new_leader
from marchland.rulesets.great_war.tables.ids import Item
from marchland.rulesets.great_war.tables.rows import RandomEvent
from marchland.rulesets.great_war.text.order_text import goods_text
from marchland.text import pluralise

MAX_EVENTS = 6
# The same event does not come again sooner than this.
_REST_MONTHS = 4
OUTCOMES = ("happens", "averted")


def ruling_key(event: str, nation: str) -> str:
    """Return an event's ruling key. Ruling that it `happens` brings it about even if not drawn."""
    return f"event {event} {nation}"


def run_events(month: Month) -> None:
    drawn = _triggered_events(month)[:MAX_EVENTS]
    drawn += _draw_events(month, MAX_EVENTS - len(drawn))
    if month.rulings:
        everything = ((id_, nation) for id_ in month.static.events for nation in month.seated)
        drawn += [it for it in everything if ruling_key(*it) in month.rulings and it not in drawn]
    for id_, nation in drawn:
        event = month.static.events[id_]
        other = _other(month, id_, nation)
        headline = _fill_in_names(month, event.headline or id_, nation, other)
        if month.decide(ruling_key(id_, nation), headline, "happens", OUTCOMES) == "happens":
            month.state.happened[id_] = month.state.month
            text = _fill_in_names(month, event.text, nation, other)
            month.print_news(
                "events", id_, "" if event.befalls_all else nation, headline, text, about=()
            )
            _apply_event(month, id_, nation, other, headline)


def _is_on(month: Month, id_: str, event: RandomEvent) -> bool:
    choice, last = month.static.options["events"], month.state.happened.get(id_)
    is_rested = last is None or (not event.once and month.state.month - last >= _REST_MONTHS)
    return is_rested and choice != "none" and (choice == "all" or not event.is_historical)


def _fits(month: Month, event: RandomEvent, nation: str) -> bool:
    if event.nations and nation not in event.nations:
        return False
    needs_other = event.others or event.casus_belli != "none"
    return (
        month.nations[nation].status == "free"
        and not (event.overthrow and unrest.is_new_regime(month, nation))
        and all_hold(month, nation, event.when)
        and (not needs_other or bool(_others(month, event, nation)))
    )


def _others(month: Month, event: RandomEvent, nation: str) -> list[str]:
    """Return the possible other parties: those that the event names, or else non-friends next door."""
    near = (month.holder(it) for zone in month.home(nation) for it in month.static.overland[zone])
    found = event.others or [it for it in dict.fromkeys(near) if it not in month.friends(nation)]
    return [it for it in found if it in month.nations and month.nations[it].status != "out"]


def _other(month: Month, id_: str, nation: str) -> str:
    others = _others(month, month.static.events[id_], nation)
    return month.pick(others, f"other party to {id_}") if others else ""


def _triggered_events(month: Month) -> list[tuple[str, str]]:
    found = []
    for id_, event in month.static.events.items():
        if event.chance and _is_on(month, id_, event):
            named = (
                [it for it in event.nations if it in month.nations]
                if event.nations
                else month.seated
            )
            fitting = [nation for nation in named if _fits(month, event, nation)]
            if fitting and month.chance(event.chance, f"event {id_}"):
                found.append((id_, month.pick(fitting, f"event {id_}")))
    return found


def _draw_events(month: Month, room: int) -> list[tuple[str, str]]:
    """Draw events by weight: at most one for each nation, and the lower of two dice in all."""
    if not month.chance(month.tables.event_chance, "events"):
        return []
    count = min(room, month.roll(MAX_EVENTS, "events"), month.roll(MAX_EVENTS, "events"))
    deck = {
        id_: it for id_, it in month.static.events.items() if it.weight and _is_on(month, id_, it)
    }
    nations, found = month.seated, []
    for _ in range(min(count, len(nations))):
        nation = nations.pop(month.roll(len(nations), "event's nation") - 1)
        if fitting := [id_ for id_, event in deck.items() if _fits(month, event, nation)]:
            totals = list(accumulate(deck[id_].weight for id_ in fitting))
            id_ = fitting[bisect_left(totals, month.roll(totals[-1], f"event for {nation}"))]
            del deck[id_]
            found.append((id_, nation))
    return found


def _fill_in_names(month: Month, text: str, nation: str, other: str) -> str:
    name = month.static.the_nation(other) if other else "a foreign power"
    return text.replace("{nation}", month.static.the_nation(nation)).replace("{other}", name)


def _apply_event(month: Month, id_: str, nation: str, other: str, headline: str) -> None:
    event = month.static.events[id_]
    for good, points in event.prices.items():
        market.shift_price(month, good, points)
    if event.interest:
        bank.shift_interest(month, event.interest)
    if other and event.casus_belli in ("gains", "mutual"):
        pacts.give_casus_belli(month, nation, other)
    if other and event.casus_belli in ("gives", "mutual"):
        pacts.give_casus_belli(month, other, nation)
        text = f"You have casus belli against {month.static.the_nation(nation)}."
        month.notify(other, "event", headline, text, page="alert")
    for victim in month.seated if event.befalls_all else filter(month.is_seated, [nation]):
        lines = [*_on_people(month, event, victim), *_on_state(month, id_, victim)]
        if other and event.casus_belli in ("gains", "mutual"):
            lines.append(f"You have casus belli against {month.static.the_nation(other)}.")
        if lines:
            month.notify(victim, "event", headline, " ".join(lines))


def _on_people(month: Month, event: RandomEvent, nation: str) -> list[str]:
    is_democracy = month.nations[nation].government == "democracy"
    scale = (event.democracy if is_democracy else event.autocracy) / 100
    month.change_morale(nation, event.morale * scale, "events")
    lines = [f"Morale {'rises' if event.morale > 0 else 'falls'}."] if event.morale else []
    if event.gains:
        made = production.output(month, nation) | {"men": production.recruits(month, nation)}
        sums: dict[Item, int] = {
            it: round(made[it] * n * scale / 100) for it, n in event.gains.items()
        }
        gained = {item: amount for item, amount in sums.items() if amount > 0}
        month.book(nation, "events", gained)
        lost = month.take(nation, "events", {item: -n for item, n in sums.items() if n < 0})
        for verb, goods in (("gain", gained), ("lose", lost)):
            lines += [f"You {verb} {goods_text(goods)}."] if any(goods.values()) else []
    return lines


def _on_state(month: Month, id_: str, nation: str) -> list[str]:
    static, own, event = month.static, month.nations[nation], month.static.events[id_]
    purpose, lines = f"event {id_} in {nation}", []
    if event.effectiveness:
        own.effectiveness += event.effectiveness
        lines.append(f"Political effectiveness is now {minors.effectiveness(month, nation)}.")
    if event.standing:
        floor = month.tables.diplomacy.war_standing + 1
        for minor in month.bordering(nation):
            if month.is_minor(minor) and not month.enemies[minor]:
                slack = min(0, floor - month.standing(minor, nation))
                minors.shift_standing(month, minor, nation, max(slack, event.standing))
        lines.append(f"Your standing with neighbouring minors moves by {event.standing:+}.")
    subjects = [it for it in static.technologies if not research.why_unavailable(month, nation, it)]
    if event.research and subjects:
        subject = month.pick([it for it in subjects if it in own.attempts] or subjects, purpose)
        own.attempts[subject] = own.attempts.get(subject, 0) + event.research
        lines.append(
            f"It is worth {pluralise(event.research, 'attempt')} "
            f"at {static.technology_name(subject).lower()}."
        )
    if event.stoppage and (
        zones := [it for it in month.home(nation) if spy_missions.zone_output(month, it)]
    ):
        zone, last = month.pick(zones, purpose), month.state.month + event.stoppage
        month.state.stopped[zone] = max(last, month.state.stopped.get(zone, 0))
        lines.append(
            f"{static.places[zone]} makes nothing for {pluralise(event.stoppage, 'month')}."
        )
    for role, percent in event.losses.items():
        if lost := remove_share(month, nation, (role,), percent, "events", purpose):
            lines.append(f"You lose {static.describe_units(lost)}.")
    if event.leader == "dies" and own.leaders:
        name = month.pick(sorted(own.leaders), purpose)
        del own.leaders[name]
        lines.append(f"{name} is dead.")
    if event.leader == "rises" and (name := new_leader(month, nation, "army")):
        lines.append(f"{name} is at your disposal.")
    if event.overthrow:
        unrest.overthrow(month, nation)
    return lines
