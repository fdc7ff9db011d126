"""Takes the secrets out of a scenario and of an event. `views` does so for a state."""

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.scenario import Scenario
from marchland.rulesets.great_war.tables.nation_data import NationData
from marchland.rulesets.great_war.text.news import (
    LOSS_FIGURES,
    MONTH_END,
    nations_in,
    page_of,
    story_figures,
)

_PUBLIC = (
    *("camp", "adjective", "head", "government", "quality", "infrastructure"),
    *("enemies", "casus_belli", "guarantors", "standing", "attitude"),
)
_OWN = ("briefing", "goals", "may_assassinate", "research", "wealth", "manpower", "production")


def public_scenario(scenario: Scenario, viewer: str | None) -> Scenario:
    """Return the scenario as one nation may know it. Forces, leaders, stocks and treaties are left out."""

    def known(id_: str, data: NationData) -> NationData:
        return NationData(
            **{name: getattr(data, name) for name in _PUBLIC + _OWN * (id_ == viewer)}
        )

    nations = {id_: known(id_, data) for id_, data in scenario.tables.nations.items()}
    return replace(
        scenario,
        extra={},
        players=tuple(replace(it, forces={}, money=0, extra={}) for it in scenario.players),
        tables=replace(scenario.tables, nations=nations, treaties=(), extra={}),
    )


def public_event(event: Event, nation: str | None) -> Event:
    """Return an event without its other readers, author and figures, which may give secrets away."""
    if event.kind == MONTH_END:
        return event
    # The press names a land battle's attacker, and prints both sides' losses.
    is_land_battle = event.kind == "battles.land"
    is_signed = event.player == nation or page_of(event) == "message" or is_land_battle
    is_gamble = (
        bool(event.faces) and "chance" in event.figures and event.figures.get("sides") == 100
    )
    figures = {"sides": 100, "chance": event.figures["chance"]} if is_gamble else {}
    if event.kind == "note.battle":
        # Both sides read the whole table.
        figures |= {key: n for key, n in event.figures.items() if key not in ("chance", "won")}
    if is_land_battle:
        figures |= {key: event.figures[key] for key in LOSS_FIGURES if key in event.figures}
    if not event.audience:
        figures |= story_figures(nations_in(event, ("about",)), *nations_in(event, ("ending",))[:1])
        if event.figures.get("taken"):
            figures["taken"] = 1
    return Event(
        event.kind,
        event.player if is_signed else "",
        event.text,
        event.detail,
        event.regions,
        event.faces[:1] if is_gamble else (),
        figures,
        (nation,) if nation and event.audience else (),
    )
