"""The six departments that a player can hand to the bot, and the orders that belong to each."""

from typing import Literal

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.static_data import StaticData

Department = Literal["economy", "research", "diplomacy", "agents", "army", "navy"]

DEPARTMENTS: dict[Department, str] = {
    "economy": "Tax, the bank, the market, building, upgrades and merchant fleets",
    "research": "Technologies, facilities and advisors",
    "diplomacy": "War, peace, treaties, requests, minor nations and the seat of government",
    "agents": "Spies, saboteurs, assassins, counter-intelligence and prisoners",
    "army": "Mobilisation, generals, troops, aircraft and troop transports",
    "navy": "Admirals, warships and submarines",
}

_KINDS: dict[Department, tuple[type[o.Order], ...]] = {
    "research": (o.Facility, o.Research, o.SendAdvisors),
    "diplomacy": (
        *(o.Renounce, o.DeclareWar, o.Answer, o.Offer, o.Shelter, o.Flee, o.Resignation),
        *(o.Request, o.Reply, o.Message, o.Announce, o.Court, o.ImproveDiplomacy),
    ),
    "agents": (
        *(o.CounterIntelligence, o.SendSpy, o.DirectSpy, o.Sabotage),
        *(o.Assassinate, o.Interrogate, o.TurnAgent),
    ),
    "army": (o.Mobilise, o.Promote, o.Sortie),
}


def department_of(static: StaticData, order: o.Order) -> Department:
    match order:
        case o.Move() | o.Deploy():
            roles = {static.units[unit].role for unit in order.units}
            if roles == {"merchant"}:
                return "economy"
            return "navy" if roles and roles <= {"warship", "submarine"} else "army"
        case o.Defend():
            return "navy" if order.zone in static.waters else "army"
        case o.Reply(kind="attack" | "hold"):
            return "army"
        case o.Recruit():
            return order.branch
        case o.Policy() if order.unrestricted_submarines is not None:
            return "navy"
    return next((it for it, kinds in _KINDS.items() if isinstance(order, kinds)), "economy")
