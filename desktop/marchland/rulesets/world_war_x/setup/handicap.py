"""A seat's handicap, which is its nation's extra troops in attack.

Between bots, cash and starting squares hardly change who wins, and troops in defence decide it alone.
"""

from msgspec.structs import replace

from marchland.engine.interface.ruleset import Handicap
from marchland.engine.scenario import Scenario
from marchland.rulesets.world_war_x.tables import PLAIN_NATION, Tables
from marchland.text import unique_id

# With more, an attack can hardly fail.
_MOST_PIPS = 6


def handicap(scenario: Scenario, player_id: str, steps: int) -> Handicap | None:
    """Change the player's nation. One that is shared is copied first, so nobody else is changed."""
    tables: Tables = scenario.tables
    player = scenario.by_id[player_id]
    old = tables.by_id.get(player.nation, PLAIN_NATION)
    new = replace(old, handicap=old.handicap + steps * tables.losses_per_pip)
    if not 0 <= new.handicap <= _MOST_PIPS * tables.losses_per_pip:
        return None
    if old is PLAIN_NATION or sum(other.nation == old.id for other in scenario.players) > 1:
        new = replace(new, id=unique_id(player.id, tables.by_id), name=player.title)
    nations = tuple((tables.by_id | {new.id: new}).values())
    seated = scenario.with_player(replace(player, nation=new.id))
    text = f"{player.title}: extra troops in attack {old.attack_troops:,} → {new.attack_troops:,}"
    if not scenario.options.get("even_nations"):
        text += ", with the nations evened out"
    options = scenario.options | {"even_nations": True}
    return Handicap(text, replace(seated, options=options, tables=replace(tables, nations=nations)))
