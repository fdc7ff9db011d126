"""Checks that a state from a file is one that the rules can go on from."""

from collections.abc import Container, Iterable, Iterator

from marchland.rulesets.world_war_x.rules import diplomacy, game_start, movement
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.war import MILLION
from marchland.rulesets.world_war_x.state import NEUTRAL, Offer, War
from marchland.text import quote_text

# Far beyond any game, and small enough to show and to add up.
_LARGEST_NUMBER = 10**12


def why_impossible(board: Board) -> str:
    # Each check relies on those before it.
    checks = (_unknown_names, _bad_numbers, _contradictions, _dead_ends)
    return next((reason for check in checks for reason in check(board)), "")


def _unknown_names(board: Board) -> Iterator[str]:
    static, state = board.static, board.state
    powers, offer = state.powers, state.offer
    winners = state.result.winners if state.result else ()
    named: list[tuple[str, Container[str], Iterable[str]]] = [
        ("player", static.names, [*state.order, state.player, *winners]),
        ("player", static.names, (player for known in state.mines.values() for player in known)),
        ("player in the turn order", state.order, powers),
        ("player in the game", powers, (square.owner for square in state.squares.values())),
        ("player in the game", powers, [] if state.result else [state.player, *state.to_place]),
        ("player in the game", {*powers, NEUTRAL}, [state.war.defender] if state.war else []),
        ("player in the game", powers, [offer.proposer, *offer.waiting] if offer else []),
        ("purse", state.purses, (power.side for power in powers.values())),
        ("land region", static.land.graph, [*state.squares, *state.armies]),
        ("land region", static.land.graph, (power.pawn for power in powers.values() if power.pawn)),
        ("claimed square", state.squares, state.mines),
    ]
    for what, known, ids in named:
        yield from (f"There is no {what} {quote_text(id_)}." for id_ in ids if id_ not in known)
    if reason := static.house.why_impossible(state.house):
        yield reason


def _bad_numbers(board: Board) -> Iterator[str]:
    state, tables = board.state, board.static.tables
    if not 1 <= state.round < _LARGEST_NUMBER:
        yield "Rounds are numbered from 1."
    if not (1 <= state.roll <= tables.move_die if state.phase == "move" else state.roll == 0):
        yield "The roll does not fit the phase and the die."
    if any(abs(cash) >= _LARGEST_NUMBER for cash in state.purses.values()):
        yield "A purse holds more money, or more debt, than a game can have."
    if not all(1 <= count <= board.static.most_armies for count in state.armies.values()):
        yield "A square cannot have that number of armies."
    for player, power in state.powers.items():
        name = board.static.names[player]
        if not all(0 <= count < _LARGEST_NUMBER for count in (power.terrorists, power.ammunition)):
            yield f"{name} cannot have that number of terrorists or nukes."
        if not all(1 <= turns <= tables.training_turns for turns in power.training):
            yield f"A terrorist of {name} cannot have that long to train."


def _contradictions(board: Board) -> Iterator[str]:
    state = board.state
    if (state.phase == "over") != bool(state.result):
        yield "The phase does not fit the result."
    if (state.phase == "war") != bool(state.war):
        yield "The phase does not fit the war."
    if (state.phase == "place") != bool(state.to_place) or state.to_place[:1] not in (
        [],
        [state.player],
    ):
        yield "The phase and the player do not fit the squares that are still to be chosen."
    if len(set(state.order)) < len(state.order):
        yield "A player is in the turn order twice."
    if not state.result and len(board.sides) < 2:
        yield "A game that goes on needs two sides."
    for player, power in state.powers.items():
        if not (power.pawn or state.result or player in state.to_place):
            yield f"{board.static.names[player]} has no pawn."
        if not all(board.are_friends(player, mate) for mate in board.team(player)):
            yield f"{board.static.names[player]} is not allied with its team."
    if state.war and not _is_possible_war(board, state.war):
        yield "This war cannot be going on."
    if state.offer and (state.result or not _is_possible_offer(board, state.offer)):
        yield "This offer cannot be on the table."


def _is_possible_war(board: Board, war: War) -> bool:
    attacker = board.state.player
    region = board.state.powers[attacker].pawn
    if not board.is_hostile(region, attacker) or board.defender(region) != war.defender:
        return False
    if not 0 <= war.chance <= MILLION:
        return False
    least, most = sorted((war.attack, war.defence))
    return war == War(war.defender) or 0 < least <= most <= board.static.tables.largest_army


def _is_possible_offer(board: Board, offer: Offer) -> bool:
    if offer.between and (len(offer.between) != 2 or diplomacy.why_not_ally(board, *offer.between)):
        return False
    return bool(offer.waiting) and set(offer.waiting) <= set(
        diplomacy.parties(board, offer.between)
    )


def _dead_ends(board: Board) -> Iterator[str]:
    state = board.state
    if state.to_place and len(state.to_place) > len(game_start.free_coast(board)):
        yield "The coast has too few free squares for those that are still to be chosen."
    if state.phase == "move" and not movement.routes(board, state.player, state.roll):
        yield "The pawn is to move, but has nowhere to go."
