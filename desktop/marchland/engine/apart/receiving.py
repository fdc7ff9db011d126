"""Checks a received turn against the rules and one's own copy, and returns the game to go on with."""

from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from marchland.engine.apart.seat_view import seat_key
from marchland.engine.apart.seats import (
    draw_new_dice,
    seat_names,
    sender_name,
    set_holders,
)
from marchland.engine.apart.sending import has_acted_since, has_unsent_play
from marchland.engine.apart_model import BOT, FRIEND, Apart, Sending
from marchland.engine.cosmetic_edits import is_same_game
from marchland.engine.dice import TypedRolls
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.verify import misworded_events, verify
from marchland.problems import IllegalActionError, MarchlandError

Verdict = Literal["repeated", "old", "misdirected", "incomplete", "conflicting", "altered"]
_MOST_CORRECTIONS = 3
_OTHER_RELEASE = (
    "was played under another revision of the rules, so it cannot be checked. "
    "Everybody needs the same release of Marchland."
)


class RefusedTurnError(MarchlandError):
    """A turn that is not taken. The message goes on from the file's name.

    One that `can_be_forced` follows the rules, and the player may choose to go on from it.
    """

    def __init__(self, verdict: Verdict, message: str, *, can_be_forced: bool = False) -> None:
        super().__init__(message)
        self.verdict, self.can_be_forced = verdict, can_be_forced


def altered(reason: str) -> RefusedTurnError:
    return RefusedTurnError("altered", f"has been altered. {reason}")


def _apart(game: Game) -> Apart:
    assert game.apart
    return game.apart


def seats_on_offer(turn: Game) -> list[str]:
    """Return the seats that a computer which has no copy of the game may take."""
    apart = _apart(turn)
    return [apart.viewer] if apart.viewer else apart.friends


def join(turn: Game, computer: str, seats: Sequence[str]) -> Game:
    """Return the game of a first turn, for a computer that plays `seats` in it."""
    apart = _apart(turn)
    if apart.viewer and apart.sendings[-1].by != apart.host:
        raise RefusedTurnError(
            "misdirected", "is for the host, and this computer has no such game."
        )
    if not apart.viewer:
        _check_play(turn, first_sending=1, first_step=0)
    game = turn.frozen_copy()
    game.apart = replace(apart, computer=computer, pending=None, reassigned=())
    set_holders(game, dict.fromkeys(seats, computer))
    draw_new_dice(game)
    return game


def receive(own: Game, turn: Game, *, is_forced: bool = False) -> Game:
    """Return a copy of `own` that has taken the turn, or raise `RefusedTurnError`."""
    mine, theirs = _apart(own), _apart(turn)
    if mine.id != theirs.id:
        raise RefusedTurnError("misdirected", "is a turn of another game.")
    if (mine.host, own.ruleset, mine.seats.keys()) != (
        theirs.host,
        turn.ruleset,
        theirs.seats.keys(),
    ):
        raise altered("It is not the game that its code names.")
    if mine.is_host:
        return _receive_from_guest(own, turn)
    if theirs.viewer != mine.viewer:
        raise RefusedTurnError("misdirected", "is for another seat.")
    _refuse_if_known(own, turn)
    if not mine.sendings:
        raise altered("It answers no turn that was sent from here.")
    # A guest's last turn brings the scenario's secrets, such as the goals that decide the scores.
    is_revealed = bool(mine.viewer and turn.result)
    known, sent = (
        it.ruleset.public_scenario(it.scenario, mine.viewer) if is_revealed else it.scenario
        for it in (own, turn)
    )
    if not is_same_game(known, sent, own.ruleset):
        raise altered("Its map or rules are not those of your copy.")
    if turn.has_real_dice != own.has_real_dice:
        raise altered("Its dice are not of the kind that this game uses.")
    (_check_from_host if mine.viewer else _check_from_friend)(own, turn, is_forced)
    game = own.with_scenario(turn.scenario) if is_revealed else own.frozen_copy()
    game.state, game.dice = turn.state, turn.dice
    shared = _shared_length(own.history, turn.history)
    game.history[shared:] = turn.history[shared:]
    game.apart = replace(mine, sendings=theirs.sendings, pending=None)
    # Seats that were changed here since the last file stay so, unless this one changes them too.
    last = mine.sendings[-1].seats
    set_holders(game, {it: by for it, by in theirs.seats.items() if by != last[it]})
    set_holders(game, {it: mine.computer for it in mine.own_seats if theirs.seats[it] == FRIEND})
    draw_new_dice(game)
    return game


def corrections(own: Game, turn: Game) -> list[str]:
    """Return the true wording of the new events that a taken turn tells in other words.

    That is no reason to refuse it, since the sender may have corrected a name in mid-turn.
    """
    if _apart(own).host:
        return []
    events = misworded_events(turn, _shared_length(own.history, turn.history))
    return [
        f"The file's history should say: {': '.join(filter(None, (it.text, it.detail)))}."
        for it in events[:_MOST_CORRECTIONS]
    ]


def _shared_length(first: Sequence[object], second: Sequence[object]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((n for n, (one, other) in pairs if one != other), min(len(first), len(second)))


def _refuse_if_known(own: Game, turn: Game) -> None:
    mine, sending = _apart(own), _apart(turn).sendings[-1]
    if not any(it.id == sending.id for it in mine.sendings):
        return
    if sending.id != mine.sendings[-1].id:
        when = own.rules.round_name(sending.round)
        raise RefusedTurnError("old", f"is an old turn ({when}). The game has gone on since.")
    if sending.by == mine.computer:
        raise RefusedTurnError(
            "repeated", "is the turn that you sent. It is for the others to open."
        )
    raise RefusedTurnError("repeated", "is a turn that you have already.")


def _check_from_friend(own: Game, turn: Game, is_forced: bool) -> None:
    mine, theirs = _apart(own), _apart(turn)
    if not (shared := _shared_length(mine.sendings, theirs.sendings)):
        raise altered("Its first sending is not that of your copy.")
    steps = mine.sendings[shared - 1].steps
    if (same := _shared_length(own.history[:steps], turn.history)) < steps:
        raise altered(f"Step {same} of its past is not as you have it.")
    if not {it.id for it in mine.sendings}.isdisjoint(it.id for it in theirs.sendings[shared:]):
        raise altered("An earlier sending is not as you have it.")
    _check_play(turn, shared, steps)
    if any(step.revision != own.ruleset.revision for step in turn.history[steps:]):
        raise RefusedTurnError("altered", _OTHER_RELEASE)
    if is_forced:
        return
    if shared < len(mine.sendings) or has_unsent_play(own):
        name = sender_name(turn, theirs.sendings[: shared + 1])
        is_again = theirs.sendings[shared].plays > 1
        deed = f"{name} played the same turn again" if is_again else f"{name} went on otherwise"
        when = own.rules.round_name(mine.sendings[shared - 1].round)
        message = f"conflicts with your copy: from {when} on, {deed}."
        raise RefusedTurnError("conflicting", message, can_be_forced=True)
    for before, sending in zip(
        theirs.sendings[shared - 1 :], theirs.sendings[shared:], strict=False
    ):
        players = {step.player for step in turn.history[before.steps : sending.steps]}
        taken = [
            it
            for it in mine.own_seats
            if it in players or sending.seats[it] not in (FRIEND, before.seats[it])
        ]
        if taken and sending.by != mine.computer:
            names = seat_names(own.scenario, taken)
            message = f"conflicts with your copy: {names} was played at another computer."
            raise RefusedTurnError("conflicting", message, can_be_forced=True)


def _check_play(turn: Game, first_sending: int, first_step: int) -> None:
    """Refuse a turn whose steps break the rules, or were played for a seat of somebody else."""
    sendings = _apart(turn).sendings
    for before, sending in zip(
        sendings[first_sending - 1 :], sendings[first_sending:], strict=False
    ):
        for step in turn.history[before.steps : sending.steps]:
            holder = before.seats.get(step.player)
            is_own = holder in (sending.by, FRIEND) or str(holder).startswith(BOT)
            # A seat may be taken over, but only so that everybody is told.
            is_told = sending.seats.get(step.player) != holder or step.player in sending.borrowed
            if not (is_own or is_told):
                name = turn.scenario.by_id[step.player].title if holder else "nobody's seat"
                raise altered(f"It acts for {name}, which its sender does not play.")
    if problems := verify(turn, first_step).problems:
        raise altered(problems[0].message)
    if not set(turn.to_act) <= set(_apart(turn).friends):
        raise altered("It stops before its sender's turn is over.")


def _check_from_host(own: Game, turn: Game, is_forced: bool) -> None:
    mine, theirs = _apart(own), _apart(turn)
    sending = theirs.sendings[-1]
    if sending.by != mine.host:
        raise RefusedTurnError("misdirected", "is for the host to open.")
    if theirs.key != mine.key:
        raise altered("It does not have the code of your seat.")
    base = next(it for it in reversed(mine.sendings) if it.by == mine.host)
    if is_forced:
        return
    if base not in theirs.sendings or _public(own.history[: base.steps]) != _public(
        turn.history[: base.steps]
    ):
        message = "conflicts with your copy: its past is not the one that the host sent before."
        raise RefusedTurnError("conflicting", message, can_be_forced=True)
    is_same_turn = sending.round == base.round and not has_acted_since(turn, mine.viewer, base)
    if is_same_turn and not turn.result and (mine.has_sent_last or has_unsent_play(own)):
        message = "is the turn that you have played. The host had not got yours when it was sent."
        raise RefusedTurnError("repeated", message, can_be_forced=True)


def _public(steps: Sequence[Step]) -> list[object]:
    return [(it.player, it.action, it.events) for it in steps]


def _receive_from_guest(own: Game, turn: Game) -> Game:
    """Play a guest's actions on the whole game. Nothing else in the guest's copy is used."""
    mine, theirs = _apart(own), _apart(turn)
    seat, sending = theirs.viewer, theirs.sendings[-1]
    if not seat or theirs.key != seat_key(mine, seat):
        raise altered("It does not have the code of the seat that it names.")
    name = own.scenario.by_id[seat].title
    if sending.by == mine.computer:
        raise RefusedTurnError("repeated", f"is the turn that you sent. It is for {name} to open.")
    if any(it.id == sending.id for it in mine.sendings):
        raise RefusedTurnError("repeated", "is a turn that you have already.")
    base = _sending_answered(own, turn)
    game = own.frozen_copy()
    try:
        _play_for_guest(game, turn, base)
    except (IllegalActionError, msgspec.ValidationError) as error:
        message = (
            f"has an action that the rules refuse, so {name} must play the turn again. {error}"
        )
        raise RefusedTurnError("altered", message) from None
    seats = mine.sendings[-1].seats | {seat: sending.by}
    noted = replace(
        sending, steps=len(game.history), round=base.round, to=(), seats=seats, borrowed=()
    )
    game.apart = replace(mine, sendings=(*mine.sendings, noted))
    set_holders(game, {seat: sending.by})
    return game


def _sending_answered(own: Game, turn: Game) -> Sending:
    """Return the host's sending that a guest answers, if that answer is still awaited."""
    mine, theirs = _apart(own), _apart(turn)
    seat, name = theirs.viewer, own.scenario.by_id[theirs.viewer].title
    base = next((it for it in theirs.sendings[-2:-1] if it in mine.sendings), None)
    if not base or seat not in base.to:
        raise altered("It answers no turn that was sent from here.")
    if seat not in mine.friends:
        raise RefusedTurnError("old", f"comes too late: {name} is no longer played elsewhere.")
    if has_acted_since(own, seat, base):
        deed = "again" if theirs.sendings[-1].plays > 1 else "a second time, perhaps elsewhere"
        message = f"conflicts with your copy: {name} played the same turn {deed}. The first stands."
        raise RefusedTurnError("conflicting", message)
    if own.rules.round(own.state) != base.round or seat not in own.to_act:
        when = own.rules.round_name(base.round)
        raise RefusedTurnError("old", f"is an old turn ({when}). The game has gone on since.")
    return base


def _play_for_guest(game: Game, turn: Game, base: Sending) -> None:
    seat, ruleset, has_rolled = _apart(turn).viewer, game.ruleset, False

    def play(plain: object, typed: TypedRolls, *, is_pending: bool) -> Step:
        action = msgspec.convert(plain, ruleset.action_type, str_keys=True)
        # Or a guest could roll the dice that are the host's to roll.
        if game.rules.needs_host(game.view(seat), seat, action) != is_pending:
            raise altered("It plays an action at the wrong computer.")
        return game.play(seat, action, typed)

    for step in turn.history[base.steps :]:
        if step.revision != ruleset.revision:
            raise RefusedTurnError("altered", _OTHER_RELEASE)
        if step.player != seat or (step.typed and not game.has_real_dice):
            raise altered("It acts for another seat, or with other dice than this game's.")
        if step.seeded_rolls:
            game.dice = game.dice.reseeded(turn.dice.seed_at(game.dice.rolled))
            has_rolled = True
        typed = TypedRolls(tuple(it.face for it in step.rolls[: step.typed]))
        if play(step.action, typed, is_pending=False).rolls != step.rolls:
            raise altered("Its dice are not the ones that its seed gives.")
    if has_rolled:
        draw_new_dice(game)
    if (pending := _apart(turn).pending) is not None:
        play(pending, TypedRolls(), is_pending=True)
    elif not has_acted_since(game, seat, base):
        raise altered("It has no action.")
