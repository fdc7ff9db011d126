"""Shipping idle troops to a friend's front, or to a coast that the nation wants."""

from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.bots.military.army_planner import ArmyPlanner
from marchland.rulesets.great_war.bots.military.navy import NavyPlanner
from marchland.rulesets.great_war.rules.war.command import needs_admiral
from marchland.rulesets.great_war.rules.war.movement.columns import speed_of
from marchland.rulesets.great_war.rules.war.unit_groups import GROUND, LINE, Units, add_counts
from marchland.rulesets.great_war.tables.catalogue import counts_by_type

# The defence that it expects on a coast that it cannot see, at home and in a colony.
_UNSEEN_HOME, _UNSEEN_COLONY = 18, 4
# It sails when the boats are this full, or when nobody else is on the way.
_FULL = 0.6
# It fetches no fewer units than this from abroad, and answers no call fainter than the second.
_WORTH_FETCHING, _FAINT = 4, 8


class Expedition:
    """Gathers troops, transports, a general and an admiral at one port, and ships them."""

    def __init__(self, context: BotContext, army: ArmyPlanner) -> None:
        self.context, self.army, self.navy = context, army, NavyPlanner(context)
        self.board, self.static, self.nation = context.board, context.static, context.nation
        self.allocator, self.routes = army.allocator, army.allocator.routes(context.nation)
        forces = context.own.forces
        boats = {it: self._boats(it) for it in forces}
        self.transports = {zone: units for zone, units in boats.items() if units}

    def _boats(self, zone: str) -> Units:
        return strength.with_roles(
            self.static, self.allocator.free(self.nation, zone), ("transport",)
        )

    def _room(self, boats: Units) -> int:
        return sum(self.static.type_of(model).size * n for model, n in boats.items())

    def run(self) -> None:
        static, army = self.static, self.army
        idle = {it: strength.with_roles(static, army.surplus(it), GROUND) for it in army.idle}
        port = self._port(idle) if self.transports and idle else ""
        waiting = [zone for zone in idle if port and zone in army.fronts.steps(port)]
        troops = add_counts(*(idle[zone] for zone in waiting))
        room = self._room(add_counts(*self.transports.values()))
        force = strength.share_of(troops, room / max(1, sum(troops.values())))
        fire = strength.attack(static, self.nation, force)
        shore, wanted = self._shore(port, fire) if port and fire else ("", 0)
        if not shore:
            self._lay_up()
            return
        army.posts[port] += round(min(fire, wanted)) + 10
        has_sailed = self._embark(port, shore, wanted, is_last=waiting == [port])
        for zone in waiting:
            if zone != port:
                army.send(zone, port, army.surplus(zone))
        self._gather(port, shore, has_sailed=has_sailed)

    def _lay_up(self) -> None:
        for zone, boats in self.transports.items():
            if zone in self.static.waters and not self.navy.waters.is_safe(zone):
                self.navy.make_port(zone, boats)

    def _port(self, idle: dict[str, Units]) -> str:
        """Return the open harbour nearest to the largest idle force, or to the capital if it is home."""
        static, fronts = self.static, self.army.fronts
        sizes = {zone: sum(units.values()) for zone, units in idle.items()}
        start, capital = max(sizes, key=sizes.__getitem__), static.capitals[self.nation]
        if start in static.homelands[self.nation] and capital in fronts.steps(start):
            start = capital
        elif sizes[start] < _WORTH_FETCHING:
            return ""
        near = (
            it
            for it, steps in fronts.steps(start).items()
            if steps <= 4 and self.routes.is_harbour(it)
        )
        return next(
            (it for it in near if any(map(self.navy.waters.is_safe, static.coasts[it]))), ""
        )

    def _shore(self, port: str, fire: float) -> tuple[str, float]:
        """Return where to land, and the fire that is wanted there."""
        board, static, fronts = self.board, self.static, self.army.fronts
        speed = speed_of(board, self.nation, "convoy", add_counts(*self.transports.values()))
        calls = {it: self._call(it) for it in fronts.lines if not fronts.is_in_range(port, it)}
        calls = {front: call for front, call in calls.items() if call[0] > _FAINT}
        landing = board.tables.land.landing / 100
        choices: list[tuple[float, str, float]] = []
        for zone, way in self.routes.ways("convoy", port, speed).items():
            if zone not in static.land or not all(map(self.navy.waters.is_safe, way.path[:-1])):
                continue
            if board.is_hostile(zone, self.nation):
                prize = self.context.aims.prizes[zone]
                is_home = zone in static.homelands[board.holder(zone)]
                unseen = (_UNSEEN_HOME if is_home else _UNSEEN_COLONY) * strength.defence_factor(
                    board, zone
                )
                needed = 1.3 * (fronts.resistance(zone) or unseen) / landing
                if prize and fire > needed:
                    choices.append((4 * prize / (4 + way.steps), zone, 1.5 * needed))
            elif zone in fronts.friendly_land and self.routes.is_harbour(zone):
                for front, (call, wanted) in calls.items():
                    if (steps := fronts.steps(front).get(zone, 9)) <= 3:
                        choices.append((call / (2 + steps) / (4 + way.steps), zone, wanted))
        return max(choices, default=(0, "", 0))[1:]

    def _call(self, front: str) -> tuple[float, float]:
        """Return how badly a front needs troops from overseas, and how much fire."""
        fronts, aims = self.army.fronts, self.context.aims
        prizes = max(aims.prizes[it] for it in fronts.lines[front])
        gap = fronts.need(front) - strength.defence(self.static, self.nation, self.army.free(front))
        enemy_attack = sum(fronts.enemy_attack[it] for it in fronts.lines[front])
        board, holder = self.board, self.board.holder(front)
        if holder != self.nation and holder not in board.allies[self.nation]:
            # It has no reports from this front.
            is_home = front in self.static.homelands[holder]
            enemy_attack = max(enemy_attack, _UNSEEN_HOME if is_home else 0)
        there = strength.attack(self.static, self.nation, self.army.free(front))
        wanted = 4 * enemy_attack + 10 - there
        return (4 * prizes + max(0, min(40, gap)) + min(40, enemy_attack / 2)) * (
            wanted > 0
        ), wanted

    def _embark(self, port: str, shore: str, wanted: float, *, is_last: bool) -> bool:
        static, berths = self.static, (port, *self.static.coasts[port])
        room = sum(self._room(self.transports.get(zone, {})) for zone in berths)
        troops = strength.with_roles(static, self.army.surplus(port), GROUND)
        if not room or not strength.with_roles(static, troops, LINE):
            return False
        count, fire = sum(troops.values()), strength.attack(static, self.nation, troops)
        if count < _FULL * room and fire < wanted and not is_last:
            return False
        load = strength.share_of(troops, min(room / count, max(wanted, 9) / max(1, fire)))
        return self.context.give(Move(port, shore, counts_by_type(load), by="sea"))

    def _gather(self, port: str, shore: str, *, has_sailed: bool) -> None:
        static, allocator, nation = self.static, self.allocator, self.nation
        berths, is_led = (port, *static.coasts[port]), False
        for zone in self.transports:
            admirals = allocator.free_leaders(nation, zone, "navy")
            has_fleet = strength.with_roles(static, allocator.free(nation, zone), ("warship",))
            admiral = admirals[-1].name if len(admirals) > bool(has_fleet) else ""
            if zone not in berths and (boats := self._boats(zone)):
                way = self.routes.ways("ship", zone).get(port)
                if way and all(map(self.navy.waters.is_safe, way.path[:-1])):
                    is_led |= self.navy.sail(zone, port, boats, admiral) and bool(admiral)
        path = self.routes.ways("convoy", port)[shore].path
        is_led = is_led or has_sailed or bool(allocator.free_leaders(nation, port, "navy"))
        if not is_led and needs_admiral(self.board, nation, port, path):
            self._call_admiral(port)

    def _call_admiral(self, port: str) -> None:
        """Send to the port the admiral whose fleet can best do without him."""
        static, nation, free = self.static, self.nation, []
        for zone in dict.fromkeys(it.zone for it in self.context.own.leaders.values() if it.zone):
            admirals = self.allocator.free_leaders(nation, zone, "navy")
            fleet = strength.naval(static, self.allocator.free(nation, zone))
            free += [(fleet * (len(admirals) == 1), zone, it.name) for it in admirals[-1:]]
        for fleet, zone, name in sorted(free):
            if fleet < 40 and self.context.give(Move(zone, port, {}, (name,), "sea")):
                return
