"""Puts the nations, their treaties and their wars on a finished map."""

from cartography.recipe import Table
from msgspec.structs import replace

from great_war.data_files import read
from great_war.nations import (
    Change,
    data_of,
    entries,
    played_regions,
    player_of,
    powers,
    with_change,
)
from marchland.engine.scenario import Scenario
from marchland.mapping.model import Map
from marchland.mapping.style import MapStyle
from marchland.rulesets.great_war.setup.starting_production import make_solvent
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import Passage, TreatyData, WarData


class Setting(Table, frozen=True, kw_only=True):
    """`trade` lists each nation's partners. With no `seats`, every power has one."""

    name: str
    description: str
    briefing: str
    start: str
    months: int
    seats: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    treaties: tuple[TreatyData, ...] = ()
    trade: dict[str, tuple[str, ...]] = {}
    wars: tuple[WarData, ...] = ()
    passages: tuple[Passage, ...] = ()
    changes: dict[str, Change] = {}


def scenario_on(map_: Map, name: str) -> Scenario:
    """Return the scenario, less whatever names a nation or a zone that is not on the map."""
    world, setting, nations = read("world", Setting), read(name, Setting), entries()
    for changes in (world.changes, setting.changes) if setting != world else (world.changes,):
        nations |= {id_: with_change(nations[id_], change) for id_, change in changes.items()}
    seats = setting.seats or tuple(powers())
    players = {
        id_: player
        for id_ in dict.fromkeys((*seats, *nations))
        if (player := player_of(id_, nations[id_], map_, is_minor=id_ not in seats))
    }
    trade = (
        TreatyData(kind="trade", between=(nation, partner))
        for nation, partners in world.trade.items()
        for partner in partners
    )
    tables = Tables(
        start=setting.start,
        nations={id_: data_of(it, nations[id_], map_, players) for id_, it in players.items()},
        treaties=tuple(it for it in (*world.treaties, *trade) if set(it.between) <= set(players)),
        wars=tuple(war for war in world.wars if {war.attacker, war.defender} <= set(players)),
        passages=tuple(it for it in world.passages if set(it.between) <= played_regions(map_)),
        without=setting.without,
    )
    scenario = Scenario(
        name=setting.name,
        author="Marchland",
        description=setting.description,
        briefing=setting.briefing,
        ruleset="great-war",
        options={"months": setting.months},
        players=tuple(players.values()),
        tables=tables,
        map=replace(map_, name=setting.name, style=MapStyle(base="relief")),
    )
    # Any minor may be given a seat, and must then be able to pay its way too.
    everyone = tuple(replace(player, minor=False) for player in scenario.players)
    return replace(scenario, tables=make_solvent(replace(scenario, players=everyone)).tables)
