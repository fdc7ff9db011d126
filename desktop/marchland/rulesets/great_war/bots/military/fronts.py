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
# How much of an ally's want of troops it makes its own business.
_FOR_ALLIES = 0.6
# The zones that troops travel to a front abroad.
_RANGE = 6
# A nation with this many zones of homeland campaigns further afield.
_GREAT = 6
# The fire of one place in the line, with the guns behind it.
_FIRE_A_UNIT = 4.5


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
        near = [it for it in self.lines.get(zone, ()) if it != without]
        if not near:
            return 0
        threat = sum(self._blow(it, zone) / len(self.facing[it]) ** 0.25 for it in near)
        wanted = self.profile.caution * threat * self.importance(zone)
        wanted = max(_PICKET, wanted / strength.defence_factor(self.board, zone))
        share = 1 if self.board.holder(zone) == self.nation else _FOR_ALLIES
        return max(0.0, wanted - self.allied_defence(zone)) * share

    def _blow(self, origin: str, zone: str) -> float:
        """Return the fire that an enemy zone can bring on another, whose border has limited room."""
        room = _FIRE_A_UNIT * self.static.land[zone].terrain.frontage
        over = max(0, self.enemy_attack[origin] - room)
        return self.enemy_attack[origin] - over * (1 - self.board.tables.land.crowded / 100)

    def room(self, base: str) -> float:
        """Return the strength beyond which more troops in a base add little to an attack from it."""
        frontages = (self.static.land[it].terrain.frontage for it in self.lines[base])
        return _FIRE_A_UNIT * max(frontages)

    def neutral_guard(self, zone: str) -> float:
        """Return the defence needed against a neutral who is the enemy's ally or an old foe."""
        board, nation, threat = self.board, self.nation, 0.0
        for near in self.static.overland[zone] if zone in self.static.homelands[nation] else ():
            other = board.holder(near)
            if not other or other in self.friends or other in self.enemies:
                continue
            is_pledged = not self.enemies.keys().isdisjoint(board.allies[other])
            is_feared = 2 * is_pledged + board.are_natural_enemies(nation, other)
            if is_feared and (stack := board.nations[other].forces.get(near)):
                # Its reserves cannot be seen.
                threat = max(
                    threat, strength.attack(self.static, other, stack.units) * is_feared / 2
                )
        room = _FIRE_A_UNIT * self.static.land[zone].terrain.frontage
        return min(room, threat) * self.profile.caution / strength.defence_factor(board, zone)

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
            0.3, self.aims.keep[zone] / 25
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

    def worth(self, target: str) -> float:
        board, static, owner = self.board, self.static, self.board.owner(target)
        worth = 1 + bool(static.land[target].city) + board.industry(target) / 20
        worth += 3 * (target == static.capitals[owner]) + self.aims.prizes[target] / 3
        worth += 4 / (1 + self._way_to_prizes.get(target, 100))
        if owner in self.friends and target in static.homelands[owner]:
            worth += 8 if owner == self.nation else 2
        elif self.is_invaded:
            worth /= 2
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
