"""When the turn is due to be sent, and the copies of the game that go out."""

from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.apart.seat_view import game_seen_by
from marchland.engine.apart.seats import borrowed_seats, draw_new_dice, may_have_mailed, seat_names
from marchland.engine.apart_model import Sending, new_code
from marchland.engine.game import Game


def awaited_friends(game: Game) -> tuple[str, ...]:
    """Return the friends who are to act, or all of them once the game is over."""
    assert game.apart
    friends = game.apart.friends
    return tuple(friends if game.result else (it for it in game.to_act if it in friends))


def awaited_names(game: Game) -> str:
    """Return whom the turn goes to from here, in words."""
    return "the host" if game.is_view else seat_names(game.scenario, awaited_friends(game))


def has_acted_since(game: Game, seat: str, sending: Sending) -> bool:
    return any(step.player == seat for step in game.history[sending.steps :])


def has_unsent_play(game: Game) -> bool:
    assert game.apart
    apart = game.apart
    if apart.viewer and apart.has_sent_last:
        return False
    return len(game.history) > apart.sent_steps or apart.pending is not None


def is_sending_due(game: Game) -> bool:
    """Return whether play has reached somebody elsewhere who has not been sent it."""
    assert game.apart
    apart = game.apart
    if apart.is_host:
        return bool(_unserved_guests(game))
    if apart.viewer:
        is_done = apart.pending is not None or apart.viewer not in game.to_act
        return is_done and has_unsent_play(game)
    awaited = awaited_friends(game)
    # A seat that was given away while it was to act goes out with no step played.
    is_new = has_unsent_play(game) or not (game.result or awaited == apart.sendings[-1].to)
    return bool(awaited) and is_new


def _unserved_guests(game: Game) -> tuple[str, ...]:
    assert game.apart
    apart, round_ = game.apart, game.rules.round(game.state)

    def has_a_file(seat: str) -> bool:
        sent = [it for it in apart.sendings if it.by == apart.computer and seat in it.to]
        if not sent or game.result:
            return bool(sent) and sent[-1].steps == len(game.history)
        return sent[-1].round == round_ and not has_acted_since(game, seat, sent[-1])

    return tuple(seat for seat in awaited_friends(game) if not has_a_file(seat))


def as_sent(game: Game, plays: int) -> Game:
    """Return a copy with the sending recorded, to go on with once its files are written.

    If none is due the turn is sent again, which only a host records.
    """
    assert game.apart
    apart, sent = game.apart, game.frozen_copy()
    if apart.is_host:
        to = _unserved_guests(game) or awaited_friends(game)
    elif is_sending_due(game):
        to = () if apart.viewer else awaited_friends(game)
        # The files give away the seed that was used so far.
        draw_new_dice(sent)
    else:
        return sent
    sending = Sending(
        id=new_code(),
        by=apart.computer,
        steps=len(game.history),
        round=game.rules.round(game.state),
        to=to,
        seats=apart.seats,
        plays=plays,
        borrowed=borrowed_seats(game),
    )
    sent.apart = replace(apart, sendings=(*apart.sendings, sending), reassigned=())
    return sent


def outgoing_copies(sent: Game) -> Iterator[Game]:
    """Yield what goes out of a game `as_sent`: one copy, or from a host one for each guest."""
    assert sent.apart
    if sent.apart.is_host:
        yield from (game_seen_by(sent, seat) for seat in sent.apart.sendings[-1].to)
    else:
        copy = sent.frozen_copy()
        copy.dice, copy.drafts = sent.dice.reseeded(0), {}
        yield copy


def copy_for_the_table(game: Game) -> Game:
    """Return an ordinary game with the same past, whose dice tell nothing of this one's."""
    copy = game.frozen_copy()
    if copy.apart and not may_have_mailed(game):
        draw_new_dice(copy)
    copy.apart = None
    return copy
