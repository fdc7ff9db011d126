"""What a ruleset provides in order to take house rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from marchland.engine.events import Event
from marchland.engine.house_rule_model import SiteRule, TerrainRule
from marchland.engine.scenario import Scenario
from marchland.mapping.model import SiteKind
from marchland.text import join_words

# The parts of house rules that a ruleset can take one by one.
Feature = Literal[
    "teams",
    "zone_bonuses",
    "terrain.defence",
    "terrain.stops",
    "terrain.steps",
    "terrain.closed_to",
    "sites.defence",
    "sites.builds",
    "sites.launches",
    "sites.pays",
    "neutral_forces",
    "victory",
    "events",
    "events.money",
    "events.regions",
    "events.forces",
    "events.neutral_forces",
    "events.links",
]


class Measure(Struct, frozen=True):
    """A figure of a player that a condition can ask for, by `test`. A team's figures are added up.

    `phrase` follows “has”, as in “an income of {n}”.
    """

    test: str
    phrase: str


def _units_by_id(scenario: Scenario, units: Mapping[str, int]) -> str:
    return join_words([f"{count} {unit}" if count else unit for unit, count in units.items()])


class HouseRuleSupport(Struct, frozen=True, kw_only=True):
    """The house rules that a game takes, and what each means in its terms.

    `meanings` has a phrase for each feature that it takes, such as “adds {n} to defence”. `{n}` is
    the rule's value, and `{s}` an “s” unless that is 1. `usual_terrain` and `usual_sites` are what
    Set up for me turns on for the words and sites that a map has. `describe_units` words counts by
    unit id, such as “2 tanks”; a count of 0 stands for the kind, such as “tanks”. A feature in
    `scales` counts in larger units in this game: its `{n}` is the rule's value times the scale.
    """

    meanings: Mapping[Feature, str] = {}
    scales: Mapping[Feature, int] = {}
    measures: Sequence[Measure] = ()
    usual_terrain: Mapping[str, TerrainRule] = {}
    usual_sites: Mapping[SiteKind, SiteRule] = {}
    describe_units: Callable[[Scenario, Mapping[str, int]], str] = _units_by_id

    def takes(self, feature: Feature) -> bool:
        return feature in self.meanings

    def phrase(self, feature: Feature, value: object = "") -> str:
        """Return the meaning of a feature with its value filled in."""
        if feature in self.scales and isinstance(value, int):
            value *= self.scales[feature]
        return fill_phrase(self.meanings[feature], value)


def fill_phrase(phrase: str, value: object) -> str:
    """Return a phrase with `{n}` and `{s}` filled in."""
    text = f"{value:,}" if isinstance(value, int) else str(value)
    return phrase.replace("{s}", "" if value == 1 else "s").replace("{n}", text)


class HouseRuleHost(ABC):
    """One state of a game, as victories and events read and change it.

    The state has a field `house: HouseRuleState | None = None`, which the house rules keep. A game
    overrides the changes that it lists in its `meanings`. None of them may raise or pass a limit.
    """

    def __init__(self, state: Any) -> None:
        self.state = state

    @abstractmethod
    def round(self) -> int:
        """Return the number of the present round."""

    @abstractmethod
    def survivors(self) -> Sequence[str]:
        """Return the players who are still in the game, in turn order."""

    @abstractmethod
    def holders(self) -> Mapping[str, str]:
        """Return the player who holds each land region that is held."""

    def measure(self, test: str, player: str) -> int:
        """Return a survivor's figure for one of the game's `measures`."""
        raise NotImplementedError

    def add_money(self, player: str, amount: int) -> int:
        """Give a survivor money, or take it. Return how much really changed hands."""
        raise NotImplementedError

    def hand_over(self, region: str, player: str) -> Sequence[Event] | None:
        """Give a land region to a survivor. Return what follows from it, or None if it is refused."""
        raise NotImplementedError

    def add_forces(
        self, region: str, player: str, units: Mapping[str, int]
    ) -> tuple[Mapping[str, int], Sequence[Event]]:
        """Add units, or with negative counts remove them. With no `player` they are neutral.

        Return the counts that really changed, and the events that follow, such as a capture.
        """
        raise NotImplementedError
