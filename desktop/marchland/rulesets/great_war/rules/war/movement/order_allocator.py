"""Reads a nation's military orders in turn, and keeps count of what each one uses up."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Defend, Move, Sortie
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war import command
from marchland.rulesets.great_war.rules.war.command import Officer
from marchland.rulesets.great_war.rules.war.leaders import why_absent
from marchland.rulesets.great_war.rules.war.movement import columns, path_checks
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn
from marchland.rulesets.great_war.rules.war.movement.deployment import ready_to_attack
from marchland.rulesets.great_war.rules.war.movement.pathfinding import Routes
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    NAVY,
    SURFACE,
    Body,
    Units,
    add_counts,
    count_roles,
    men,
    of_roles,
    subtract_counts,
)
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.ids import Branch, split_model
from marchland.rulesets.great_war.tables.rows import AIR_ROLES, SHIP_ROLES
from marchland.text import pluralise


class Flight(NamedTuple):
    """A sortie with the units that fly it."""

    order: Sortie
    body: Body


class OrderAllocator:
    """Allocates units, leaders, transports, trains and plans to one nation's orders.

    A refused order changes nothing. If partial orders are allowed, one goes with what is there.
    """

    def __init__(self, board: Board, author: str, *, allows_partial: bool = False) -> None:
        self.board, self.static, self.author, self._allows_partial = (
            board,
            board.static,
            author,
            allows_partial,
        )
        self.columns: list[ForceColumn] = []
        self.flights: list[Flight] = []
        self.planned: list[str] = []
        self._taken: dict[tuple[str, str], Units] = {}
        self._busy: set[tuple[str, str]] = set()
        self._railed: Counter[str] = Counter()
        self._attacking: dict[tuple[str, str], Units] = {}
        self._plans = 0
        self._routes: dict[str, Routes] = {}
        for nation in (author, *board.controlled_minors(author)):
            for journey in board.nations[nation].journeys:
                self._resume(nation, journey)

    # What is left

    def routes(self, nation: str) -> Routes:
        if nation not in self._routes:
            self._routes[nation] = Routes(self.board, nation)
        return self._routes[nation]

    def free(self, nation: str, zone: str) -> Units:
        """Return the units that have no order yet, by model."""
        stack = self.board.nations[nation].forces.get(zone)
        return subtract_counts(stack.units, self._taken.get((nation, zone), {})) if stack else {}

    def free_leaders(self, nation: str, zone: str, branch: Branch) -> list[Officer]:
        found = command.officers(self.board, zone, [nation], branch)
        return [it for it in found if (nation, it.name) not in self._busy]

    def rail_left(self, nation: str) -> int:
        return columns.rail_capacity(self.board, nation) - self._railed[nation]

    @property
    def plans_left(self) -> int:
        return self.board.nations[self.author].plans - self._plans

    # Orders

    def move(self, order: Move) -> ForceColumn:
        return self._commit(self.column(order))

    def column(self, order: Move) -> ForceColumn:
        """Return the column that an order would send, without giving the order."""
        nation, static = self._commanded(order.nation), self.static
        if not order.units and not order.leaders:
            raise IllegalActionError("Name the units or leaders that are to move.")
        if order.origin == order.to:
            raise IllegalActionError(f"They are in {static.the_zone(order.to)} already.")
        means = columns.means_of(static, order, order.units)
        berths = (order.origin, *static.coasts.get(order.origin, ()) * (means == "convoy"))
        column = ForceColumn(self.author, order, nation, means, {})
        self._find_units(column, berths)
        self._find_leaders(column, berths)
        if not column.units and not column.leaders:
            raise IllegalActionError(column.shortfall)
        if means == "convoy" and column.units:
            self._find_transports(column, berths)
        elif means == "rail":
            self._board_trains(column)
        column.path = path_checks.path_of(self.routes(nation), column)
        self._check_ready(self._attackers(column))
        self._provide_leaders(column)
        if order.plan:
            self._use_plan(column)
        return column

    def defend(self, order: Defend) -> None:
        zone, place = order.zone, self.static.the_zone(order.zone)
        branch: Branch = "navy" if zone in self.static.waters else "army"
        coming = (it for it in self.columns if it.nation == self.author and it.order.to == zone)
        if zone in self.planned:
            raise IllegalActionError(f"A plan is already laid for {place}.")
        if self.plans_left < 1:
            raise IllegalActionError("You have no military plan left to use.")
        if branch == "army" and not self.board.is_friendly(zone, self.author):
            raise IllegalActionError(f"You cannot defend {place}, which is not friendly ground.")
        staying = self.free_leaders(self.author, zone, branch)
        if not staying and not any(it.officers(branch) for it in coming):
            raise IllegalActionError(f"A plan needs one of your leaders in {place}.")
        self._plans += 1
        self.planned.append(zone)

    def sortie(self, order: Sortie) -> None:
        static, roles = self.static, (*AIR_ROLES, *["siege-gun"] * (order.mission == "bomb"))
        if not order.units:
            raise IllegalActionError("Name the units that are to make the sortie.")
        for unit, number in order.units.items():
            if static.units[unit].role not in roles:
                name = static.count_text(unit, number)
                raise IllegalActionError(f"{name} cannot {order.mission} a distant zone.")
        units, lack = self._pick(self.author, order.origin, order.units)
        if lack and not (units and self._allows_partial):
            raise IllegalActionError(lack)
        path_checks.check_sortie(self.routes(self.author), order, units)
        body = Body(self.author, order.origin, units)
        if order.mission == "bomb":
            self._check_ready([body])
            self._note_attackers([body])
        self._take([body])
        self.flights.append(Flight(order, body))

    # The parts of a move

    def _commanded(self, nation: str) -> str:
        if nation in ("", self.author) or self.board.nations[nation].controller == self.author:
            return nation or self.author
        raise IllegalActionError(f"You do not control {self.static.the_nation(nation)}.")

    def _pick(self, nation: str, zone: str, wanted: Mapping[str, int]) -> tuple[Units, str]:
        """Return the best of each type that are free, and a sentence if they are too few."""
        free, left, found = self.free(nation, zone), dict(wanted), {}
        for model in sorted(free, key=split_model, reverse=True):
            unit = split_model(model)[0]
            if number := min(free[model], left.get(unit, 0)):
                found[model], left[unit] = number, left[unit] - number
        for unit, number in left.items():
            if number:
                there = self.static.count_text(unit, wanted[unit] - number)
                idle = " without orders" * ((nation, zone) in self._taken)
                return found, f"{self.static.places[zone]} has {there}{idle}, not {wanted[unit]}."
        return found, ""

    def _fall_short(self, column: ForceColumn, why: str) -> None:
        if why and not self._allows_partial:
            raise IllegalActionError(why)
        column.shortfall = column.shortfall or why

    def _find_units(self, column: ForceColumn, berths: tuple[str, ...]) -> None:
        static, wanted = self.static, column.order.units
        ships = of_roles(static, wanted, *SHIP_ROLES) if column.means == "convoy" else {}
        column.units, lack = self._pick(
            column.nation, column.origin, subtract_counts(wanted, ships)
        )
        self._fall_short(column, lack)
        for zone in berths:
            if found := self._pick(column.nation, zone, ships)[0]:
                column.ships.append(Body(column.nation, zone, found))
                ships = subtract_counts(ships, counts_by_type(found))
        if ships:
            where = f"in or off {static.the_zone(column.origin)}"
            self._fall_short(column, f"The escort lacks {static.describe_units(ships)} {where}.")
        if not column.units:
            column.ships = []

    def _find_leaders(self, column: ForceColumn, berths: tuple[str, ...]) -> None:
        nation, static = column.nation, self.static
        for name in dict.fromkeys(column.order.leaders):
            if not (why := why_absent(self.board, nation, name)):
                leader = self.board.nations[nation].leaders[name]
                if (nation, name) in self._busy:
                    why = f"{name} has orders already."
                elif leader.zone not in (berths if leader.branch == "navy" else berths[:1]):
                    why = (
                        f"{name} is in {static.the_zone(leader.zone)}, "
                        f"not {static.the_zone(column.origin)}."
                    )
                else:
                    column.leaders.append(Officer(nation, name, leader))
            self._fall_short(column, why)

    def _find_transports(self, column: ForceColumn, berths: tuple[str, ...]) -> None:
        """Add to the transports that the order names as many more as the troops need."""
        static, troops = self.static, sum(column.units.values())
        ships = {body.zone: body for body in column.ships}
        room = sum(_transport_capacity(self.board, body.units) for body in column.ships)
        for zone in berths:
            body = ships.setdefault(zone, Body(column.nation, zone, {}))
            spare = subtract_counts(self.free(column.nation, zone), body.units)
            for model, number in of_roles(static, spare, "transport").items():
                each = static.type_of(model).size
                if each and room < troops and not self.board.is_frozen(zone):
                    hired = min(number, -((room - troops) // each))
                    body.units[model] = body.units.get(model, 0) + hired
                    room += hired * each
        column.ships = [body for body in ships.values() if body.units]
        if room < troops:
            where = f"in or off {static.the_zone(column.origin)}"
            if not room:
                raise IllegalActionError(f"You have no free troop transport {where}.")
            why = f"Your transports {where} can carry {pluralise(room, 'unit')}, not {troops}."
            self._fall_short(column, why)
            column.units = _first(column.units, room, dict.fromkeys(column.units, 1))

    def _board_trains(self, column: ForceColumn) -> None:
        if "minerals" in self.board.nations[column.nation].shortages:
            raise IllegalActionError("No trains run while minerals are short.")
        needed, left = men(self.static, column.units), self.rail_left(column.nation)
        if needed > left:
            why = f"The railways have room for {left * 1000:,} more men, not {needed * 1000:,}."
            weights = {model: self.static.type_of(model).men for model in column.units}
            column.units = _first(column.units, left, weights)
            if not column.units:
                raise IllegalActionError(why)
            self._fall_short(column, why)

    def _provide_leaders(self, column: ForceColumn) -> None:
        """Give a force that needs a leader, and names none, the most senior who is free."""
        board, static, nation = self.board, self.static, column.nation
        afloat = add_counts(column.units, *(body.units for body in column.ships))
        journey = board, nation, column.origin, column.path
        needs: dict[Branch, bool] = {
            "army": bool(count_roles(static, column.units, *ARMY))
            and command.needs_general(*journey),
            "navy": bool(count_roles(static, afloat, *SURFACE)) and command.needs_admiral(*journey),
        }
        if column.order.plan:
            needs["navy" if column.means == "ship" else "army"] = True
        for branch, is_needed in needs.items():
            if not is_needed or column.officers(branch) or self._is_led(column, branch):
                continue
            zones = [column.origin, *(body.zone for body in column.ships if branch == "navy")]
            free = [it for zone in zones for it in self.free_leaders(nation, zone, branch)]
            if not free:
                raise IllegalActionError(_why_leaderless(board, column, branch))
            column.leaders.append(free[0])

    def _is_led(self, column: ForceColumn, branch: Branch) -> bool:
        """Return whether an earlier column on the same path has a leader who can command both."""
        way = column.origin, column.path, column.order.by
        party = [it for it in self.columns if (it.origin, it.path, it.order.by) == way]
        force = [Body(it.nation, it.origin, it.units) for it in (*party, column)]
        leaders = (officer for it in party for officer in it.officers(branch))
        return command.commander(leaders, force) is not None

    def _attackers(self, column: ForceColumn) -> list[Body]:
        """Return the bodies of a column that goes at the enemy: onto his land, or to sea in a war.

        A war that is declared on the nation this month does not count, as its sheet could not know.
        """
        board, nation = self.board, column.nation
        is_attack = any(board.is_hostile(zone, nation) for zone in column.path)
        if column.means == "ship" and count_roles(self.static, column.units, *NAVY):
            wars = (board.war(nation, enemy) for enemy in board.enemies[nation])
            is_attack = nation in board.state.wars or any(
                war and war.since < board.state.month for war in wars
            )
        return [Body(nation, column.origin, column.units), *column.ships] if is_attack else []

    def _check_ready(self, bodies: Iterable[Body]) -> None:
        if not isinstance(self.board, Month) or not self.board.redeployed:
            return
        for nation, zone, units in bodies:
            wanted = counts_by_type(add_counts(self._attacking.get((nation, zone), {}), units))
            if late := subtract_counts(wanted, ready_to_attack(self.board, nation, zone)):
                raise IllegalActionError(
                    "Redeployed forces cannot attack in the first month: "
                    f"leave {self.static.describe_units(late)} in {self.static.the_zone(zone)}."
                )

    def _note_attackers(self, bodies: Iterable[Body]) -> None:
        for nation, zone, units in bodies:
            self._attacking[nation, zone] = add_counts(
                self._attacking.get((nation, zone), {}), units
            )

    def _use_plan(self, column: ForceColumn) -> None:
        is_attack = any(self.board.is_hostile(zone, column.nation) for zone in column.path)
        if column.nation != self.author:
            why = "Only your own leaders can use your plans."
        elif self.plans_left < 1:
            why = "You have no military plan left to use."
        elif not column.units or not (is_attack or column.means == "ship"):
            why = "A plan goes with an attack or a fleet. To hold a zone with one, defend it."
        else:
            why, column.has_plan = "", True
        self._fall_short(column, why)

    def _take(self, bodies: Iterable[Body]) -> None:
        for nation, zone, units in bodies:
            self._taken[nation, zone] = add_counts(self._taken.get((nation, zone), {}), units)

    def _commit(self, column: ForceColumn) -> ForceColumn:
        self._take([Body(column.nation, column.origin, column.units), *column.ships])
        self._note_attackers(self._attackers(column))
        self._busy.update((it.nation, it.name) for it in column.leaders)
        self._plans += column.has_plan
        if column.means == "rail":
            self._railed[column.nation] += men(self.static, column.units)
        self.columns.append(column)
        return column

    def _resume(self, nation: str, journey: Move) -> None:
        """Continue a rail journey between continents. Its troops take no order, unless the way is cut."""
        way = self.routes(nation).ways("rail", journey.origin).get(journey.to)
        units = self._pick(nation, journey.origin, journey.units)[0]
        leaders = [
            officer
            for branch in ("army", "navy")
            for officer in self.free_leaders(nation, journey.origin, branch)
            if officer.name in journey.leaders
        ]
        if way and (units or leaders):
            self._commit(
                ForceColumn(self.author, journey, nation, "rail", units, way.path, leaders)
            )
            self._railed.clear()


def _transport_capacity(board: Board, ships: Units) -> int:
    transports = of_roles(board.static, ships, "transport")
    return sum(board.static.type_of(model).size * n for model, n in transports.items())


def _first(units: Units, room: int, weights: Mapping[str, int]) -> Units:
    kept = {}
    for model, number in units.items():
        if fitting := min(number, max(0, room) // weights[model] if weights[model] else number):
            kept[model], room = fitting, room - fitting * weights[model]
    return kept


def _why_leaderless(board: Board, column: ForceColumn, branch: Branch) -> str:
    place = board.static.the_zone(column.origin)
    if branch == "navy":
        rule = "Ships need an admiral to leave the seas that touch their homeland"
    else:
        rule = "Troops need a general to move or attack outside their homeland"
    rule = "A plan needs a leader" if column.order.plan else rule
    return f"{rule}, and none is free in {place}."
