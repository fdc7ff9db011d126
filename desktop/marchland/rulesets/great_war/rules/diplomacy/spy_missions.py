"""Resolves each agent's month: the chart of 5.7, arrests, and what a success does."""

from marchland.rulesets.great_war.actions import Defend, Move, Sortie
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import messages, pacts
from marchland.rulesets.great_war.rules.politics import unrest
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.state import Agent, Insight
from marchland.rulesets.great_war.tables.ids import GOODS, Item
from marchland.rulesets.great_war.text.news import roll_figures
from marchland.rulesets.great_war.text.order_text import goods_text, order_text


def base_chance(board: Board, nation: str, agent: Agent) -> int:
    """Return an agent's chance in percent, as far as the sender can know it."""
    rules = board.tables.espionage
    spying = rules.general_spy_chance if agent.focus == "general" else rules.spy_chance
    chances = {"spy": spying, "saboteur": rules.sabotage_chance, "assassin": rules.assassin_chance}
    return chances[agent.kind] + board.effect(nation, "espionage")


def protection(board: Board, nation: str) -> int:
    """Return the points that a nation's counter-intelligence takes off a mission."""
    steps = board.nations[nation].vigilance
    paid = sum(count for last, count in steps.items() if last >= board.state.month)
    return paid * board.tables.espionage.counter_effect + board.effect(
        nation, "counter-intelligence"
    )


def zone_output(board: Board, zone: str) -> float:
    return (
        board.industry(zone) + board.shipyard(zone) + sum(board.static.land[zone].deposits.values())
    )


def most_productive_zone(board: Board, nation: str) -> str:
    zones = [zone for zone in board.lands[nation] if zone_output(board, zone)]
    return max(zones, key=lambda zone: zone_output(board, zone), default="")


def _title(board: Board, number: int, agent: Agent) -> str:
    return f"{agent.kind} {number} in {board.static.the_nation(agent.target)}"


def run_missions(month: Month) -> None:
    for nation in month.static.seats:
        own = month.nations[nation]
        own.insights = []
        for number, agent in list(own.agents.items()):
            if not month.is_seated(nation) or month.nations[agent.target].status == "out":
                del own.agents[number]
            elif agent.case and not agent.is_turned:
                _hold(month, nation, number, agent)
            else:
                _work(month, nation, number, agent)
        own.vigilance = {it: n for it, n in own.vigilance.items() if it >= month.state.month}


def _hold(month: Month, nation: str, number: int, agent: Agent) -> None:
    """Keep a captured spy a month, and then shoot him. Only then does his sender learn of it."""
    if month.used["arrested", nation, number]:
        _report_nothing(month, nation, number, agent)
        return
    del month.nations[nation].agents[number]
    month.notify(
        nation, "agent", f"Your {_title(month, number, agent)} has been shot", page="alert"
    )
    headline = f"Spy shot in {month.static.the_nation(agent.target)}"
    text = f"He is said to have been in the pay of {month.static.the_nation(nation)}."
    month.print_news("general", "spy", agent.target, headline, text)


def _work(month: Month, nation: str, number: int, agent: Agent) -> None:
    is_watched = agent.target != nation and not agent.is_turned
    catch = month.tables.espionage.catch_chance * is_watched
    is_noticed = month.chance(catch, f"watch {nation} {number}")
    if agent.dormant or agent.ready > month.state.month:
        if is_noticed:
            arrest(month, nation, number)
        return
    odds = base_chance(month, nation, agent) - is_watched * protection(month, agent.target)
    face = month.roll(100, f"mission {nation} {number}")
    if face <= odds and agent.kind == "spy":
        _spy(month, nation, number, agent, is_noticed=is_noticed)
    elif face <= odds:
        del month.nations[nation].agents[number]
        (_sabotage if agent.kind == "saboteur" else _assassinate)(month, nation, number, agent)
        if is_noticed:
            _expose(month, nation, agent, "The trail leads to")
    else:
        if agent.kind == "spy":
            _report_nothing(month, nation, number, agent)
        if is_noticed:
            arrest(month, nation, number)
        elif agent.kind != "spy":
            del month.nations[nation].agents[number]
            text = f"Your {_title(month, number, agent)} failed, and has got away"
            month.notify(nation, "agent", text, page="spy")
    # The odds would betray the target's counter-intelligence, so only the game master reads them.
    text = f"{month.static.names[nation]}: {_title(month, number, agent)}"
    month.record("mission", nation, text, faces=(face,), figures=roll_figures(max(0, odds), face))


def _report_nothing(month: Month, nation: str, number: int, agent: Agent) -> None:
    if not agent.dormant and agent.ready <= month.state.month:
        month.notify(nation, "silence", f"No word from {_title(month, number, agent)}", page="spy")


def arrest(month: Month, nation: str, number: int) -> None:
    agent, name = month.nations[nation].agents[number], month.static.the_nation(nation)
    if agent.kind != "spy":
        del month.nations[nation].agents[number]
        text = f"Your {_title(month, number, agent)} has been caught"
        month.notify(nation, "agent", text, page="alert")
        _expose(month, nation, agent, f"The captured {agent.kind} was sent by")
        return
    agent.case = month.next_number(agent.target)
    month.used["arrested", nation, number] = 1
    text = f"A spy of {name} has been caught: prisoner {agent.case}"
    detail = "You may interrogate him and try to turn him. Unless turned, he is shot this month."
    month.notify(agent.target, "prisoner", text, detail, page="alert")


def _expose(month: Month, nation: str, agent: Agent, lead: str) -> None:
    the_nation = month.static.the_nation
    headline = f"Foreign plot laid bare in {the_nation(agent.target)}"
    month.print_news("general", "plot", agent.target, headline, f"{lead} {the_nation(nation)}.")
    if not month.war(nation, agent.target):
        pacts.give_casus_belli(month, agent.target, nation)
        month.notify(
            agent.target,
            "cause",
            f"You have casus belli against {the_nation(nation)}",
            page="alert",
        )


def _spy(month: Month, nation: str, number: int, agent: Agent, *, is_noticed: bool) -> None:
    story = agent.story if agent.is_turned else "truth"
    if story == "silence":
        _report_nothing(month, nation, number, agent)
        return
    insights = month.nations[nation].insights
    if not any((it.target, it.focus) == (agent.target, agent.focus) for it in insights):
        insights.append(Insight(agent.target, agent.focus, story))
    heading = f"{_title(month, number, agent)} reports on {agent.focus} matters"
    lines = _intercepted(month, agent) if story == "truth" else []
    month.quote((nation,), "spy.report", nation, heading, "\n".join(lines))
    if is_noticed:
        text = f"A foreign spy has been at your {agent.focus} papers, and got away"
        month.notify(agent.target, "leak", text, page="alert")


def _intercepted(month: Month, agent: Agent) -> list[str]:
    """Return this month's orders or letters that a spy read. The rest goes into the view."""
    sheet = month.sheets.get(agent.target)
    if sheet and agent.focus == "military":
        orders = (it for it in sheet.orders() if isinstance(it, Move | Defend | Sortie))
        return [f"{order_text(month.static, order)}." for order in orders]
    return [
        f"{messages.heading(month, sender, message)}: {message.text}"
        for sender, sheet in (month.sheets.items() if agent.focus == "diplomatic" else ())
        for message in sheet.messages
        if agent.target in (sender, *messages.readers(month, sender, message))
    ]


def _sabotage(month: Month, nation: str, number: int, agent: Agent) -> None:
    rules, static, target = month.tables.espionage, month.static, agent.target
    last, name = month.state.month + rules.sabotage_months, static.the_nation(target)
    zone = agent.zone or most_productive_zone(month, target) if agent.aim == "industry" else ""
    if agent.aim == "industry":
        if month.holder(zone) != target:
            text = f"Your {_title(month, number, agent)} found his target in other hands"
            month.notify(nation, "agent", text, page="spy")
            return
        month.state.stopped[zone] = max(last, month.state.stopped.get(zone, 0))
        headline, harm = (
            f"Explosions wreck works in {static.the_zone(zone)}",
            "Production there has stopped.",
        )
    elif agent.aim == "stocks":
        stock = month.nations[target].stock
        share: dict[Item, int] = {
            it: stock.get(it, 0) * rules.sabotage_stocks // 100 for it in GOODS
        }
        burnt = month.take(target, "sabotage", share)
        month.notify(target, "sabotage", f"Fires have destroyed {goods_text(burnt)}", page="alert")
        headline, harm = f"Army depots ablaze in {name}", "Great stores have been lost."
    elif agent.aim == "railways":
        month.nations[target].derailed = last
        headline, harm = f"Railway bridges blown up in {name}", "Troop trains cannot run as usual."
    else:
        month.change_morale(target, -rules.terror_morale, "terror")
        headline, harm = f"Bomb outrage in {name}", "The public is badly shaken."
    month.print_news("general", "sabotage", target, headline, harm, regions=filter(None, (zone,)))
    month.notify(
        nation, "agent", f"Your {_title(month, number, agent)} succeeded", harm, page="spy"
    )


def _assassinate(month: Month, nation: str, number: int, agent: Agent) -> None:
    rules, static, target = month.tables.espionage, month.static, month.nations[agent.target]
    title, name = _title(month, number, agent), static.the_nation(agent.target)
    if agent.leader:
        victim = target.leaders.get(agent.leader)
        if not victim or victim.zone != agent.zone:
            text = f"Your {title} did not find {agent.leader} in {static.the_zone(agent.zone)}"
            month.notify(nation, "agent", text, page="spy")
            return
        del target.leaders[agent.leader]
        headline = f"{agent.leader} assassinated"
        text = (
            f"{name} has lost one of its {'admirals' if victim.branch == 'navy' else 'generals'}."
        )
        month.print_news("general", "assassination", agent.target, headline, text)
    else:
        head = unrest.remove_head_of_state(month, agent.target) or f"Head of state of {name}"
        text = f"The government of {name} is paralysed, and business is at a standstill."
        month.print_news("general", "assassination", agent.target, f"{head} slain", text)
        month.change_morale(agent.target, -rules.assassination_morale, "assassination")
        target.disrupted = max(target.disrupted, month.state.month + rules.disruption_months)
        is_settled = month.is_seated(agent.target) and not unrest.is_new_regime(month, agent.target)
        is_shaky = is_settled and target.morale <= rules.coup_morale
        if is_shaky and month.chance(rules.coup_chance, f"coup {agent.target}"):
            unrest.overthrow(month, agent.target)
    month.notify(nation, "agent", f"Your {title} succeeded", page="spy")
