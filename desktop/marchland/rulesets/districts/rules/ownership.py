"""Districts changing hands, nations going out, and the end of the game."""

from marchland.engine.events import Event, Result
from marchland.rulesets.districts.rules import diplomacy
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State
from marchland.text import join_words, pluralise


def set_owner(state: State, district: str, player: str) -> None:
    """Give a district to a nation, or with no `player` to the rebels, whole and with no garrison."""
    if player:
        state.owners[district] = player
    else:
        state.owners.pop(district, None)
    state.damage.pop(district, None)
    state.garrisons.pop(district, None)


def transfer(
    static: StaticData, state: State, district: str, player: str, cause: str
) -> list[Event]:
    """Change a district's owner, and return what follows. `cause` is for a nation that it puts out."""
    loser, zones = state.owners.get(district), static.zones_of.get(district, ())
    events = [
        Event(
            "zone",
            loser,
            f"{static.names[loser]} no longer holds all of {zone.title}",
            f"It loses the bonus of {pluralise(zone.bonus, 'resource point')}",
            zone.land,
        )
        for zone in zones
        if loser and zone.holder(state.owners)
    ]
    set_owner(state, district, player)
    events += payment_events(static, state, district)
    if loser and loser not in state.owners.values():
        events += eliminate(static, state, loser, f"{static.names[loser]} is out", cause)
    return events


def payment_events(static: StaticData, state: State, district: str = "") -> list[Event]:
    """Return an event for each site and whole zone that pays; with `district`, only for its own."""
    effects, events = static.house.effects, []
    for place in [district] if district else effects.pay_causes:
        if (owner := state.owners.get(place)) and (causes := effects.pay_causes.get(place)):
            sites = join_words(list(dict.fromkeys(it.cause for it in causes)))
            text = f"{static.names[owner]} holds the {sites} in {static.places[place]}"
            detail = f"That is worth {pluralise(effects.pays[place], 'resource point')}"
            events.append(Event("site", owner, text, detail, (place,)))
    for zone in static.zones_of.get(district, ()) if district else effects.zones:
        if owner := zone.holder(state.owners):
            text = f"{static.names[owner]} holds all of {zone.title}"
            detail = f"Its bonus is {pluralise(zone.bonus, 'resource point')}"
            events.append(Event("zone", owner, text, detail, zone.land))
    return events


def eliminate(static: StaticData, state: State, player: str, text: str, cause: str) -> list[Event]:
    """Take a nation out of the game. Whatever it still holds turns rebel."""
    districts = tuple(Board(static, state).holdings[player])
    for district in districts:
        del state.owners[district]
        state.garrisons.pop(district, None)
    state.alive.remove(player)
    diplomacy.end_ceasefire(state, player)
    state.offers = {by: to for by, to in state.offers.items() if player not in (by, to)}
    state.penalties.pop(player, None)
    state.grants.pop(player, None)
    rebels = f"{pluralise(len(districts), 'district')} turned rebel" if districts else ""
    events = [Event("out", player, text, ". ".join(filter(None, (cause, rebels))), districts)]
    if static.count_sides(state.alive) == 1:
        winners = static.teams.side(state.alive[0])
        reason = f"The last {'team' if len(winners) > 1 else 'nation'} left"
        events.append(end_game(static, state, Result(winners, reason)))
    return events


def end_game(static: StaticData, state: State, result: Result) -> Event:
    state.result, state.last_chance = result, False
    names = [static.names[winner] for winner in result.winners]
    text = f"{join_words(names)} {'win' if len(names) > 1 else 'wins'}"
    return Event("result", result.winners[0], text, result.reason)
