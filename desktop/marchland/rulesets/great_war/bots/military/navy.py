"""A bot's navy: the stronger fleet blockades, the weaker stays in port, and submarines raid trade."""

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.actions import Move, Policy, Recruit
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.rules.war.command import home_seas
from marchland.rulesets.great_war.rules.war.movement.columns import speed_of
from marchland.rulesets.great_war.rules.war.unit_groups import Units, subtract_counts
from marchland.rulesets.great_war.tables.catalogue import counts_by_type

# It seeks battle with this ratio of power, and leaves a sea below the second.
_DARES, _STAYS = 1.25, 0.85
# A station is left only for one this much better, and none is sought beyond the second figure.
_SETTLED, _RADIUS = 1.6, 6
# With this many flotillas a blockaded nation may sink without warning.
_RUTHLESS = 6


def set_policy(context: BotContext) -> None:
    board, nation, own = context.board, context.nation, context.own
    if not own.unrestricted_submarines and own.blockade <= 50:
        return
    boats = sum(sum(board.with_roles(nation, it, "submarine").values()) for it in own.forces)
    if own.unrestricted_submarines and not (context.enemies and boats):
        context.plan(Policy(unrestricted_submarines=False))
    elif not own.unrestricted_submarines and boats >= _RUTHLESS and context.chance(0.1):
        context.plan(Policy(unrestricted_submarines=True))


def recruit(context: BotContext) -> None:
    """Recruit admirals for an island power's blockade and convoys. A general comes first."""
    admirals = sum(it.branch == "navy" and not it.captor for it in context.own.leaders.values())
    is_wanted = context.enemies and not context.neighbours and admirals < 3
    if is_wanted and context.affords(0.1, context.board.tables.leadership.recruit_cost):
        context.plan(Recruit("navy"))


def command_navy(context: BotContext) -> None:
    if context.enemies:
        context.enter_up_to(Move)
        NavyPlanner(context).run()


class NavyPlanner:
    """Gives one nation's orders to warships and submarines for a month."""

    def __init__(self, context: BotContext) -> None:
        self.context, self.board, self.static = context, context.board, context.static
        self.nation, self.own = context.nation, context.own
        self.allocator = context.draft.war.allocator
        self.routes = self.allocator.routes(self.nation)
        self.waters = context.waters

    def run(self) -> None:
        fleets = {zone: self._free(zone, "warship") for zone in self.own.forces}
        for zone in sorted(fleets, key=lambda it: -strength.naval(self.static, fleets[it])):
            if fleets[zone]:
                self._deploy(zone, fleets[zone])
        self._hunt()

    def _free(self, zone: str, role: str) -> Units:
        return strength.with_roles(self.static, self.allocator.free(self.nation, zone), (role,))

    def _deploy(self, zone: str, ships: Units) -> None:
        static, waters, power = self.static, self.waters, strength.naval(self.static, ships)
        admirals = [it.name for it in self.allocator.free_leaders(self.nation, zone, "navy")]
        waters.held[zone] -= power
        choices = self._stations(zone, power, is_led=bool(admirals))
        if not choices:
            is_safe = power + waters.support(zone) >= _STAYS * waters.danger(zone)
            if (
                zone in static.land
                or (is_safe and zone not in waters.icy)
                or not self.make_port(zone, ships)
            ):
                waters.held[zone] += power
            return
        station = max(choices, key=choices.__getitem__)
        # A fleet with an admiral to spare sends what it does not need to a second station.
        spare = 1 - (1.5 * waters.danger(station) + 20 - waters.held[station]) / power
        rest = (
            strength.share_of(ships, min(0.5, spare)) if len(admirals) > 1 and spare > 0.15 else {}
        )
        waters.held[station] += power
        others = self._stations(zone, strength.naval(static, rest), is_led=True) if rest else {}
        others = {sea: it for sea, it in others.items() if sea != zone and waters.held[sea] < 1}
        if others and self.sail(
            zone, second := max(others, key=others.__getitem__), rest, admirals[-1]
        ):
            waters.held[second] += strength.naval(static, rest)
            ships = subtract_counts(ships, rest)
        if station != zone:
            self.sail(zone, station, ships, *admirals[:1])

    def _stations(self, zone: str, power: float, *, is_led: bool) -> dict[str, float]:
        """Return the seas that a fleet could reach and hold, by what holding them is worth."""
        waters, home = self.waters, home_seas(self.static, self.nation)
        open_ = {
            sea
            for sea in (waters.graph if is_led else waters.graph.keys() & {zone, *home})
            if power + waters.support(sea)
            >= waters.danger(sea) * (_STAYS if sea == zone else _DARES)
            and (power >= waters.least_power or sea in home or sea == zone)
        }
        graph = {sea: [it for it in waters.graph[sea] if it in open_] for sea in open_}
        starts = (sea for sea in waters.exits(zone) if sea in open_)
        worths = {
            sea: waters.worth(sea) * (_SETTLED if sea == zone else 1) / (2 + steps)
            for sea, steps in steps_from(graph, starts).items()
            if sea in waters.contested and steps <= _RADIUS
        }
        return {sea: worth for sea, worth in worths.items() if worth}

    def make_port(self, zone: str, ships: Units) -> bool:
        ports = [it for it in self.routes.ways("ship", zone, 3) if it in self.static.land]
        home = [it for it in ports[:6] if it in self.static.homelands[self.nation]]
        admirals = [it.name for it in self.allocator.free_leaders(self.nation, zone, "navy")]
        return any(self.sail(zone, port, ships, *admirals[:1]) for port in (*home[:1], *ports[:3]))

    def sail(self, zone: str, to: str, ships: Units, admiral: str = "") -> bool:
        """Move ships toward a zone as far as they get this month. Return whether that was accepted."""
        speed, ways = speed_of(self.board, self.nation, "ship", ships), self.routes.ways
        if not ships or not (
            way := ways("ship", zone, speed).get(to) or ways("ship", zone).get(to)
        ):
            return False
        stop = to if way.steps <= speed else way.path[speed - 1]
        leaders = (admiral,) * bool(admiral)
        is_decisive = (
            stop in self.static.waters and self.waters.danger(stop) > 100 and bool(admiral)
        )
        has_plan = is_decisive and self.allocator.plans_left > 0
        return self.context.give(Move(zone, stop, counts_by_type(ships), leaders, plan=has_plan))

    def _hunt(self) -> None:
        """Send submarines where the enemy's merchants are many and his escorts few."""
        board, static = self.board, self.static
        boats = {
            zone: units for zone in self.own.forces if (units := self._free(zone, "submarine"))
        }
        prey: dict[str, float] = {}
        for enemy in self.context.enemies if boats else ():
            home = home_seas(static, enemy) if board.is_seated(enemy) else frozenset()
            for sea in board.nations[enemy].forces.keys() & static.waters.keys():
                fleets = sum(board.with_roles(enemy, sea, "merchant").values())
                prey[sea] = prey.get(sea, 0) + fleets * (1 + (sea in home))
        prey = {sea: n / (1 + self.waters.danger(sea) / 40) for sea, n in sorted(prey.items()) if n}
        for zone, units in boats.items():
            steps = steps_from(self.waters.graph, self.waters.exits(zone))
            near = (sea for sea in prey if sea in steps)
            best = max(
                near, key=lambda it: prey[it] * (1 + (it == zone)) / (3 + steps[it]), default=zone
            )
            if best != zone:
                self.sail(zone, best, units)
