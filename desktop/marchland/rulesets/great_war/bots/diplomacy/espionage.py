"""A bot's spies, saboteurs, assassins and counter-intelligence, and what it does with prisoners."""

from marchland.rulesets.great_war.actions import (
    Assassinate,
    CounterIntelligence,
    DirectSpy,
    Interrogate,
    Sabotage,
    SendSpy,
    TurnAgent,
)
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.rules.diplomacy.spy_orders import may_kill_heads

# An enemy whose morale a spy puts below this is worth terror, and its head of state a bullet.
_TOTTERING = 18


def run_agents(context: BotContext) -> None:
    board, rules = context.board, context.board.tables.espionage
    foes = [it for it in context.major_enemies if board.is_seated(it)]
    rivals = foes or [
        it
        for it in board.seated
        if it != context.nation and board.are_natural_enemies(context.nation, it)
    ]
    for case, prisoner in context.view.prisoners.items():
        if not prisoner.is_turned:
            is_useful = prisoner.sender in rivals and context.spendable >= 3 * rules.turning_cost
            context.plan(TurnAgent(case, "stronger") if is_useful else Interrogate(case))
    is_watched = context.view.prisoners and not context.own.vigilance
    if is_watched and context.affords(0.15, rules.counter_cost):
        context.plan(CounterIntelligence())
    if rivals:
        target = max(
            rivals, key=lambda it: context.army_strength(it) * (1 + (it in context.neighbours))
        )
        _spy(context, target, is_at_war=bool(foes))
        if foes:
            _strike(context, target)


def _spy(context: BotContext, target: str, *, is_at_war: bool) -> None:
    """Keep one spy: dormant in peace, and in war watching the army and now and then morale."""
    spies = {number: it for number, it in context.own.agents.items() if it.kind == "spy"}
    for number, spy in spies.items():
        if context.board.nations[spy.target].status == "out":
            context.plan(DirectSpy(number, recall=True))
            continue
        is_asleep = spy.target not in context.enemies
        wanted = DirectSpy(
            number, "morale" if context.view.month % 4 == 0 else "military", is_asleep
        )
        if spy.dormant != is_asleep or (not is_asleep and spy.focus != wanted.focus):
            context.plan(wanted)
    cost = context.board.tables.espionage.spy_cost
    is_placed = any(spy.target == target for spy in spies.values())
    if not is_placed and context.affords(0.08 if is_at_war else 0.02, cost):
        context.plan(SendSpy(target, "military", dormant=not is_at_war))


def _strike(context: BotContext, target: str) -> None:
    board, rules = context.board, context.board.tables.espionage
    reports = (
        it for it in context.view.reports if it.morale is not None and it.morale < _TOTTERING
    )
    if tottering := next((it.target for it in reports if it.target in context.enemies), ""):
        if may_kill_heads(board, context.nation) and context.affords(0.3, rules.assassin_cost):
            context.plan(Assassinate(tottering))
        elif context.affords(0.4, rules.sabotage_cost):
            context.plan(Sabotage(tottering, "terror"))
    elif context.affords(0.03, rules.sabotage_cost):
        context.plan(Sabotage(target, context.random.choice(("industry", "stocks", "railways"))))
    elif context.affords(0.005, rules.assassin_cost):
        seen = {name: it for name, it in board.nations[target].leaders.items() if it.zone}
        if name := max(seen, key=lambda it: seen[it].rank, default=""):
            context.plan(Assassinate(target, name, seen[name].zone))
