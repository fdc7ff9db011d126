"""Set up for me, for any ruleset: the players, the usual house rules and a start."""

from collections.abc import Sequence

from msgspec.structs import replace

from marchland.engine.house_rules.edits import with_rules_converted
from marchland.engine.house_rules.suggestions import with_suggested_rules
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.player_edits import add_player, without_starts
from marchland.engine.scenario import Player, Scenario

_LAND_FOR_EACH_PLAYER = 6
_USUAL_PLAYERS = 4
_SHIPPED_AUTHOR = "Marchland"


def convert_scenario(scenario: Scenario, ruleset: Ruleset) -> Scenario:
    """Return a bare map, or another ruleset's scenario, under this one. Players keep their land."""
    map_ = scenario.map
    converted = replace(
        scenario,
        name=scenario.name or map_.name,
        author=scenario.author or ("" if map_.author == _SHIPPED_AUTHOR else map_.author),
        ruleset=ruleset.id,
        options={},
        tables=ruleset.default_tables(),
        players=tuple(convert_player(it, ruleset) for it in scenario.seats[: ruleset.seats[-1]]),
    )
    return with_rules_converted(converted, ruleset, scenario)


def convert_player(player: Player, ruleset: Ruleset) -> Player:
    """Return the player without what only its present ruleset understands."""
    bot = player.bot if player.bot in ruleset.bots else ""
    return replace(player, forces={}, nation="", money=0, bot=bot)


def ready_to_deal(scenario: Scenario, ruleset: Ruleset, seats: int = 0) -> Scenario:
    """Add players up to `seats`, or if there are too few, and turn on the rules that suit the map."""
    land = sum(region.kind == "land" for region in scenario.map.regions)
    suitable = 0 if scenario.players else min(_USUAL_PLAYERS, land // _LAND_FOR_EACH_PLAYER)
    while len(scenario.seats) < max(ruleset.seats[0], seats or suitable):
        scenario = add_player(scenario)
    return with_suggested_rules(scenario, ruleset.house_rules)


class DealtStarts:
    """Which players Set up for me gave a homeland, so that Make it fair may move those alone."""

    def __init__(self, before: Scenario, after: Scenario, *, afresh: bool = False) -> None:
        bare = without_starts(after).by_id
        earlier = bare if afresh else bare | before.by_id
        self._starts = {
            player.id: (player, earlier[player.id].money)
            for player in after.players
            if not (earlier[player.id].owned or earlier[player.id].forces)
        }

    def other_starts(self, scenario: Scenario, ruleset: Ruleset) -> Sequence[Scenario]:
        """Return the scenario with other homelands for those whose start is still as it was dealt."""
        bare, undealt = without_starts(scenario).by_id, scenario
        for id_, (dealt, savings) in self._starts.items():
            if id_ in bare and _start_of(scenario.by_id[id_]) == _start_of(dealt):
                undealt = undealt.with_player(replace(bare[id_], money=savings))
        others = () if undealt is scenario else ruleset.setups(undealt)
        return [other for other in others if other != scenario]


def _start_of(player: Player) -> tuple[object, ...]:
    return player.headquarters, player.owned, player.forces, player.money
