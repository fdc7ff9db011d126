"""The choices for each field of an order form."""

from collections.abc import Iterable, Mapping
from typing import Any

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy import spy_missions
from marchland.rulesets.great_war.rules.diplomacy.offers import allowed_terms
from marchland.rulesets.great_war.rules.diplomacy.requests import REQUEST_FIELDS
from marchland.rulesets.great_war.rules.economy import construction
from marchland.rulesets.great_war.tables.ids import MONEY_AND_GOODS
from marchland.rulesets.great_war.text.order_titles import word_title
from marchland.rulesets.great_war.turn_sheet.order_targets import request_zones, target_nations
from marchland.ui.forms.fields import Choices
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel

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


def is_shown(model: OrderSheetModel, kind: type[o.Order], field: str, values: Values) -> bool:
    """Return whether a field applies, given the `values` of the form's other fields."""
    match kind, field:
        case o.Offer, _ if field not in ("to", "kind"):
            return field in allowed_terms(values["kind"])
        case o.Request, _ if field not in ("to", "kind"):
            return field == REQUEST_FIELDS.get(values["kind"])
        case o.Answer, "reason":
            return not values["accept"]
        case o.Sabotage, "zone":
            return bool(values["aim"] == "industry")
        case o.Assassinate, "zone":
            return bool(values["leader"])
        case o.Move, "nation":
            return bool(model.board.controlled_minors(model.nation))
        case o.DirectSpy, "focus" | "dormant":
            return not values["recall"]
    return True


def choices_for(
    model: OrderSheetModel, kind: type[o.Order], field: str, names: str, values: Values
) -> Choices | None:
    """Return a field's choices, or None for a plain value. `names` is what its ids refer to."""
    own, static = model.own, model.static
    if names == "nation":
        return [(it, static.names[it]) for it in _nations(model, kind, field, values)]
    if names.endswith("zone"):
        found = _zones(model, kind, field, values)
        pool = static.land if names == "land zone" else static.places
        zones = sorted(pool, key=static.places.__getitem__) if found is None else found
        return [(it, static.places[it]) for it in zones if it in pool]
    if names == "unit":
        return [(it, static.unit_name(it)) for it in _units(model, kind, values)]
    if names == "technology":
        known = own.technologies if kind is o.SendAdvisors else static.technologies
        return [(it, static.technology_name(it)) for it in known]
    match field:
        case "gives" | "gets":
            return [(item, item.capitalize()) for item in MONEY_AND_GOODS]
        case "kind" if kind is o.Renounce:
            treaties = model.before.treaties_of(model.nation)
            kinds = (it.kind for other, it in treaties if other == values["partner"])
            return [(it, word_title(field, it)) for it in kinds]
        case "leader" | "leaders":
            return [(name, name) for name in _leaders(model, kind, values)]
        case "agent":
            return [
                (n, f"{n}: {it.kind} in {static.the_nation(it.target)}")
                for n, it in own.agents.items()
            ]
        case "case":
            held = model.view.prisoners.items()
            return [(n, f"{n}: a spy of {static.the_nation(it.sender)}") for n, it in held]
        case "arrival":
            coming = [
                (n, it) for n, it in own.arrivals.items() if not static.units[it.unit].is_works
            ]
            return [(n, f"{n}: {static.count_text(it.unit, it.count)}") for n, it in coming]
    return None


def _nations(
    model: OrderSheetModel, kind: type[o.Order], field: str, values: Values
) -> Iterable[str]:
    """Return the nations that an order can name, narrowed by the other orders on the sheet."""
    nations = target_nations(model.board, model.view, kind, field)
    if kind is o.SendAdvisors:
        return [it for it in nations if it in model.board.allies[model.nation]]
    if kind is o.Request and field == "enemy":
        return sorted(nations, key=lambda it: values["to"] in model.board.enemies[it])
    if kind is o.DeclareWar:
        board, nation = model.before, model.nation
        called = [it.enemy for it in board.nations[nation].calls]
        # The first is the form's default, so it should be a likely enemy and never an ally.
        return sorted(
            (it for it in nations if it not in board.enemies[nation]),
            key=lambda it: (
                it not in called,
                it in board.friends(nation),
                not board.has_casus_belli(nation, it),
            ),
        )
    return nations


def _zones(
    model: OrderSheetModel, kind: type[o.Order], field: str, values: Values
) -> list[str] | None:
    board, own, nation = model.board, model.own, model.nation
    zones: Iterable[str]
    match kind, field:
        case o.Build, _:
            return (
                construction.arrival_zones(board, nation, values["unit"]) if values["unit"] else []
            )
        case o.Place, _:
            if not (it := own.arrivals.get(values["arrival"])):
                return []
            return construction.arrival_zones(board, nation, it.unit, is_bought=it.is_bought)
        case o.Mobilise, _:
            zones = own.reserves
        case o.Convert, _:
            roles = {zone: map(model.static.type_of, it.units) for zone, it in own.forces.items()}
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
            zones = (zone for zone in model.static.land if board.owner(zone) == giver)
        case o.Sabotage, _:
            zones = (
                it
                for it in board.lands.get(values["target"], ())
                if spy_missions.zone_output(board, it)
            )
        case o.Request, _:
            zones = request_zones(board, nation, values["to"] or nation, values["kind"])
            # The nation's own fronts come first.
            held = board.lands[nation]
            near = {*held, *(it for zone in held for it in model.static.overland[zone])}
            return sorted(zones, key=lambda it: (it not in near, model.static.places[it]))
        case o.Flee, _:
            zones = (zone for host in (nation, *model.view.hosts) for zone in board.lands[host])
        case _:
            return None
    return sorted(filter(None, zones), key=model.static.places.__getitem__)


def _units(model: OrderSheetModel, kind: type[o.Order], values: Values) -> list[str]:
    if kind is o.Build:
        return list(model.static.units)
    zone, whose = values.get("origin") or values.get("zone"), values.get("nation") or model.nation
    stacks = (
        state.nations[whose].forces.get(zone or "") for state in (model.view, model.board.state)
    )
    models = {unit_model for stack in stacks if stack for unit_model in stack.units}
    if kind is o.Deploy:
        models.update(model.own.reserves.get(zone or "", ()))
    present = {unit_model.partition("+")[0] for unit_model in models} | set(
        values.get("units") or ()
    )
    return [unit for unit in model.static.units if unit in present]


def _leaders(model: OrderSheetModel, kind: type[o.Order], values: Values) -> Iterable[str]:
    whose = values.get("target") or values.get("nation") or model.nation
    state = model.view if kind is o.Deploy else model.board.state
    leaders = state.nations[whose].leaders.items()
    origin = values.get("origin")
    return [name for name, it in leaders if not it.captor and origin in (None, it.zone)]
