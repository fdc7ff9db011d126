"""The choices for each field of an order form, and the remarks on a finished order."""

from collections.abc import Iterable, Mapping
from typing import Any

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.economy import bank, building, market, research
from marchland.rulesets.great_war.names import GOODS, WEALTH
from marchland.rulesets.great_war.phrases import amount
from marchland.rulesets.great_war.politics import minors, missions, parliament, wars
from marchland.rulesets.great_war.politics.offers import terms_of
from marchland.rulesets.great_war.sheet.addressees import addressees
from marchland.rulesets.great_war.state import Agent
from marchland.ui.play.great_war.paperwork import Paperwork
from marchland.words import listed

Choices = list[tuple[Any, str]]
Values = Mapping[str, Any]

# What an optional field means when it is left empty.
BLANKS = {
    (o.Build, "zone"): "The usual place",
    (o.Mobilise, "zone"): "Everywhere",
    (o.Sabotage, "zone"): "Its largest works",
    (o.Assassinate, "leader"): "The head of state",
    (o.Court, "away_from"): "Nobody: draw it closer",
    (o.Move, "nation"): "Our own",
    (o.Offer, "months"): "No end",
}


def is_shown(paper: Paperwork, kind: type[o.Order], field: str, values: Values) -> bool:
    """Return whether a field applies, given the `values` of the form's other fields."""
    match kind, field:
        case o.Offer, _ if field not in ("to", "kind"):
            return field in terms_of(values["kind"])
        case o.Sabotage, "zone":
            return bool(values["aim"] == "industry")
        case o.Assassinate, "zone":
            return bool(values["leader"])
        case o.Move, "nation":
            return bool(paper.board.clients(paper.nation))
        case o.DirectSpy, "focus" | "dormant":
            return not values["recall"]
    return True


def choices_for(
    paper: Paperwork, kind: type[o.Order], field: str, names: str, values: Values
) -> Choices | None:
    """Return a field's choices, or None for a plain value. `names` is what its ids refer to."""
    own, world = paper.own, paper.world
    if names == "nation":
        return [(it, world.names[it]) for it in _nations(paper, kind, field)]
    if names.endswith("zone"):
        found = _zones(paper, kind, field, values)
        pool = world.land if names == "land zone" else world.places
        zones = sorted(pool, key=world.places.__getitem__) if found is None else found
        return [(it, world.places[it]) for it in zones if it in pool]
    if names == "unit":
        return [(it, world.unit_name(it)) for it in _units(paper, kind, values)]
    if names == "technology":
        known = own.technologies if kind is o.SendAdvisors else world.technologies
        return [(it, world.technology_name(it)) for it in known]
    match field:
        case "gives" | "gets":
            return [(item, item.capitalize()) for item in WEALTH]
        case "leader" | "leaders":
            return [(name, name) for name in _leaders(paper, kind, values)]
        case "agent":
            return [
                (n, f"{n}: {it.kind} in {world.the(it.target)}") for n, it in own.agents.items()
            ]
        case "case":
            held = paper.view.prisoners.items()
            return [(n, f"{n}: a spy of {world.the(it.sender)}") for n, it in held]
        case "arrival":
            coming = [
                (n, it) for n, it in own.arrivals.items() if not world.units[it.unit].is_works
            ]
            return [(n, f"{n}: {world.counted(it.unit, it.count)}") for n, it in coming]
    return None


def _nations(paper: Paperwork, kind: type[o.Order], field: str) -> Iterable[str]:
    """Return the nations that an order can name, narrowed by the other orders on the sheet."""
    nations = addressees(paper.board, paper.view, kind, field)
    if kind is o.SendAdvisors:
        return [it for it in nations if it in paper.board.allies[paper.nation]]
    if kind is o.DeclareWar:
        return [it for it in nations if it not in paper.before.enemies[paper.nation]]
    return nations


def _zones(paper: Paperwork, kind: type[o.Order], field: str, values: Values) -> list[str] | None:
    board, own, nation = paper.board, paper.own, paper.nation
    zones: Iterable[str]
    match kind, field:
        case o.Build, _:
            return building.sites(board, nation, values["unit"]) if values["unit"] else []
        case o.Place, _:
            if not (it := own.arrivals.get(values["arrival"])):
                return []
            return building.sites(board, nation, it.unit, is_bought=it.is_bought)
        case o.Mobilise, _:
            zones = own.reserves
        case o.Convert, _:
            roles = {zone: map(paper.world.type_of, it.units) for zone, it in own.forces.items()}
            zones = (
                zone for zone, found in roles.items() if any(it.role == "merchant" for it in found)
            )
        case o.Deploy, "origin":
            zones = {*own.forces, *own.reserves, *(it.zone for it in own.leaders.values())}
        case (_, "origin") | (o.Upgrade | o.Disband | o.Offer | o.Defend, "zone"):
            whose = board.nations[values.get("nation") or nation]
            zones = {*own.forces, *whose.forces, *(it.zone for it in whose.leaders.values())}
        case o.Offer, _:
            giver = nation if field == "cedes" else values["to"]
            zones = (zone for zone in paper.world.land if board.owner(zone) == giver)
        case o.Sabotage, _:
            zones = (
                it for it in board.lands.get(values["target"], ()) if missions.works(board, it)
            )
        case o.Flee, _:
            zones = (zone for host in (nation, *paper.view.hosts) for zone in board.lands[host])
        case _:
            return None
    return sorted(filter(None, zones), key=paper.world.places.__getitem__)


def _units(paper: Paperwork, kind: type[o.Order], values: Values) -> list[str]:
    if kind is o.Build:
        return list(paper.world.units)
    zone, whose = values.get("origin") or values.get("zone"), values.get("nation") or paper.nation
    stacks = (
        state.nations[whose].forces.get(zone or "") for state in (paper.view, paper.board.state)
    )
    models = {model for stack in stacks if stack for model in stack.units}
    if kind is o.Deploy:
        models.update(paper.own.reserves.get(zone or "", ()))
    present = {model.partition("+")[0] for model in models} | set(values.get("units") or ())
    return [unit for unit in paper.world.units if unit in present]


def _leaders(paper: Paperwork, kind: type[o.Order], values: Values) -> Iterable[str]:
    whose = values.get("target") or values.get("nation") or paper.nation
    state = paper.view if kind is o.Deploy else paper.board.state
    leaders = state.nations[whose].leaders.items()
    origin = values.get("origin")
    return [name for name, it in leaders if not it.captor and origin in (None, it.zone)]


def remark_on(paper: Paperwork, order: o.Order) -> str:
    """Return a sentence on an order's chances or consequences, or ""."""
    board, nation, world = paper.board, paper.nation, paper.world
    before = paper.before
    match order:
        case o.DeclareWar():
            backers = dict.fromkeys((*before.allies[order.on], *world.data[order.on].guarantors))
            friends = [world.the(it) for it in backers if it != nation]
            allies = f" The enemy is backed by {listed(friends)}." if friends else ""
            cost = wars.war_cost(before, nation, order.on)
            veto = _veto(parliament.war_veto(before, nation, order.on))
            return f"The war costs {cost:g} morale.{veto}{allies}"
        case o.Answer(accept=True) if order.kind not in ("sale", "peace"):
            return _veto(parliament.treaty_veto(before, nation, order.sender)).strip()
        case o.Offer() if order.kind not in ("sale", "peace"):
            return _veto(parliament.treaty_veto(before, nation, order.to)).strip()
        case o.Court():
            return f"Chance to move it: {minors.courting_chance(board, nation, order.minor)}%."
        case o.ImproveDiplomacy():
            return f"Chance of each attempt: {minors.improvement_chance(board, nation)}%."
        case o.Research():
            chance = research.chance(board, nation, order.technology, order.points)
            return f"Chance this month: {chance}%."
        case o.SendSpy():
            return _mission(paper, Agent("spy", order.target, 0, order.focus))
        case o.Sabotage():
            return _mission(paper, Agent("saboteur", order.target, 0, aim=order.aim))
        case o.Assassinate():
            return _mission(paper, Agent("assassin", order.target, 0, leader=order.leader))
        case o.Build():
            months = world.units[order.unit].months
            ready = world.calendar.name(paper.view.month + months)
            return f"Ready in {ready}."
        case o.Sell():
            return f"Fetches {amount('money', market.proceeds(board, order.good, order.amount))}."
        case o.Borrow():
            credit = amount("money", bank.credit(before, nation))
            due = world.calendar.name(paper.view.month + world.tables.finance.loan_months)
            return f"At {paper.view.interest}% a month, due in {due}. Your credit is {credit}."
    return ""


def with_remedy(refusal: str) -> str:
    """Return a refusal, adding where to get the goods or money that it finds lacking."""
    _, is_short, lacking = refusal.partition("You are short of ")
    if is_short and any(good in lacking for good in GOODS):
        return f"{refusal} Goods are sold under Economic > Market."
    if is_short and "$" in lacking:
        return f"{refusal} The bank lends under Economic > Budget."
    return refusal


def _veto(chance: int) -> str:
    return f" Parliament may veto it: {chance}%." if chance else ""


def _mission(paper: Paperwork, agent: Agent) -> str:
    chance = missions.base_chance(paper.board, paper.nation, agent)
    return f"Chance: {chance}% a month, less their counter-intelligence."
