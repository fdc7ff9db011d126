"""Sheets written at random, in which every kind of order turns up sooner or later."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import get_args

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.random_military_orders import sample_military_orders
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.ids import GOODS, Category
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft

# The chance of each order's being tried; those that do lasting harm are rarer.
_USUAL = 0.3
_RARE = {o.DeclareWar: 0.12, o.Renounce: 0.05, o.Flee: 0.05, o.Disband: 0.1, o.DestroyStocks: 0.05}


def random_sheet(static: StaticData, view: View, random: Random) -> o.Sheet:
    board = Board(static, view)
    candidates = [
        *_of_state(board, view, random),
        *_of_economy(board, view.viewer, random),
        *_of_agents(board, view, random),
        *sample_military_orders(board, view.viewer),
    ]
    chosen = (it for it in candidates if random.random() < _RARE.get(type(it), _USUAL))
    return SheetDraft(static, view, view.viewer, chosen).sheet


def _one(things: Sequence[str], random: Random) -> str:
    return random.choice(things) if things else ""


def _of_state(board: Board, view: View, random: Random) -> Iterator[o.Order]:
    nation, own = view.viewer, view.nations[view.viewer]
    power, near = _one(board.seated, random), _one(list(board.bordering(nation)), random)
    yield o.DeclareWar(near or power)
    yield from (o.DeclareWar(call.enemy) for call in own.calls)
    yield from (o.Renounce(other, treaty.kind) for other, treaty in board.treaties_of(nation))
    for sender, offers in own.offers.items():
        yield from (o.Answer(sender, it.kind, accept) for it in offers for accept in (True, False))
    for sender, requests in own.requests.items():
        yield from (o.Reply(sender, it.kind, accept) for it in requests for accept in (True, False))
    foe = _one(list(board.enemies[nation]), random)
    yield o.Request(power, "attack", _one(board.lands.get(foe, ()), random))
    yield o.Request(power, "hold", _one(board.lands[nation], random))
    yield o.Request(power, "goods", gets={"money": 3})
    yield o.Request(power, "war", enemy=foe)
    yield o.Request(foe, "terms")
    for partner in (power, near):
        yield o.Offer(partner, random.choice(get_args(o.OfferKind)), secret=random.random() < 0.3)
        yield o.Offer(
            partner, "trade", months=6, gives={random.choice(GOODS): 3}, gets={"money": 1}
        )
    for enemy in board.enemies[nation]:
        if random.random() < _USUAL:
            yield o.Offer(enemy, "peace", keep_ground=random.random() < 0.5)
    if zone := _one(list(own.forces), random):
        unit = random.choice(list(board.units(nation, zone)))
        yield o.Offer(power, "sale", gets={"money": 5}, zone=zone, units={unit: 1})
    yield o.Shelter(power, allow=power not in own.guests)
    yield o.Flee(board.static.capitals[_one(view.hosts, random) or nation])
    yield o.Flee(_one(board.lands[nation], random))
    yield o.Message("We should talk.", (power,))
    yield o.Announce("Our intentions are peaceful.")
    yield o.Court(_one(board.minors, random), random.choice(("", "", power)))
    yield o.ImproveDiplomacy()
    yield from (o.SendAdvisors(power, technology) for technology in own.technologies)


def _of_economy(board: Board, nation: str, random: Random) -> Iterator[o.Order]:
    static, own = board.static, board.nations[nation]
    switches = (random.choice((None, True, False)) for _ in range(3))
    yield o.Policy(random.randrange(10, 50, 5), *switches)
    yield from (kind(random.randint(1, 40)) for kind in (o.Withdraw, o.Borrow, o.Repay, o.Deposit))
    yield from (kind(random.choice(GOODS), random.randint(1, 20)) for kind in (o.Sell, o.Buy))
    for _ in range(3):
        yield o.Build(_one(list(static.units), random), random.randint(1, 2))
        yield o.Research(_one(list(static.technologies), random), random.randint(0, 1))
    yield from (o.Place(number, _one(board.lands[nation], random)) for number in own.arrivals)
    for zone in random.sample(list(own.forces), min(3, len(own.forces))):
        unit = random.choice(list(board.units(nation, zone)))
        yield o.Convert(zone)
        yield o.Upgrade(zone, unit)
        yield o.Disband(zone, {unit: 1}, to_reserve=random.random() < 0.5)
    yield o.Mobilise(random.choice(("", *own.reserves)))
    yield o.Facility(random.choice(get_args(Category)))
    yield o.DestroyStocks((random.choice(GOODS),))


def _of_agents(board: Board, view: View, random: Random) -> Iterator[o.Order]:
    target, focus = _one(board.seated, random), random.choice(get_args(o.Focus))
    yield o.SendSpy(target, focus, dormant=random.random() < 0.2)
    for number in view.nations[view.viewer].agents:
        yield o.DirectSpy(number, focus, recall=random.random() < 0.1)
    for case in view.prisoners:
        yield o.Interrogate(case)
        yield o.TurnAgent(case, random.choice(get_args(o.Story)))
    leader = _one(list(view.nations[target].leaders), random)
    yield random.choice(
        (
            o.CounterIntelligence(),
            o.Sabotage(target, random.choice(("industry", "stocks", "railways", "terror"))),
            o.Assassinate(target),
            o.Assassinate(target, leader, view.nations[target].seat),
        )
    )
