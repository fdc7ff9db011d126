"""The big moments of a step: captures, fallen headquarters, broken ceasefires, nukes and defeats."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from marchland.engine.events import Event
from marchland.engine.interface.map_position import Position
from marchland.engine.scenario import Scenario
from marchland.text import possessive

MomentKind = Literal["capture", "breach", "nuke", "headquarters", "out"]
# The kinds of event that are a moment, whatever changes on the map.
MOMENT_EVENT_KINDS = frozenset({"breach", "nuke", "out"})


class Moment(NamedTuple):
    """Something that `player` did to `victim`. Either is empty if there is none.

    The last of `regions` is the place itself. For `out` they are all the land that was lost.
    """

    kind: MomentKind
    player: str
    victim: str
    regions: tuple[str, ...]
    text: str
    detail: str = ""


def moments_of(
    scenario: Scenario, events: Sequence[Event], before: Position, after: Position
) -> list[Moment]:
    """Return the moments between two positions, each cause before its effect."""
    fallen = [event for event in events if event.kind == "out"]
    captures = _captures(scenario, before, after)
    deeds = [_deed(it, events, before) for it in events if it.kind in ("breach", "nuke")]
    return [*deeds, *captures, *(_defeat(event, captures, before) for event in fallen)]


def _captures(scenario: Scenario, before: Position, after: Position) -> list[Moment]:
    players, places, moments = scenario.by_id, scenario.map.by_id, []
    for region, taker in sorted(after.owners.items() - before.owners.items()):
        loser = before.owners.get(region, "")
        if loser not in players or taker not in players or region not in places:
            continue
        place, name, losers = places[region].title, players[taker].title, players[loser].title
        kind: MomentKind = "capture"
        text, detail = f"{name} took {place} from {losers}", ""
        if region in before.homelands | before.headquarters:
            kind, text = "headquarters", f"{place} has fallen"
            is_seat = region in before.headquarters
            detail = f"{name} took {possessive(losers) if is_seat else 'a'} headquarters"
            detail += "" if is_seat else f" from {losers}"
        moments.append(Moment(kind, taker, loser, (region,), text, detail))
    return moments


def _deed(event: Event, events: Sequence[Event], before: Position) -> Moment:
    """Return the moment of a nuke or a breach. A breach happens where the next event does."""
    following = events[events.index(event) :]
    regions = next((it.regions for it in following if it.regions), ())
    victim = before.owners.get(regions[-1], "") if regions else ""
    kind: MomentKind = "nuke" if event.kind == "nuke" else "breach"
    return Moment(kind, event.player, victim, regions, event.text, event.detail)


def _defeat(event: Event, captures: Sequence[Moment], before: Position) -> Moment:
    land = sorted(region for region, owner in before.owners.items() if owner == event.player)
    victor = next((it.player for it in captures if it.victim == event.player), "")
    return Moment("out", victor, event.player, tuple(land), event.text, event.detail)
