"""The orders that the workbook offers: candidates of each kind, which the rules themselves sift."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, get_args

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy import market
from marchland.rulesets.great_war.rules.economy.production import TAX_STEP
from marchland.rulesets.great_war.rules.politics.captivity import why_barred
from marchland.rulesets.great_war.rules.turns.order_handler import require
from marchland.rulesets.great_war.rules.turns.sequence import HANDLERS
from marchland.rulesets.great_war.rules.war import leaders
from marchland.rulesets.great_war.rules.war.movement import columns, deployment
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.rules.war.unit_groups import ARMY, NAVY, add_counts, of_roles
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.ids import GOODS, Category, Pact
from marchland.rulesets.great_war.tables.rows import AIR_ROLES
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from marchland.rulesets.great_war.turn_sheet.order_targets import request_zones, target_nations

# For each kind, the fields whose lists come from the accepted orders, and the fields of the same
# row that narrow each list.
SIFTED: dict[type[o.Order], dict[str, tuple[str, ...]]] = {
    o.Policy: {"tax": (), "draft": ()},
    o.Buy: {"good": ()},
    o.Sell: {"good": ()},
    o.Build: {"unit": (), "zone": ("unit",)},
    o.Place: {"arrival": (), "zone": ("arrival",)},
    o.Convert: {"zone": ()},
    o.Upgrade: {"zone": (), "unit": ("zone",)},
    o.Facility: {"category": ()},
    o.Research: {"technology": ()},
    o.SendAdvisors: {"to": (), "technology": ()},
    o.Mobilise: {"zone": ()},
    o.Disband: {"zone": (), "units": ("zone",)},
    o.Deploy: {"origin": (), "to": ("origin",), "units": ("origin",), "leaders": ("origin",)},
    o.Move: {
        "origin": (),
        "by": ("origin",),
        "to": ("origin", "by"),
        "units": ("origin", "by"),
        "leaders": ("origin",),
        "nation": ("origin",),
    },
    o.Sortie: {"origin": (), "target": ("origin",), "units": ("origin",), "mission": ("origin",)},
    o.Defend: {"zone": ()},
    o.Promote: {"leader": ()},
    o.Answer: {"sender": (), "kind": ("sender",)},
    o.Offer: {"to": (), "kind": ("to",)},
    o.Reply: {"sender": (), "kind": ("sender",)},
    o.Request: {"to": (), "kind": ("to",), "zone": ("to", "kind"), "enemy": ("to",)},
    o.Renounce: {"partner": (), "kind": ("partner",)},
    o.DeclareWar: {"on": ()},
    o.Shelter: {"guest": (), "allow": ("guest",)},
    o.Flee: {"to": ()},
    o.Court: {"minor": ()},
    o.SendSpy: {"target": (), "focus": ("target",)},
    o.DirectSpy: {"agent": ()},
    o.Sabotage: {"target": (), "aim": ("target",), "zone": ("target",)},
    o.Assassinate: {"target": (), "leader": ("target",)},
    o.Interrogate: {"case": ()},
    o.TurnAgent: {"case": ()},
}
# Why there is no such order, where no single refusal says it.
_NONE = {
    o.Place: "Nothing is being built that could go elsewhere.",
    o.Convert: "You have no merchant fleet to convert.",
    o.Upgrade: "You have no units that can be upgraded.",
    o.SendAdvisors: "It takes an allied power, and a technology that you know.",
    o.Disband: "You have no units that can be disbanded.",
    o.Move: "You have nothing that can move.",
    o.Sortie: "You have no aircraft, airships or long-range guns.",
    o.Defend: "You have no military plan in hand.",
    o.Promote: "No leader can be promoted.",
    o.Answer: "No offer waits for you.",
    o.Reply: "No request waits for you.",
    o.Request: "There is no power of which you could ask anything.",
    o.Renounce: "You have no treaty.",
    o.DirectSpy: "You have no agent abroad.",
    o.Interrogate: "You hold no prisoner who has more to tell.",
    o.TurnAgent: "You hold no prisoner.",
}


class Choices(NamedTuple):
    """The sample orders of a kind that the rules accept, or `why_closed` if none can be given."""

    orders: list[o.Order]
    why_closed: str = ""


class OrderChoices:
    """Finds what a nation may order on a sheet that is still empty.

    Costs are left out of account, since the same sheet may borrow and buy.
    """

    def __init__(self, idle: SheetDraft) -> None:
        self._view, self._month, self._nation = idle.view, idle.month, idle.nation
        self._static, self._allocator = idle.static, idle.war.allocator
        self._own = self._month.nations[idle.nation]
        self._found: dict[type[o.Order], Choices] = {}

    def of(self, kind: type[o.Order]) -> Choices:
        if kind not in self._found:
            tried = [(it, self._refusal(it)) for it in self._candidates(kind)]
            accepted = [order for order, refusal in tried if not refusal]
            # The same sheet may give a sortie its enemy, and send a leader to use a plan.
            is_open = accepted or (
                self._strikers() if kind is o.Sortie else kind is o.Defend and self._own.plans
            )
            why = _NONE.get(kind) or next((refusal for _, refusal in tried), "")
            self._found[kind] = Choices(accepted, "" if is_open else why)
        return self._found[kind]

    def _refusal(self, order: o.Order) -> str:
        month, nation = self._month, self._nation
        try:
            require(not (barred := why_barred(month, nation, order)), barred)
            match order:
                case o.Move():
                    self._allocator.column(order)
                case o.Sortie():
                    OrderAllocator(month, nation).sortie(order)
                case o.Defend():
                    OrderAllocator(month, nation).defend(order)
                case o.Deploy():
                    return deployment.why_not_redeploy(month, nation, order)
                case o.Recruit() | o.Promote():
                    return leaders.why_not_appoint(month, nation, order)
                case _ if handler := HANDLERS.get(type(order)):
                    handler.check(month, nation, order)
        except IllegalActionError as refusal:
            return str(refusal)
        return ""

    def _candidates(self, kind: type[o.Order]) -> Iterable[o.Order]:
        """Return sample orders that cover every choice of the sifted fields. Other kinds have none."""
        month, nation, own, view = self._month, self._nation, self._own, self._view
        held = month.lands[nation]
        stacks = {zone: counts_by_type(it.units) for zone, it in own.forces.items()}

        def nations(field: str) -> Iterable[str]:
            return target_nations(month, view, kind, field)

        match kind:
            case o.Policy:
                taxes = (o.Policy(tax) for tax in range(0, 101, TAX_STEP))
                return [*taxes, o.Policy(draft=True), o.Policy(draft=False)]
            case o.Buy:
                return (o.Buy(it, 1) for it in GOODS)
            case o.Sell:
                return (o.Sell(it, market.left_to_sell(month, nation, it) or 1) for it in GOODS)
            case o.Withdraw | o.Borrow | o.Repay:
                return [kind(1)]
            case o.Recruit | o.ImproveDiplomacy:
                return [kind()]
            case o.DestroyStocks:
                return [o.DestroyStocks(GOODS)]
            case o.Build:
                return self._builds()
            case o.Place:
                return (o.Place(it, zone) for it in own.arrivals for zone in held)
            case o.Convert:
                return map(o.Convert, stacks)
            case o.Upgrade:
                return (o.Upgrade(zone, it) for zone, units in stacks.items() for it in units)
            case o.Facility:
                return map(o.Facility, get_args(Category))
            case o.Research:
                return map(o.Research, self._static.technologies)
            case o.SendAdvisors:
                return (o.SendAdvisors(to, it) for to in nations("to") for it in own.technologies)
            case o.Mobilise:
                return map(o.Mobilise, ("", *own.reserves))
            case o.Disband:
                return (o.Disband(zone, it) for zone in stacks for it in _by_type(stacks[zone]))
            case o.Deploy:
                return self._deployments()
            case o.Move:
                return self._moves()
            case o.Sortie:
                return self._sorties()
            case o.Defend:
                return map(
                    o.Defend, dict.fromkeys(it.zone for it in own.leaders.values() if it.zone)
                )
            case o.Promote:
                return map(o.Promote, own.leaders)
            case o.Answer:
                waiting = view.nations[nation].offers.items()
                return (o.Answer(by, it.kind, False) for by, offers in waiting for it in offers)
            case o.Offer:
                return self._offers(nations("to"), stacks)
            case o.Reply:
                asked = view.nations[nation].requests.items()
                return (o.Reply(by, it.kind, False) for by, requests in asked for it in requests)
            case o.Request:
                return (it for to in nations("to") for it in self._requests(to))
            case o.Renounce:
                return (o.Renounce(to, it) for to in nations("partner") for it in get_args(Pact))
            case o.DeclareWar:
                return map(o.DeclareWar, nations("on"))
            case o.Shelter:
                return (o.Shelter(it, on) for it in nations("guest") for on in (True, False))
            case o.Flee:
                return (o.Flee(zone) for it in (nation, *view.hosts) for zone in month.lands[it])
            case o.Court:
                return map(o.Court, nations("minor"))
            case o.SendSpy:
                return (o.SendSpy(to, it) for to in nations("target") for it in get_args(o.Focus))
            case o.DirectSpy:
                return (o.DirectSpy(it, recall=True) for it in own.agents)
            case o.Sabotage:
                return (it for target in nations("target") for it in self._sabotage(target))
            case o.Assassinate:
                return (it for target in nations("target") for it in self._assassins(target))
            case o.Interrogate:
                return map(o.Interrogate, view.prisoners)
            case o.TurnAgent:
                return map(o.TurnAgent, view.prisoners)
        return ()

    def _builds(self) -> Iterator[o.Build]:
        for unit, kind in self._static.units.items():
            places = () if kind.role == "plan" else self._month.lands[self._nation]
            yield from (o.Build(unit, 1, zone) for zone in ("", *places))

    def _offers(
        self, nations: Iterable[str], stacks: dict[str, dict[str, int]]
    ) -> Iterator[o.Offer]:
        whole = [it for it in stacks.items() if not self._own.forces[it[0]].cut_off]
        for to in nations:
            yield from (o.Offer(to, it) for it in get_args(Pact))
            yield o.Offer(to, "peace")
            yield o.Offer(to, "trade", gives={"money": 1}, gets={"oil": 1})
            yield from (o.Offer(to, "sale", zone=zone, units=units) for zone, units in whole[:1])

    def _requests(self, to: str) -> Iterator[o.Request]:
        month, nation = self._month, self._nation
        yield from (
            o.Request(to, "attack", it) for it in request_zones(month, nation, to, "attack")
        )
        yield from (o.Request(to, "hold", it) for it in request_zones(month, nation, to, "hold"))
        yield o.Request(to, "goods", gets={"money": 1})
        yield from (o.Request(to, "war", enemy=it) for it in month.enemies[nation])
        yield o.Request(to, "terms")

    def _sabotage(self, target: str) -> Iterator[o.Sabotage]:
        yield from (o.Sabotage(target, it) for it in ("industry", "stocks", "railways", "terror"))
        yield from (o.Sabotage(target, zone=it) for it in self._month.lands[target])

    def _assassins(self, target: str) -> Iterator[o.Assassinate]:
        found = self._month.nations[target]
        yield o.Assassinate(target)
        yield from (o.Assassinate(target, name, found.seat) for name in found.leaders)

    def _deployments(self) -> Iterator[o.Deploy]:
        month, own = self._month, self._own
        held = month.lands[self._nation]
        places = dict.fromkeys((*held, *(sea for it in held for sea in self._static.coasts[it])))
        for zone in dict.fromkeys((*own.forces, *own.reserves)):
            waiting = counts_by_type(own.reserves.get(zone, {}))
            parts = list(_by_type(add_counts(month.units(self._nation, zone), waiting)))
            others = [it for it in places if it != zone]
            yield from (o.Deploy(zone, to, it) for it in parts for to in others)
        for name, leader in own.leaders.items():
            others = [it for it in held if leader.zone and it != leader.zone]
            yield from (o.Deploy(leader.zone, to, leaders=(name,)) for to in others)

    def _moves(self) -> Iterator[o.Move]:
        """Yield each stack, whole and by type, and then each leader.

        From one zone by one way all go only as far as the first that can move: as a rule the whole.
        """
        month, static = self._month, self._static
        reach: dict[tuple[str, str], set[str]] = {}
        for whose in (self._nation, *month.controlled_minors(self._nation)):
            parties: list[Iterable[o.Move]] = []
            for zone in month.nations[whose].forces:
                free = counts_by_type(self._allocator.free(whose, zone))
                wholes = (of_roles(static, free, *roles) for roles in (ARMY, NAVY))
                for units in (*filter(None, wholes), *_by_type(free)):
                    parties.append(self._moves_of(whose, zone, units))
            for name, leader in month.nations[whose].leaders.items():
                parties.append(self._leader_moves(whose, name, leader.zone))
            for party in parties:
                for way, moves in groupby(party, lambda it: (it.origin, it.by)):
                    if ends := reach.get(way):
                        yield from (it for it in moves if it.to in ends)
                    else:
                        accepted = [it for it in moves if not self._refusal(it)]
                        reach[way] = {it.to for it in accepted}
                        yield from accepted

    def _moves_of(self, whose: str, zone: str, units: dict[str, int]) -> Iterator[o.Move]:
        month, static, named = self._month, self._static, whose * (whose != self._nation)
        (unit, count), *others = units.items()
        kind = static.units[unit]
        loads: dict[columns.By, dict[str, int]] = {"march": units}
        if not kind.is_ship:
            berths = (zone, *static.coasts.get(zone, ()))
            ships = add_counts(*(month.with_roles(whose, it, "transport") for it in berths))
            room: dict[columns.By, int] = {
                "rail": self._allocator.rail_left(whose) // kind.men if kind.men else count,
                "sea": sum(static.type_of(it).size * n for it, n in ships.items()),
            }
            for by, n in room.items():
                if n:
                    loads[by] = units if others else {unit: min(count, n)}
        for by, load in loads.items():
            means = columns.means_of(static, o.Move(zone, zone, by=by), load)
            most = columns.speed_of(month, whose, means, {} if by == "sea" else load)
            ways = self._allocator.routes(whose).ways(means, zone, most)
            for to in static.waters if kind.role == "merchant" else ways:
                yield o.Move(zone, to, load, by=by, nation=named)

    def _leader_moves(self, whose: str, name: str, zone: str) -> Iterator[o.Move]:
        routes, named = self._allocator.routes(whose), whose * (whose != self._nation)
        ends: dict[columns.By, Iterable[str]] = {}
        if zone in self._static.land:
            ends["march"] = routes.ways("foot", zone, columns.LEADER_SPEED)
            ends["rail"] = routes.ways("rail", zone)
        elif zone:
            # An admiral at sea is offered to sail with his fleet, or to step ashore.
            ends["march"] = self._static.neighbours[zone]
        for by, zones in ends.items():
            yield from (o.Move(zone, to, {}, (name,), by, nation=named) for to in zones)

    def _strikers(self) -> list[tuple[str, dict[str, int]]]:
        return [
            (zone, part)
            for zone in self._own.forces
            for part in _by_type(
                counts_by_type(self._month.with_roles(self._nation, zone, *AIR_ROLES, "siege-gun"))
            )
        ]

    def _sorties(self) -> Iterator[o.Sortie]:
        routes = self._allocator.routes(self._nation)
        for zone, units in self._strikers():
            for target in routes.ways("air", zone, self._static.units[next(iter(units))].reach):
                yield o.Sortie(zone, target, units, "scout")
                yield o.Sortie(zone, target, units, "bomb")


def _by_type(counts: dict[str, int]) -> Iterator[dict[str, int]]:
    return ({unit: count} for unit, count in counts.items())
