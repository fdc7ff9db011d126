"""Carries out one of a scenario's events, and says in the history what it did."""

from collections.abc import Sequence

from marchland.engine.events import Event
from marchland.engine.house_rule_model import HouseRuleState, ScenarioEvent
from marchland.engine.house_rules.text import HouseRuleText, full_stop
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.mapping.model import Map

# The kind of the history's entry for a scenario's event.
SCENARIO_EVENT = "scenario-event"


def apply_event(
    host: HouseRuleHost,
    event: ScenarioEvent,
    players: Sequence[str],
    text: HouseRuleText,
    faces: tuple[int, ...],
) -> list[Event]:
    """Apply the effects that the game takes. Return the event's entry, then those that follow from it."""
    takes, map_, first = text.support.takes, text.scenario.map, players[0]
    done: list[str] = []
    places: list[str] = []
    later: list[Event] = []

    def recipient(region: str) -> str:
        holder = host.holders().get(region, "")
        return holder if holder in players and text.teams.are_friends(first, holder) else first

    for player in players if event.money and takes("events.money") else ():
        if amount := host.add_money(player, event.money):
            done.append(text.money_effect(text.teams.title(player), amount))
    handed = []
    for region in event.regions if takes("events.regions") else ():
        is_land = region in map_.by_id and map_.by_id[region].kind == "land"
        is_held = host.holders().get(region) == recipient(region)
        if not is_land or is_held or first not in host.survivors():
            continue
        if (following := host.hand_over(region, first)) is not None:
            handed.append(region)
            later += following
    if handed:
        done.append(text.regions_effect(text.teams.title(first), handed))
        places += handed
    for is_neutral, forces in (
        (False, event.forces if takes("events.forces") else {}),
        (True, event.neutral_forces if takes("events.neutral_forces") else {}),
    ):
        for region, units in forces.items():
            owner = "" if is_neutral else recipient(region)
            if region in map_.by_id and (not owner or owner in host.survivors()):
                changed, following = host.add_forces(region, owner, units)
                name = text.teams.title(owner) if owner else ""
                done += text.forces_effects(name, region, changed)
                places += [region] if any(changed.values()) else []
                later += following
    for pairs, is_opened in ((event.opens, True), (event.closes, False)):
        for pair in pairs if takes("events.links") else ():
            if _set_connection(host.state.house, map_, pair, is_opened):
                done.append(text.link_effect(pair, is_opened))
                places += pair
    if not (done or event.text):
        return later
    headline, *details = [event.text, *done] if event.text else done
    if faces:
        details.append(f"It had a chance of {event.chance}%")
    is_personal = len(players) == 1 and bool(event.money or event.regions or event.forces)
    entry = Event(
        SCENARIO_EVENT,
        first if is_personal else "",
        headline,
        " ".join([*map(full_stop, details[:-1]), *details[-1:]]),
        tuple(dict.fromkeys(places)),
        faces,
    )
    return [entry, *later]


def _set_connection(
    memory: HouseRuleState, map_: Map, pair: tuple[str, str], is_opened: bool
) -> bool:
    """Open or close the way between two regions, and return whether that changed anything."""
    first, second = pair = min(pair), max(pair)
    if first == second or first not in map_.by_id or second not in map_.by_id:
        return False
    is_on_map = second in map_.neighbours[first]
    differing = memory.closed if is_on_map else memory.opened
    should_differ = is_opened != is_on_map
    if should_differ == (pair in differing):
        return False
    differing[:] = sorted({*differing} ^ {pair})
    return True
