"""Before the first round: choosing homelands, and placing the starting units."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.engine.scenario import Player, Scenario
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Place
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.fleet_placement import starting_seas
from marchland.rulesets.sc.rules.static_data import StaticData
from marchland.rulesets.sc.rules.turns import begin_round
from marchland.rulesets.sc.state import NEUTRAL
from marchland.rulesets.sc.tables import UnitType, describe_units
from marchland.text import pluralise, possessive, quote_text


def apply_scenario(board: Board, dice: Dice) -> None:
    """Put on the map what the scenario fixes, and leave the rest to the players."""
    state, static = board.state, board.static
    for player in static.scenario.players:
        if not static.chooses_homelands:
            state.powers[player.id].headquarters = player.headquarters
            state.homelands[player.headquarters] = player.id
            state.owners |= dict.fromkeys(player.owned, player.id)
            for region, units in player.forces.items():
                if region in static.land and any(units.values()):
                    state.owners.setdefault(region, player.id)
        if static.chooses_homelands or static.places_units:
            state.powers[player.id].reserve = _all_forces(player)
        else:
            for region in sorted(player.forces):
                _deploy(board, player.id, region, player.forces[region])
    for region, units in sorted(static.scenario.house_rules.neutral_forces.items()):
        _deploy(board, NEUTRAL, region, units)
    if static.options["savings"] == "equal":
        share = sum(power.money for power in state.powers.values()) // len(state.powers)
        for power in state.powers.values():
            power.money = share
    state.phase = "homeland" if static.chooses_homelands else "place"
    advance_setup(board, dice)


def without_open_choices(scenario: Scenario) -> Scenario:
    """Return the scenario with only the land and the units that `apply_scenario` puts on the map."""
    static = StaticData(scenario)

    def as_fixed(player: Player) -> Player:
        if static.chooses_homelands:
            return replace(player, headquarters="", homeland=(), regions=(), forces={})
        if not static.places_units:
            return player
        manned = (
            r for r, units in player.forces.items() if r in static.land and any(units.values())
        )
        return replace(player, regions=(*player.regions, *manned), forces={})

    return replace(scenario, players=tuple(map(as_fixed, scenario.players)))


def _all_forces(player: Player) -> dict[str, int]:
    return dict(sum(map(Counter, player.forces.values()), Counter[str]()))


def _deploy(board: Board, player: str, region: str, units: Mapping[str, int]) -> None:
    for kind in board.static.types:
        for _ in range(units.get(kind, 0)):
            board.add(kind, player, region)


def advance_setup(board: Board, dice: Dice) -> None:
    """Find who is next to choose or to place, or else begin the first round."""
    state = board.state
    players = [player for player in state.order if player in state.powers]
    if state.phase == "homeland":
        if chooser := _next_chooser(board, players):
            state.player = chooser
            return
        state.phase = "place"
        _report_small_homelands(board, players)
    for player in players:
        if state.powers[player].reserve:
            if board.static.places_units:
                state.player = player
                return
            place_the_rest(board, player)
    begin_round(board, dice)


def _report_small_homelands(board: Board, players: list[str]) -> None:
    static, wanted = board.static, board.static.options["homeland_size"]
    for player in players:
        if len(home := homeland_of(board, player)) < wanted:
            text = f"{possessive(static.names[player])} homeland has only {pluralise(len(home), 'region')}"
            detail = "No free land borders it"
            board.events.append(Event("homeland", player, text, detail, tuple(home)))


def homeland_of(board: Board, player: str) -> list[str]:
    """Return all that a player owns, which is its homeland until the first round."""
    return sorted(region for region, owner in board.state.owners.items() if owner == player)


def _next_chooser(board: Board, players: list[str]) -> str | None:
    """Return who picks a region next. Every second pass goes backwards, to be fair to the last."""
    sizes = Counter(board.state.owners.values())
    for size in range(board.static.options["homeland_size"]):
        for player in reversed(players) if size % 2 else players:
            if sizes[player] == size and homeland_choices(board, player):
                return player
    return None


def homeland_choices(board: Board, player: str) -> list[str]:
    static, owners = board.static, board.state.owners
    if home := homeland_of(board, player):
        beside = dict.fromkeys(other for region in home for other in static.land[region])
        return [r for r in beside if r not in owners and not board.enemies(r, player)]
    free = [region for region in static.homeland_area if region not in owners]
    return [region for region in free if owners.keys().isdisjoint(static.land[region])] or free


def why_no_homeland(board: Board, player: str, region: str) -> str:
    static, owner = board.static, board.state.owners.get(region)
    if region in homeland_choices(board, player):
        return ""
    if region not in static.land:
        return "A homeland must be land."
    if owner:
        return f"{static.places[region]} is in {possessive(static.names[owner])} homeland already."
    if board.enemies(region, player):
        return f"Neutral forces hold {static.places[region]}."
    if board.state.powers[player].headquarters:
        return f"{static.places[region]} does not border your homeland."
    if region not in static.homeland_area:
        return f"An army from {static.places[region]} might never reach the other homelands."
    return f"{static.places[region]} borders another headquarters, and there is room elsewhere."


def choose_homeland(board: Board, player: str, region: str, dice: Dice) -> None:
    if reason := why_no_homeland(board, player, region):
        raise IllegalActionError(reason)
    state, static, power = board.state, board.static, board.state.powers[player]
    text = f"{static.names[player]} added {static.places[region]} to its homeland"
    if not power.headquarters:
        power.headquarters, state.homelands[region] = region, player
        text = f"{static.names[player]} chose {static.places[region]} for its headquarters"
    state.owners[region], state.chosen[region] = player, power.headquarters
    detail = f"Income +{static.points[region]}"
    board.events.append(Event("homeland", player, text, detail, (region,)))
    advance_setup(board, dice)


def places_for(board: Board, player: str, kind: UnitType) -> list[str]:
    """Return where a starting unit may stand, the default first."""
    if kind.kind == "sea":
        return starting_seas(board, player)
    home = board.state.powers[player].headquarters
    return list(dict.fromkeys([home, *homeland_of(board, player)]))


def why_no_place(board: Board, player: str, kind: UnitType, region: str) -> str:
    if region in places_for(board, player, kind):
        return ""
    if kind.kind != "sea":
        return f"{kind.titles} must start on your own land."
    if region in board.static.sea and board.enemies(region, player):
        return "Enemies never start in one sea."
    return f"{kind.titles} must start in a sea beside your land that is not kept for another fleet."


def place(board: Board, player: str, action: Place) -> None:
    static, reserve = board.static, board.state.powers[player].reserve
    if not action.units or min(action.units.values()) < 1:
        raise IllegalActionError("Choose some units and where they start.")
    for id_, count in action.units.items():
        if id_ not in static.types:
            raise IllegalActionError(f"There is no unit {quote_text(id_)}.")
        if count > (left := reserve.get(id_, 0)):
            raise IllegalActionError(f"You have {static.types[id_].counted(left)} left to place.")
        if reason := why_no_place(board, player, static.types[id_], action.region):
            raise IllegalActionError(reason)
    _deploy(board, player, action.region, action.units)
    board.state.powers[player].reserve = dict(Counter(reserve) - Counter(action.units))
    kinds = (kind for kind in static.types.values() for _ in range(action.units.get(kind.id, 0)))
    text = (
        f"{static.names[player]} placed {describe_units(kinds)} in {static.places[action.region]}"
    )
    board.events.append(Event("place", player, text, regions=(action.region,)))


def place_the_rest(board: Board, player: str) -> None:
    """Place a player's remaining units by default. Ships with no free sea are paid out as savings."""
    static, power = board.static, board.state.powers[player]
    stacks: dict[str, dict[str, int]] = {}
    for kind in static.types.values():
        if not (count := power.reserve.get(kind.id)):
            continue
        if regions := places_for(board, player, kind):
            stacks.setdefault(regions[0], {})[kind.id] = count
            continue
        power.money += count * kind.price
        text = f"No sea is free for {possessive(static.names[player])} {kind.counted(count)}"
        detail = f"{pluralise(count * kind.price, 'point')} saved instead"
        board.events.append(Event("refund", player, text, detail))
    for region, units in stacks.items():
        place(board, player, Place(region, units))
    power.reserve = {}
