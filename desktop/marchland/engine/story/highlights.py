"""A game's story: its rounds, the finishing order, and the turning point, biggest battle and luck."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from marchland.engine.client import step_as_seen
from marchland.engine.game import Game
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.teams import Teams
from marchland.engine.luck import luck_of
from marchland.engine.story.rounds import Round, event_viewer, rounds_of
from marchland.text import join_words


class Placing(NamedTuple):
    """How a player finished. Equals share a `place`. `fell_in` is the round that put it out."""

    player: str
    place: int
    fell_in: Round | None = None


class Highlight(NamedTuple):
    """Something to remember a game by. `round` is an index of the story's rounds, if it has one."""

    kind: Literal["turning point", "biggest battle", "luckiest player"]
    player: str
    text: str
    detail: str
    round: int | None = None
    regions: tuple[str, ...] = ()


class Story(NamedTuple):
    """All that is told of a game. A highlight that the game does not have is left out."""

    rounds: Sequence[Round]
    placings: Sequence[Placing]
    highlights: Sequence[Highlight]


def story_of(game: Game) -> Story:
    """Return the story so far, which until the game is over has only what the public knows.

    It runs no action, and raises `MarchlandError` if the history was edited.
    """
    rounds, winners = rounds_of(game), game.result.winners if game.result else ()
    teams = HouseRuleReferee(game.scenario, game.ruleset.house_rules).teams
    found = _turning_point(game, rounds, winners, teams), _biggest_battle(rounds), _luckiest(game)
    return Story(rounds, _placings(game, rounds, winners), [it for it in found if it])


def _placings(game: Game, rounds: Sequence[Round], winners: Collection[str]) -> list[Placing]:
    """Rank the winners, then the others who are left by their score, then the last to fall first."""
    scores, seats = rounds[-1].scores, [seat.id for seat in game.scenario.seats]
    fell_in = {id_: next((it for it in rounds if id_ not in it.scores), None) for id_ in seats}
    events = (event for step in game.history for event in step.events if event.kind == "out")
    order = {event.player: number for number, event in enumerate(events)}

    def rank(player: str) -> tuple[float, ...]:
        if player in winners:
            return (2,)
        if player in scores:
            return (1, *scores[player])
        fall = fell_in[player]
        return (0, fall.number if fall else 0, order.get(player, 0))

    ranks = sorted(map(rank, seats), reverse=True)
    seats.sort(key=lambda id_: (rank(id_), scores.get(id_, ())), reverse=True)
    return [
        Placing(id_, ranks.index(rank(id_)) + 1, None if id_ in scores else fell_in[id_])
        for id_ in seats
    ]


def _turning_point(
    game: Game, rounds: Sequence[Round], winners: Sequence[str], teams: Teams
) -> Highlight | None:
    """Return the round in which the winners took the lead for good.

    If they led throughout, or won from behind, it is the round in which they gained most.
    """
    rivals = {teams.side(seat.id) for seat in game.scenario.seats if seat.id not in winners}
    if not (winners and rivals) or len(rounds) < 3:
        return None
    sides = {teams.side(player) for player in winners}

    def best(round_: Round, among: Collection[Sequence[str]]) -> float:
        return max(sum(round_.scores.get(id_, (0,))[0] for id_ in side) for side in among)

    leads = [best(it, sides) - best(it, rivals) for it in rounds]
    behind = max((index for index, lead in enumerate(leads) if lead <= 0), default=None)
    name, score = join_words(teams.winner_names(winners)), game.rules.reporter().score_name
    # A lead that is taken in the first round only ends the tie of the start.
    if behind and behind + 1 < len(rounds):
        index, text = behind + 1, f"{name} went ahead on {score} for good"
    else:
        # The last round's gain is often only the last rival's going out.
        index = max(range(1, len(rounds) - 1), key=lambda at: leads[at] - leads[at - 1])
        if leads[index] <= leads[index - 1]:
            return None
        text = f"{name} {'pulled away' if leads[index - 1] >= 0 else 'gained most'} on {score}"
    causes = (it for it in rounds[index].headlines if (it.player in winners) != (it.kind == "out"))
    cause = min(causes, key=lambda it: it.kind in ("event", "news", "battle"), default=None)
    detail, regions = (cause.text, cause.regions) if cause else ("", ())
    return Highlight("turning point", winners[0], text, detail, index, regions)


def _biggest_battle(rounds: Sequence[Round]) -> Highlight | None:
    battles = [(it.battle, index) for index, it in enumerate(rounds) if it.battle]
    if not battles:
        return None
    (_, it), index = max(battles, key=lambda battle: battle[0][0])
    return Highlight("biggest battle", it.player, it.text, it.detail, index, it.regions)


def _luckiest(game: Game) -> Highlight | None:
    """Return the player whose rolls beat their odds by the least likely margin, if any beat them."""
    viewer = event_viewer(game)
    # A public battle's odds would give the hidden armies away.
    steps = [
        replace(it, events=step_as_seen(game.ruleset, it, viewer).events) for it in game.history
    ]
    luck = luck_of(game.rules, steps, viewer)
    lucky = {id_: own for id_, own in luck.items() if id_ and own.won > own.expected}
    if not lucky:
        return None
    player = max(lucky, key=lambda id_: lucky[id_].luckier_than())
    own = lucky[player]
    share = min(99, round(own.luckier_than() * 100))
    return Highlight(
        "luckiest player",
        player,
        f"{game.scenario.by_id[player].title} was luckier than in {share} games of 100",
        f"Won {own.won:,} of {len(own.gambles):,}, where the odds promised {own.expected:,.1f}",
    )
