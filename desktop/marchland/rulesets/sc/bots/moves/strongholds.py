"""Holding strongholds: the regions that a victory needs, and team-mates' headquarters."""

from collections.abc import Callable, Mapping
from math import sqrt

from marchland.rulesets.sc.bots.analysis.distances import FAR
from marchland.rulesets.sc.bots.analysis.quick_odds import defenders_needed, estimate_odds
from marchland.rulesets.sc.bots.analysis.threats import attacks_of
from marchland.rulesets.sc.bots.moves.stack_movement import advance
from marchland.rulesets.sc.bots.turn_plan import TurnPlan

# The accepted chance of losing a vital region, and any other stronghold.
_VITAL_RISK, _RISK = 0.05, 0.35
# Troops set out for a stronghold when the enemy is so many turns from it.
WARNING_TURNS = 2


def shortages(turn: TurnPlan, turns: int) -> dict[str, tuple[int, int]]:
    """Return the units that each stronghold has and needs, against the enemies so many turns away.

    Idle units are not counted, since they may leave. A region of a victory that is still far off
    needs only one unit: more would be idle while the land is lost.
    """
    board, objectives, guard = turn.board, turn.objectives, turn.roles.guard
    seats = [
        seat for seat in board.side_homelands(turn.player) if turn.state.owners[seat] != turn.player
    ]
    kept = [region for region, weight in objectives.goals.keep.items() if weight]
    found = {}
    for region in dict.fromkeys((*objectives.vital, *kept, *seats)):
        attacks, is_vital = (
            attacks_of(turn.threats.against(region, turns)),
            region in objectives.vital,
        )
        if not (attacks or is_vital):
            continue
        present = (n for mate in turn.side for n in board.own(region, mate) if n not in turn.idle)
        posts = dict.fromkeys(present, region) | turn.guard_posts
        defences = [turn.kinds[n].defence for n, post in posts.items() if post == region]
        if region in seats and not is_vital:
            # A team-mate's headquarters also has what its owner will buy.
            recruits = board.income(turn.state.owners[region]) * turns // guard.price
            defences += [guard.defence] * recruits
        needed = 1
        if is_vital or region in seats:
            risk = _VITAL_RISK if is_vital else _RISK
            needed = defenders_needed(attacks, defences + [guard.defence] * len(attacks), risk)
        if needed > len(defences):
            found[region] = len(defences), needed
    return found


def man_decisive_regions(turn: TurnPlan) -> None:
    """Post guards where a rival could win the game, before any unit gets another job.

    The rival will pick the weakest region, so the guards are spread by the chance of falling. The
    headquarters shares in this, since the player cannot do without it either.
    """
    if not turn.decisive_regions:
        return
    board, guard = turn.board, turn.roles.guard
    risks = {turn.home: turn.home_risk} | dict.fromkeys(turn.decisive_regions, _VITAL_RISK)
    attacks = {region: attacks_of(turn.threats.against(region)) for region in risks}
    defences = {
        region: [
            turn.kinds[n].defence
            for mate in turn.side
            for n in board.own(region, mate)
            if n not in turn.idle
        ]
        for region in risks
    }
    if all(force.owner in turn.threats.buyers for force in turn.threats.against(turn.home)):
        money = turn.state.powers[turn.player].money + turn.income
        defences[turn.home] += [guard.defence] * min(money // guard.price, len(attacks[turn.home]))

    def chance_of_falling(region: str) -> float:
        return estimate_odds(attacks[region], defences[region]).win if attacks[region] else 0

    def need(region: str) -> tuple[bool, float]:
        # One more guard changes a small battle more than a large one.
        size = len(attacks[region]) + len(defences[region])
        return not defences[region], chances[region] / sqrt(size)

    def drawback(number: int, region: str) -> tuple[int, int, int]:
        # Units that could serve elsewhere too are kept for last.
        routes = turn.routes(number)
        return len(risks.keys() & routes), len(routes[region]), turn.kinds[number].attack

    troops = turn.idle_of("land")
    queues = {
        region: sorted((drawback(n, region), n) for n in troops if region in turn.routes(n))[::-1]
        for region in risks
    }
    chances = {region: chance_of_falling(region) for region in risks}
    while wanting := [it for it in risks if queues[it] and chances[it] > risks[it]]:
        region = max(wanting, key=need)
        if (number := queues[region].pop()[-1]) in turn.idle:
            turn.guard_posts[number] = region
            turn.assign([number])
            defences[region].append(turn.kinds[number].defence)
            chances[region] = chance_of_falling(region)


def man_strongholds(turn: TurnPlan) -> None:
    """Post guards against the enemy's next turn. They move only in `call_in_guards`."""

    def steps(number: int, region: str) -> int:
        path = turn.routes(number).get(region)
        return FAR if path is None else len(path)

    posts = _share_out(turn, shortages(turn, 1), steps)
    turn.guard_posts |= posts
    turn.assign(posts)


def reinforce_strongholds(turn: TurnPlan) -> None:
    """March idle troops to the strongholds that the enemy is drawing near to."""

    def steps(number: int, region: str) -> int:
        kind = turn.kinds[number]
        way = turn.march_costs(kind, region).get(turn.region_of(number), FAR)
        return way if way <= (WARNING_TURNS + 2) * kind.move else FAR

    columns: dict[str, list[int]] = {}
    for number, region in _share_out(turn, shortages(turn, WARNING_TURNS), steps).items():
        if turn.routes(number).get(region) is not None and region not in turn.hostile:
            turn.send([number], region)
        else:
            columns.setdefault(region, []).append(number)
    for region, units in columns.items():
        advance(turn, units, turn.march_costs(turn.kinds[units[0]], region))


def _share_out(
    turn: TurnPlan, short: Mapping[str, tuple[int, int]], steps: Callable[[int, str], int]
) -> dict[int, str]:
    """Give the nearest idle unit, again and again, to the stronghold that has least of what it needs."""
    troops = turn.idle_of("land") if short else []
    queues = {
        region: sorted(
            (way, turn.kinds[n].attack, n) for n in troops if (way := steps(n, region)) < FAR
        )[::-1]
        for region in short
    }
    have, posts = {region: count for region, (count, _) in short.items()}, dict[int, str]()
    while wanting := [it for it in queues if queues[it] and have[it] < short[it][1]]:
        region = min(wanting, key=lambda it: (have[it] / short[it][1], queues[it][-1]))
        if (number := queues[region].pop()[-1]) not in posts:
            posts[number] = region
            have[region] += 1
    return posts
