"""A bot's spies, saboteurs, assassins and counter-intelligence, and what it does with prisoners."""

from marchland.rulesets.great_war.bots.council import Council
from marchland.rulesets.great_war.orders import (
    Assassinate,
    CounterIntelligence,
    DirectSpy,
    Interrogate,
    Sabotage,
    SendSpy,
    TurnAgent,
)
from marchland.rulesets.great_war.politics.agents import may_kill_heads

# An enemy whose morale a spy puts below this is worth terror, and its head of state a bullet.
_TOTTERING = 18


def run_agents(council: Council) -> None:
    board, rules = council.board, council.board.tables.espionage
    foes = [it for it in council.great_enemies if board.is_seated(it)]
    rivals = foes or [
        it
        for it in board.seated
        if it != council.nation and board.are_natural_enemies(council.nation, it)
    ]
    for case, prisoner in council.view.prisoners.items():
        if not prisoner.is_turned:
            is_useful = prisoner.sender in rivals and council.purse >= 3 * rules.turning_cost
            council.plan(TurnAgent(case, "stronger") if is_useful else Interrogate(case))
    is_watched = council.view.prisoners and not council.own.vigilance
    if is_watched and council.affords(0.15, rules.counter_cost):
        council.plan(CounterIntelligence())
    if rivals:
        target = max(rivals, key=lambda it: council.army(it) * (1 + (it in council.neighbours)))
        _spy(council, target, is_at_war=bool(foes))
        if foes:
            _strike(council, target)


def _spy(council: Council, target: str, *, is_at_war: bool) -> None:
    """Keep one spy: dormant in peace, and in war watching the army and now and then morale."""
    spies = {number: it for number, it in council.own.agents.items() if it.kind == "spy"}
    for number, spy in spies.items():
        if council.board.nations[spy.target].status == "out":
            council.plan(DirectSpy(number, recall=True))
            continue
        is_asleep = spy.target not in council.enemies
        wanted = DirectSpy(
            number, "morale" if council.view.month % 4 == 0 else "military", is_asleep
        )
        if spy.dormant != is_asleep or (not is_asleep and spy.focus != wanted.focus):
            council.plan(wanted)
    cost = council.board.tables.espionage.spy_cost
    is_placed = any(spy.target == target for spy in spies.values())
    if not is_placed and council.affords(0.08 if is_at_war else 0.02, cost):
        council.plan(SendSpy(target, "military", dormant=not is_at_war))


def _strike(council: Council, target: str) -> None:
    board, rules = council.board, council.board.tables.espionage
    reports = (
        it for it in council.view.reports if it.morale is not None and it.morale < _TOTTERING
    )
    if tottering := next((it.target for it in reports if it.target in council.enemies), ""):
        if may_kill_heads(board, council.nation) and council.affords(0.3, rules.assassin_cost):
            council.plan(Assassinate(tottering))
        elif council.affords(0.4, rules.sabotage_cost):
            council.plan(Sabotage(tottering, "terror"))
    elif council.affords(0.03, rules.sabotage_cost):
        council.plan(Sabotage(target, council.random.choice(("industry", "stocks", "railways"))))
    elif council.affords(0.005, rules.assassin_cost):
        seen = {name: it for name, it in board.nations[target].leaders.items() if it.zone}
        if name := max(seen, key=lambda it: seen[it].rank, default=""):
            council.plan(Assassinate(target, name, seen[name].zone))
