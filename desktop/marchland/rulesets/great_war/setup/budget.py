"""Adds to the nations' production until they can pay their way."""

from collections import defaultdict
from collections.abc import Mapping
from math import ceil

from msgspec.structs import replace

from marchland.engine.scenario import Player, Scenario
from marchland.rulesets.great_war.names import GOODS, Item
from marchland.rulesets.great_war.world import World

# What a seat has left each month at the least: enough for an embassy or a laboratory.
_LEAST_LEFT: dict[Item, int] = {"money": 30, "oil": 1, "minerals": 3, "steel": 2, "ammo": 2}
_BALANCED: tuple[Item, ...] = ("money", *GOODS)
_Balance = Mapping[Item, float]


def solvent(scenario: Scenario) -> Scenario:
    """No seat runs short of anything in peace."""
    return _raised(scenario, _balances(scenario), _LEAST_LEFT)


def levelled(scenario: Scenario) -> Scenario:
    """Every seat has as much of everything left each month as the best placed."""
    balances = _balances(scenario)
    best = {
        item: max(_LEAST_LEFT.get(item, 0), *(balance[item] for balance in balances.values()))
        for item in _BALANCED
    }
    return _raised(scenario, balances, best)


def _raised(scenario: Scenario, balances: Mapping[str, _Balance], least: _Balance) -> Scenario:
    nations = dict(scenario.tables.nations)
    for id_, balance in balances.items():
        production = dict(nations[id_].production)
        for item in _BALANCED:
            if (short := ceil(least.get(item, 0) - balance[item])) > 0:
                production[item] = production.get(item, 0) + short
        nations[id_] = replace(nations[id_], production=production)
    return replace(scenario, tables=replace(scenario.tables, nations=nations))


def _balances(scenario: Scenario) -> dict[str, _Balance]:
    world = World(scenario)
    return {seat.id: _balance(world, seat) for seat in scenario.seats}


def _balance(world: World, seat: Player) -> _Balance:
    economy, data = world.tables.economy, world.data[seat.id]
    net: dict[Item, float] = defaultdict(float, data.production)
    for zone in seat.owned:
        ground = world.land[zone]
        people = ground.population * (zone in world.homelands[seat.id])
        taxed = economy.tax_per_industry * ground.industry + economy.tax_per_million * people
        net["money"] += ground.industry + taxed * economy.usual_tax * data.wealth / 10_000
        net["minerals"] -= economy.minerals_per_industry * ground.industry
        net["supplies"] += (economy.food_grown - economy.food_eaten) * people
        for item, rate in economy.output_per_industry.items():
            net[item] += rate * ground.industry
        for item, amount in ground.deposits.items():
            net[item] += amount
    for units in seat.forces.values():
        for unit, count in units.items():
            for item, amount in world.type_of(unit).upkeep.items():
                net[item] -= amount * count
    return net
