"""A scenario without its secrets, on which a player by mail can read his view and check a sheet."""

from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.rulesets.great_war.tables.nation_data import NationData

_PUBLIC = (
    *("camp", "adjective", "head", "government", "quality", "infrastructure"),
    *("enemies", "casus_belli", "guarantors", "standing", "attitude"),
)
_OWN = ("briefing", "goals", "may_assassinate", "research", "wealth", "manpower", "production")


def public_scenario(scenario: Scenario, viewer: str) -> Scenario:
    """Return the scenario as one nation may know it. Forces, leaders, stocks and treaties are left out."""

    def known(id_: str, data: NationData) -> NationData:
        return NationData(
            **{name: getattr(data, name) for name in _PUBLIC + _OWN * (id_ == viewer)}
        )

    nations = {id_: known(id_, data) for id_, data in scenario.tables.nations.items()}
    return replace(
        scenario,
        extra={},
        players=tuple(replace(it, forces={}, money=0, bot="", extra={}) for it in scenario.players),
        tables=replace(scenario.tables, nations=nations, treaties=(), extra={}),
    )
