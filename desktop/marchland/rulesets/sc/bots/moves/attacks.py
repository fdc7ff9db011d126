"""Choosing battles, on land and at sea, and the units to fight them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from marchland.rulesets.sc.actions import FightAll
from marchland.rulesets.sc.bots.analysis.quick_odds import QuickOdds, estimate_odds
from marchland.rulesets.sc.bots.moves.expansion import land_forgone
from marchland.rulesets.sc.bots.moves.garrison import can_spare, sortie_guards
from marchland.rulesets.sc.bots.turn_plan import PlanIsOverError, SlidingValue, TurnPlan
from marchland.rulesets.sc.rules.battle_order import hit_faces
from marchland.rulesets.sc.rules.combat import battle_in
from marchland.rulesets.sc.rules.odds import SIDES

# No more units join an attack than give this chance.
_ENOUGH_AT_SEA = 0.9
_ENOUGH_FOR_A_HOMELAND = 0.97
# Once patience has run out, a blockade or a minefield is worth breaking at a loss.
_OPEN_SEA_PRIZE = 10
# Land that is won from neutrals pays so many times as long, since they never take it back.
_LONGER_FROM_NEUTRALS = 3
# Clearing the way is worth this many times the price of the neutrals in it.
_WORTH_OF_A_WAY = 2.5
# A region that decides the game in this round is worth so many homelands.
_HOMELANDS_IN_A_VICTORY = 2
_LAST_CHANCE_PRIZE = 1_000_000
# An attack that would win the game is made whatever it costs, if it has this chance.
_ENOUGH_FOR_A_WIN = 0.75
# An attack that is not expected to destroy this share of the defenders only feeds them.
_LEAST_SHARE_DESTROYED = SlidingValue(patient=0.5, impatient=0)


def plan_attacks(turn: TurnPlan, kind: str, target: str = "") -> None:
    """Plan the battles on land or at sea that pay, and those that the rules demand.

    Neutrals are also fought where they bar the way to `target`.
    """
    graph = turn.static.land if kind == "land" else turn.static.sea
    if kind == "sea" and turn.hostile.isdisjoint(graph) and not turn.objectives.goals.take:
        return
    units = [n for n in (*turn.idle, *turn.guard_posts) if turn.kinds[n].kind == kind]
    in_reach: dict[str, list[int]] = {}
    goals = turn.hostile.union(
        filter(turn.is_open, (*turn.state.homelands, *turn.objectives.goals.take))
    )
    for group in turn.move_groups(units):
        routes = turn.routes(group[0])
        for region in goals.intersection(routes):
            if routes[region]:
                in_reach.setdefault(region, []).extend(group)
    for number in turn.own_units:
        if (region := turn.region_of(number)) in turn.hostile and region in graph:
            in_reach.setdefault(region, [])
    for region in sorted(in_reach, key=lambda region: (-_urgency(turn, region), region)):
        planned = len(turn.actions)
        is_decisive = turn.objectives.must_take(region) or turn.objectives.wins_by_taking(region)
        if region in turn.hostile:
            is_in_the_way = _bars_the_way(turn, region, in_reach[region], target)
            _join_battle(turn, region, in_reach[region], is_in_the_way)
        else:
            _walk_in(turn, region, in_reach[region])
        # What the other units should do depends on how a move that decides the game turns out.
        if is_decisive and len(turn.actions) > planned:
            raise PlanIsOverError


def _bars_the_way(turn: TurnPlan, region: str, units: Sequence[int], target: str) -> bool:
    """Return whether neutrals stand next to some of these units, on their best way to the target."""
    if not target or region not in turn.garrisons:
        return False
    entry = turn.distances.entry_cost(region, turn.garrisons)
    for number, *_ in turn.move_groups(units):
        costs = turn.march_costs(turn.kinds[number], target)
        if region in costs and costs.get(turn.region_of(number), 0) >= costs[region] + entry:
            return True
    return False


def _urgency(turn: TurnPlan, region: str) -> float:
    return _prize(turn, region) + len(turn.board.stacks.get(region, ()))


def _prize(turn: TurnPlan, region: str) -> float:
    if turn.objectives.must_take(region):
        return _LAST_CHANCE_PRIZE
    income = turn.parameters.rounds_of_income * turn.values.get(region, 0)
    income *= turn.weight_of(turn.state.owners.get(region))
    if region in turn.garrisons:
        income *= _LONGER_FROM_NEUTRALS
    if region in turn.static.sea and not turn.is_patient:
        return _OPEN_SEA_PRIZE
    return income + turn.parameters.homeland_prize * _decisiveness(turn, region)


def _has_last_move(turn: TurnPlan) -> bool:
    """Return whether no rival moves again in this round."""
    order = turn.state.order
    later = order[order.index(turn.player) + 1 :]
    return all(it in turn.side or it not in turn.state.powers for it in later)


def _attackers_at_any_cost(turn: TurnPlan, region: str, in_reach: Sequence[int]) -> list[int]:
    """Return the units for an attack that stops a rival's win or is likely to win; else none."""
    is_forced = turn.objectives.must_take(region)
    if not (is_forced or turn.objectives.wins_by_taking(region)):
        return []
    # Guards stay while a rival can still answer a win.
    guards = turn.guard_posts if is_forced or _has_last_move(turn) else {}
    units = _enough_to_take(turn, region, [n for n in in_reach if n in turn.idle or n in guards])
    return units if is_forced or _outcome(turn, region, units).win >= _ENOUGH_FOR_A_WIN else []


def _decisiveness(turn: TurnPlan, region: str) -> float:
    """Return how much of the game hangs on a region, where a homeland counts 1."""
    goals = turn.objectives.goals
    if not (goals.take or goals.keep):
        return region in turn.state.homelands
    is_a_win = turn.objectives.wins_by_taking(region)
    weight = max(goals.take.get(region, 0), goals.keep.get(region, 0), is_a_win)
    return max(region in turn.state.homelands, _HOMELANDS_IN_A_VICTORY * weight**2)


def _walk_in(turn: TurnPlan, seat: str, units: Sequence[int]) -> None:
    # Some may have been sent elsewhere since they were found in reach.
    units = [number for number in units if number in turn.idle or number in turn.guard_posts]
    spare = [number for number in units if number in turn.idle]
    # A guard may go too if that ends the game.
    held, needed = (
        len(turn.board.side_homelands(turn.player)),
        turn.static.options["headquarters_to_win"],
    )
    last = seat in turn.state.homelands and held + 1 in (len(turn.state.homelands), needed)
    guards = list(units) if last else []
    is_a_win = turn.objectives.wins_by_taking(seat)
    if is_a_win or turn.objectives.must_take(seat):
        # The best manned post gives a guard. A win that a rival can still answer empties none.
        posts = turn.guard_posts
        sizes = Counter(posts.values())
        least = 1 if last or _has_last_move(turn) or turn.objectives.must_take(seat) else 2
        guards = [n for n in units if n in posts and sizes[posts[n]] >= least]
        guards.sort(key=lambda number: -sizes[posts[number]])
    if turn.is_open(seat) and (going := spare or guards):
        turn.guard_posts.pop(going[0], None)
        turn.send(going[:1], seat)


def _join_battle(turn: TurnPlan, region: str, in_reach: Sequence[int], is_in_the_way: bool) -> None:
    board = turn.board
    spare = [n for n in in_reach if n in turn.idle or turn.guard_posts.get(n) == region]
    chosen = _attackers_at_any_cost(turn, region, in_reach)
    if (
        not chosen
        and any(number in turn.guard_posts for number in in_reach)
        and region != turn.home
    ):
        guards = [number for number in sortie_guards(turn, region) if number in in_reach]
        chosen = choose_attackers(turn, region, spare + guards)
        if not (guards or is_in_the_way):
            # Without guards, that is the very attack that the spare units would make.
            spare = []
        elif chosen and not can_spare(turn, region, chosen, _outcome(turn, region, chosen).kills):
            chosen = []
    chosen = chosen or choose_attackers(turn, region, spare, is_in_the_way)
    for number in chosen:
        turn.guard_posts.pop(number, None)
    if chosen:
        turn.send(chosen, region)
    if not board.own(region, turn.player):
        return
    if not (attackers := battle_in(board, region, turn.player).attackers):
        return
    turn.assign(attackers)
    for number in attackers:
        turn.guard_posts.pop(number, None)
    turn.actions.append(FightAll(region))
    if region in turn.state.homelands:
        raise PlanIsOverError


def _enough_to_take(turn: TurnPlan, region: str, available: Sequence[int]) -> list[int]:
    """Return the units that make an attack nearly sure, whatever it costs. Guards go last."""
    board = turn.board
    engaged, defenders = battle_in(board, region, turn.player)
    toughest = board.defender(defenders[0])
    hits = {number: hit_faces(turn.kinds[number], toughest) for number in available}
    able = sorted(filter(hits.get, available), key=lambda n: (n in turn.guard_posts, -hits[n]))

    def is_enough(count: int) -> bool:
        return _outcome(turn, region, [*engaged, *able[:count]]).win >= _ENOUGH_FOR_A_HOMELAND

    return able[: bisect_left(range(len(able)), True, key=is_enough)]


def choose_attackers(
    turn: TurnPlan, region: str, available: Sequence[int], is_in_the_way: bool = False
) -> list[int]:
    """Return the units worth sending against the enemy in a region; none if no attack pays."""
    if not available:
        return []
    board = turn.board
    least_share = _LEAST_SHARE_DESTROYED.at(turn.clock) * turn.parameters.thoroughness
    # Each attacker destroys one defender at most.
    most_kills = len(available) + len(board.own(region, turn.player))
    if most_kills < least_share * len(board.enemies(region, turn.player)):
        return []
    engaged, defenders = battle_in(board, region, turn.player)
    defences = [board.defender(number).defence for number in defenders]
    prize = _prize(turn, region) + is_in_the_way * _WORTH_OF_A_WAY * sum(
        map(board.worth, defenders)
    )
    toughest, prey = board.defender(defenders[0]), [turn.kinds[number].id for number in defenders]
    by_type = {kind.id: hit_faces(kind, toughest) for kind in board.types_among(available)}
    hits = {n: by_type[turn.state.units[n].type] for n in available}
    able = sorted(filter(hits.get, available), key=lambda n: (-hits[n], n in turn.guard_posts))
    strengths = []
    # A bonus counts for as many attackers as there are targets that bring it.
    for kind in map(board.type_of, (*engaged, *able)):
        if not kind.bonus:
            strengths.append(kind.attack)
            continue
        target = max(kind.bonus, key=lambda id_: kind.bonus[id_] * (id_ in prey))
        strengths.append(kind.attack + kind.bonus[target] * (target in prey))
        if target in prey:
            prey.remove(target)

    outcomes: dict[int, QuickOdds] = {}

    def outcome(count: int) -> QuickOdds:
        if count not in outcomes:
            outcomes[count] = estimate_odds(strengths[: len(engaged) + count], defences)
        return outcomes[count]

    def gain(count: int) -> float:
        if not (count or engaged):
            return 0
        win, losses, kills = outcome(count)
        fighters = [*able[:count], *engaged][: max(1, round(losses + kills))]
        price = sum(board.worth(number) for number in fighters) / max(1, len(fighters))
        killed = sum(
            turn.worth_of_kill(number) * min(1, kills - fallen)
            for fallen, number in enumerate(defenders[: int(kills) + 1])
        )
        elsewhere = count * turn.parameters.cost_of_a_turn
        profit = win * prize + killed - losses * price
        # The land is slow to reckon, and cannot save an attack that does not pay anyway.
        if engaged or profit > elsewhere:
            forgone = land_forgone(turn, able[:count]) * turn.parameters.worth_of_free_land
            elsewhere = max(elsewhere, forgone)
        return profit - elsewhere

    enough = _ENOUGH_AT_SEA if region in turn.static.sea else turn.parameters.enough
    if _decisiveness(turn, region) >= _HOMELANDS_IN_A_VICTORY / 4:
        enough = _ENOUGH_FOR_A_HOMELAND
    most = bisect_left(range(len(able)), True, key=lambda count: outcome(count).win >= enough)
    # Units that miss more often than they hit come along only if they tip the balance.
    strong = sum(2 * hits[number] >= SIDES for number in able[:most])
    counts = [
        count
        for count in dict.fromkeys((strong, most))
        if outcome(count).kills >= least_share * len(defenders)
    ]
    return able[: max(dict.fromkeys([0, *counts]), key=gain)] if any(counts) else []


def _outcome(turn: TurnPlan, region: str, attackers: Sequence[int]) -> QuickOdds:
    board = turn.board
    return estimate_odds(
        (turn.kinds[number].attack for number in attackers),
        (board.defender(number).defence for number in board.enemies(region, turn.player)),
    )
