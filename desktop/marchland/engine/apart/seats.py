"""Who plays each seat of a game that is played apart, and what the others are told of changes."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from marchland.engine.apart_model import BOT, FRIEND, Apart, Sending, new_code
from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.text import join_words


def draw_new_dice(game: Game) -> None:
    """Go on with a seed that nobody has seen. It is too long to be found from the rolls."""
    game.dice = game.dice.reseeded(secrets.randbits(63))


def may_have_mailed(game: Game) -> bool:
    """Return whether packets may be out by mail. Their codes need the seed to stay as it is."""
    return any(step.player == GAME_MASTER for step in game.history)


def give_to_friend(game: Game, seat: str) -> None:
    """Give a seat to a friend elsewhere. From the first such seat on, the game is played apart."""
    if not game.apart:
        computer, is_hosted = new_code(), game.ruleset.has_secrets(game.scenario)
        game.apart = Apart(
            id=new_code(),
            computer=computer,
            seats={it.id: BOT + it.bot if it.bot else computer for it in game.scenario.seats},
            host=computer * is_hosted,
            key=new_code() * is_hosted,
        )
        if not may_have_mailed(game):
            draw_new_dice(game)
    apart = game.apart
    if seat not in apart.friends:
        # A seat that is given straight back stays with the computer that had it.
        last = apart.sendings[-1].seats[seat] if apart.sendings else FRIEND
        is_friends = last != apart.computer and not last.startswith(BOT)
        set_holders(game, {seat: last if is_friends else FRIEND})


def take_seat(game: Game, seat: str, bot: str) -> None:
    """Give a seat to a bot, or with an empty name to a person at this computer."""
    assert game.apart
    apart = game.apart
    is_anothers = apart.sendings and apart.sendings[-1].seats[seat] != apart.computer
    if is_anothers and seat not in apart.reassigned:
        game.apart = replace(apart, reassigned=(*apart.reassigned, seat))
    set_holders(game, {seat: BOT + bot if bot else apart.computer})


def borrowed_seats(game: Game) -> tuple[str, ...]:
    """Return the seats that were taken here and given back, if that is for the others to know."""
    assert game.apart
    apart = game.apart
    players = {step.player for step in game.history[apart.sent_steps :]}
    return tuple(
        seat
        for seat in apart.reassigned
        # A host who takes a seat sees its secrets, even without playing it.
        if apart.seats[seat] == apart.sendings[-1].seats[seat] and (seat in players or apart.host)
    )


def set_holders(game: Game, holders: Mapping[str, str]) -> None:
    """Change who holds these seats, and the scenario's bots with them."""
    assert game.apart
    game.apart = replace(game.apart, seats=game.apart.seats | dict(holders))
    for seat, holder in game.apart.seats.items():
        bot = holder.removeprefix(BOT) if holder.startswith(BOT) else ""
        if (player := game.scenario.by_id[seat]).bot != bot:
            game.scenario = game.scenario.with_player(replace(player, bot=bot))


def with_short_waits(ruleset: Ruleset, scenario: Scenario, first_round: int) -> Scenario:
    """Return the scenario with the house rule that saves sendings, unless it has it already."""
    option = ruleset.short_waits
    if not option or scenario.options.get(option.key) or first_round > option.maximum:
        return scenario
    return replace(scenario, options=scenario.options | {option.key: first_round})


def seats_elsewhere(game: Game) -> frozenset[str]:
    """Return the seats that this computer does not play, as a person or as a bot."""
    if not (apart := game.apart):
        return frozenset()
    if not apart.viewer:
        return frozenset(apart.friends)
    is_with_host = apart.pending is not None or apart.has_sent_last
    return frozenset(it for it in apart.seats if it != apart.viewer or is_with_host)


def seat_names(scenario: Scenario, seats: Sequence[str]) -> str:
    return join_words([scenario.by_id[it].title for it in seats], most=4)


def sender_name(game: Game, sendings: Sequence[Sending]) -> str:
    """Return who made the last of these sendings, by the seats that their computer has had."""
    assert game.apart
    computer = sendings[-1].by
    if computer == game.apart.host:
        return "the host"
    for earlier in (*reversed(sendings[:-1]), sendings[-1]):
        if seats := [seat for seat, holder in earlier.seats.items() if holder == computer]:
            return seat_names(game.scenario, seats)
    return "a player with no seat"


def remarks(game: Game) -> dict[str, str]:
    """Return what the others did besides playing, by the id of the sending that tells it."""
    assert game.apart
    sendings, found = game.apart.sendings, {}
    for count, (before, sending) in enumerate(pairwise(sendings), 2):
        if sending.by != game.apart.computer and (deeds := list(_deeds(game, before, sending))):
            name = sender_name(game, sendings[:count])
            found[sending.id] = " ".join(f"{name[:1].upper()}{name[1:]} {it}." for it in deeds)
    return found


def _deeds(game: Game, before: Sending, sending: Sending) -> Iterator[str]:
    if sending.plays > 1:
        times = "twice" if sending.plays == 2 else f"{sending.plays} times"
        yield f"played the turn {times}, and sent the last try"
    for seat, holder in sending.seats.items():
        title, earlier = game.scenario.by_id[seat].title, before.seats[seat]
        if holder != earlier and holder.startswith(BOT):
            yield f"gave {title} to the {holder.removeprefix(BOT)} bot"
        elif holder != earlier and earlier not in (FRIEND, sending.by):
            yield f"{'took over' if holder == sending.by else 'freed'} the seat of {title}"
        elif seat in sending.borrowed:
            yield f"had the seat of {title} for a while"
        elif earlier == FRIEND and holder == sending.by and holder in before.seats.values():
            yield f"now also plays {title}"
