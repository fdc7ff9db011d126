"""Chooses what to buy, and which headquarters to build at."""

from collections import Counter
from math import ceil

from marchland.engine.house_rule_model import MAX_STACK
from marchland.rulesets.sc.actions import Buy
from marchland.rulesets.sc.bots.analysis.distances import FAR
from marchland.rulesets.sc.bots.analysis.quick_odds import defenders_needed
from marchland.rulesets.sc.bots.analysis.threats import attacks_of
from marchland.rulesets.sc.bots.moves.army import (
    Crossing,
    best_crossing,
    goal_on_foot,
    is_home_threatened,
    stranded_units,
    troops_for,
)
from marchland.rulesets.sc.bots.moves.boarding import open_land_overseas
from marchland.rulesets.sc.bots.moves.garrison import threats_to_homeland
from marchland.rulesets.sc.bots.moves.mines import forts_and_mines, minefields
from marchland.rulesets.sc.bots.moves.strongholds import WARNING_TURNS, shortages
from marchland.rulesets.sc.bots.moves.warships import warships
from marchland.rulesets.sc.bots.turn_plan import TurnPlan
from marchland.rulesets.sc.bots.unit_mix import UnitMix, army_mix, fleet_mix
from marchland.rulesets.sc.rules.economy import sites_for
from marchland.rulesets.sc.tables import UnitType

# The headquarters moves only to gain this many steps on the target.
_STEPS_WORTH_A_MOVE = 2
# No more berths are needed than this many for each unit on the far shore.
_LARGEST_WAVE = 3
# The points of open islands that repay a transport.
_ISLANDS_WORTH_A_SHIP = 3
# With an enemy near the headquarters, that transport waits until there is this many times its price.
_PURSE_FOR_A_SHIP_IN_WAR = 3
# A fleet is saved for no longer than this: the enemy's may grow as fast as the purse.
_ROUNDS_OF_SAVING = 3
_MOST_SWEEPERS = 2
# A new ship takes troops aboard in the next round, and lands them in the one after.
_ROUNDS_FOR_A_LANDING = 2
# Forts and mines that are not needed at once get at most this share of the purse.
_SHARE_FOR_WORKS = 0.4
_GUARDS_IN_A_FORT = 3


class _Basket:
    """A purchase being put together. `sites` has a place for each unit that needs one."""

    def __init__(self, turn: TurnPlan) -> None:
        self._turn = turn
        self.money = turn.state.powers[turn.player].money
        self.units: Counter[str] = Counter()
        self.sites: dict[str, tuple[str, ...]] = {}

    def add(self, kind: UnitType, wanted: int = MAX_STACK, site: str = "") -> int:
        count = max(0, min(wanted, self.money // kind.price, MAX_STACK - self.units[kind.id]))
        if count and kind.emplaced:
            site = site or self._site_near_home(kind)
            if not site or site in self._turn.static.closed[kind.id]:
                return 0
            self.sites[kind.id] = self.sites.get(kind.id, ()) + (site,) * count
        if count:
            self.units[kind.id] += count
            self.money -= count * kind.price
        return count

    def fill(self, mix: UnitMix, wanted: int = MAX_STACK) -> int:
        """Buy by the mix, until the type that is due next costs more than is left."""
        count = 0
        while count < wanted and self.add(mix.next(self.units), 1):
            count += 1
        return count

    def _site_near_home(self, kind: UnitType) -> str:
        turn = self._turn
        near = turn.distances.steps_by_land_and_sea(turn.home)
        sites = sites_for(turn.board, turn.player, kind)
        return min(sites, key=lambda site: near.get(site, FAR), default="")


def best_headquarters(turn: TurnPlan, target: str) -> str:
    """Return a homeland that new units would save, or else the one nearest the target."""
    distances, seats = turn.distances, turn.board.held_homelands(turn.player)
    if len(seats) == 1:
        return turn.home
    recruits = turn.state.powers[turn.player].money // turn.roles.guard.price

    def drawback(seat: str) -> tuple[bool, bool, bool, int]:
        missing = _guards_missing(turn, seat)
        is_lost = missing > recruits
        steps = distances.distance(seat, target) - (_STEPS_WORTH_A_MOVE - 1) * (seat == turn.home)
        waters = {distances.body[sea] for sea in turn.board.launch_seas(turn.player, seat)}
        is_cut_off = target not in distances.steps(seat) and not any(
            distances.body[port] in waters for port, _ in distances.crossings(seat, target)
        )
        return is_lost, missing <= 0, is_cut_off, steps

    return min(sorted(seats, key=lambda seat: seat != turn.home), key=drawback)


def _guards_missing(turn: TurnPlan, seat: str) -> int:
    board = turn.board
    attacks = attacks_of(threats_to_homeland(turn, seat))
    present = [turn.kinds[number].defence for number in board.own(seat, turn.player)]
    defences = present + [turn.roles.guard.defence] * len(attacks)
    risk = turn.home_risk
    return defenders_needed(attacks, defences, risk) - len(present)


def purchase(turn: TurnPlan, target: str) -> Buy:
    """Choose a purchase: defences if needed, then ships if needed, then a mix of attackers."""
    striker, guard = turn.roles.striker, turn.roles.guard
    basket = _Basket(turn)
    missing = _guards_missing(turn, turn.home)
    budget = basket.money * _SHARE_FOR_WORKS
    for kind, site in forts_and_mines(turn):
        # A fort is several guards in one, but the change must still buy someone to stand beside it.
        is_guard = site == turn.home and missing > 0 and basket.money >= kind.price + guard.price
        if (is_guard or kind.price <= budget) and basket.add(kind, 1, site):
            budget -= kind.price
            missing -= _GUARDS_IN_A_FORT * is_guard
    # Attackers guard just as well if they are as tough and there is money for enough of them.
    if striker.defence >= guard.defence and striker.price > guard.price:
        spare = basket.money - missing * guard.price
        upgrades = max(0, min(missing, spare // (striker.price - guard.price)))
        basket.add(striker, upgrades)
        missing -= upgrades
    basket.add(guard, missing)
    at_home, front = Counter(basket.units), target
    # A vital region needs bodies more than attackers, if they can get there in time.
    if short := _vital_shortages(turn):
        front = max(short, key=short.__getitem__)
        sites = sites_for(turn.board, turn.player, guard)
        if any(front in turn.distances.within(site, guard.move) for site in sites):
            basket.add(guard, sum(short.values()))
    is_too_late = turn.rounds_left is not None and turn.rounds_left < _ROUNDS_FOR_A_LANDING
    sea, is_saving = ("", False) if is_too_late else _buy_ships(turn, target, basket)
    if not is_saving:
        basket.add(guard, round(basket.money * turn.parameters.share_of_guards / guard.price))
        if striker not in (able := troops_for(turn, target)) and able:
            basket.add(max(able, key=lambda kind: kind.attack / kind.price))
        if is_too_late or _wants_only_strikers(turn):
            basket.add(striker)
        basket.fill(army_mix(turn))
        # Savings count for nothing at the end.
        is_last = turn.rounds_left == 1
        basket.add(guard, MAX_STACK if is_last else _jobs_for_cheap_units(turn, basket))
    _use_factory(turn, basket, at_home, front)
    kinds = (turn.static.types[kind] for kind in basket.units)
    has_ships = any(kind.kind == "sea" and not kind.emplaced for kind in kinds)
    return Buy(dict(basket.units), sea if has_ships else "", basket.sites)


def _vital_shortages(turn: TurnPlan) -> dict[str, int]:
    """Return how many units each vital region lacks, with those that stand in it."""
    short = shortages(turn, WARNING_TURNS) if turn.objectives.vital else {}
    missing = {
        region: needed - have - sum(n in turn.idle for n in turn.board.own(region, turn.player))
        for region, (have, needed) in short.items()
        if region in turn.objectives.vital
    }
    return {region: count for region, count in missing.items() if count > 0}


def _use_factory(turn: TurnPlan, basket: _Basket, at_home: Counter[str], front: str) -> None:
    """Build the troops that the headquarters does not need at the safe factory nearest the front."""
    board = turn.board
    if not (factories := board.working_sites(turn.static.effects.builds, turn.player)):
        return
    kinds = (turn.static.types[id_] for id_ in basket.units)
    troops = [kind.id for kind in kinds if kind.kind != "sea" and not kind.emplaced]
    spare = sum(basket.units[id_] - at_home[id_] for id_ in troops)
    safe = [
        it
        for it in factories
        if it == front or turn.is_safe(it, spare + len(board.stacks.get(it, ())))
    ]
    steps = turn.distances.steps(front)
    site = min([turn.home, *safe], key=lambda it: steps.get(it, FAR))
    for id_ in troops if site != turn.home else ():
        basket.sites[id_] = (turn.home,) * at_home[id_] + (site,) * (
            basket.units[id_] - at_home[id_]
        )


def _wants_only_strikers(turn: TurnPlan) -> bool:
    """Return whether the player is poor, or borders more free land than it has troops."""
    owners, land = turn.state.owners, turn.static.land
    free = {r for own, owner in owners.items() if owner == turn.player for r in land[own]}
    troops = sum(turn.kinds[number].can_conquer for number in turn.own_units)
    return turn.is_poor or len(free - owners.keys() - turn.garrisons) > troops


def _jobs_for_cheap_units(turn: TurnPlan, basket: _Basket) -> int:
    """Count the guard posts that tie attackers down, and the open regions next door."""
    board, guard = turn.board, turn.roles.guard
    present = [turn.kinds[number] for number in board.own(turn.home, turn.player)]
    needed = len(present) + _guards_missing(turn, turn.home)
    next_door = [r for r in turn.static.land[turn.home] if turn.is_open(r) and turn.worth(r)]
    errands = len(next_door) if guard.move else 0
    # Whoever cannot afford an attacker every round saves for one, unless free land would go untaken.
    if turn.is_poor:
        return min(errands, needed + errands - len(present) - basket.units.total())
    return needed + errands - present.count(guard) - basket.units[guard.id]


def _buy_ships(turn: TurnPlan, target: str, basket: _Basket) -> tuple[str, bool]:
    """Add ships. Return the sea to launch in, and whether to save the rest of the money for more."""
    transport, warship, distances = turn.roles.transport, turn.roles.warship, turn.distances
    harbours = turn.harbours
    if not transport or not harbours:
        return "", False
    if target in distances.steps(turn.home):
        return _buy_for_islands(turn, transport, basket), False
    way = best_crossing(turn, turn.home, target)
    if not way or not (harbours := tuple(s for s in harbours if s in distances.steps(way.port))):
        return "", False
    sea = min(
        harbours,
        key=lambda s: (s in turn.hostile, turn.threats.danger(s), distances.steps(way.port)[s]),
    )
    if turn.roles.sweeper:
        basket.add(turn.roles.sweeper, _sweepers_missing(turn, way))
    may_save = basket.money < _ROUNDS_OF_SAVING * max(turn.income, transport.price)
    if warship and (missing := _warships_missing(turn, way, sea)) > 0:
        # Ships launched a few at a time within the enemy's reach would only be picked off.
        fleet = basket.money // warship.price + len(turn.board.own(sea, turn.player))
        if turn.is_safe(sea, fleet) or not may_save:
            missing -= basket.fill(fleet_mix(turn), missing)
        if missing > 0:
            return sea, not goal_on_foot(turn, turn.home, target)
    missing = _ferries_missing(
        turn, target, way, transport, basket.money // turn.roles.striker.price
    )
    return sea, basket.add(transport, missing) < missing


def _sweepers_missing(turn: TurnPlan, way: Crossing) -> int:
    near = turn.distances.steps(way.port, way.front)
    mines = sum(count for sea, count in minefields(turn).items() if near.get(sea, FAR) <= 2)
    ours = sum(turn.kinds[n].sweeps and turn.region_of(n) in near for n in turn.own_units)
    return min(mines, _MOST_SWEEPERS) - ours


def _warships_missing(turn: TurnPlan, way: Crossing, harbour: str) -> int:
    distances, faces = turn.distances, turn.roles.faces
    near = distances.steps(way.port, way.front, harbour)
    rivals = [
        force
        for force in turn.threats.forces
        if force.kind.kind == "sea"
        and not force.kind.mine
        and near.get(force.region, FAR) <= force.kind.move
    ]
    armed = sum(force.size for force in rivals if faces[force.kind.id])
    ours = sum(turn.region_of(number) in near for number in warships(turn))
    return max(ceil(armed * turn.parameters.naval_margin), bool(rivals)) - ours


def _ferries_missing(
    turn: TurnPlan, target: str, way: Crossing, transport: UnitType, recruits: int
) -> int:
    board, water = turn.board, turn.distances.steps(way.port)
    ships = [n for n in turn.own_units if turn.kinds[n].carries and turn.region_of(n) in water]
    ashore = turn.distances.steps(turn.home)
    army = [n for n in turn.own_units if turn.region_of(n) in ashore and turn.kinds[n].can_conquer]
    guards = len(board.own(turn.home, turn.player)) + _guards_missing(turn, turn.home)
    waiting = len(stranded_units(turn, army, target)) - guards + recruits // 2
    berths = sum(turn.kinds[ship].carries for ship in ships)
    defenders = sum(f.size for f in turn.threats.forces if f.region in turn.distances.steps(target))
    # About half of the ships are in port at any time.
    wanted = min(waiting - berths // 2, _LARGEST_WAVE * (defenders + 1) - berths)
    return max(wanted // transport.carries, not ships and waiting > 0)


def _buy_for_islands(turn: TurnPlan, transport: UnitType, basket: _Basket) -> str:
    """Add a first transport if open islands repay it better than troops, and return its sea."""
    if any(turn.kinds[number].carries for number in turn.own_units):
        return ""
    nearby = turn.distances.within(turn.home, turn.roles.striker.move)
    if sum(turn.values[r] for r in nearby if turn.is_open(r)) >= _ISLANDS_WORTH_A_SHIP:
        return ""
    if basket.money < transport.price * _PURSE_FOR_A_SHIP_IN_WAR and is_home_threatened(turn):
        return ""
    mainland = turn.distances.steps(turn.home)
    for sea in turn.harbours:
        if not turn.threats.danger(sea) and sea not in turn.hostile:
            islands = [coast for coast in open_land_overseas(turn, sea) if coast not in mainland]
            if sum(turn.values[coast] for coast in islands) >= _ISLANDS_WORTH_A_SHIP:
                basket.add(transport, 1)
                return sea
    return ""
