"""The month's attacks in the order of initiative, with the defenders' reactions and retreats."""

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.rules.war import command
from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.combat.land_battle import fight_on_land
from marchland.rulesets.great_war.rules.war.combat.losses import remove_losses, take_losses
from marchland.rulesets.great_war.rules.war.command import Officer
from marchland.rulesets.great_war.rules.war.leaders import roll_leader_fates
from marchland.rulesets.great_war.rules.war.movement.land_moves import Assault, advance
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    GROUND,
    LINE,
    Body,
    Units,
    add_counts,
    bodies_in,
    bodies_of_roles,
    count_roles,
    of_roles,
    subtract_counts,
    unit_count,
)
from marchland.rulesets.great_war.tables.rows import AIR_ROLES, SHIP_ROLES
from marchland.rulesets.great_war.text import battle_reports
from marchland.rulesets.great_war.text.estimate_reports import ShownEstimates

COMMAND_DIE = 20


class Offensives:
    """Resolves all of a month's attacks on land.

    Attackers wait in the zone they start from, and defend it if the enemy strikes first.
    """

    def __init__(
        self, campaign: CampaignState, assaults: list[Assault], estimates: ShownEstimates
    ) -> None:
        self.campaign, self.month, self.static = campaign, campaign.month, campaign.static
        self._waiting, self._estimates = assaults, estimates
        self._reacted: set[str] = set()

    def run(self) -> None:
        self._waiting.sort(key=self._initiative, reverse=True)
        while self._waiting:
            first = self._waiting[0]
            friends = self.month.friends(first.body.nation)
            group = [
                it
                for it in self._waiting
                if it.target == first.target and it.body.nation in friends
            ]
            self._waiting = [it for it in self._waiting if it not in group]
            self._launch(first.target, self._fit(group))

    def _initiative(self, assault: Assault) -> int:
        column = assault.column
        skill = max((it.leader.command for it in column.officers("army")), default=0)
        skill += self.month.tables.leadership.plan_rating * column.has_plan
        return skill + self.month.roll(COMMAND_DIE, f"initiative {column.nation} {assault.target}")

    def _fit(self, group: list[Assault]) -> list[Assault]:
        """Return the attacks that still have troops, and whose target is still the enemy's."""
        claimed: dict[tuple[str, str], Units] = {}
        fit = []
        for assault in group:
            nation, zone, units = assault.body
            there = self.month.with_roles(nation, zone, *ARMY)
            free = subtract_counts(there, claimed.get((nation, zone), {}))
            units = {it: min(n, free[it]) for it, n in units.items() if it in free and n}
            assault.body = Body(nation, zone, units)
            target = assault.target
            if not count_roles(self.static, units, *LINE):
                why = f"The enemy struck {self.static.the_zone(zone)} first."
                self.month.report_trimmed(assault.column.author, assault.column.order, why)
            elif not advance(self.campaign, assault):
                self._fall_back(assault)
            elif assault.target != target:
                self._waiting.append(assault)
            else:
                claimed[nation, zone] = add_counts(claimed.get((nation, zone), {}), units)
                fit.append(assault)
        return fit

    def _launch(self, zone: str, group: list[Assault]) -> None:
        if not group:
            return
        month = self.month
        attackers = [it.body for it in group]
        foes = dict.fromkeys(foe for it in attackers for foe in month.enemies[it.nation])
        for body in attackers:
            foes.pop(body.nation, None)
            self.campaign.moved.add((body.nation, body.zone))
        self._react(zone, foes)
        victor = max(attackers, key=lambda it: unit_count([it])).nation
        if bodies_in(month, zone, foes, *GROUND):
            before = {it.nation: it.units for it in bodies_in(month, zone, foes, *ARMY)}
            battle = fight_on_land(self.campaign, zone, group, bodies_in(month, zone, foes, *ARMY))
            victor = battle.attacker
            if battle.is_taken:
                battle.prisoners = self._retreat(zone, foes, attackers, battle.defending)
            battle_reports.report_land_battle(month, battle)
            self._estimates.report(battle)
            self._roll_lost_generals(group, battle.defender)
            self._share_losses(zone, before)
            if not battle.is_taken:
                if not bodies_in(month, zone, foes, *GROUND):
                    roll_leader_fates(month, command.officers(month, zone, foes, "army"), victor)
                for assault in group:
                    self._fall_back(assault)
                return
        else:
            self.campaign.occupied[victor].append(zone)
        self._take(zone, victor, foes, group)

    def _react(self, zone: str, foes: dict[str, None]) -> None:
        """Send help from each leader next door who rolls his command rating or less (9.2)."""
        month, static = self.month, self.static
        busy = {place for it in self._waiting for place in (it.target, it.body.zone)}
        planners = command.officers(month, zone, self.campaign.planned[zone], "army")
        bonus = month.tables.leadership.plan_rating * bool(planners)
        for near in static.overland[zone]:
            if near in busy or near in self._reacted:
                continue
            friends = [it for it in foes if month.is_friendly(zone, it)]
            force = bodies_in(month, near, friends, *GROUND)
            leaders = command.officers(month, near, (it.nation for it in force), "army")
            if not (chief := command.commander(leaders, force)):
                continue
            if month.roll(COMMAND_DIE, f"reaction {near}") > chief.leader.command + bonus:
                continue
            self._reacted.add(near)
            for body in force:
                if sent := self._spare(body):
                    self.campaign.shift(Body(body.nation, near, sent), zone)
                    text = f"{chief.name} sent {static.describe_units(sent)} to {static.the_zone(zone)}"
                    month.notify(body.nation, "reaction", text, regions=[near, zone])

    def _spare(self, body: Body) -> Units:
        idle, share = self.campaign.idle.get((body.nation, body.zone), {}), self.month.tables.land
        shortages = self.month.nations[body.nation].shortages
        spare = {
            model: round(min(number, idle.get(model, 0)) * share.reaction / 100)
            for model, number in body.units.items()
            if (kind := self.static.type_of(model)).speed and kind.fuel not in shortages
        }
        return subtract_counts(spare, {})

    def _share_losses(self, zone: str, before: dict[str, Units]) -> None:
        """Reduce the attacks that were to start from a zone by their share of what it lost."""
        for nation, start, units in (it.body for it in self._waiting):
            if start == zone and nation in before:
                now = self.month.with_roles(nation, zone, *ARMY)
                for model, number in units.items():
                    units[model] = number * now.get(model, 0) // before[nation].get(model, 1)

    def _roll_lost_generals(self, group: list[Assault], captor: str) -> None:
        if not unit_count(bodies_of_roles(self.static, (it.body for it in group), *GROUND)):
            leaders = (officer for it in group for officer in it.column.officers("army"))
            roll_leader_fates(self.month, self._living(list(leaders)), captor)

    def _living(self, leaders: list[Officer]) -> list[Officer]:
        nations = self.month.nations
        return [it for it in leaders if it.name in nations[it.nation].leaders and it.leader.zone]

    def _fall_back(self, assault: Assault) -> None:
        """Send troops who could not get ashore back to their port."""
        body, origin = assault.body, assault.column.origin
        if body.zone in self.static.waters and self.month.is_friendly(origin, body.nation):
            self.campaign.shift(body, origin)

    def _refuge(self, zone: str, nation: str) -> str:
        month, static = self.month, self.static
        threatened = {it.target for it in self._waiting}
        homeward = steps_from(static.overland, [month.nations[nation].seat])
        return min(
            (it for it in static.overland[zone] if month.is_friendly(it, nation)),
            key=lambda it: (homeward.get(it, command.FAR) + 2 * (it in threatened), it),
            default="",
        )

    def _retreat(
        self, zone: str, foes: dict[str, None], attackers: list[Body], chief: Officer | None
    ) -> Units:
        """Withdraw the beaten, and return those taken in the pursuit or left with no way out."""
        month, static, prisoners = self.month, self.static, dict[str, int]()
        beaten = bodies_in(month, zone, foes, *GROUND)
        skill = chief.leader.command if chief else 0
        if month.roll(COMMAND_DIE, f"retreat {zone}") > skill:
            ours, theirs = (
                unit_count(bodies_of_roles(static, it, "cavalry")) for it in (attackers, beaten)
            )
            share = month.tables.land.pursuit * (1 + (ours > theirs)) / 100
            prisoners = take_losses(
                month, beaten, unit_count(beaten) * share, "battles", f"pursuit {zone}"
            )
        for body in beaten:
            if body.units and (refuge := self._refuge(zone, body.nation)):
                # Generals whose own troops are gone fall back with their allies.
                friends = (it for it in foes if month.is_friendly(refuge, it))
                self.campaign.shift(body, refuge, command.officers(month, zone, friends, "army"))
                self.campaign.moved.add((body.nation, refuge))
            else:
                prisoners = add_counts(prisoners, body.units)
                remove_losses(month, body, dict(body.units), "surrendered")
        return prisoners

    def _take(self, zone: str, victor: str, foes: dict[str, None], group: list[Assault]) -> None:
        month, campaign = self.month, self.campaign
        if zone in campaign.occupied[victor]:
            leaders = []
        else:
            leaders = command.officers(month, zone, foes, "army")
            if fort := month.fort(zone):
                month.state.forts[zone] = fort - 1
        month.occupy(zone, victor)
        campaign.trenches.pop(zone, None)
        roll_leader_fates(month, leaders, victor)
        for body in bodies_in(month, zone, foes, *AIR_ROLES, *SHIP_ROLES):
            self._evacuate(body)
        for assault in group:
            assault.column.leaders = self._living(assault.column.leaders)
            if advance(campaign, assault):
                self._waiting.append(assault)

    def _evacuate(self, body: Body) -> None:
        """Fly aircraft off and put ships to sea from a lost zone. What cannot leave is destroyed."""
        month, static, (nation, zone, units) = self.month, self.static, body
        near = steps_from(static.neighbours, [zone])
        reach = min(static.type_of(model).speed for model in units)
        fields = (
            it for it, steps in near.items() if steps <= reach and month.is_friendly(it, nation)
        )
        seas = (it for it in static.coasts[zone] if not month.is_frozen(it))
        for roles, places in ((AIR_ROLES, fields), (SHIP_ROLES, seas)):
            part = Body(nation, zone, of_roles(static, units, *roles))
            if part.units and (place := next(places, "")):
                admirals = command.officers(month, zone, [nation], "navy") * (roles == SHIP_ROLES)
                self.campaign.shift(part, place, admirals)
            elif part.units:
                text = f"{static.describe_units(part.units)} lost with {static.the_zone(zone)}"
                month.notify(nation, "overrun", text, page="alert", regions=[zone])
                remove_losses(month, part, dict(part.units), "overrun")
