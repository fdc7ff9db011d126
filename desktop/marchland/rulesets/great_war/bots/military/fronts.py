"""A bot's assessment of the war on land: its fronts, what each needs, and what is worth taking."""

from functools import cached_property

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.bots.profiles import BotProfile
from marchland.rulesets.great_war.bots.war_aims import Aims
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.tables.rows import Weather

# A zone that the enemy can walk into gets at least this much defence: one poor division.
_PICKET = 1.5
# The fire that it fears from a landing at a strait.
_LANDING = 40
# The months that an enemy takes to bring his army up, in which an empty frontier proves nothing.
_DEPLOYMENT = 3
# The share of a neutral power's army that may come up to one zone of its frontier.
_UNSEEN = 0.5
# How much of an ally's want of troops it makes its own business.
_FOR_ALLIES = 0.6
# The zones that troops travel to a front abroad.
_RANGE = 6
# A nation with this many zones of homeland campaigns further afield.
_GREAT = 6
# The fire of one place in the line, with the guns behind it.
_FIRE_A_UNIT = 4.5
# For so many months the enemy that it chose counts so many times, or it would drop its plan for
# the first easy province elsewhere.
_CAMPAIGN, _MAIN_EFFORT = 8, 2.5


class Fronts:
    """Rates threats and targets for one nation, from the enemy forces beside friendly land alone.

    `lines` gives each friendly zone's hostile neighbours, and `facing` the reverse.
    """

    def __init__(self, board: Board, nation: str, aims: Aims, profile: BotProfile) -> None:
        self.board, self.static, self.nation = board, board.static, nation
        self.aims, self.profile = aims, profile
        self.friends, self.enemies = board.friends(nation), board.enemies[nation]
        self.is_minor = board.is_minor(nation)
        home = board.static.homelands[nation]
        self.is_invaded = sum(board.is_hostile(zone, nation) for zone in home) > len(home) / 12
        holders, overland = board.holders, board.static.overland
        self.friendly_land: dict[str, list[str]] = {}
        self.lines: dict[str, list[str]] = {}
        self.facing: dict[str, list[str]] = {}
        for zone in (zone for friend in self.friends for zone in board.lands[friend]):
            self.friendly_land[zone] = [
                it for it in overland[zone] if holders.get(it) in self.friends
            ]
            foes = board.enemies[holders[zone]]
            for near in overland[zone]:
                holder = holders.get(near)
                if holder in self.enemies and holder in foes:
                    self.lines.setdefault(zone, []).append(near)
                    self.facing.setdefault(near, []).append(zone)
        self.enemy_attack = {zone: self._enemy_force(zone, is_attack=True) for zone in self.facing}
        self._occupied = {it for it, by in board.state.holders.items() if by in self.enemies}
        self._steps: dict[str, dict[str, int]] = {}
        self._guards: dict[str, float] = {}
        self._needs: dict[tuple[str, str], float] = {}

    def steps(self, zone: str) -> dict[str, int]:
        """Return the distances from a zone over friendly land."""
        if zone not in self._steps:
            self._steps[zone] = steps_from(self.friendly_land, [zone])
        return self._steps[zone]

    def _enemy_force(self, zone: str, *, is_attack: bool) -> float:
        measure = strength.attack if is_attack else strength.defence
        stacks = self.board.stacks.get(zone, {}).items()
        return sum(measure(self.static, id_, it.units) for id_, it in stacks if id_ in self.enemies)

    def resistance(self, target: str) -> float:
        return self._enemy_force(target, is_attack=False) * strength.defence_factor(
            self.board, target
        )

    def allied_defence(self, zone: str) -> float:
        stacks = self.board.stacks.get(zone, {}).items()
        others = ((id_, it) for id_, it in stacks if id_ in self.friends and id_ != self.nation)
        return sum(strength.defence(self.static, id_, it.units) for id_, it in others)

    def need(self, zone: str, without: str = "") -> float:
        """Return the defence that a zone wants of this nation, if the enemy `without` is being attacked."""
        if (zone, without) not in self._needs:
            self._needs[zone, without] = self._need(zone, without)
        return self._needs[zone, without]

    def _need(self, zone: str, without: str) -> float:
        near = [it for it in self.lines.get(zone, ()) if it != without]
        if not near:
            return 0
        threat = sum(self._blow(it, zone) / len(self.facing[it]) ** 0.25 for it in near)
        wanted = self.profile.caution * threat * self.importance(zone)
        wanted = max(_PICKET, wanted / strength.defence_factor(self.board, zone))
        share = 1 if self.board.holder(zone) == self.nation else _FOR_ALLIES
        return max(0.0, wanted - self.allied_defence(zone)) * share

    @cached_property
    def coverage(self) -> float:
        """Return the share of its fronts' needs that its main army can meet, at most 1."""
        board, nation = self.board, self.nation
        own = board.nations[nation]
        if own.seat not in self.friendly_land:
            return 1
        joined = self.steps(own.seat)
        stacks = (it for zone, it in own.forces.items() if zone in joined)
        army = sum(strength.defence(self.static, nation, it.units) for it in stacks)
        zones = (it for it in joined if board.holder(it) == nation or it in own.forces)
        wanted = sum(max(self.need(it), self.neutral_guard(it)) for it in zones)
        return min(1, army / wanted) if wanted else 1

    def _blow(self, origin: str, zone: str) -> float:
        """Return the fire that an enemy zone can bring on another, whose border has limited room."""
        room = _FIRE_A_UNIT * self.static.land[zone].terrain.frontage
        force = max(self.enemy_attack[origin], self._coming_up.get(self.board.holder(origin), 0))
        return force - max(0, force - room) * (1 - self.board.tables.land.crowded / 100)

    @cached_property
    def _coming_up(self) -> dict[str, float]:
        """Return the force to expect in each front zone of an enemy who has just attacked it."""
        board, overland, found = self.board, self.static.overland, {}
        for enemy in filter(board.is_seated, self.enemies):
            war = board.state.wars.get(enemy, {}).get(self.nation)
            if war and board.state.month - war.since <= _DEPLOYMENT:
                zones = board.lands[enemy]
                fronts = sum(any(board.is_hostile(it, enemy) for it in overland[z]) for z in zones)
                found[enemy] = strength.expected_army(board, enemy) / (1 + fronts)
        return found

    def room(self, base: str) -> float:
        """Return the strength beyond which more troops in a base add little to an attack from it."""
        frontages = (self.static.land[it].terrain.frontage for it in self.lines[base])
        return _FIRE_A_UNIT * max(frontages)

    def neutral_guard(self, zone: str) -> float:
        """Return the defence needed against neutrals who are the enemy's allies or old foes."""
        if zone not in self._guards:
            is_vital = zone in self.static.homelands[self.nation] or self.aims.keep[zone]
            forces = [self._neutral_force(it) for it in self.static.overland[zone] if is_vital]
            # The strongest stack counts in full, and the others have other borders to watch.
            threat = (sum(forces) + max(forces, default=0)) / 2
            room = _FIRE_A_UNIT * self.static.land[zone].terrain.frontage
            wanted = min(room, threat) * self.profile.caution * self.importance(zone)
            self._guards[zone] = wanted and wanted / strength.defence_factor(self.board, zone)
        return self._guards[zone]

    def coast_guard(self, zone: str) -> float:
        """Return the defence against a landing: a picket for what it must keep, and more on a strait."""
        static, is_vital = self.static, self.aims.keep[zone] > 3
        if is_vital and zone in self._straits and any(map(self.board.is_seated, self.enemies)):
            return _LANDING / strength.defence_factor(self.board, zone)
        is_capital = zone == static.capitals[self.nation]
        return 2 * _PICKET * (is_capital or (is_vital and bool(static.coasts[zone])))

    @cached_property
    def _straits(self) -> set[str]:
        """Return its own zones that command a strait or a canal."""
        guards = {zone for gate in self.static.gates.values() for zone in gate.guards}
        return {zone for zone in guards if self.board.owner(zone) == self.nation}

    def _neutral_force(self, zone: str) -> float:
        """Return the attack to be feared from a neutral's zone."""
        board, other = self.board, self.board.holder(zone)
        if not other or other in self.friends or other in self.enemies:
            return 0
        is_pledged = not self.enemies.keys().isdisjoint(board.allies[other])
        fear = (2 * is_pledged + board.are_natural_enemies(self.nation, other)) / 3
        if not fear:
            return 0
        stack = board.nations[other].forces.get(zone)
        seen = strength.attack(self.static, other, stack.units) if stack else 0
        # A power can bring up far more than it shows in peacetime.
        unseen = _UNSEEN * strength.expected_army(board, other) * board.is_seated(other)
        return fear * seen + min(fear, 0.5) * max(0, min(unseen, _LANDING) - seen)

    def possible_weather(self, zone: str) -> list[Weather]:
        """Return this month's possible weathers in a zone, all equally likely."""
        static = self.static
        area = static.areas[static.area_of[zone]]
        season = static.calendar.season(self.board.state.month, area.is_southern)
        faces = getattr(static.climates.get(area.climate), season, ())
        return [static.weather[it] for it in faces] or [Weather()]

    def season(self, zone: str) -> float:
        """Return what this month's weather will leave of an attack, on average."""
        possible_weather = self.possible_weather(zone)
        return sum(it.attack for it in possible_weather) / len(possible_weather) / 100

    def is_in_range(self, source: str, front: str) -> bool:
        """Return whether troops may go to a front: any way at home, but not far to another's war."""
        home, steps = self.static.homelands[self.nation], self.steps(front).get(source)
        if steps is None or not self.is_in_reach(front):
            return False
        is_own = self.board.holder(front) == self.nation
        return steps <= _RANGE or (is_own and (source in home or front in home))

    def is_in_reach(self, zone: str) -> bool:
        """Return whether a zone is near enough to the bases. A prize may lie a little further off."""
        depth = self._depths.get(zone, 100)
        if self.is_minor or self.aims.prizes[zone]:
            return depth <= 1 or not self.is_minor
        is_great = len(self.static.homelands[self.nation]) >= _GREAT
        most = 2 + is_great
        return depth <= most or (
            depth <= most + 1 + is_great and self._way_to_prizes.get(zone, 9) <= 2
        )

    @cached_property
    def _depths(self) -> dict[str, int]:
        """Return the distances from its own land, and from friends' ports that it reaches only by sea."""
        board, static, nation = self.board, self.static, self.nation
        zones = (*static.homelands[nation], *board.lands[nation])
        bases = [zone for zone in zones if board.owner(zone) == nation]
        capital = static.capitals[nation]
        if not self.is_minor:
            joined = self.steps(capital) if capital in self.friendly_land else {}
            overseas = (
                it for friend in self.friends for it in board.home(friend) if it not in joined
            )
            bases += (zone for zone in overseas if static.land[zone].is_port)
        if self.is_minor:
            near = (it for zone in bases for it in static.overland[zone])
            return dict.fromkeys(near, 1) | dict.fromkeys(bases, 0)
        return steps_from(static.overland, bases)

    def importance(self, zone: str) -> float:
        static, owner = self.static, self.board.owner(zone)
        if (
            zone in (static.capitals[owner], self.board.nations[owner].seat)
            and owner in self.friends
        ):
            return 1.5
        is_home = zone in static.homelands[owner] and owner in self.friends
        return (1.0 if is_home else 0.5 if self.is_invaded else 0.8) + min(
            0.6, self.aims.keep[zone] / 20
        )

    @cached_property
    def _way_to_prizes(self) -> dict[str, int]:
        board, static = self.board, self.static
        ends = [zone for zone in self.aims.prizes if board.is_hostile(zone, self.nation)]
        for enemy in self.enemies:
            if self.aims.victims[enemy]:
                ends += filter(board.industry, board.home(enemy))
        capitals = (static.capitals[enemy] for enemy in self.enemies)
        ends = ends or [zone for zone in capitals if board.is_hostile(zone, self.nation)]
        hostile = {zone for enemy in self.enemies for zone in board.lands[enemy]}
        graph = {zone: [it for it in static.overland[zone] if it in hostile] for zone in hostile}
        return steps_from(graph, ends)

    @cached_property
    def _main_foes(self) -> list[str]:
        """Return those against whom it has chosen to campaign, while that choice is recent.

        They are a minor that it invaded, with whoever lies beyond, or else the first that it attacked.
        """
        board, state = self.board, self.board.state
        begun = {enemy: war.since for enemy, war in state.wars.get(self.nation, {}).items()}
        near = {board.owner(it) for z in board.home(self.nation) for it in self.static.overland[z]}
        young = [it for it in begun if it in near and state.month - begun[it] < _CAMPAIGN]
        if minors := list(filter(board.is_minor, young)):
            zones = (zone for minor in minors for zone in self.static.homelands[minor])
            return [*minors, *(board.owner(it) for z in zones for it in self.static.overland[z])]
        return [it for it in young if begun[it] == min(begun.values())]

    def effort(self, target: str) -> float:
        """Return the factor by which its plan of campaign favours a target."""
        owner = self.board.owner(target)
        return _MAIN_EFFORT if owner in self._main_foes and owner in self.enemies else 1

    def worth(self, target: str) -> float:
        board, static, owner = self.board, self.static, self.board.owner(target)
        worth = 1 + bool(static.land[target].city) + board.industry(target) / 20
        worth += 3 * (target == static.capitals[owner]) + self.aims.prizes[target] / 3
        worth += 4 / (1 + self._way_to_prizes.get(target, 100))
        if owner in self.friends and target in static.homelands[owner]:
            worth += 8 if owner == self.nation else 2
        elif self.is_invaded:
            worth /= 2
        worth *= self.effort(target)
        if self.profile.thorough:
            worth += 2 * self._pockets(target)
        return worth + self.strength_cut_off(target) / 5

    def strength_cut_off(self, target: str) -> float:
        """Return the enemy's strength on conquered ground whose supply lines all run through the target."""
        board, overland = self.board, self.static.overland
        if target not in self._occupied:
            return 0
        rest = self._occupied - {target}
        fed = [
            zone
            for zone in rest
            if any(
                board.holder(it) in self.enemies and it not in self._occupied
                for it in overland[zone]
            )
        ]
        graph = {zone: [it for it in overland[zone] if it in rest] for zone in rest}
        supplied = steps_from(graph, fed)
        return sum(
            self.enemy_attack.get(it, 0)
            for it in overland[target]
            if it in rest and it not in supplied
        )

    def _pockets(self, target: str) -> int:
        """Return the enemy's zones whose only way out is through the target."""
        board, overland = self.board, self.static.overland
        return sum(
            board.is_hostile(near, self.nation)
            and not any(it != target and board.is_hostile(it, self.nation) for it in overland[near])
            for near in overland[target]
        )
