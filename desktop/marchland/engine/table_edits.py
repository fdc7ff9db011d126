"""Gives a scenario new tables, and keeps its players and their units in step with them."""

from collections.abc import Mapping

from msgspec.structs import replace

from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.player_edits import remove_unit_type
from marchland.engine.scenario import Player, Scenario, Tables


def with_tables(ruleset: Ruleset, scenario: Scenario, tables: Tables) -> Scenario:
    """Return the scenario with new tables.

    A player follows its nation's new name and colour, unless it was given its own. A unit whose
    type is gone, or now stands elsewhere, leaves the map.
    """
    edited = replace(scenario, tables=tables)
    old, new = ({it.id: it for it in ruleset.nations(one)} for one in (scenario, edited))

    def follow(player: Player) -> Player:
        before, after = old.get(player.nation), new.get(player.nation)
        if not (before and after):
            return player if after or not (old or new) else replace(player, nation="")
        return replace(
            player,
            name=after.name if player.name == before.name else player.name,
            colour=after.colour or player.colour
            if player.colour == before.colour
            else player.colour,
        )

    kept = {(piece.id, piece.stands_on) for piece in ruleset.pieces(edited)}
    for piece in ruleset.pieces(scenario):
        if (piece.id, piece.stands_on) not in kept:
            edited = remove_unit_type(edited, piece.id)
    return replace(edited, players=tuple(map(follow, edited.players)))


def with_switches(ruleset: Ruleset, scenario: Scenario, wanted: Mapping[str, bool]) -> Scenario:
    """Return the scenario with its ruleset's `table_switches` set as wanted, by key."""
    for option, is_on, turn in ruleset.table_switches:
        if option.key in wanted and wanted[option.key] != is_on(scenario.tables):
            scenario = with_tables(ruleset, scenario, turn(scenario.tables, wanted[option.key]))
    return scenario
