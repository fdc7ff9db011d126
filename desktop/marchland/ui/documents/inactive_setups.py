"""The setups of the rulesets that a document had before its present one."""

from collections.abc import Mapping

from msgspec.structs import replace

from marchland.engine.auto_setup import convert_player
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.house_rules.edits import with_rules_converted
from marchland.engine.player_edits import occupied_regions, release_regions
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.edits.result import Edit, Successors
from marchland.mapping.model import Map
from marchland.problems import errors_in
from marchland.rulesets import rulesets

# By ruleset, the one that was left last at the end. Each is on the document's present map.
InactiveSetups = Mapping[str, Scenario]


def update_setups(
    setups: InactiveSetups, before: Scenario, after: Scenario, successors: Successors
) -> InactiveSetups:
    """Return the inactive setups after an edit: on its map, and without the players it removed."""
    removed = [it for it in before.by_id if it not in after.by_id]
    if after.ruleset != before.ruleset:
        setups = {id_: it for id_, it in setups.items() if id_ != after.ruleset}
        setups, removed = {**setups, before.ruleset: before} if before.ruleset else setups, []
    followed = {}
    for id_, setup in setups.items():
        for player in filter(setup.by_id.__contains__, removed):
            setup = rulesets()[id_].without_player(setup, player)
        followed[id_] = setup if setup.map is after.map else _on_map(setup, after.map, successors)
    return followed


def _on_map(setup: Scenario, map_: Map, successors: Successors) -> Scenario:
    old, new = setup.map.by_id, map_.by_id
    gone: Successors = {id_: () for id_ in old if id_ not in new}
    unfit = {
        id_ for id_ in occupied_regions(setup) if id_ in new and new[id_].kind != old[id_].kind
    }
    return release_regions(setup, unfit).after(Edit(map_, {**gone, **successors}))


def restore_setup(setup: Scenario, current: Scenario) -> Scenario:
    """Return an inactive setup with the texts, the players' names and the new players of `current`.

    One that has no teams, or no house rules, gets those too.
    """
    ruleset = rulesets()[setup.ruleset]
    nations = {it.id: it.name for it in rulesets()[current.ruleset].nations(current)}
    free = release_regions(current, occupied_regions(setup)).by_id
    is_unfinished = bool(errors_in(ruleset.check(setup)))

    takes_teams = ruleset.house_rules.takes("teams") and not any(it.team for it in setup.players)

    def updated(player: Player) -> Player:
        if not (now := free.get(player.id)):
            return player
        # A nation's name and colour belong to the game that has the nation.
        if nations.get(now.nation) != now.name:
            player = replace(player, name=now.name, colour=now.colour)
        player = replace(player, flag=now.flag or player.flag)
        if now.bot in ("", *ruleset.bots) and not (now.minor or player.minor):
            player = replace(player, bot=now.bot)
        if takes_teams:
            player = replace(player, team=now.team)
        if is_unfinished and not player.owned:
            land = {field: getattr(now, field) for field in ("headquarters", "homeland", "regions")}
            player = replace(player, **land)
        return player

    room = max(0, ruleset.seats[-1] - len(setup.seats))
    added = [
        convert_player(free[it.id], rulesets()[setup.ruleset])
        for it in current.seats
        if it.id not in setup.by_id
    ]
    texts = {
        field: getattr(current, field) for field in ("name", "author", "description", "license")
    }
    restored = replace(setup, players=(*map(updated, setup.players), *added[:room]), **texts)
    takes_rules = ruleset.house_rules.meanings and setup.house_rules == HouseRules()
    return with_rules_converted(restored, ruleset, current if takes_rules else setup)
