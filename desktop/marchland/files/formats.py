"""The kinds of file, and what each holds."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from marchland.engine.dice import EarlierSeed
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.engine.interface.mail import Packet
from marchland.engine.interface.map_position import Position
from marchland.engine.scenario import Scenario
from marchland.mapping.model import Map
from marchland.record_types import TitledRecord
from marchland.rulesets import rulesets

FORMAT_PREFIX = "marchland-"
KINDS = ("map", "scenario", "game", "packet")

Content: TypeAlias = Map | Scenario | Game | Packet


class SavedDice(Struct, frozen=True, kw_only=True):
    seed: int
    rolled: Annotated[int, Meta(ge=0)]
    real: bool = False
    earlier: tuple[EarlierSeed, ...] = ()


class SavedGame(TitledRecord, frozen=True, kw_only=True):
    """The keys of a game file. `state` is read later, by the type that its ruleset declares."""

    dice: SavedDice
    drafts: dict[str, Any] = {}
    state: Any
    scenario: Scenario
    history: tuple[Step, ...]


def kind_of(content: Content) -> str:
    if isinstance(content, Game):
        return "game"
    if isinstance(content, Packet):
        return "packet"
    return "map" if isinstance(content, Map) else "scenario"


def scenario_of(content: Content) -> Scenario:
    if isinstance(content, Game):
        return content.scenario
    if isinstance(content, Packet):
        return content.setting
    return Scenario(map=content) if isinstance(content, Map) else content


def map_alone(content: Content) -> Map:
    """Return the map without its players. One that has no title takes the scenario's."""
    scenario = scenario_of(content)
    return replace(scenario.map, name=scenario.map.name or scenario.name)


def position_of(content: Content) -> Position:
    """Return what an onlooker sees on the map, or for a packet its player."""
    if isinstance(content, Packet):
        return rulesets()[content.setting.ruleset].rules(content.setting).position(content.view)
    if isinstance(content, Game):
        return content.rules.position(content.view(None))
    if isinstance(content, Scenario) and content.ruleset:
        return rulesets()[content.ruleset].opening_position(content)
    return Position()


def house_rule_host_of(content: Content) -> HouseRuleHost | None:
    """Return the view of `position_of` as house rules read it, if this is a game or a packet."""
    if isinstance(content, Packet):
        rules = rulesets()[content.setting.ruleset].rules(content.setting)
        return rules.house_rule_host(content.view)
    return content.rules.house_rule_host(content.view(None)) if isinstance(content, Game) else None
