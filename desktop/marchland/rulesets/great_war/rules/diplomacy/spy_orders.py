"""Orders to spies, saboteurs and assassins, to counter-intelligence and about prisoners (5.3–5.6)."""

from marchland.rulesets.great_war.actions import (
    Assassinate,
    CounterIntelligence,
    DirectSpy,
    Interrogate,
    Sabotage,
    SendSpy,
    TurnAgent,
)
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import spy_missions
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    Cost,
    OrderHandler,
    require,
    require_foreign,
)
from marchland.rulesets.great_war.state import Agent, Prisoner, View
from marchland.rulesets.great_war.text.news import roll_figures
from marchland.text import pluralise

MAX_AGENTS = 40


def _check_room(month: Month, nation: str) -> None:
    has_room = len(month.nations[nation].agents) < MAX_AGENTS
    require(has_room, f"You cannot run more than {MAX_AGENTS} agents.")


def _send(month: Month, nation: str, agent: Agent) -> None:
    month.nations[nation].agents[month.next_number(nation)] = agent


def _add_counter_intelligence(month: Month, nation: str, order: CounterIntelligence) -> None:
    vigilance = month.nations[nation].vigilance
    last = month.state.month + month.tables.espionage.counter_months - 1
    vigilance[last] = vigilance.get(last, 0) + order.steps


def _check_focus(nation: str, target: str, focus: str) -> None:
    require(target != nation or focus == "morale", "At home a spy can only sound out morale.")


def _check_spy(month: Month, nation: str, order: SendSpy) -> None:
    _check_room(month, nation)
    _check_focus(nation, order.target, order.focus)
    if order.target != nation:
        require_foreign(month, nation, order.target)


def _send_spy(month: Month, nation: str, order: SendSpy) -> None:
    ready = month.state.month + 1
    _send(month, nation, Agent("spy", order.target, ready, order.focus, order.dormant))


def _check_direction(month: Month, nation: str, order: DirectSpy) -> None:
    agent = month.nations[nation].agents.get(order.agent)
    require(agent, f"You have no agent numbered {order.agent}.")
    if agent and not order.recall:
        require(agent.kind == "spy", f"The {agent.kind} can only be recalled.")
        if not order.dormant:
            _check_focus(nation, agent.target, order.focus)


def _direct(month: Month, nation: str, order: DirectSpy) -> None:
    """Carry out an order to a spy, unless he is in prison."""
    agents = month.nations[nation].agents
    agent = agents[order.agent]
    if agent.case and not agent.is_turned:
        return
    if order.recall:
        del agents[order.agent]
        if agent.is_turned:
            month.notify(agent.target, "agent", f"Double agent {agent.case} has been called home")
    else:
        agent.dormant = order.dormant
        agent.focus = agent.focus if order.dormant else order.focus


def _check_sabotage(month: Month, nation: str, order: Sabotage) -> None:
    _check_room(month, nation)
    require_foreign(month, nation, order.target)
    name = month.static.the_nation(order.target)
    if order.aim != "industry":
        require(not order.zone, "Only sabotage of industry has a zone.")
        require(
            month.is_seated(order.target), f"In {name}, a minor, only industry can be sabotaged."
        )
    elif order.zone:
        place = month.static.the_zone(order.zone)
        require(month.holder(order.zone) == order.target, f"{name} does not hold {place}.")
        require(spy_missions.zone_output(month, order.zone), f"{place} has no works or mines.")
    else:
        require(
            spy_missions.most_productive_zone(month, order.target), f"{name} has no works or mines."
        )


def _send_saboteur(month: Month, nation: str, order: Sabotage) -> None:
    ready = month.state.month + 1
    _send(month, nation, Agent("saboteur", order.target, ready, aim=order.aim, zone=order.zone))


def may_kill_heads(board: Board, nation: str) -> bool:
    is_autocracy = board.nations[nation].government == "autocracy"
    return is_autocracy or board.static.data[nation].may_assassinate


def _check_assassination(month: Month, nation: str, order: Assassinate) -> None:
    _check_room(month, nation)
    require_foreign(month, nation, order.target)
    name = month.static.the_nation(order.target)
    if order.leader:
        is_known = order.leader in month.nations[order.target].leaders
        require(is_known, f"{name} has no leader of that name.")
        require(order.zone, "Name the zone where you expect him to be.")
    else:
        require(not order.zone, "Name the leader who is to be found in that zone.")
        require(may_kill_heads(month, nation), "A democracy does not murder heads of state.")
        require(
            month.is_seated(order.target), f"The death of the head of {name} would change nothing."
        )


def _send_assassin(month: Month, nation: str, order: Assassinate) -> None:
    ready = month.state.month + 1
    _send(
        month, nation, Agent("assassin", order.target, ready, leader=order.leader, zone=order.zone)
    )


def _cases(board: Board, nation: str) -> dict[int, tuple[str, Agent]]:
    """Return the foreign spies in a nation's hands, each with his sender."""
    return {
        agent.case: (sender, agent)
        for sender, other in board.nations.items()
        for agent in other.agents.values()
        if agent.case and agent.target == nation
    }


def prisoners(board: Board, nation: str) -> dict[int, Prisoner]:
    if isinstance(board.state, View):
        return board.state.prisoners
    return {
        case: Prisoner(sender, agent.is_turned, agent.story)
        for case, (sender, agent) in _cases(board, nation).items()
    }


def _check_case(month: Month, nation: str, order: Interrogate | TurnAgent) -> None:
    require(order.case in prisoners(month, nation), f"You hold no prisoner numbered {order.case}.")


def _check_interrogation(month: Month, nation: str, order: Interrogate) -> None:
    _check_case(month, nation, order)
    require(not prisoners(month, nation)[order.case].is_turned, "He has told all that he will.")


def _interrogate(month: Month, nation: str, order: Interrogate) -> None:
    """Roll for a confession, which gives away all the sender's agents in the country."""
    sender, _ = _cases(month, nation)[order.case]
    odds = month.tables.espionage.confession_chance
    face = month.roll(100, f"interrogation {nation} {order.case}")
    ring = [
        number
        for number, agent in month.nations[sender].agents.items()
        if agent.target == nation and not agent.case and face <= odds
    ]
    text, detail = f"Prisoner {order.case} will not talk", ""
    if face <= odds:
        text = f"Prisoner {order.case} has talked"
        detail = (
            f"He gave away {pluralise(len(ring), 'more agent')}." if ring else "He worked alone."
        )
    month.notify(
        nation,
        "prisoner",
        text,
        detail,
        page="spy",
        faces=(face,),
        figures=roll_figures(odds, face),
    )
    for number in ring:
        spy_missions.arrest(month, sender, number)


def _turning_cost(month: Month, nation: str, order: TurnAgent) -> Cost:
    is_turned = prisoners(month, nation)[order.case].is_turned
    return {} if is_turned else {"money": month.tables.espionage.turning_cost}


def _turn(month: Month, nation: str, order: TurnAgent) -> None:
    sender, agent = _cases(month, nation)[order.case]
    if not agent.is_turned:
        if month.nations[sender].morale >= month.tables.espionage.loyal_morale:
            month.book(nation, "agents", {"money": month.tables.espionage.turning_cost})
            text = f"Prisoner {order.case} is too loyal to be turned"
            month.notify(nation, "prisoner", text, "He would not touch the money.", page="spy")
            return
        month.notify(nation, "prisoner", f"Prisoner {order.case} now works for you", page="spy")
    agent.is_turned, agent.story = True, order.story


COUNTER_INTELLIGENCE = OrderHandler(
    kind=CounterIntelligence,
    reason="agents",
    cost=lambda month, _, order: {"money": month.tables.espionage.counter_cost * order.steps},
    enter=_add_counter_intelligence,
)
SPY = OrderHandler(
    kind=SendSpy,
    reason="agents",
    check=_check_spy,
    cost=lambda month, *_: {"money": month.tables.espionage.spy_cost},
    enter=_send_spy,
)
DIRECT = OrderHandler(
    kind=DirectSpy, check=_check_direction, enter=_direct, subject=lambda it: it.agent
)
SABOTAGE = OrderHandler(
    kind=Sabotage,
    reason="agents",
    check=_check_sabotage,
    cost=lambda month, *_: {"money": month.tables.espionage.sabotage_cost},
    enter=_send_saboteur,
)
ASSASSINATE = OrderHandler(
    kind=Assassinate,
    reason="agents",
    check=_check_assassination,
    cost=lambda month, *_: {"money": month.tables.espionage.assassin_cost},
    enter=_send_assassin,
)
INTERROGATE = OrderHandler(
    kind=Interrogate, check=_check_interrogation, settle=_interrogate, subject=lambda it: it.case
)
TURN = OrderHandler(
    kind=TurnAgent,
    reason="agents",
    check=_check_case,
    cost=_turning_cost,
    settle=_turn,
    subject=lambda order: order.case,
)
