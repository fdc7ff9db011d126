"""A seat's handicap, which is in its starting squares. Cash hardly changes who wins."""

from msgspec.structs import replace

from marchland.engine.interface.ruleset import Handicap
from marchland.engine.scenario import Scenario
from marchland.rulesets.world_war_x.tables import MOST_OF_A_KIND, PLAIN_NATION, Tables
from marchland.text import unique_id


def handicap(scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
    """Change the player's nation. One that is shared is copied first, so nobody else is changed."""
    tables: Tables = scenario.tables
    player = scenario.by_id[player_id]
    old = tables.by_id.get(player.nation, PLAIN_NATION)
    if not 0 <= old.territories + steps <= MOST_OF_A_KIND:
        return None
    new = replace(old, territories=old.territories + steps)
    if old is PLAIN_NATION or sum(other.nation == old.id for other in scenario.players) > 1:
        new = replace(new, id=unique_id(player.id, tables.by_id), name=player.title)
    nations = tuple((tables.by_id | {new.id: new}).values())
    seated = scenario.with_player(replace(player, nation=new.id))
    text = f"{player.title}: starting squares {old.territories + 1} → {new.territories + 1}"
    return Handicap(text, replace(seated, tables=replace(tables, nations=nations)))
