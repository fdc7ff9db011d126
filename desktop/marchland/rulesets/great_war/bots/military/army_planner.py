"""Land orders by rules of thumb: attack at good odds, hold the fronts, and mass the rest."""

from collections import Counter
from collections.abc import Callable, Iterator
from math import sqrt
from statistics import median
from typing import NamedTuple

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.bots.military.fronts import Fronts
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import estimate_attack
from marchland.rulesets.great_war.rules.war.movement.columns import LEADER_SPEED, By
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.rules.war.unit_groups import (
    GROUND,
    LINE,
    Body,
    Units,
    men,
    unit_count,
)
from marchland.rulesets.great_war.tables.catalogue import counts_by_type

# Gives an order, and says whether it was accepted.
GiveOrder = Callable[[Move], bool]

# What marches with an army. Airships stay at their sheds.
FIELD = (*GROUND, "aircraft")
# Below this ratio of fire the odds are not worth working out.
_HOPELESS = 0.6
# It sends no more than this ratio, so that the rest can fight elsewhere.
_AMPLE = 3.5
# A front keeps this much more than it needs, or troops would leave their trenches every month.
_SLACK = 1.25
# A plan is spent on battles against at least this much defence.
_WORTH_A_PLAN = 25
# It prepares a second offensive when it has this much to spare.
_SECOND_FRONT = 90
# A gap of this much defence in the homeland is filled before any attack is thought of.
_CRISIS = 12
# A front that lacks this much of its share of an overstretched army takes troops from the others.
_OPEN = 0.6


class _Force(NamedTuple):
    """Troops for an attack. They start in `origin`, and cross the border from their body's zone."""

    origin: str
    body: Body
    fire: float


def try_move(allocator: OrderAllocator, order: Move) -> bool:
    """Give a move straight to an allocator, without a sheet, and return whether it was accepted."""
    try:
        allocator.move(order)
    except IllegalActionError:
        return False
    return True


class ArmyPlanner:
    """Gives one nation's attacks and marches for a month.

    `posts` is how badly each zone wants a general. `idle` are troops with no way to a front.
    """

    def __init__(self, allocator: OrderAllocator, fronts: Fronts, give: GiveOrder) -> None:
        self.allocator, self.fronts, self._give = allocator, fronts, give
        self.board, self.static, self.nation = fronts.board, fronts.static, fronts.nation
        self.own = self.board.nations[self.nation]
        self.posts: Counter[str] = Counter()
        self.idle: list[str] = []
        self.targets: list[str] = []
        self._coming: Counter[str] = Counter()
        self._spent: set[str] = set()
        self._fired = 0.0
        self._garrisons: dict[str, float] = {}

    def fight(self) -> None:
        fronts = self.fronts
        self._reinforce(least=_CRISIS / (1 + 2 * fronts.is_invaded), is_urgent=True)
        targets = filter(fronts.is_in_reach, fronts.facing)
        worths = {it: fronts.worth(it) for it in targets if self._bases(it)}
        for target in sorted(worths, key=lambda it: -worths[it] / (10 + fronts.resistance(it))):
            self._attack(target, worths[target])
        self._settle_unclaimed()
        self._reinforce(least=1, is_urgent=False)
        self._thin_out()
        self._mass()

    def free(self, zone: str) -> Units:
        units = strength.with_roles(self.static, self.allocator.free(self.nation, zone), FIELD)
        if self.own.shortages:
            kinds = self.static.type_of
            return {it: n for it, n in units.items() if kinds(it).fuel not in self.own.shortages}
        return units

    def _defence(self, units: Units) -> float:
        return strength.defence(self.static, self.nation, units)

    def spare(self, zone: str, need: float) -> Units:
        """Return the free units of a zone beyond a defence of `need`."""
        units = self.free(zone)
        have, need = self._defence(units), max(0.0, need - self._coming[zone])
        if have <= need:
            return {}
        spare = strength.share_of(units, 1 - need / have)
        return {} if need and spare == units else spare

    def has_general(self, zone: str) -> bool:
        return bool(self.allocator.free_leaders(self.nation, zone, "army"))

    def _bases(self, target: str) -> list[str]:
        return [zone for zone in self.fronts.facing[target] if zone in self.own.forces]

    # Attacks

    def _attack(self, target: str, worth: float) -> None:
        static, fronts, profile = self.static, self.fronts, self.fronts.profile
        resistance, is_home = fronts.resistance(target), target in static.homelands[self.nation]
        ready = list(self._second_line(target))
        unled: list[_Force] = []
        # Troops that are thrown back still hold their own zone, so less need stay behind.
        kept = 0.2 if fronts.strength_cut_off(target) > 2 * resistance else 0.6
        for zone in self._bases(target):
            units = self.spare(
                zone, max(kept * fronts.need(zone, without=target), fronts.neutral_guard(zone))
            )
            if strength.with_roles(static, units, LINE):
                is_led = is_home or self.has_general(zone)
                (ready if is_led else unled).append(self._force(zone, zone, units))
        if sum(it.fire for it in ready + unled) > 1.2 * resistance:
            for force in unled:
                self.posts[force.origin] += round(force.fire + 3 * worth)
        ready.sort(key=lambda it: -it.fire)
        total = sum(it.fire for it in ready)
        if not ready or total < _HOPELESS * resistance:
            return
        while len(ready) > 1 and total - ready[-1].fire > _AMPLE * resistance:
            total -= ready.pop().fire
        has_plan = False
        if resistance:
            has_plan = self._may_plan(ready[0].origin) and resistance >= _WORTH_A_PLAN
            least = profile.odds / (1 + worth / fronts.effort(target) / 40)
            if not self._is_promising(target, [it.body for it in ready], least, has_plan):
                return
        is_bold = self._is_on_the_way(target, ready[0].body.zone)
        for force in ready:
            share = 1 if is_bold else max(_AMPLE * resistance, 6) / total
            units = strength.share_of(force.body.units, share)
            units = units if strength.with_roles(static, units, LINE) else force.body.units
            is_planner = has_plan and force is ready[0]
            self._give(self.order(force.origin, target, units, plan=is_planner))
        self.targets.append(target)

    def _force(self, origin: str, base: str, units: Units) -> _Force:
        fire = strength.attack(self.static, self.nation, units)
        return _Force(origin, Body(self.nation, base, units), fire)

    def _second_line(self, target: str) -> Iterator[_Force]:
        """Yield the spare troops behind the front that can march up and attack in the same month."""
        fronts, static = self.fronts, self.static
        if median(it.slows for it in fronts.possible_weather(target)):
            return
        bases = fronts.facing[target]
        for zone in dict.fromkeys(it for base in bases for it in fronts.friendly_land[base]):
            if zone in self.own.forces and zone not in bases and self.has_general(zone):
                units = self.surplus(zone)
                if strength.with_roles(static, units, LINE):
                    speed = min(static.type_of(it).speed for it in units)
                    way = self.allocator.routes(self.nation).ways("foot", zone, speed).get(target)
                    if way and way.path[-2] in bases:
                        yield self._force(zone, way.path[-2], units)

    def _is_on_the_way(self, target: str, base: str) -> bool:
        """Return whether the whole force should go: there is more to take beyond, or nothing else here."""
        beyond = (it for it in self.static.overland[target] if it not in self.fronts.facing)
        is_open = any(self.board.is_hostile(it, self.nation) for it in beyond)
        return is_open or self.fronts.lines[base] == [target]

    def _may_plan(self, zone: str) -> bool:
        return not self.fronts.is_minor and self.allocator.plans_left > 0 and self.has_general(zone)

    def _is_promising(self, target: str, bodies: list[Body], least: float, has_plan: bool) -> bool:
        board = self.board
        estimate = estimate_attack(board, target, bodies, has_plan=has_plan)
        odds = estimate.odds
        # The estimate has last month's weather in it.
        worsening = board.weather(target).attack / 100 / max(0.1, self.fronts.season(target))
        least = min(0.95, least * worsening**2)
        if not self.fronts.is_minor:
            # With shells running low it keeps them for the defence, unless the blow is nearly sure.
            left = self.own.stock.get("ammo", 0) - self._fired - estimate.ammo
            least = least if left > estimate.ammo / 2 else max(least, 0.75)
            self._fired += estimate.ammo * (odds.chance >= least)
        if not self.fronts.profile.thorough:
            return odds.chance >= least
        if odds.chance >= least / 2 and odds.defender_losses >= 1.1 * odds.attacker_losses:
            return True
        # About two generals in five react, and only those next to friendly land can be seen.
        helpers = [it for it in estimate.helpers if it.zone in self.fronts.facing]
        help_ = 0.4 * board.tables.land.reaction / 100 * unit_count(helpers)
        return odds.chance >= least * (1 + min(1, help_ / max(1, unit_count(estimate.defenders))))

    def _settle_unclaimed(self) -> None:
        for zone in list(self.own.forces):
            for near in self.static.overland.get(zone, ()):
                if not self.board.holder(near) and near not in self.targets:
                    units = strength.with_roles(self.static, self.free(zone), LINE)
                    if sum(units.values()) > 1 and not self.fronts.need(zone):
                        few = strength.share_of(units, 0.5)
                        self.targets += [near] * self._give(self.order(zone, near, few))

    def weakest_point(self) -> str:
        """Return the zone of its homeland that is worth a plan for its defence, if one is."""
        fronts, home = self.fronts, self.static.homelands[self.nation]
        dangers = {
            zone: fronts.need(zone) - self._defence(self.free(zone))
            for zone in fronts.lines
            if zone in home and self._may_plan(zone)
        }
        if dangers and dangers[worst := max(dangers, key=dangers.__getitem__)] > _WORTH_A_PLAN / 2:
            self.posts[worst] += 1000
            return worst
        return ""

    # Marches

    def _sources(self) -> list[str]:
        zones = (zone for zone in self.own.forces if zone in self.fronts.friendly_land)
        return [zone for zone in zones if zone not in self._spent]

    def surplus(self, zone: str) -> Units:
        if zone not in self._garrisons:
            fronts = self.fronts
            self._garrisons[zone] = max(
                fronts.coast_guard(zone), fronts.neutral_guard(zone), _SLACK * fronts.need(zone)
            )
        return self.spare(zone, self._garrisons[zone])

    def _reinforce(self, *, least: float, is_urgent: bool) -> None:
        """Send troops to the worst gaps first. When there is too little for all, each gets its share."""
        fronts, home = self.fronts, self.static.homelands[self.nation]
        held = [zone for zone in home if zone in fronts.friendly_land]
        zones = held if is_urgent else (*fronts.lines, *held)
        gaps = {
            it: max(fronts.need(it), fronts.neutral_guard(it))
            - self._defence(self.free(it))
            - self._coming[it]
            for it in zones
        }
        if not (gaps := {zone: gap for zone, gap in gaps.items() if gap >= least}):
            return
        spare = {zone: self._defence(self.surplus(zone)) for zone in self._sources()}
        scale = min(1, 1.2 * sum(spare.values()) / max(1, sum(gaps.values())))
        for zone in sorted(gaps, key=lambda it: -gaps[it] * fronts.importance(it)):
            steps, gap = fronts.steps(zone), gaps[zone] * scale
            near = (it for it, have in spare.items() if have and it != zone)
            near = (it for it in near if fronts.is_in_range(it, zone))
            for source in sorted(near, key=steps.__getitem__):
                if gap < 1:
                    break
                units = strength.share_of(self.surplus(source), max(gap, 2) / spare[source])
                sent = self._defence(self.send(source, zone, units))
                gap -= sent
                spare[source] = self._defence(self.surplus(source)) if sent else 0

    def _thin_out(self) -> None:
        """Take troops from well-held fronts for those of the homeland that lie nearly open."""
        fronts, home = self.fronts, self.static.homelands[self.nation]
        if fronts.coverage >= 1:
            return
        shares = {it: fronts.coverage * fronts.need(it) for it in fronts.lines}
        for zone in sorted(filter(home.__contains__, shares), key=lambda it: -shares[it]):
            gap = shares[zone] - self._defence(self.free(zone)) - self._coming[zone]
            if gap < max(_CRISIS / 3, _OPEN * shares[zone]):
                continue
            near = (it for it in self._sources() if it in shares and fronts.is_in_range(it, zone))
            for source in sorted(near, key=fronts.steps(zone).__getitem__):
                spare = self.spare(source, max(shares[source], fronts.coast_guard(source)))
                if gap >= 1 and (have := self._defence(spare)):
                    units = strength.share_of(spare, gap / have)
                    gap -= self._defence(self.send(source, zone, units))

    def _mass(self) -> None:
        """Send all that the fronts can spare to where an attack promises most for the least."""
        fronts = self.fronts
        spare = {zone: self._defence(self.surplus(zone)) for zone in self._sources()}
        spare = {zone: have for zone, have in spare.items() if have}
        promise = {zone: self._promise(zone, spare) for zone in fronts.lines if spare}
        ranked = sorted(promise, key=lambda zone: -promise[zone])
        massed: Counter[str] = Counter()
        for source in sorted(spare, key=lambda it: -promise.get(it, 0)):
            bases = [zone for zone in ranked if fronts.is_in_range(source, zone)]
            if not bases:
                self.idle.append(source)
                continue
            # A full base passes troops on to the next best, which is often beside the same target.
            bases = [it for it in bases if massed[it] < fronts.room(it)] or bases
            bases = bases[: 1 + (sum(spare.values()) > _SECOND_FRONT)]
            base = max(bases, key=lambda it: promise[it] / (3 + fronts.steps(it)[source]))
            self.posts[base] += round(spare[source])
            massed[base] += round(spare[source])
            if base != source:
                self.send(source, base, self.surplus(source))

    def _promise(self, base: str, spare: dict[str, float]) -> float:
        """Score a base for an attack. Troops already near count for more, so the choice is stable."""
        fronts, steps = self.fronts, self.fronts.steps(base)
        force = sum(have / (1 + steps[it] / 4) for it, have in spare.items() if it in steps)
        force = min(force, 1.5 * fronts.room(base))
        room = (
            fronts.worth(it) * min(1.3, force / (3 + 1.3 * fronts.resistance(it))) ** 2
            for it in filter(fronts.is_in_reach, fronts.lines[base])
        )
        return (
            max(room, default=0.01)
            * sqrt(force)
            * (1 if self.board.holder(base) == self.nation else 0.8)
        )

    def send(self, origin: str, to: str, units: Units) -> Units:
        """Move units toward a friendly zone as far as they get this month. Return those that set out."""
        if not strength.with_roles(self.static, units, GROUND):
            return {}
        routes, home = self.allocator.routes(self.nation), self.static.homelands[self.nation]
        path, is_led = self._path(origin, to), self.has_general(origin)
        if not is_led and to not in home:
            # Without a general they go as far as the frontier, and wait there for one.
            frontier = next((zone for zone in reversed(path) if zone in home), origin)
            self.posts[frontier] += round(self._defence(units))
            if frontier == origin:
                self._spent.add(origin)
                return {}
            to, path = frontier, path[: path.index(frontier) + 1]
        kinds = (self.static.type_of(model) for model in units)
        near = routes.ways("foot", origin, min(kind.speed for kind in kinds))
        if to not in near and (railed := self._entrain(origin, path, units)):
            return railed
        stop = next((zone for zone in reversed(path) if zone in near), "")
        if stop and self._give(self.order(origin, stop, units)):
            self._coming[stop] += round(self._defence(units))
            return units
        return {}

    def _entrain(self, origin: str, path: list[str], units: Units) -> Units:
        room, needed = self.allocator.rail_left(self.nation), men(self.static, units)
        if room < needed / 2:
            return {}
        stations = self.allocator.routes(self.nation).ways("rail", origin)
        stop = next((zone for zone in path[:1:-1] if zone in stations), "")
        while units and men(self.static, units) > room:
            units = strength.share_of(units, 0.49 if sum(units.values()) < 5 else 0.8)
        if stop and units and self._give(self.order(origin, stop, units, is_by_rail=True)):
            self._coming[stop] += round(self._defence(units))
            return units
        return {}

    def _path(self, origin: str, to: str) -> list[str]:
        """Return a shortest path that keeps to the homeland where it can."""
        steps, home, path = self.fronts.steps(to), self.static.homelands[self.nation], [origin]
        while steps.get(path[-1]):
            path.append(
                min(self.fronts.friendly_land[path[-1]], key=lambda z: (steps[z], z not in home))
            )
        return path[1:]

    def order(
        self, origin: str, to: str, units: Units, *, is_by_rail: bool = False, plan: bool = False
    ) -> Move:
        nation = self.nation * self.fronts.is_minor
        by: By = "rail" if is_by_rail else "march"
        return Move(origin, to, counts_by_type(units), by=by, plan=plan, nation=nation)

    # Generals

    def post_generals(self) -> None:
        """Move each general to a zone that wants him at least twice as much as his own does."""
        for zone in self.fronts.lines.keys() & self.own.forces.keys():
            self.posts[zone] += round(self._defence(self.free(zone)) / 4)
        for column in self.allocator.columns:
            if column.nation == self.nation and column.officers("army"):
                self.posts.pop(column.path[-1], None)
        places = dict.fromkeys(it.zone for it in self.own.leaders.values() if it.branch == "army")
        free: list[tuple[int, str, str]] = []
        for zone in filter(None, places):
            for at, officer in enumerate(self.allocator.free_leaders(self.nation, zone, "army")):
                free.append((0 if at else self.posts.pop(zone, 0), zone, officer.name))
        for post, wanted in sorted(self.posts.items(), key=lambda it: (-it[1], it[0])):
            for general in sorted(free):
                if 2 * general[0] < wanted and self._summon(general[2], general[1], post):
                    free.remove(general)
                    break

    def _summon(self, name: str, origin: str, to: str) -> bool:
        routes, steps = self.allocator.routes(self.nation), self.fronts.steps(to)
        nation = self.order(origin, to, {}).nation
        if origin not in steps:
            shore = next((zone for zone in steps if self.static.coasts[zone]), "")
            if self.static.coasts.get(origin):
                is_garrison = (
                    origin in self.own.forces and origin not in self.static.homelands[self.nation]
                )
                return (
                    bool(shore)
                    and not is_garrison
                    and self._give(Move(origin, shore, {}, (name,), "sea", nation=nation))
                )
            return False
        near = routes.ways("foot", origin, LEADER_SPEED)
        if to not in near and self._give(Move(origin, to, {}, (name,), "rail", nation=nation)):
            return True
        stop = next((zone for zone in reversed(self._path(origin, to)) if zone in near), "")
        return bool(stop) and self._give(Move(origin, stop, {}, (name,), nation=nation))
