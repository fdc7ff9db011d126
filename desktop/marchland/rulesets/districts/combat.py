"""Blows, damage and capture."""

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.rulesets.districts import diplomacy, turns
from marchland.rulesets.districts.board import Board
from marchland.rulesets.districts.post_numbers import blow_of, shown
from marchland.rulesets.districts.state import Damage, State
from marchland.rulesets.districts.world import World
from marchland.words import possessive, quoted

# The kinds of event that an attack yields.
BLOWS = frozenset({"capture", "damage", "miss"})


def why_not_attack(board: Board, player: str, district: str) -> str:
    world, owners = board.world, board.state.owners
    if district not in world.places:
        return f"There is no district {quoted(district)}."
    place, name = world.places[district], world.names[player]
    if district not in world.points:
        return f"{place} is not a district. Only land can be attacked."
    if owners.get(district) == player:
        return f"{place} is {possessive(name)} own district."
    if not any(owners.get(other) == player for other in world.fronts[district]):
        return f"{place} is out of reach: none of {possessive(name)} districts is next to it."
    return ""


def origin_of(board: Board, district: str) -> str:
    """Return the district from which the player to move attacks this one."""
    state = board.state
    return next(
        own for own in board.world.fronts[district] if state.owners.get(own) == state.player
    )


def attack(world: World, state: State, district: str, number: int) -> list[Event]:
    player, victim, board = state.player, state.owners.get(district), Board(world, state)
    reserve = board.reserve_against(player, district)
    is_breach = board.is_breach(player, district)
    events = [diplomacy.breach(world, state, victim)] if victim and is_breach else []
    origin = origin_of(board, district)
    blow = blow_of(number, state.round, world.attack[player], world.tables.crit_from)
    name, place, force = world.names[player], world.places[district], blow.force
    if force > reserve:
        _capture(state, district)
        kind = "capture"
        text = f"{name} took {place} from {world.names[victim] if victim else 'the rebels'}"
    elif force:
        until = state.round + world.tables.damage_rounds
        state.damage.setdefault(district, []).append(Damage(force, until))
        kind, text = "damage", f"{name} hit {place} for {force}"
    else:
        kind, text = "miss", f"{name} missed {place}"
    figures = {"number": number, "round": state.round, "blow": force, "reserve": reserve}
    figures["crit"] = max(0, force - blow.cap)
    detail = f"No. {shown(number)}. {blow.working}. {outcome_text(force, reserve)}"
    events.append(Event(kind, player, text, detail, (origin, district), figures=figures))
    if victim and victim not in state.owners.values():
        text = f"{world.names[victim]} is out"
        events += turns.put_out(world, state, victim, text, f"{name} took its last district")
    return events


def outcome_text(force: int, reserve: int) -> str:
    if force > reserve:
        return f"Blow {force} beats reserve {reserve}"
    return f"Reserve {reserve} − blow {force} leaves {reserve - force}"


def _capture(state: State, district: str) -> None:
    state.owners[district] = state.player
    state.damage.pop(district, None)


def supposing(board: Board, district: str, *, taken: bool) -> Board:
    """Return the board if the player to move attacked there, apart from any damage done."""
    world, old = board.world, board.state
    state = replace(
        old,
        owners=dict(old.owners),
        damage=dict(old.damage),
        penalties={player: list(rounds) for player, rounds in old.penalties.items()},
    )
    if board.is_breach(old.player, district):
        diplomacy.breach(world, state, old.owners[district])
    if taken:
        _capture(state, district)
    return Board(world, state)


def is_safe_after(board: Board, district: str, *, taken: bool) -> bool:
    """Return whether that attack would leave the player to move on or above both floors, or the winner."""
    after, player = supposing(board, district, taken=taken), board.state.player
    return not after.shortfalls(player) or sum(map(bool, after.holdings.values())) == 1


def rescues(board: Board) -> list[str]:
    """Return the districts whose capture would save the player to move, the likeliest first."""
    player = board.state.player
    saving = [
        district
        for district in board.targets(player)
        if board.chance(player, district) and is_safe_after(board, district, taken=True)
    ]
    return sorted(saving, key=lambda district: -board.chance(player, district))
