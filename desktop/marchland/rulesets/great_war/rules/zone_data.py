"""Each land zone's figures, read from the map. Points stand in for kinds of site that it lacks."""

from collections.abc import Mapping
from typing import NamedTuple

from marchland.engine.scenario import Scenario
from marchland.mapping.model import Map, Region, Site
from marchland.rulesets.great_war.tables.field_types import MAX_AMOUNT
from marchland.rulesets.great_war.tables.ids import GOODS, Item
from marchland.rulesets.great_war.tables.rows import Terrain
from marchland.rulesets.great_war.tables.settings import Geography

# What a site gives when the map names no amount.
_USUAL_AMOUNT = {"factory": 10, "shipyard": 5, "fort": 1, "deposit": 10, "port": 2}


class ZoneData(NamedTuple):
    """The fixed figures of one land zone.

    `city` is the name of its objective city, if it has one. `population` is in millions.
    """

    terrain: Terrain
    continent: str
    industry: int
    shipyard: int
    fort: int
    deposits: dict[Item, float]
    population: float
    port_trade: int
    is_port: bool
    city: str


def reads_points(map_: Map) -> bool:
    """Return whether points still stand in for industry, deposits or people."""
    kinds = {site.kind for site in map_.sites}
    has_people = any("population" in region.numbers for region in map_.regions)
    return not (has_people and kinds >= {"factory", "deposit"})


def read_zone_data(scenario: Scenario, terrain: Mapping[str, Terrain]) -> dict[str, ZoneData]:
    map_, geography = scenario.map, scenario.tables.geography
    land = [region for region in map_.regions if region.kind == "land"]
    sites: dict[str, list[Site]] = {}
    for site in map_.sites:
        sites.setdefault(site.region, []).append(site)
    given = {site.kind for site in map_.sites} | {name for r in land for name in r.numbers}
    capitals = {player.headquarters for player in scenario.players}
    has_points = any(region.points for region in land)
    return {
        region.id: _zone_data(
            region,
            sites.get(region.id, []),
            given,
            geography,
            terrain.get(region.terrain.casefold(), Terrain()),
            points=region.points if has_points else 1,
            is_capital=region.id in capitals,
            is_coast=any(map_.by_id[other].kind == "sea" for other in map_.neighbours[region.id]),
        )
        for region in land
    }


def _zone_data(
    region: Region,
    sites: list[Site],
    given: set[str],
    geography: Geography,
    terrain: Terrain,
    *,
    points: int,
    is_capital: bool,
    is_coast: bool,
) -> ZoneData:
    def total(kind: str, otherwise: float, resource: str = "") -> float:
        if kind not in given:
            return _bounded(otherwise)
        fitting = (s for s in sites if s.kind == kind and resource in ("", s.resource.casefold()))
        return _bounded(sum(site.amount or _USUAL_AMOUNT[kind] for site in fitting))

    def number(name: str, otherwise: float) -> float:
        return _bounded(region.numbers.get(name, 0) if name in given else otherwise)

    per_point = {"oil": geography.oil_per_point, "minerals": geography.minerals_per_point}
    deposits: dict[Item, float] = {
        good: total("deposit", points * per_point.get(good, 0), good) for good in GOODS
    }
    port_trade = round(
        number("port_trade", total("port", geography.port_trade_per_coast * is_coast))
    )
    cities = [site for site in sites if site.kind in ("capital", "city")]
    cities.sort(key=lambda site: site.kind != "capital")
    return ZoneData(
        terrain=terrain,
        continent=next((zone for zone in region.zones if zone in geography.continents), ""),
        industry=round(total("factory", points * geography.industry_per_point)),
        shipyard=round(total("shipyard", geography.shipyard_per_coast)) * is_coast,
        fort=round(total("fort", 0)),
        deposits={good: amount for good, amount in deposits.items() if amount},
        population=number("population", points * geography.population_per_point),
        port_trade=port_trade,
        is_port=is_coast and bool(port_trade or total("port", 1)),
        city=(cities[0].name or region.title) if cities else region.title * is_capital,
    )


def _bounded(amount: float) -> float:
    return max(0, min(MAX_AMOUNT, amount))
