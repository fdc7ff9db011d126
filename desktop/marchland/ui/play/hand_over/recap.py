"""Works out from a client what the others did since a player's last turn."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from marchland.engine.client import PlayerClient
from marchland.engine.events import Event
from marchland.engine.house_rules.event_effects import SCENARIO_EVENT
from marchland.engine.interface.map_position import Position
from marchland.text import join_words, pluralise

# Events between players, which have the other party only in their text.
_DIPLOMACY = frozenset({"offer", "ceasefire", "breach", "alliance"})
# Events that are worth a line in their own words.
_NOTABLE = _DIPLOMACY | {
    "out", "headquarters", "uprising", "zone", "alarm", "recovery", "ruling", SCENARIO_EVENT,
}  # fmt: skip
_MOST_NAMED = 4


class RecapLine(NamedTuple):
    """One thing that `player` did or underwent. It `is_personal` if it was done to the reader."""

    player: str
    text: str
    detail: str = ""
    regions: tuple[str, ...] = ()
    is_personal: bool = False


class RecapTurn(NamedTuple):
    """An unbroken run of one player's steps, with the map after it."""

    player: str
    steps: range
    position: Position
    lines: Sequence[RecapLine]
    # Where it fought, with the number of the reader's units that fell there.
    battles: Mapping[str, int]


class Recap(NamedTuple):
    """The others' turns since the map was `before`, and what they cost and gave the reader."""

    before: Position = Position()
    turns: Sequence[RecapTurn] = ()
    lost_regions: Sequence[str] = ()
    gained_regions: Sequence[str] = ()
    # Sentences, which are empty if there is nothing to say.
    losses: str = ""
    gains: str = ""

    @property
    def lines(self) -> list[RecapLine]:
        return [line for turn in self.turns for line in turn.lines]

    @property
    def is_personal(self) -> bool:
        return bool(self.losses or self.gains) or any(line.is_personal for line in self.lines)


def recap_for(client: PlayerClient, reader: str) -> Recap:
    """Return what happened between the reader's last turn and the present one.

    It has only public events, since the last player may still be looking.
    Raise `MarchlandError` if the history was edited.
    """
    return _RecapBuilder(client, reader).build()


def _units(position: Position, player: str, regions: Iterable[str]) -> Counter[str]:
    """Count a player's units in these regions, by symbol."""
    units: Counter[str] = Counter()
    for region in regions:
        for counter in position.counters.get(region, ()):
            if counter.player == player and not counter.is_token:
                units[counter.symbol] += counter.count
    return units


class _RecapBuilder:
    """Compares the map before and after steps, so that it serves any ruleset."""

    def __init__(self, client: PlayerClient, reader: str) -> None:
        self._client, self._reader, self._history = client, reader, client.history
        self._position_at = cache(client.position_at)
        self._fallen: Counter[str] = Counter()

    def build(self) -> Recap:
        history, reader, end = self._history, self._reader, len(self._history)
        while end > 1 and history[end - 1].player == reader:
            end -= 1
        start = end
        while start > 1 and history[start - 1].player != reader:
            start -= 1
        if start == end:
            return Recap()
        runs = [list(run) for _, run in groupby(range(start, end), lambda it: history[it].player)]
        turns = [self._turn(range(run[0], run[-1] + 1)) for run in runs]
        before, after = self._position_at(start - 1), self._position_at(end - 1)
        was, now = (
            [region for region, owner in it.owners.items() if owner == reader]
            for it in (before, after)
        )
        lost, gained = sorted(set(was) - set(now)), sorted(set(now) - set(was))
        losses = [self._places(lost)] if lost else []
        losses += [self._count(self._fallen)] if self._fallen else []
        joint = ", and " if any(" and " in it for it in losses) else " and "
        return Recap(
            before,
            turns,
            lost,
            gained,
            f"You lost {joint.join(losses)}." if losses else "",
            f"You gained {self._places(gained)}." if gained else "",
        )

    def _events(self, steps: Iterable[int]) -> Iterator[tuple[int, Event]]:
        return ((n, it) for n in steps for it in self._history[n].events if not it.audience)

    def _turn(self, steps: range) -> RecapTurn:
        player, kinds = self._history[steps[0]].player, self._client.ruleset.fight_kinds
        before, after = self._position_at(steps[0] - 1), self._position_at(steps[-1])
        lines: list[RecapLine] = []
        battles: dict[str, int] = {}
        fights = defaultdict(list)
        for number, event in self._events(steps):
            if event.kind in kinds and event.regions:
                fights[event.regions[-1]].append((number, event))
        for region, fight in fights.items():
            line, fallen = self._fight(player, region, fight)
            lines.append(line)
            battles[region] = fallen.total()
            self._fallen += fallen
        taken = defaultdict(list)
        for region, owner in after.owners.items():
            if owner == player != before.owners.get(region) and region not in battles:
                taken[before.owners.get(region, "")].append(region)
        for loser, regions in taken.items():
            text = f"{self._name(player)} took {self._places(regions)}"
            text += f" from {self._name(loser)}" if loser else ""
            lines.append(RecapLine(player, text, "", tuple(regions), loser == self._reader))
        for _, event in self._events(steps):
            # Of a game that names no fights nothing is known, so all that it says is kept.
            if event.kind in _NOTABLE or not kinds:
                lines.append(self._quote(player, event, before))
        return RecapTurn(player, steps, after, lines, battles)

    def _quote(self, player: str, event: Event, before: Position) -> RecapLine:
        concerned = {event.player, *map(before.owners.get, event.regions)}
        if event.kind in _DIPLOMACY:
            concerned.update(self._named_in(event.text))
        detail = event.detail if event.kind in _NOTABLE else ""
        subject = event.player if event.player in self._client.scenario.by_id else player
        return RecapLine(subject, event.text, detail, event.regions, self._reader in concerned)

    def _named_in(self, text: str) -> list[str]:
        """Return the players that a text names. “East Germany” does not name Germany."""
        ids = {it.title: it.id for it in self._client.scenario.players}
        titles = "|".join(map(re.escape, sorted(ids, key=len, reverse=True)))
        return [ids[it] for it in re.findall(rf"(?<!\w)(?:{titles})(?!\w)", text)]

    def _fight(
        self, attacker: str, region: str, fight: Sequence[tuple[int, Event]]
    ) -> tuple[RecapLine, Counter[str]]:
        """Return the line of a fight, and the reader's units that fell in it."""
        (first, _), (last, event) = fight[0], fight[-1]
        before, after = self._position_at(first - 1), self._position_at(last)
        teams = self._client.referee.teams

        def enemies(players: Iterable[str]) -> list[str]:
            others = (it for it in dict.fromkeys(players) if it != attacker)
            return [it for it in others if not teams.are_friends(attacker, it)]

        armies = enemies(it.player for it in before.counters.get(region, ()) if not it.is_token)
        owners = enemies(before.owners[it] for it in event.regions if it in before.owners)
        fallen: dict[str, Counter[str]] = defaultdict(Counter)
        lost: Counter[str] = Counter()
        for step in {number for number, _ in fight}:
            was, now = self._position_at(step - 1), self._position_at(step)
            for army in armies:
                fallen[army] += _units(was, army, [region]) - _units(now, army, [region])
            # The attacker's units may come from elsewhere, or fly home, in the same step.
            lost += _units(was, attacker, was.counters) - _units(now, attacker, now.counters)
        destroyed = sum(fallen.values(), Counter[str]())
        victims = [self._name(it) for it in armies or owners if it in self._client.scenario.by_id]
        name, whom, place = self._name(attacker), join_words(victims), self._places([region])
        parts = [f"destroyed {self._count(destroyed)}"] if destroyed else []
        parts += [f"lost {self._count(lost)}"] if lost else []
        if after.owners.get(region) == attacker != before.owners.get(region):
            text, outcome = f"{name} took {place}{f' from {whom}' if whom else ''}", ""
        else:
            text = f"{name} attacked {f'{whom} in ' if whom else ''}{place}"
            outcome = ". ".join(it.text for _, it in fight[-2:])
        outcome = f"It {join_words(parts)}" if parts else outcome
        line = RecapLine(attacker, text, outcome, (region,), self._reader in (*armies, *owners))
        return line, fallen[self._reader]

    def _name(self, player: str) -> str:
        known = self._client.scenario.by_id.get(player)
        return "you" if player == self._reader else known.title if known else player

    def _places(self, regions: Sequence[str]) -> str:
        titles = [self._client.scenario.map.title_of(region) for region in regions]
        return join_words(titles, most=_MOST_NAMED)

    def _count(self, units: Counter[str]) -> str:
        """Return text such as “3 tanks and 1 infantry”. Kinds that share a symbol are just units."""
        pieces = self._client.ruleset.pieces(self._client.scenario)
        counts: Counter[tuple[str, str]] = Counter()
        for symbol, count in units.items():
            nouns = [piece.counted_as for piece in pieces if piece.symbol == symbol]
            counts[nouns[0] if len(nouns) == 1 else ("unit", "units")] += count
        words = [pluralise(count, *nouns) for nouns, count in counts.most_common()]
        return join_words(words) or "nothing"
