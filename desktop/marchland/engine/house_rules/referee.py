"""`HouseRuleReferee`, through which a game's rules apply a scenario's house rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from marchland.engine.dice import Dice
from marchland.engine.events import Event, Result
from marchland.engine.house_rule_model import Condition, HouseRuleState, ScenarioEvent, Victory
from marchland.engine.house_rules.condition_tests import ConditionTester, Count
from marchland.engine.house_rules.event_effects import apply_event
from marchland.engine.house_rules.region_effects import RegionEffects
from marchland.engine.house_rules.text import HouseRuleText
from marchland.engine.interface.house_rules import HouseRuleHost, HouseRuleSupport
from marchland.engine.scenario import Scenario
from marchland.mapping.model import Link

_SCENARIOS_KEPT = 16


class ConditionProgress(NamedTuple):
    """How a side stands with one condition. `streak` is the round ends in a row at which it held."""

    condition: Condition
    counted: Count
    holds: bool
    streak: int


class VictoryProgress(NamedTuple):
    """How the side of `player` stands with one way to win.

    `rounds_left` counts the round ends until it wins if nothing changes, this round's included.
    It is None if something is still to be gained.
    """

    victory: Victory
    player: str
    conditions: Sequence[ConditionProgress]
    rounds_left: int | None


class HouseRuleReferee:
    """The house rules of one scenario, which need not have passed its check.

    A game reads `teams` and `effects` where its rules need them. It calls `begin_round` at the start
    of every round, the first too, and `end_round` at the end, before any ending by a round limit.
    """

    def __init__(self, scenario: Scenario, support: HouseRuleSupport) -> None:
        self.scenario, self.support = scenario, support
        self.effects = RegionEffects(scenario)
        self.tester = ConditionTester(scenario, support)
        self.teams = self.tester.teams
        self.text = HouseRuleText(scenario, support)
        rules = scenario.house_rules
        self.victories = rules.victory if support.takes("victory") else ()
        self.events = rules.events if support.takes("events") else ()
        self._relinked: dict[object, Scenario] = {}

    def begin_round(self, host: HouseRuleHost, dice: Dice) -> list[Event]:
        """Play the events that are due, each at most once, and return what they did."""
        log: list[Event] = []
        for number, event in enumerate(self.events, 1):
            if len({self.teams.side(it) for it in host.survivors()}) < 2:
                break
            if not event.repeats and number in _memory(host).happened:
                continue
            players = [
                player
                for player in self._candidates(host, event)
                if all(self._is_met(host, f"events {number}", player, event))
            ]
            if not players:
                continue
            faces: tuple[int, ...] = ()
            if event.chance < 100:
                # The purpose must not give away what may happen.
                faces = (dice.roll(100, f"An event happens on {event.chance} or less"),)
                if faces[0] > event.chance:
                    continue
            memory = host.state.house = _memory(host)
            if number not in memory.happened:
                memory.happened.append(number)
            log += apply_event(host, event, players, self.text, faces)
        return log

    def end_round(self, host: HouseRuleHost) -> Result | None:
        """Count the rounds for which conditions have held, and return the first victory that holds.

        Sides that reach the same victory together share it. The game itself must then end.
        """
        self._count_streaks(host)
        for number, victory in enumerate(self.victories, 1):
            winners = [
                player
                for player in self._candidates(host, victory)
                if victory.when and all(self._is_met(host, f"victory {number}", player, victory))
            ]
            if winners:
                return Result(self.teams.with_team_mates(winners), self.text.reason(victory))
        return None

    def progress(self, host: HouseRuleHost) -> list[VictoryProgress]:
        """Return how each side that is still in the game stands with each of its ways to win."""
        found = []
        for number, victory in enumerate(self.victories, 1):
            sides = {self.teams.side(it): it for it in self._candidates(host, victory)[::-1]}
            for player in reversed(sides.values()):
                parts = [
                    ConditionProgress(
                        condition,
                        self.tester.count(host, condition, self.tester.subject(condition, player)),
                        self.tester.holds_now(host, condition, player),
                        _memory(host).streaks.get(self._key(f"victory {number}", place, player), 0),
                    )
                    for place, condition in enumerate(victory.when, 1)
                ]
                found.append(VictoryProgress(victory, player, parts, _rounds_left(parts)))
        return found

    def scenario_now(self, memory: HouseRuleState | None) -> Scenario:
        """Return the scenario on the map as events have connected it.

        The same connections give the same object, so a game can cache what it derives from it.
        """
        if not (memory and (memory.opened or memory.closed)):
            return self.scenario
        key = tuple(memory.opened), tuple(memory.closed)
        if key not in self._relinked:
            if len(self._relinked) >= _SCENARIOS_KEPT:
                del self._relinked[next(iter(self._relinked))]
            self._relinked[key] = self._relink(memory)
        return self._relinked[key]

    def _relink(self, memory: HouseRuleState) -> Scenario:
        map_ = self.scenario.map
        opened, closed = (
            {frozenset(it) for it in pairs} for pairs in (memory.opened, memory.closed)
        )
        was_blocked = set(map(frozenset, map_.blocked))
        links = (
            *(link for link in map_.links if frozenset(link.between) not in closed),
            *(Link(between=pair) for pair in memory.opened if frozenset(pair) not in was_blocked),
        )
        blocked = (*(it for it in map_.blocked if frozenset(it) not in opened), *memory.closed)
        return replace(self.scenario, map=replace(map_, links=links, blocked=blocked))

    def why_impossible(self, memory: HouseRuleState | None) -> str:
        """Return why this part of a state from a file cannot occur; empty if it can."""
        if not memory:
            return ""
        regions = self.scenario.map.by_id
        for first, second in (*memory.opened, *memory.closed):
            if first == second or first not in regions or second not in regions:
                return "An event has opened or closed a way between unknown regions."
        if any(not 1 <= number <= len(self.events) for number in memory.happened):
            return "It names an event that the scenario lacks."
        return (
            "A count of rounds is negative." if min(memory.streaks.values(), default=0) < 0 else ""
        )

    def _candidates(self, host: HouseRuleHost, rule: Victory | ScenarioEvent) -> list[str]:
        alive = host.survivors()
        return [it for it in (self.teams.named(*rule.for_) if rule.for_ else alive) if it in alive]

    def _key(self, rule_name: str, place: int, player: str) -> str:
        return f"{rule_name}.{place} {self.teams.side(player)[0]}"

    def _is_met(
        self, host: HouseRuleHost, rule_name: str, player: str, rule: Victory | ScenarioEvent
    ) -> Iterator[bool]:
        streaks = _memory(host).streaks
        for place, condition in enumerate(rule.when, 1):
            has_lasted = streaks.get(self._key(rule_name, place, player), 0) >= condition.rounds
            yield has_lasted and self.tester.holds_now(host, condition, player)

    def _count_streaks(self, host: HouseRuleHost) -> None:
        memory, streaks = _memory(host), {}
        for (group, number, _, place), rule, condition in self.scenario.house_rules.conditions():
            for player in self._candidates(host, rule) if condition.rounds else ():
                if self.tester.holds_now(host, condition, player):
                    key = self._key(f"{group} {int(number) + 1}", int(place) + 1, player)
                    streaks[key] = min(condition.rounds, memory.streaks.get(key, 0) + 1)
        if streaks != memory.streaks:
            memory.streaks, host.state.house = streaks, memory


def _memory(host: HouseRuleHost) -> HouseRuleState:
    memory: HouseRuleState | None = host.state.house
    return memory or HouseRuleState()


def _rounds_left(parts: Sequence[ConditionProgress]) -> int | None:
    waits, deadlines = [1], []
    for condition, (have, need), holds, streak in parts:
        lasting = max(1, condition.rounds)
        if condition.test == "round" and not condition.unless:
            waits.append(need - have + lasting)
        elif not holds:
            return None
        else:
            waits.append(lasting - streak)
            deadlines += [need - have] if condition.test == "round" else []
    left = max(waits)
    return left if parts and all(left <= deadline for deadline in deadlines) else None
