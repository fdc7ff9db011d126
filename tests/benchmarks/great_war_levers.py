"""Scripted opponents that each push one lever of the Great War to its limit, against `steady`.

python -m tests.benchmarks.great_war_levers [ROUNDS] [FIRST_SEED] [SCENARIO] [LEVER,LEVER,…]

An opponent gives its lever's orders first, and `steady` plays on with what is left. In a round,
every seat plays one game with each lever and one without, in an order drawn for that seat. A
lever's edge is its victory points less those that the same seat had without it in that round.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.game import bot_random
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.steady import propose_orders
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import minors
from marchland.rulesets.great_war.rules.economy import bank, market
from marchland.rulesets.great_war.rules.politics.goals import victory_points
from marchland.rulesets.great_war.rules.turns.sequence import resolve_month
from marchland.rulesets.great_war.tables.ids import GOODS
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from tests.benchmarks.great_war import rules_of


def months_left(draft):
    return draft.static.last_month - draft.view.month


def rivals(draft):
    """The seats that it fights, or else its natural enemies."""
    board, nation = draft.month, draft.nation
    return [it for it in board.enemies[nation] if board.is_seated(it)] or [
        it for it in board.seated if board.are_natural_enemies(nation, it)
    ]


def tax(draft):
    """Takes everything while the people bear it, and in the last months, when they no longer matter."""
    is_borne = draft.view.nations[draft.nation].morale > draft.static.tables.morale.average
    yield o.Policy(tax=100 if is_borne or months_left(draft) < 4 else 25)


def loans(draft):
    """Borrows all that it can once a loan would outlast the game, and never repays."""
    credit = bank.credit_left(draft.month, draft.nation)
    if credit and months_left(draft) < draft.static.tables.finance.loan_months:
        yield o.Borrow(credit)


def deposits(draft):
    """Banks every dollar for the first half of the game."""
    if months_left(draft) >= draft.view.month and draft.stock["money"] > 0:
        yield o.Deposit(draft.stock["money"])


def trading(draft):
    """Sells all that the market takes of a good that is dear, and buys all of one that is cheap."""
    for good in GOODS:
        limit = market.monthly_limit(draft.month, draft.nation, good)
        if draft.view.prices[good] >= market.USUAL_PRICE:
            yield o.Sell(good, max(1, min(limit, draft.stock[good])))
        elif draft.view.prices[good] < 70:
            yield o.Buy(good, max(1, limit))


def treaties(draft):
    """Offers every treaty to everybody, and its enemies a peace in which it keeps what it holds."""
    board, nation = Board(draft.static, draft.view), draft.nation
    for other in board.nations:
        if other in board.enemies[nation]:
            held = (it for it in board.lands[nation] if board.owner(it) == other)
            takes = tuple(it for it in held if it != draft.static.capitals[other])
            yield o.Offer(other, "peace", takes=takes)
        elif other != nation:
            for kind in ("trade", "non-aggression", "defensive-alliance"):
                if not board.treaty(kind, nation, other):
                    yield o.Offer(other, kind)


def courting(draft):
    """Spends all on envoys, to the minors that are nearest to its control."""
    board, nation = draft.month, draft.nation
    free = [it for it in board.minors if not board.nations[it].controller]
    for minor in sorted(free, key=lambda it: -board.standing(it, nation)):
        if minors.courting_chance(board, nation, minor):
            yield o.Court(minor)


def agents(draft):
    """Spends all on assassins and terror."""
    for rival in rivals(draft) * 5:
        yield o.Assassinate(rival)
        yield o.Sabotage(rival, "terror")


def militia(draft):
    """Raises all the militia that it can."""
    for count in (32, 16, 8, 4, 2, 1):
        yield o.Build("militia", count)


LEVERS = {
    "tax": tax,
    "loans": loans,
    "deposits": deposits,
    "market": trading,
    "treaties": treaties,
    "minors": courting,
    "agents": agents,
    "militia": militia,
}


def sheet_of(static, view, lever, random):
    if not lever:
        return o.Sheet.of(view.month, propose_orders(static, view, random=random))
    draft, before = SheetDraft(static, view, view.viewer), SheetDraft(static, view, view.viewer)
    given = [order for order in LEVERS[lever](before) if not draft.attempt(order)]
    if lever == "loans" and months_left(draft) < static.tables.finance.loan_months:
        # `steady` spends nothing while it is in debt, so it is shown the money and not the loans.
        own = view.nations[view.viewer]
        money = own.stock["money"] + sum(it.amount for it in given)
        rich = replace(own, loans=[], stock=own.stock | {"money": money})
        shown = replace(view, nations=view.nations | {view.viewer: rich})
        proposed = propose_orders(static, shown, random=random)
    else:
        proposed = propose_orders(static, view, given=given, random=random)
    if lever == "tax":
        proposed = [replace(it, tax=None) if isinstance(it, o.Policy) else it for it in proposed]
    return SheetDraft(static, view, view.viewer, (*given, *proposed)).sheet


def play(rules, seed, levers):
    """Each seat's victory points."""
    dice, static, steps = SeededDice(seed), rules.static, 0
    state, _ = rules.start(dice)
    while not state.result:
        for nation in rules.to_act(state):
            steps += 1
            view, random = rules.view(state, nation), bot_random(seed, steps)
            state.sheets[nation] = sheet_of(static, view, levers[nation], random)
        state = resolve_month(static, state, dice).state
    return {it: victory_points(Board(static, state), it) for it in static.seats}


def main(rounds="6", first_seed="1", scenario="great-war-europe", levers=""):
    rules, names = rules_of(scenario), ["", *(levers.split(",") if levers else LEVERS)]
    seats, edges = rules.static.seats, defaultdict(list)
    for number in range(int(rounds)):
        seed = int(first_seed) + number * len(names)
        random, points = Random(seed), {}
        turns = {it: random.sample(names, len(names)) for it in seats}
        for game in range(len(names)):
            playing = {it: turns[it][game] for it in seats}
            for nation, score in play(rules, seed + game, playing).items():
                points[nation, playing[nation]] = score
        print(f"After {(number + 1) * len(names)} games, points above `steady` ± standard error")
        for lever in names[1:]:
            edges[lever] += [points[it, lever] - points[it, ""] for it in seats]
            error = stdev(edges[lever]) / len(edges[lever]) ** 0.5
            print(f"{lever:>10} {mean(edges[lever]):+6.1f} ± {error:.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
