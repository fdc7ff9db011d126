"""Where to build, and what."""

from collections import Counter
from math import ceil

from marchland.engine.scenario import MAX_STACK
from marchland.rulesets.sc.bots.boarding import prizes_overseas
from marchland.rulesets.sc.bots.campaign import Crossing, crossing, is_menaced, stranded
from marchland.rulesets.sc.bots.fleet import warships
from marchland.rulesets.sc.bots.forecast import defenders_needed
from marchland.rulesets.sc.bots.garrison import HEADQUARTERS_RISK, besiegers
from marchland.rulesets.sc.bots.geography import FAR
from marchland.rulesets.sc.bots.threats import attacks_of
from marchland.rulesets.sc.bots.turn import Turn
from marchland.rulesets.sc.state import Buy
from marchland.rulesets.sc.units import UnitType

# The headquarters moves only to gain this many steps on the target.
_STEPS_WORTH_A_MOVE = 2
# Our warships for each of the enemy's near a crossing.
_NAVAL_MARGIN = 1.4
# No more berths are needed than this many for each unit on the far shore.
_LARGEST_WAVE = 3
# The points of open islands that repay a transport.
_ISLANDS_WORTH_A_SHIP = 3
# With an enemy near the headquarters, that transport waits until there is this many times its price.
_PURSE_FOR_A_SHIP_IN_WAR = 3


class _Basket:
    def __init__(self, money: int) -> None:
        self.money = money
        self.units: Counter[str] = Counter()

    def add(self, kind: UnitType, wanted: int = MAX_STACK) -> None:
        count = min(wanted, self.money // kind.price, MAX_STACK - self.units[kind.id])
        if count > 0:
            self.units[kind.id] += count
            self.money -= count * kind.price


def best_headquarters(turn: Turn, target: str) -> str:
    """A homeland that new units would save, or else the one nearest the target."""
    geography, seats = turn.geography, turn.board.held_homelands(turn.player)
    if len(seats) == 1:
        return turn.home
    recruits = turn.state.powers[turn.player].money // turn.roles.guard.price

    def drawback(seat: str) -> tuple[bool, bool, bool, int]:
        missing = _guards_missing(turn, seat)
        is_lost = missing > recruits
        steps = geography.distance(seat, target) - (_STEPS_WORTH_A_MOVE - 1) * (seat == turn.home)
        waters = {geography.body[sea] for sea in turn.world.harbours[seat]}
        is_cut_off = target not in geography.steps(seat) and not any(
            geography.body[port] in waters for port, _ in geography.crossings(seat, target)
        )
        return is_lost, missing <= 0, is_cut_off, steps

    return min(sorted(seats, key=lambda seat: seat != turn.home), key=drawback)


def _guards_missing(turn: Turn, seat: str) -> int:
    board = turn.board
    attacks = attacks_of(besiegers(turn, seat))
    present = [board.type_of(number).defence for number in board.own(seat, turn.player)]
    defences = present + [turn.roles.guard.defence] * len(attacks)
    risk = HEADQUARTERS_RISK.at(turn.state.round)
    return defenders_needed(attacks, defences, risk) - len(present)


def purchase(turn: Turn, target: str) -> Buy:
    """Guards if the headquarters needs them, then ships if the army does, then attackers."""
    striker, guard = turn.roles.striker, turn.roles.guard
    basket = _Basket(turn.state.powers[turn.player].money)
    missing = _guards_missing(turn, turn.home)
    # Attackers guard just as well if they are as tough and there is money for enough of them.
    if striker.defence >= guard.defence and striker.price > guard.price:
        spare = basket.money - missing * guard.price
        upgrades = max(0, min(missing, spare // (striker.price - guard.price)))
        basket.add(striker, upgrades)
        missing -= upgrades
    basket.add(guard, missing)
    sea, is_saving = _buy_ships(turn, target, basket)
    if not is_saving:
        basket.add(striker)
        basket.add(guard, _jobs_for_cheap_units(turn, basket))
    has_ships = any(turn.world.types[kind].kind == "sea" for kind in basket.units)
    return Buy(dict(basket.units), sea if has_ships else "")


def _jobs_for_cheap_units(turn: Turn, basket: _Basket) -> int:
    """Guard duty that now ties attackers down, and open land next door. Else the change is saved."""
    board, guard = turn.board, turn.roles.guard
    present = [board.type_of(number) for number in board.own(turn.home, turn.player)]
    needed = len(present) + _guards_missing(turn, turn.home)
    next_door = [r for r in turn.world.land[turn.home] if turn.is_open(r) and turn.worth(r)]
    errands = len(next_door) if guard.move else 0
    # Whoever cannot afford an attacker every round saves for one, unless free land would go untaken.
    if turn.is_poor:
        return min(errands, needed + errands - len(present) - basket.units.total())
    return needed + errands - present.count(guard) - basket.units[guard.id]


def _buy_ships(turn: Turn, target: str, basket: _Basket) -> tuple[str, bool]:
    """The sea to launch in, and whether the remaining money is to be kept for ships."""
    ferry, warship, geography = turn.roles.ferry, turn.roles.warship, turn.geography
    harbours = turn.world.harbours[turn.home]
    if not ferry or not harbours:
        return "", False
    if target in geography.steps(turn.home):
        return _buy_for_islands(turn, ferry, basket), False
    way = crossing(turn, turn.home, target)
    if not way or not (harbours := tuple(s for s in harbours if s in geography.steps(way.port))):
        return "", False
    sea = min(
        harbours,
        key=lambda s: (s in turn.hostile, turn.threats.danger(s), geography.steps(way.port)[s]),
    )
    if warship and (missing := _warships_missing(turn, way, sea)) > 0:
        # Ships launched a few at a time within the enemy's reach would only be picked off.
        if turn.is_safe(sea, basket.money // warship.price + len(turn.board.own(sea, turn.player))):
            basket.add(warship, missing)
        if basket.units[warship.id] < missing:
            return sea, True
    missing = _ferries_missing(turn, target, way, ferry, basket.money // turn.roles.striker.price)
    basket.add(ferry, missing)
    return sea, basket.units[ferry.id] < missing


def _warships_missing(turn: Turn, way: Crossing, harbour: str) -> int:
    geography, faces = turn.geography, turn.roles.faces
    near = geography.steps(way.port, way.front, harbour)
    rivals = [
        force
        for force in turn.threats.forces
        if force.kind.kind == "sea" and near.get(force.region, FAR) <= force.kind.move
    ]
    armed = sum(force.size for force in rivals if faces[force.kind.id])
    ours = sum(turn.region_of(number) in near for number in warships(turn))
    return max(ceil(armed * _NAVAL_MARGIN), bool(rivals)) - ours


def _ferries_missing(turn: Turn, target: str, way: Crossing, ferry: UnitType, recruits: int) -> int:
    board, water = turn.board, turn.geography.steps(way.port)
    ships = [n for n in turn.mine if board.type_of(n).carries and turn.region_of(n) in water]
    ashore = turn.geography.steps(turn.home)
    army = [n for n in turn.mine if turn.region_of(n) in ashore and board.type_of(n).move]
    guards = len(board.own(turn.home, turn.player)) + _guards_missing(turn, turn.home)
    waiting = len(stranded(turn, army, target)) - guards + recruits // 2
    berths = sum(board.type_of(ship).carries for ship in ships)
    defenders = sum(f.size for f in turn.threats.forces if f.region in turn.geography.steps(target))
    # About half of the ships are in port at any time.
    wanted = min(waiting - berths // 2, _LARGEST_WAVE * (defenders + 1) - berths)
    return max(wanted // ferry.carries, not ships and waiting > 0)


def _buy_for_islands(turn: Turn, ferry: UnitType, basket: _Basket) -> str:
    """One transport, if there is none, open islands would repay it, and troops are not more use."""
    if any(turn.board.type_of(number).carries for number in turn.mine):
        return ""
    nearby = turn.geography.within(turn.home, turn.roles.striker.move)
    if sum(turn.world.points[r] for r in nearby if turn.is_open(r)) >= _ISLANDS_WORTH_A_SHIP:
        return ""
    if basket.money < ferry.price * _PURSE_FOR_A_SHIP_IN_WAR and is_menaced(turn):
        return ""
    mainland = turn.geography.steps(turn.home)
    for sea in turn.world.harbours[turn.home]:
        if not turn.threats.danger(sea) and sea not in turn.hostile:
            islands = [coast for coast in prizes_overseas(turn, sea) if coast not in mainland]
            if sum(turn.world.points[coast] for coast in islands) >= _ISLANDS_WORTH_A_SHIP:
                basket.add(ferry, 1)
                return sea
    return ""
