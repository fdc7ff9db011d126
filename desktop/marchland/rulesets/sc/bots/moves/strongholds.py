"""Holding strongholds: the regions that a victory needs, and team-mates' headquarters."""

from collections.abc import Callable, Mapping

from marchland.rulesets.sc.bots.analysis.distances import FAR
from marchland.rulesets.sc.bots.analysis.quick_odds import defenders_needed
from marchland.rulesets.sc.bots.analysis.threats import attacks_of
from marchland.rulesets.sc.bots.moves.stack_movement import advance
from marchland.rulesets.sc.bots.turn_plan import TurnPlan

# The accepted chance of losing a stronghold: while the side is about to win by it, and otherwise.
_RISK_WHEN_AHEAD, _RISK = 0.03, 0.35
# A rival's victory that is further off than this weight ties no units down.
_LEAST_WEIGHT = 0.2
# Troops set out for a stronghold when the enemy is so many turns from it.
_WARNING_WHEN_AHEAD, _WARNING = 4, 2


def shortages(turn: TurnPlan, turns: int) -> dict[str, tuple[int, int]]:
    """Return the units that each stronghold has and needs, against the enemies so many turns away.

    Idle units are not counted, since they may leave.
    """
    board, goals, found = turn.board, turn.objectives.goals, {}
    mates = [mate for mate in turn.side if mate != turn.player]
    seats = [seat for mate in mates for seat in board.held_homelands(mate)]
    kept = [region for region, weight in goals.keep.items() if weight >= _LEAST_WEIGHT]
    for region in dict.fromkeys((*kept, *seats)):
        if not (attacks := attacks_of(turn.threats.against(region, turns))):
            continue
        friends = (n for mate in turn.side for n in board.own(region, mate))
        present = [
            n for n in friends if n not in turn.idle and turn.guard_posts.get(n, region) == region
        ]
        coming = [n for n, post in turn.guard_posts.items() if post == region and n not in present]
        defences = [turn.kinds[number].defence for number in (*present, *coming)]
        # A team-mate's headquarters also has what its owner will buy.
        if region not in kept:
            recruits = board.income(turn.state.owners[region]) * turns // turn.roles.guard.price
            defences += [turn.roles.guard.defence] * recruits
        risk = _RISK_WHEN_AHEAD if turn.objectives.is_ahead and region in kept else _RISK
        needed = defenders_needed(
            attacks, defences + [turn.roles.guard.defence] * len(attacks), risk
        )
        if needed > len(defences):
            found[region] = len(defences), needed
    return found


def warning_turns(turn: TurnPlan) -> int:
    return _WARNING_WHEN_AHEAD if turn.objectives.is_ahead else _WARNING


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
    turns = warning_turns(turn)

    def steps(number: int, region: str) -> int:
        kind = turn.kinds[number]
        way = turn.march_costs(kind, region).get(turn.region_of(number), FAR)
        return way if way <= (turns + 1) * kind.move else FAR

    columns: dict[str, list[int]] = {}
    for number, region in _share_out(turn, shortages(turn, turns), steps).items():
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
