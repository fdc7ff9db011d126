"""Random events: none in a month, or one to six (3.9)."""

from bisect import bisect_left
from itertools import accumulate

from marchland.rulesets.great_war.data.rows import RandomEvent
from marchland.rulesets.great_war.economy import bank, market, production, research
from marchland.rulesets.great_war.economy.upkeep import thin_out
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.names import Item
from marchland.rulesets.great_war.phrases import amounts
from marchland.rulesets.great_war.politics import minors, missions, pacts, unrest
from marchland.rulesets.great_war.politics.conditions import all_hold
from marchland.rulesets.great_war.war.steps import new_leader
from marchland.words import counted

MOST_A_MONTH = 6
# The same event does not come again sooner than this.
_REST_MONTHS = 4
OUTCOMES = ("happens", "averted")


def key_of(event: str, nation: str) -> str:
    """Return an event's ruling key. Ruling that it `happens` brings it about even if not drawn."""
    return f"event {event} {nation}"


def befall(month: Month) -> None:
    drawn = _triggered(month)[:MOST_A_MONTH]
    drawn += _drawn(month, MOST_A_MONTH - len(drawn))
    if month.rulings:
        everything = ((id_, nation) for id_ in month.world.events for nation in month.seated)
        drawn += [it for it in everything if key_of(*it) in month.rulings and it not in drawn]
    for id_, nation in drawn:
        event = month.world.events[id_]
        other = _other(month, id_, nation)
        headline = _filled(month, event.headline or id_, nation, other)
        if month.decide(key_of(id_, nation), headline, "happens", OUTCOMES) == "happens":
            month.state.happened[id_] = month.state.month
            text = _filled(month, event.text, nation, other)
            month.press("events", id_, "" if event.befalls_all else nation, headline, text)
            _strike(month, id_, nation, other, headline)


def _is_on(month: Month, id_: str, event: RandomEvent) -> bool:
    choice, last = month.world.options["events"], month.state.happened.get(id_)
    is_rested = last is None or (not event.once and month.state.month - last >= _REST_MONTHS)
    return is_rested and choice != "none" and (choice == "all" or not event.is_historical)


def _fits(month: Month, event: RandomEvent, nation: str) -> bool:
    if event.nations and nation not in event.nations:
        return False
    needs_other = event.others or event.casus_belli != "none"
    return (
        month.nations[nation].status == "free"
        and not (event.overthrow and unrest.is_new(month, nation))
        and all_hold(month, nation, event.when)
        and (not needs_other or bool(_others(month, event, nation)))
    )


def _others(month: Month, event: RandomEvent, nation: str) -> list[str]:
    """Return the possible other parties: those that the event names, or else non-friends next door."""
    near = (month.holder(it) for zone in month.home(nation) for it in month.world.overland[zone])
    found = event.others or [it for it in dict.fromkeys(near) if it not in month.friends(nation)]
    return [it for it in found if it in month.nations and month.nations[it].status != "out"]


def _other(month: Month, id_: str, nation: str) -> str:
    others = _others(month, month.world.events[id_], nation)
    return month.pick(others, f"other party to {id_}") if others else ""


def _triggered(month: Month) -> list[tuple[str, str]]:
    found = []
    for id_, event in month.world.events.items():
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


def _drawn(month: Month, room: int) -> list[tuple[str, str]]:
    """Draw events by weight: at most one for each nation, and the lower of two dice in all."""
    if not month.chance(month.tables.event_chance, "events"):
        return []
    count = min(room, month.roll(MOST_A_MONTH, "events"), month.roll(MOST_A_MONTH, "events"))
    deck = {
        id_: it for id_, it in month.world.events.items() if it.weight and _is_on(month, id_, it)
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


def _filled(month: Month, text: str, nation: str, other: str) -> str:
    name = month.world.the(other) if other else "a foreign power"
    return text.replace("{nation}", month.world.the(nation)).replace("{other}", name)


def _strike(month: Month, id_: str, nation: str, other: str, headline: str) -> None:
    event = month.world.events[id_]
    for good, points in event.prices.items():
        market.shift_price(month, good, points)
    if event.interest:
        bank.shift_interest(month, event.interest)
    if other and event.casus_belli in ("gains", "mutual"):
        pacts.give_cause(month, nation, other)
    if other and event.casus_belli in ("gives", "mutual"):
        pacts.give_cause(month, other, nation)
        text = f"You have casus belli against {month.world.the(nation)}."
        month.tell(other, "event", headline, text, page="alert")
    for victim in month.seated if event.befalls_all else filter(month.is_seated, [nation]):
        lines = [*_on_people(month, event, victim), *_on_state(month, id_, victim)]
        if other and event.casus_belli in ("gains", "mutual"):
            lines.append(f"You have casus belli against {month.world.the(other)}.")
        if lines:
            month.tell(victim, "event", headline, " ".join(lines))


def _on_people(month: Month, event: RandomEvent, nation: str) -> list[str]:
    is_democracy = month.nations[nation].government == "democracy"
    scale = (event.democracy if is_democracy else event.autocracy) / 100
    month.cheer(nation, event.morale * scale, "events")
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
            lines += [f"You {verb} {amounts(goods)}."] if any(goods.values()) else []
    return lines


def _on_state(month: Month, id_: str, nation: str) -> list[str]:
    world, own, event = month.world, month.nations[nation], month.world.events[id_]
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
    subjects = [it for it in world.technologies if not research.why_closed(month, nation, it)]
    if event.research and subjects:
        subject = month.pick([it for it in subjects if it in own.attempts] or subjects, purpose)
        own.attempts[subject] = own.attempts.get(subject, 0) + event.research
        lines.append(
            f"It is worth {counted(event.research, 'attempt')} at {world.technology_name(subject).lower()}."
        )
    if event.stoppage and (zones := [it for it in month.home(nation) if missions.works(month, it)]):
        zone, last = month.pick(zones, purpose), month.state.month + event.stoppage
        month.state.stopped[zone] = max(last, month.state.stopped.get(zone, 0))
        lines.append(f"{world.places[zone]} makes nothing for {counted(event.stoppage, 'month')}.")
    for role, percent in event.losses.items():
        if lost := thin_out(month, nation, (role,), percent, "events", purpose):
            lines.append(f"You lose {world.described(lost)}.")
    if event.leader == "dies" and own.leaders:
        name = month.pick(sorted(own.leaders), purpose)
        del own.leaders[name]
        lines.append(f"{name} is dead.")
    if event.leader == "rises" and (name := new_leader(month, nation, "army")):
        lines.append(f"{name} is at your disposal.")
    if event.overthrow:
        unrest.overthrow(month, nation)
    return lines
