"""What the games of a simulation add up to, so far."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from marchland.engine.house_rules.teams import Teams
from marchland.lab.playout import Outcome
from marchland.lab.region_activity import RegionActivity
from marchland.lab.results.win_shares import WinShare
from marchland.lab.simulation import Simulation, Summary, summarise
from marchland.rulesets import rulesets

Sums = defaultdict[str, float]
_SELDOM = 0.1


class RegionFigures(NamedTuple):
    """Means over the games: each player's share of the rounds, and rounds with fighting.

    `visited` is the share of games in which anybody stood there, passed through or took it.
    """

    held: dict[str, float]
    fights: float
    visited: float

    @property
    def holder(self) -> str:
        """Whoever holds it longest; nobody if it is hardly ever owned."""
        is_owned = sum(self.held.values()) >= _SELDOM
        return max(self.held, key=self.held.__getitem__) if is_owned else ""


class Tally:
    """Running totals of outcomes, added in the games' order. Shares count failed games too."""

    def __init__(self, simulation: Simulation, outcomes: Iterable[Outcome] = ()) -> None:
        self.simulation = simulation
        scenario = simulation.scenario
        self.teams = Teams(scenario, rulesets()[scenario.ruleset].house_rules)
        # The players of each side, by its team's name or its only player's id.
        self.sides = {self.teams.team_of(it[0]) or it[0]: it for it in self.teams.sides}
        self.outcomes: list[Outcome] = []
        self.endings: Counter[str] = Counter()
        self._ending_labels = Counter({"Won": 0, "Never ended": 0})
        # The games that somebody won.
        self.decided = 0
        self._wins: Sums = defaultdict(float)
        self._side_wins: Sums = defaultdict(float)
        self._bot_wins: Sums = defaultdict(float)
        self._place_wins: defaultdict[int, float] = defaultdict(float)
        self._orders: set[tuple[str, ...]] = set()
        self.games_with_activity = 0
        self._held: defaultdict[str, Sums] = defaultdict(lambda: defaultdict(float))
        self._fights: Counter[str] = Counter()
        self._visits: Counter[str] = Counter()
        # By (title, player), the sum in each round, and the sum of the ends that came before it.
        self._measures: dict[tuple[str, str], tuple[list[float], list[float]]] = {}
        for outcome in outcomes:
            self.add(outcome)

    @property
    def games(self) -> int:
        return len(self.outcomes)

    def add(self, outcome: Outcome) -> None:
        bots = self.simulation.bots_of(self.simulation.first + self.games)
        self.outcomes.append(outcome._replace(activity=None))
        self.endings[outcome.ending] += 1
        self._ending_labels[outcome.ending_label] += 1
        winners = [id_ for id_ in outcome.result.winners if id_ in bots] if outcome.result else []
        self.decided += bool(winners)
        sides = [id_ for id_, side in self.sides.items() if not set(side).isdisjoint(winners)]
        for id_ in sides:
            self._side_wins[id_] += 1 / len(sides)
        for winner in winners:
            self._wins[winner] += 1 / len(winners)
            self._bot_wins[bots[winner]] += 1 / len(winners)
            if winner in outcome.order:
                self._place_wins[outcome.order.index(winner)] += 1 / len(winners)
        if outcome.order:
            self._orders.add(outcome.order)
        if outcome.activity:
            self._add_activity(outcome.activity)

    def _add_activity(self, activity: RegionActivity) -> None:
        self.games_with_activity += 1
        looks = len(activity.measures)
        for (region, player), count in activity.held.items():
            self._held[region][player] += count / looks
        self._fights.update(region for region, _ in activity.fights)
        self._visits.update(activity.visited)
        for title in activity.measures[0]:
            for seat in self.simulation.bots:
                sums, ends = self._measures.setdefault((title, seat), ([], []))
                for column in (sums, ends):
                    column.extend([0] * (looks - len(column)))
                values = [look.get(title, {}).get(seat, 0) for look in activity.measures]
                for at, value in enumerate(values):
                    sums[at] += value
                ends[looks - 1] += values[-1]

    def summary(self) -> Summary:
        return summarise(self.simulation.scenario, self.outcomes)

    @property
    def side_noun(self) -> str:
        """What sentences call a side."""
        return "side" if self.teams else "seat"

    def _even(self, parts: int) -> float:
        return self.decided / (self.games or 1) / parts

    def _even_for_seat(self, seat: str) -> float:
        return self._even(len(self.sides) * len(self.teams.side(seat)))

    def by_side(self) -> list[WinShare]:
        """Return the wins of each team and of each player without one. Fairness is judged by these."""
        even, name = self._even(len(self.sides)), self.teams.side_name
        return [
            WinShare(id_, name(side[0]), self._side_wins.get(id_, 0), self.games, even)
            for id_, side in self.sides.items()
        ]

    def by_seat(self) -> list[WinShare]:
        """Return each player's wins, with a team's split among its players."""
        return [
            WinShare(
                it.id, it.title, self._wins.get(it.id, 0), self.games, self._even_for_seat(it.id)
            )
            for it in self.simulation.scenario.seats
        ]

    def by_bot(self) -> list[WinShare]:
        """Return each bot's wins in all of its seats together."""
        bots, evens = self.simulation.bots, defaultdict[str, float](float)
        for seat, bot in bots.items():
            is_moving = self.simulation.rotates
            evens[bot] += self._even(len(bots)) if is_moving else self._even_for_seat(seat)
        return [
            WinShare(bot, bot, self._bot_wins.get(bot, 0), self.games, even)
            for bot, even in evens.items()
        ]

    def by_place(self) -> list[WinShare]:
        """Return the wins by place in the turn order; none if the players act at once."""
        seats = len(self.simulation.bots)
        even = self._even(seats)
        return [
            WinShare(str(at + 1), _ordinal(at + 1), self._place_wins.get(at, 0), self.games, even)
            for at in range(seats if self._orders else 0)
        ]

    def by_ending(self) -> dict[str, int]:
        """Count the games by how they ended. Draws and failures are named only if there are any."""
        return dict(self._ending_labels)

    @property
    def is_order_drawn(self) -> bool:
        return len({order[0] for order in self._orders}) > 1

    def lengths(self) -> list[int]:
        """Return the rounds of the finished games, shortest first."""
        return sorted(outcome.rounds for outcome in self.outcomes if outcome.result)

    def failures(self) -> list[tuple[int, Outcome]]:
        """Return the failed games, numbered from 1."""
        numbered = enumerate(self.outcomes, self.simulation.first + 1)
        return [(number, outcome) for number, outcome in numbered if outcome.failure]

    def regions(self) -> dict[str, RegionFigures]:
        """Return figures for the regions in play, if activity was recorded. Unused seas are left out."""
        games, scenario = self.games_with_activity, self.simulation.scenario
        is_sailed = any(r.kind == "sea" and self._visits[r.id] for r in scenario.map.regions)
        kinds = ("land", "sea") if is_sailed else ("land",)
        return {
            region.id: RegionFigures(
                {
                    player.id: self._held[region.id][player.id] / games
                    for player in scenario.players
                    if player.id in self._held[region.id]
                },
                self._fights[region.id] / games,
                self._visits[region.id] / games,
            )
            for region in scenario.map.regions
            if games and region.kind in kinds
        }

    def mean_measures(self) -> dict[str, dict[str, list[float]]]:
        """Return the ruleset's measures by title and seat: the mean at the start and after each round.

        A game that is over counts as it ended, or only the long games would shape the late rounds.
        """
        means: dict[str, dict[str, list[float]]] = {}
        for (title, seat), (sums, ends) in self._measures.items():
            line, over = means.setdefault(title, {}).setdefault(seat, []), 0.0
            for running, ending in zip(sums, ends, strict=True):
                line.append((running + over) / self.games_with_activity)
                over += ending
        return means


def _ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 if number // 10 != 1 else 0, "th")
    return f"{number}{ending}"
