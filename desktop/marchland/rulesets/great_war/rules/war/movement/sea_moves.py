"""Fleets and convoys under way: interception, running a blockade, and battles for a sea."""

from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.combat.commerce_raiding import expected_sinkings
from marchland.rulesets.great_war.rules.war.combat.losses import take_losses
from marchland.rulesets.great_war.rules.war.combat.sea_battle import (
    MIN_POWER_TO_ENGAGE,
    Fleet,
    fight_at_sea,
    fleet_of,
    naval_power,
    search_chance,
)
from marchland.rulesets.great_war.rules.war.command import home_seas
from marchland.rulesets.great_war.rules.war.leaders import roll_leader_fates
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn
from marchland.rulesets.great_war.rules.war.movement.land_moves import Assault, advance
from marchland.rulesets.great_war.rules.war.movement.pathfinding import Routes
from marchland.rulesets.great_war.rules.war.unit_groups import (
    SURFACE,
    Body,
    Units,
    add_counts,
    bodies_in,
    count_roles,
    of_roles,
    subtract_counts,
)
from marchland.rulesets.great_war.text import battle_reports


class SeaMovement:
    """Resolves all of a month's moves at sea.

    Fleets sail first and fight for their seas. Convoys follow, past whoever is left. Ships under
    way are off the map, so that only those on station can meet them.
    """

    def __init__(self, campaign: CampaignState, columns: list[ForceColumn]) -> None:
        self.campaign, self.month, self.static = campaign, campaign.month, campaign.static
        self._columns = _merge_columns(columns)
        self._planners: dict[str, list[ForceColumn]] = {}
        # The columns whose plan has been paid for, by running a blockade.
        self._paid: list[ForceColumn] = []

    def run(self) -> list[Assault]:
        """Sail every column, and return the landings that are to be fought for."""
        for column in self._columns:
            for body in _ships(column):
                self.month.lift_units(*body)
            for officer in column.officers("navy"):
                officer.leader.zone = ""
        fleets = [it for it in self._columns if it.means == "ship"]
        arrivals = [(column, self._sail(column, column.path[:-1])) for column in fleets]
        for column, ships in arrivals:
            if ships is not None:
                self._anchor(column, ships, column.path[-1])
                self._planners.setdefault(column.path[-1], []).append(column)
        for sea in self.static.waters:
            if len(self.month.stacks.get(sea, ())) > 1 and not self.month.is_frozen(sea):
                self._contest(sea)
        landings = (self._convoy(it) for it in self._columns if it.means == "convoy")
        return [it for it in landings if it]

    def _anchor(self, column: ForceColumn, ships: Units, zone: str) -> None:
        self.month.put_units(column.nation, zone, ships)
        for officer in column.officers("navy"):
            officer.leader.zone = zone

    def _strongest_foe(self, sea: str, nation: str) -> str:
        foes = bodies_in(self.month, sea, self.month.enemies[nation], *SURFACE)
        return max(foes, key=lambda it: naval_power(self.static, it.units)).nation if foes else ""

    def _sail(self, column: ForceColumn, seas: tuple[str, ...]) -> Units | None:
        """Return the ships that come through, or None if they are beaten back to harbour."""
        month, nation = self.month, column.nation
        ships = add_counts(*(it.units for it in _ships(column)))
        for sea in seas:
            if column.means == "convoy":
                ships = self._pass_submarines(column, ships, sea)
            foe = self._strongest_foe(sea, nation)
            if not foe or not (surface := of_roles(self.static, ships, *SURFACE)):
                continue
            resident = month.with_roles(nation, sea, *SURFACE)
            self._anchor(column, ships, sea)
            ours, theirs = fleet_of(month, sea, nation, foe), fleet_of(month, sea, foe, nation)
            if self._intercepts(column, sea, ours, theirs):
                ours.has_plan = self._use_plan(column)
                is_won = (
                    self._battle(sea, *((ours, theirs) if ours.has_plan else (theirs, ours)))
                    is ours
                )
                left = next(it.units for it in ours.bodies if it.nation == nation)
                sunk = _part(
                    subtract_counts(add_counts(surface, resident), left), surface, resident
                )
                self._drown(column, sunk, ships)
                if not is_won:
                    why = f"The enemy's fleet turned it back in {self.static.the_zone(sea)}."
                    month.report_trimmed(column.author, column.order, why)
                    return None
                ships = subtract_counts(ships, sunk)
            month.lift_units(nation, sea, ships)
            for officer in column.officers("navy"):
                officer.leader.zone = ""
        return ships

    def _use_plan(self, column: ForceColumn) -> bool:
        if not column.has_plan or column.means != "ship":
            return False
        column.has_plan = False
        return any(it is column for it in self._paid) or self.campaign.spend_plan(column.nation)

    def _intercepts(self, column: ForceColumn, sea: str, ours: Fleet, theirs: Fleet) -> bool:
        month, static = self.month, self.static
        if not theirs.power(static) or theirs.power(static) < MIN_POWER_TO_ENGAGE * ours.power(
            static
        ):
            return False
        chance = search_chance(self.campaign, sea, theirs)
        is_leaving = column.origin in static.land and sea == column.path[0]
        if is_leaving or sea in home_seas(static, column.nation):
            chance = month.tables.sea.blockade_interception
            is_paid = any(it is column for it in self._paid)
            can_plan = column.has_plan and column.means == "ship"
            if can_plan and (is_paid or self.campaign.spend_plan(column.nation)):
                self._paid.append(column)
                chance = month.tables.leadership.plan_escape
        face = month.roll(100, f"interception {column.nation} {sea}")
        if face > chance:
            text = f"Your ships slipped past the enemy in {static.the_zone(sea)}"
            month.notify(column.author, "escape", text, f"The enemy rolled {face}.", regions=[sea])
        return face <= chance

    def _pass_submarines(self, column: ForceColumn, ships: Units, sea: str) -> Units:
        month, nation = self.month, column.nation
        if not (danger := expected_sinkings(month, sea, nation)):
            return ships
        transports = Body(nation, sea, of_roles(self.static, ships, "transport"))
        month.put_units(*transports)
        sunk = take_losses(month, [transports], danger, "sunk", f"convoy {nation} {sea}")
        month.lift_units(*transports)
        if sunk:
            text = (
                f"Submarines sank {self.static.describe_units(sunk)} in {self.static.the_zone(sea)}"
            )
            month.notify(nation, "submarines", text, page="alert", regions=[sea])
            self._drown(column, sunk, ships)
        return subtract_counts(ships, sunk)

    def _drown(self, column: ForceColumn, sunk: Units, ships: Units) -> None:
        """Remove the troops of sunk transports. They stand in their port until the convoy is through."""
        static = self.static
        if column.means == "convoy" and (lost := count_roles(static, sunk, "transport")):
            number = sum(column.units.values()) * lost / count_roles(static, ships, "transport")
            troops = Body(column.nation, column.origin, column.units)
            if drowned := take_losses(
                self.month, [troops], number, "drowned", f"convoy {column.nation}"
            ):
                text = f"{static.describe_units(drowned)} went down with the transports"
                self.month.notify(column.nation, "drowned", text, page="alert")

    def _convoy(self, column: ForceColumn) -> Assault | None:
        month, (*seas, shore) = self.month, column.path
        ships = self._sail(column, tuple(seas))
        if ships is None:
            return None
        from_harbour = all(body.zone == column.origin for body in column.ships)
        docks = from_harbour and Routes(month, column.nation).is_harbour(shore)
        self._anchor(column, ships, shore if docks else seas[-1])
        column.leaders = column.officers("army")
        if not column.units:
            return None
        afloat = self.campaign.shift(Body(column.nation, column.origin, column.units), seas[-1])
        return advance(self.campaign, Assault(column, afloat, (shore,)))

    def _contest(self, sea: str) -> None:
        """Fight a battle between enemies who end in one sea, if a fleet that dares finds the other."""
        month, static = self.month, self.static
        sides = bodies_in(month, sea, static.names, *SURFACE)
        sides.sort(key=lambda it: -naval_power(static, it.units))
        met: set[str] = set()
        for nation in (it.nation for it in sides):
            foe = self._strongest_foe(sea, nation)
            if nation in met or not foe or not month.with_roles(nation, sea, *SURFACE):
                continue
            fleets = [fleet_of(month, sea, nation, foe), fleet_of(month, sea, foe, nation)]
            met.update(body.nation for it in fleets for body in it.bodies)
            come = [self._arrivals(sea, it) for it in fleets]
            for fleet, columns in zip(fleets, come, strict=True):
                fleet.has_plan = any(it.has_plan for it in columns)
            most = max(it.power(static) for it in fleets)
            daring = (
                it for it in fleets if most and it.power(static) >= MIN_POWER_TO_ENGAGE * most
            )
            chance = max((search_chance(self.campaign, sea, it) for it in daring), default=0)
            if not month.chance(chance, f"search {sea}"):
                continue
            for fleet, columns in zip(fleets, come, strict=True):
                fleet.has_plan = any(map(self._use_plan, columns))
            if (fleets[1].has_plan, bool(come[1])) > (fleets[0].has_plan, bool(come[0])):
                fleets.reverse()
            self._battle(sea, *fleets)

    def _arrivals(self, sea: str, fleet: Fleet) -> list[ForceColumn]:
        nations = {body.nation for body in fleet.bodies}
        return [it for it in self._planners.get(sea, ()) if it.nation in nations]

    def _battle(self, sea: str, attacker: Fleet, defender: Fleet) -> Fleet:
        """Fight a battle, send the loser to its nearest port, and return the winner."""
        month = self.month
        battle = fight_at_sea(self.campaign, sea, attacker, defender)
        battle_reports.report_sea_battle(month, battle)
        for body in battle.loser.bodies:
            admirals = [it for it in battle.loser.admirals if it.nation == body.nation]
            ways = Routes(month, body.nation).ways("ship", sea)
            port = next((zone for zone in ways if zone in self.static.land), "")
            if not body.units:
                roll_leader_fates(month, admirals, battle.winner.nation)
            elif port:
                self.campaign.shift(body, port, admirals)
        return battle.winner


def _ships(column: ForceColumn) -> list[Body]:
    return column.ships or [Body(column.nation, column.origin, column.units)]


def _part(lost: Units, ships: Units, others: Units) -> Units:
    """Return the share of a nation's losses that falls on some of its ships."""
    shares = {it: round(lost.get(it, 0) * n / (n + others.get(it, 0))) for it, n in ships.items()}
    return subtract_counts(shares, {})


def _merge_columns(columns: list[ForceColumn]) -> list[ForceColumn]:
    """Merge a nation's columns that take the same path, so that they sail as one."""
    joined: dict[tuple[object, ...], ForceColumn] = {}
    for column in columns:
        first = joined.setdefault((column.nation, column.means, column.origin, column.path), column)
        if first is not column:
            first.units = add_counts(first.units, column.units)
            first.ships += column.ships
            first.leaders += column.leaders
            first.has_plan |= column.has_plan
    return list(joined.values())
