"""The news in a packet: no more of each past event than the player's screen would show."""

from collections.abc import Sequence

from marchland.engine.history import Step
from marchland.engine.interface.mail import Bulletin
from marchland.engine.state_diff import Plain, apply_changes
from marchland.rulesets.great_war.rules.public_scenario_and_events import public_event
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.news import events_by_month, month_ends, page_of

_NOT_NEWS = ("books", "desk", "month")


def bulletins(static: StaticData, history: Sequence[Step], nation: str) -> list[Bulletin]:
    months = events_by_month(it for step in history for it in step.events if it.is_seen_by(nation))
    conquests = _conquests(static, history)
    return [
        Bulletin(
            tuple(public_event(it, nation) for it in events if page_of(it) not in _NOT_NEWS),
            conquests.get(month, {}),
        )
        for month, events in enumerate(months, 1)
    ]


def _conquests(static: StaticData, history: Sequence[Step]) -> dict[int, dict[str, str]]:
    """Return by month the zones that changed hands."""
    months = {step: month for month, step in month_ends(history).items()}
    land: Plain = {}
    held, conquests = static.first_owners, {}
    for number, step in enumerate(history):
        apply_changes(
            land, (it for it in step.changes if it.path[:1] in (("owners",), ("holders",)))
        )
        if number in months:
            before, held = (
                held,
                static.first_owners | land.get("owners", {}) | land.get("holders", {}),
            )
            conquests[months[number]] = {
                zone: it for zone, it in held.items() if before.get(zone) != it
            }
    return conquests
