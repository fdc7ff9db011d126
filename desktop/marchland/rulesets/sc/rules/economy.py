"""Income, buying, and where the headquarters builds."""

from collections.abc import Mapping

from marchland.engine.events import Event
from marchland.engine.house_rule_model import MAX_STACK
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Buy
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.conquest import move_headquarters
from marchland.rulesets.sc.tables import UnitType, describe_units
from marchland.text import join_words, pluralise, quote_text


def collect_income(board: Board) -> None:
    state = board.state
    for player in state.order:
        if power := state.powers.get(player):
            income = board.income(player)
            power.money += income
            text = f"{board.static.names[player]} collected {pluralise(income, 'point')}"
            figures = {"income": income, "money": power.money}
            detail = ". ".join([*_extra_income(board, player), f"{power.money} to spend"])
            board.events.append(Event("income", player, text, detail, figures=figures))


def _extra_income(board: Board, player: str) -> list[str]:
    """Return a sentence on what zones and sites add to a player's income, if they add anything."""
    static, effects = board.static, board.static.effects
    parts = [
        f"{zone.bonus} for {zone.title}" for zone in effects.zones_held(board.state.owners, player)
    ]
    for region in sorted(effects.pay_causes.keys() & board.paying_regions(player)):
        causes = effects.pay_causes[region]
        parts += [f"{amount} for the {site} in {static.places[region]}" for site, amount in causes]
    return [f"That includes {join_words(parts)}"] if parts else []


def harbours(board: Board, player: str) -> list[str]:
    """Return the seas in which the player's new ships may appear, those free of enemies first."""
    seas = board.launch_seas(player, board.state.powers[player].headquarters)
    return sorted(seas, key=lambda sea: bool(board.enemies(sea, player)))


def sites_for(board: Board, player: str, kind: UnitType) -> list[str]:
    """Return the regions open to a unit that is placed when bought, or where other troops are built."""
    static, owners = board.static, board.state.owners
    if not kind.emplaced:
        factories = board.working_sites(static.effects.builds, player)
        return list(dict.fromkeys([board.state.powers[player].headquarters, *factories]))
    if kind.kind == "sea":
        sites = [sea for sea in board.coastal_seas(player) if not board.enemies(sea, player)]
    else:
        sites = [region for region in static.land if owners.get(region) == player]
    return [region for region in sites if region not in static.closed[kind.id]]


def takes_a_site(board: Board, kind: UnitType) -> bool:
    """Return whether a purchase can say where each unit of a type appears."""
    return kind.emplaced or (kind.kind != "sea" and bool(board.static.effects.builds))


def why_no_site(board: Board, player: str, kind: UnitType, region: str) -> str:
    if region in sites_for(board, player, kind):
        return ""
    if not kind.emplaced:
        return (
            f"{kind.titles} are built at your headquarters, or at an uncontested factory of yours."
        )
    if reason := board.static.why_closed([kind], region):
        return reason
    if kind.kind != "sea":
        return f"{kind.titles} can be placed only on your own land."
    if region in board.coastal_seas(player):
        return (
            f"{kind.titles} cannot be placed while the enemy is in {board.static.places[region]}."
        )
    return f"{kind.titles} can be placed only in a sea beside your own land."


def cost_of(board: Board, units: Mapping[str, int]) -> int:
    return sum(board.static.types[kind].price * count for kind, count in units.items())


def buy(board: Board, player: str, action: Buy) -> None:
    static, power = board.static, board.state.powers[player]
    for kind, count in action.units.items():
        if kind not in static.types:
            raise IllegalActionError(f"There is no unit {quote_text(kind)}.")
        if not 0 <= count <= MAX_STACK:
            raise IllegalActionError(f"Buy from 0 to {MAX_STACK} of a unit.")
    cost = cost_of(board, action.units)
    if cost > power.money:
        raise IllegalActionError(f"That costs {cost}, and you have {power.money}.")
    bought = [kind for kind in static.types.values() for _ in range(action.units.get(kind.id, 0))]
    places = _places(board, player, action)
    for id_, region in places:
        board.add(id_, player, region)
    power.money -= cost
    power.bought = {kind: count for kind, count in action.units.items() if count}
    board.events.append(
        Event(
            "buy",
            player,
            f"{static.names[player]} bought {describe_units(bought)}",
            f"{pluralise(cost, 'point')} spent, {power.money} saved",
            tuple(dict.fromkeys(region for _, region in places)),
            figures={"cost": cost, "money": power.money},
        )
    )


def _places(board: Board, player: str, action: Buy) -> list[tuple[str, str]]:
    """Return the type and region of each unit of a purchase."""
    types, places = board.static.types, list[tuple[str, str]]()
    if any(id_ not in types or not takes_a_site(board, types[id_]) for id_ in action.sites):
        raise IllegalActionError("Only some types of unit are placed when they are bought.")
    for kind in types.values():
        count, sites = action.units.get(kind.id, 0), action.sites.get(kind.id, ())
        if kind.emplaced or sites:
            if len(sites) != count:
                raise IllegalActionError(f"Choose a place on the map for each {kind.noun}.")
            for site in dict.fromkeys(sites):
                if reason := why_no_site(board, player, kind, site):
                    raise IllegalActionError(reason)
        elif count and kind.kind == "sea":
            sites = (_harbour(board, player, action.sea),) * count
        else:
            sites = (board.state.powers[player].headquarters,) * count
        places += [(kind.id, site) for site in sites]
    return places


def _harbour(board: Board, player: str, wanted: str) -> str:
    seas = harbours(board, player)
    if not seas:
        raise IllegalActionError("This map has no sea, so there are no ships.")
    if wanted and wanted not in seas:
        names = join_words([board.static.places[sea] for sea in seas], "or")
        raise IllegalActionError(f"Your ships can appear only in {names}.")
    return wanted or seas[0]


def relocate_headquarters(board: Board, player: str, region: str) -> None:
    if region not in board.held_homelands(player):
        raise IllegalActionError("The headquarters can move only to a homeland that you hold.")
    if region == board.state.powers[player].headquarters:
        raise IllegalActionError("The headquarters is there already.")
    move_headquarters(board, player, region)
