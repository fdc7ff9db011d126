"""What must hold of every month, whatever the sheets say."""

from collections import Counter

from marchland.engine.dice import SeededDice
from marchland.rulesets.great_war.bots.random_orders import random_sheet
from marchland.rulesets.great_war.rules.economy import bank
from marchland.rulesets.great_war.rules.turns.state_copy import sorted_copy
from marchland.rulesets.great_war.tables.catalogue import counts_by_type


def holdings(nation):
    found = Counter(nation.stock)
    for units in (*(stack.units for stack in nation.forces.values()), *nation.reserves.values()):
        found.update({f"unit:{unit}": count for unit, count in counts_by_type(units).items()})
    found["deposit"], found["debt"] = nation.deposit, bank.debt(nation)
    return found


def check_accounts(before, after, events):
    """Money, goods, men, units, deposits and debts change by just what the events say."""
    books = {event.player: event.figures for event in events if event.kind == "books.accounts"}
    for id_, nation in before.nations.items():
        expected, figures = holdings(nation), books.get(id_, {})
        for key, amount in figures.items():
            expected[key.partition("/")[2]] += amount
        expected["deposit"] -= figures.get("deposits/money", 0)
        expected["debt"] += figures.get("loans/money", 0)
        found = holdings(after.nations[id_])
        assert expected == found, (id_, expected - found, found - expected)


def hand_in(rules, state, sheets, seed):
    state, dice = sorted_copy(state), SeededDice(seed)
    for nation, sheet in sheets:
        events = rules.apply(state, nation, sheet, dice)
    return state, events[1:]


def random_sheets(rules, state, random):
    views = (rules.view(state, nation) for nation in rules.to_act(state))
    return [(view.viewer, random_sheet(rules.static, view, random)) for view in views]


def audited_month(rules, state, sheets, random):
    """The state after these sheets, having played them in two orders and checked the accounts."""
    seed = random.randrange(10**9)
    after, events = hand_in(rules, state, sheets, seed)
    assert hand_in(rules, state, random.sample(sheets, len(sheets)), seed) == (after, events)
    check_accounts(state, after, events)
    assert not (why := rules.why_impossible(after)), why
    return after
