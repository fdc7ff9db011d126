"""What the month's fighting remembers from one move to the next."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.combat.firepower import ammunition, sheltered
from marchland.rulesets.great_war.rules.war.command import Officer
from marchland.rulesets.great_war.rules.war.unit_groups import GROUND, Body, Units, count_roles


class CampaignState:
    """The working state of one month's fighting.

    `idle` units have no orders, by nation and zone. `planned` lists who defends a zone by a plan.
    `scouts` is the air strength over each zone by nation. `moved` stacks do not dig this month.
    """

    def __init__(self, month: Month) -> None:
        self.month, self.static = month, month.static
        self.idle: dict[tuple[str, str], Units] = {}
        self.planned: defaultdict[str, list[str]] = defaultdict(list)
        self.scouts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.moved: set[tuple[str, str]] = set()
        self.occupied: defaultdict[str, list[str]] = defaultdict(list)
        self.trenches = {
            zone: (max(stack.dug for stack in stacks.values()), garrison)
            for zone, stacks in month.stacks.items()
            if (garrison := self.garrison(zone))
        }

    def garrison(self, zone: str) -> int:
        stacks = self.month.stacks.get(zone, {}).values()
        return sum(count_roles(self.static, stack.units, *GROUND) for stack in stacks)

    def dug(self, zone: str) -> int:
        dug, diggers = self.trenches.get(zone, (0, 0))
        return sheltered(dug, diggers, self.garrison(zone))

    def shift(self, body: Body, to: str, leaders: Iterable[Officer] = ()) -> Body:
        """Move units and leaders. Units keep their months without supply."""
        forces = self.month.nations[body.nation].forces
        if body.units and body.zone != to:
            hunger = forces[body.zone].cut_off
            self.month.move_units(body.nation, body.zone, to, body.units)
            forces[to].cut_off = max(forces[to].cut_off, hunger)
        for officer in leaders:
            if not officer.leader.captor:
                officer.leader.zone = to
        return Body(body.nation, to, dict(body.units))

    def air_cover(self, zone: str, nations: Iterable[str]) -> float:
        return sum(self.scouts[zone][nation] for nation in sorted(nations)) / 100

    def spend_plan(self, nation: str) -> bool:
        found = self.month.nations[nation]
        has_one = found.plans > 0
        found.plans -= has_one
        return has_one

    def defence_plan(self, zone: str, leaders: Sequence[Officer]) -> bool:
        """Use up the plan of a nation that laid one here and has a leader present."""
        for nation in self.planned[zone]:
            if any(it.nation == nation for it in leaders) and self.spend_plan(nation):
                self.planned[zone].remove(nation)
                return True
        return False

    def use_ammunition(self, bodies: Sequence[Body], enemy: Sequence[Body]) -> dict[str, float]:
        """Return the share of its needs that each nation could meet. Minors never run short."""
        month, shares = self.month, {}
        for nation, needed in ammunition(month, bodies, enemy).items():
            if month.is_seated(nation):
                rounds = month.round_randomly(needed, f"ammunition {nation}")
                is_empty = needed > 0 and month.nations[nation].stock.get("ammo", 0) <= 0
                taken = month.take(nation, "battles", {"ammo": rounds})["ammo"]
                shares[nation] = taken / rounds if rounds else float(not is_empty)
        return shares

    def note_battle(self, zone: str) -> None:
        if zone not in self.month.state.battles:
            self.month.state.battles.append(zone)
