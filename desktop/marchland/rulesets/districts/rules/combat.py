"""Blows, damage and capture."""

from collections.abc import Iterable

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.house_rules.region_effects import Modifier
from marchland.rulesets.districts.rules import diplomacy, ownership
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.forum_post_dice import as_digits, blow_of
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import Damage, State
from marchland.text import possessive, quote_text

# The kinds of event that an attack yields.
ATTACK_EVENT_KINDS = frozenset({"capture", "damage", "miss"})


def why_not_attack(board: Board, player: str, district: str) -> str:
    static, owners = board.static, board.state.owners
    if district not in static.places:
        return f"There is no district {quote_text(district)}."
    place, name = static.places[district], static.names[player]
    if district not in static.points:
        return f"{place} is not a district. Only land can be attacked."
    if owners.get(district) == player:
        return f"{place} is {possessive(name)} own district."
    if static.teams.are_friends(player, owner := owners.get(district, "")):
        return f"{place} is held by {static.names[owner]}, and team-mates never fight."
    if not any(owners.get(other) == player for other in board.neighbours[district]):
        if any(owners.get(other) == player for other in static.neighbours[district]):
            return f"{place} is out of reach: an event has closed the way to it."
        return f"{place} is out of reach: none of {possessive(name)} districts is next to it."
    return ""


def origin_of(board: Board, district: str) -> str:
    """Return the district from which the player to move attacks this one."""
    state = board.state
    return next(own for own in board.neighbours[district] if state.owners.get(own) == state.player)


def attack(static: StaticData, state: State, district: str, number: int) -> list[Event]:
    player, victim, board = state.player, state.owners.get(district), Board(static, state)
    reserve = board.reserve_against(player, district)
    is_breach = board.is_breach(player, district)
    events = [diplomacy.breach(static, state, victim)] if victim and is_breach else []
    origin = origin_of(board, district)
    blow = blow_of(number, state.round, static.attack[player], static.tables.crit_from)
    name, place, force = static.names[player], static.places[district], blow.force
    if force > reserve:
        kind = "capture"
        text = f"{name} took {place} from {static.names[victim] if victim else 'the rebels'}"
    elif force:
        until = state.round + static.tables.damage_rounds
        state.damage.setdefault(district, []).append(Damage(force, until))
        kind, text = "damage", f"{name} hit {place} for {force}"
    else:
        kind, text = "miss", f"{name} missed {place}"
    figures = {"number": number, "round": state.round, "blow": force, "reserve": reserve}
    figures["crit"] = max(0, force - blow.cap)
    detail = f"No. {as_digits(number)}. {blow.explanation}. {outcome_text(force, reserve)}"
    if causes := board.reserve_causes(district):
        detail += f". The reserve counts {causes_text(causes)}"
    events.append(Event(kind, player, text, detail, (origin, district), figures=figures))
    if force > reserve:
        cause = f"{name} took its last district"
        events += ownership.transfer(static, state, district, player, cause)
    return events


def outcome_text(force: int, reserve: int) -> str:
    if force > reserve:
        return f"Blow {force} beats reserve {reserve}"
    return f"Reserve {reserve} − blow {force} leaves {reserve - force}"


def causes_text(causes: Iterable[Modifier]) -> str:
    """Return amounts with their causes, such as “mountains +2, fort +1”."""
    return ", ".join(f"{cause} {'−' if n < 0 else '+'}{abs(n)}" for cause, n in causes)


def board_after_attack(board: Board, district: str, *, taken: bool) -> Board:
    """Return the board if the player to move attacked there, apart from any damage done."""
    static, old = board.static, board.state
    state = replace(
        old,
        owners=dict(old.owners),
        damage=dict(old.damage),
        garrisons=dict(old.garrisons),
        penalties={player: list(rounds) for player, rounds in old.penalties.items()},
    )
    if board.is_breach(old.player, district):
        diplomacy.breach(static, state, old.owners[district])
    if taken:
        ownership.set_owner(state, district, old.player)
    return Board(static, state)


def is_safe_after(board: Board, district: str, *, taken: bool) -> bool:
    """Return whether that attack would leave the player to move on or above both floors, or the winner."""
    after, player = board_after_attack(board, district, taken=taken), board.state.player
    return not after.shortfalls(player) or not any(map(after.holdings.get, after.rivals(player)))


def saving_targets(board: Board) -> list[str]:
    """Return the districts whose capture would save the player to move, the likeliest first."""
    player = board.state.player
    saving = [
        district
        for district in board.targets(player)
        if board.chance(player, district) and is_safe_after(board, district, taken=True)
    ]
    return sorted(saving, key=lambda district: -board.chance(player, district))
