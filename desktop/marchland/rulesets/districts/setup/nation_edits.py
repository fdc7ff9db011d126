"""Keeps the seats in step with the table of nations."""

from msgspec.structs import replace

from marchland.engine.scenario import Player, Scenario
from marchland.rulesets.districts.tables import Tables


def with_tables(scenario: Scenario, tables: Tables) -> Scenario:
    """Return the scenario with new tables.

    A player follows its nation's new name and colour, unless it was given its own.
    """
    old = {nation.id: nation for nation in scenario.tables.nations}
    new = {nation.id: nation for nation in tables.nations}

    def follow(player: Player) -> Player:
        before, after = old.get(player.nation), new.get(player.nation)
        if not (before and after):
            return player if after else replace(player, nation="")
        return replace(
            player,
            name=after.name if player.name == before.name else player.name,
            colour=after.colour if player.colour == before.colour else player.colour,
        )

    return replace(scenario, tables=tables, players=tuple(map(follow, scenario.players)))
