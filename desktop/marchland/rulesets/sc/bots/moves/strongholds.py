"""Holding strongholds: the regions that a victory needs, and team-mates' headquarters."""

from collections.abc import Callable, Mapping

from marchland.rulesets.sc.bots.analysis.distances import FAR
from marchland.rulesets.sc.bots.analysis.quick_odds import defenders_needed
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
