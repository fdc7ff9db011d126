"""How the dice fell in a game, against what could be expected of fair ones."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from marchland.engine.events import Event
from marchland.engine.history import Step
from marchland.engine.interface.rules import Gamble, Rules

_MOST_BARS = 12
_LARGEST_IN_RANGES = 1000
# Below this many rolls a bar, the chi-squared test is not to be trusted.
_LEAST_EXPECTED = 5


class HistogramBar(NamedTuple):
    """One bar of a histogram: how often a face or a range of faces came up, and should have."""

    name: str
    rolled: int
    expected: float


@dataclass
class Luck:
    """A player's dice and chance outcomes. `faces` are counted by the number of sides."""

    faces: defaultdict[int, Counter[int]] = field(default_factory=lambda: defaultdict(Counter))
    gambles: list[Gamble] = field(default_factory=list)

    @property
    def won(self) -> int:
        return sum(gamble.won for gamble in self.gambles)

    @property
    def expected(self) -> float:
        return sum(gamble.chance for gamble in self.gambles)

    def luckier_than(self) -> float:
        """Return the share of games with these chances that go worse, counting ties as half."""
        won, spread = self.won, math.sqrt(sum(g.chance * (1 - g.chance) for g in self.gambles))
        if spread > 5:
            return (1 + math.erf((won - self.expected) / spread / math.sqrt(2))) / 2
        chances = [1.0] + [0.0] * won
        for _, chance, _ in self.gambles:
            chances = [
                same * (1 - chance) + fewer * chance
                for same, fewer in zip(chances, [0.0, *chances], strict=False)
            ]
        return sum(chances[:won]) + chances[won] / 2


def luck_of(rules: Rules[Any, Any], steps: Sequence[Step], viewer: str | None) -> dict[str, Luck]:
    """Return each player's luck. Under "" are all the dice of the game, whoever rolled them."""
    luck = {id_: Luck() for id_ in ("", *(seat.id for seat in rules.scenario.seats))}
    for step in steps:
        for roll in step.rolls:
            luck[""].faces[roll.sides][roll.face] += 1
        for event, sides in _with_sides(rules, step):
            if event.player and event.player in luck and event.is_seen_by(viewer):
                luck[event.player].faces[sides].update(event.faces)
        for event in step.events:
            for gamble in rules.gambles(event) if event.is_seen_by(viewer) else ():
                if gamble.player and gamble.player in luck and 0 < gamble.chance < 1:
                    luck[gamble.player].gambles.append(gamble)
    return luck


def _with_sides(rules: Rules[Any, Any], step: Step) -> Iterator[tuple[Event, int]]:
    """Yield each event that shows dice, with their number of sides.

    A roll that may be reported only because of how it fell is left out: it would skew the count.
    """
    shown = [event for event in step.events if event.faces]
    faces = sorted(face for event in shown for face in event.faces)
    is_whole = faces == sorted(roll.face for roll in step.rolls)
    sizes = {roll.sides for roll in step.rolls}
    for event in shown:
        sides = event.figures.get("sides", min(sizes) if len(sizes) == 1 else 0)
        if (
            max(event.faces) <= sides
            and min(event.faces) > 0
            and (is_whole or rules.gambles(event))
        ):
            yield event, sides


def is_shown_by_last_digit(sides: int) -> bool:
    return sides > _LARGEST_IN_RANGES and sides % 10 == 0


def histogram_of(sides: int, faces: Counter[int]) -> list[HistogramBar]:
    """Return a histogram with a bar for each face, or ten bars for a die of many sides."""
    rolls = faces.total()
    if is_shown_by_last_digit(sides):
        digits = Counter(face % 10 for face in faces.elements())
        return [HistogramBar(str(digit), digits[digit], rolls / 10) for digit in range(10)]
    count = sides if sides <= _MOST_BARS else 10
    bars = []
    for number in range(count):
        low, high = number * sides // count + 1, (number + 1) * sides // count
        rolled = sum(times for face, times in faces.items() if low <= face <= high)
        name = str(high) if low == high else f"{low}–{high}"
        bars.append(HistogramBar(name, rolled, rolls * (high - low + 1) / sides))
    return bars


def chi_squared_p_value(bars: Sequence[HistogramBar]) -> float | None:
    """Return how often fair dice fall at least this unevenly, or None for too few rolls."""
    if len(bars) < 2 or min(bar.expected for bar in bars) < _LEAST_EXPECTED:
        return None
    half = sum((bar.rolled - bar.expected) ** 2 / bar.expected for bar in bars) / 2
    if not half:
        return 1.0
    # The tail of the chi-squared distribution, which for whole degrees of freedom is a finite sum.
    freedom = len(bars) - 1
    tail = math.erfc(math.sqrt(half)) if freedom % 2 else 0.0
    for twice in range(freedom % 2, freedom - 1, 2):
        tail += math.exp(twice / 2 * math.log(half) - half - math.lgamma(twice / 2 + 1))
    return tail
