"""Reads a game's history as rounds, each with its map, scores, battles and main events."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from marchland.engine.client import step_as_seen
from marchland.engine.events import GAME_MASTER, Event
from marchland.engine.game import Game
from marchland.engine.house_rules.event_effects import SCENARIO_EVENT
from marchland.engine.interface.map_position import Position
from marchland.engine.interface.reporter import BattleReport, Score
from marchland.engine.interface.rules import Rules
from marchland.engine.story.battles import battles_of, continued
from marchland.engine.story.moments import MOMENT_EVENT_KINDS, Moment, moments_of
from marchland.engine.timeline import Timeline
from marchland.progress import cancellable
from marchland.text import join_words

_MOST_EVENTS, _MOST_NEWS, _MOST_PLACES = 5, 3, 3
# A battle under this share of the biggest so far comes after the round's gains.
_SKIRMISH = 0.25
# The kinds of main event, the weightiest first.
_KINDS = ("out", "headquarters", "nuke", "breach", "event", "news", "battle", "capture")


class Headline(NamedTuple):
    """A main event of a round, which was over after `step`.

    `kind` is a moment's, `battle`, a scenario's `event`, or the reporter's `news`.
    """

    kind: str
    step: int
    player: str
    regions: tuple[str, ...]
    text: str
    detail: str = ""
    tells_capture: bool = False


class Round(NamedTuple):
    """A round as it stood after `step`, its last. The first of a story, number 0, is the setup.

    `scores` has only those who are still in the game. `headlines` come the weightiest first, and
    `battle` is the round's biggest, with its size.
    """

    number: int
    name: str
    step: int
    position: Position
    scores: Mapping[str, Score]
    headlines: tuple[Headline, ...] = ()
    battle: tuple[int, Headline] | None = None


def event_viewer(game: Game) -> str | None:
    """Return whose events a story tells: everybody's once the game is over, else the public's."""
    return GAME_MASTER if game.result else None


def story_seat(game: Game) -> str | None:
    """Return whose view a story shows. Only a game with a game master has a view for him."""
    return event_viewer(game) if game.ruleset.has_secret_orders else None


def scores_of(rules: Rules[Any, Any], view: object) -> Mapping[str, Score]:
    """Return what ranks each player who is still in the game."""
    if (scores := rules.reporter().scores(view)) is not None:
        return scores
    land = Counter(rules.position(view).owners.values())
    return {seat.id: (land[seat.id],) for seat in rules.scenario.seats}


def rounds_of(game: Game) -> list[Round]:
    """Return the setup and each round so far. Raise `MarchlandError` if the history was edited."""
    return _RoundReader(game).read()


class _RoundReader:
    """Walks a history once. Views and positions cost most, so it makes only those that it needs."""

    def __init__(self, game: Game) -> None:
        self._timeline, self._rules, self._scenario = Timeline(game), game.rules, game.scenario
        self._reporter, self._viewer = game.rules.reporter(), event_viewer(game)
        self._ruleset, self._seat = game.ruleset, story_seat(game)
        self._views: dict[int, object] = {}
        self._out: set[str] = set()
        self._scenario_texts: set[str] = set()
        self._rounds: list[Round] = []
        self._moments: list[Headline] = []
        self._battles: list[tuple[int, Headline]] = []
        self._battle: BattleReport | None = None

    def read(self) -> list[Round]:
        timeline, rounds = self._timeline, self._rounds
        timeline.seek(0)
        number = timeline.round
        rounds.append(self._close(0, 0, None))
        self._note_scenario_events(0, self._events(0))
        for step in cancellable(range(1, timeline.last + 1)):
            events = self._events(step)
            self._note_battles(step, events)
            self._note_moments(step, events, rounds[-1].position)
            news = self._reporter.news(events)[:_MOST_NEWS]
            self._moments += [_told("news", step, it) for it in news]
            timeline.seek(step)
            if (following := timeline.round) < number:
                # A game master took a round back, so it never happened.
                rounds[1:] = [it for it in rounds[1:] if it.number < following]
            elif following > number or step == timeline.last:
                rounds.append(self._close(number, step, rounds[-1]))
            number = following
            self._note_scenario_events(step, events)
        return rounds

    def _events(self, step: int) -> Sequence[Event]:
        return step_as_seen(self._ruleset, self._timeline.steps[step], self._viewer).events

    def _note_scenario_events(self, step: int, events: Sequence[Event]) -> None:
        """Note them for the round that this step began. One that repeats is told once."""
        for event in events:
            if event.kind == SCENARIO_EVENT and event.text not in self._scenario_texts:
                self._scenario_texts.add(event.text)
                self._moments.append(_told("event", step, event))

    def _view(self, step: int) -> object:
        if step not in self._views:
            self._timeline.seek(step)
            kept = {at: view for at, view in self._views.items() if at == step - 1}
            self._views = kept | {step: self._rules.view(self._timeline.state, self._seat)}
        return self._views[step]

    def _note_battles(self, step: int, events: Sequence[Event]) -> None:
        reporter = self._reporter
        if all(reporter.battle_key(event) is None for event in events):
            return
        for part in battles_of(reporter, events, self._view(step - 1), self._view(step)):
            self._battle = report = continued(reporter, self._battle, part)
            if report is not part:
                self._battles.pop()
            told, (first, second) = reporter.summary(report.events), report.armies
            sizes = f"{first.strength:,} against {second.strength:,}: " if first.units else ""
            headline = _told("battle", step, told)._replace(
                regions=(report.region,),
                detail=sizes + told.detail,
                tells_capture=bool(told.figures.get("taken")),
            )
            self._battles.append((report.size, headline))

    def _note_moments(self, step: int, events: Sequence[Event], start: Position) -> None:
        homes = start.homelands | start.headquarters
        if not any(
            it.kind in MOMENT_EVENT_KINDS or (it.kind == "capture" and homes & set(it.regions))
            for it in events
        ):
            return
        before, after = (self._rules.position(self._view(at)) for at in (step - 1, step))
        for moment in moments_of(self._scenario, events, before, after):
            if moment.kind != "capture":
                self._moments.append(_headline(moment, step))
            if moment.kind == "out":
                self._out.add(moment.victim)

    def _close(self, number: int, step: int, last: Round | None) -> Round:
        """Return the round that ends with this step, and begin the next."""
        view = self._view(step)
        position = self._rules.position(view)
        scores = {
            id_: it for id_, it in scores_of(self._rules, view).items() if id_ not in self._out
        }
        if not last:
            return Round(0, "The start", step, position, scores)
        battle = max(self._battles, key=lambda it: it[0], default=None)
        headlines = [
            *self._moments,
            *(
                Headline("out", step, id_, (), f"{self._scenario.by_id[id_].title} is out")
                for id_ in last.scores
                if id_ not in scores and id_ not in self._out
            ),
            *([battle[1]] if battle else []),
        ]
        headlines += [
            gain
            for gain in self._gains(step, last.position, position)
            if not any(_repeats(gain, other) for other in headlines)
        ]
        biggest = max((it.battle[0] for it in self._rounds if it.battle), default=0)
        skirmish = battle[1] if battle and battle[0] < _SKIRMISH * biggest else None
        headlines.sort(key=lambda it: (it is skirmish, _KINDS.index(it.kind)))
        self._moments, self._battles, self._battle = [], [], None
        name, main = self._rules.round_name(number), tuple(headlines[:_MOST_EVENTS])
        return Round(number, name, step, position, scores, main, battle)

    def _gains(self, step: int, before: Position, after: Position) -> Iterator[Headline]:
        """Yield what each player took in a round, the largest gain first."""
        taken: dict[str, list[str]] = {}
        for region, player in sorted(after.owners.items() - before.owners.items()):
            if region in self._scenario.map.by_id:
                taken.setdefault(player, []).append(region)
        players, places = self._scenario.by_id, self._scenario.map.by_id
        for player, regions in sorted(taken.items(), key=lambda it: -len(it[1])):
            if player in players:
                names = join_words([places[it].title for it in regions], most=_MOST_PLACES)
                text = f"{players[player].title} took {names}"
                yield Headline("capture", step, player, tuple(regions), text)


def _repeats(gain: Headline, other: Headline) -> bool:
    """Return whether another headline already says that these regions were taken."""
    says_so = other.tells_capture or other.text.startswith(gain.text)
    return says_so and (gain.player, gain.regions) == (other.player, other.regions)


def _headline(moment: Moment, step: int) -> Headline:
    player = moment.victim if moment.kind == "out" else moment.player
    is_capture = moment.kind == "headquarters"
    return Headline(
        moment.kind, step, player, moment.regions, moment.text, moment.detail, is_capture
    )


def _told(kind: str, step: int, event: Event) -> Headline:
    return Headline(kind, step, event.player, event.regions, event.text, event.detail)
