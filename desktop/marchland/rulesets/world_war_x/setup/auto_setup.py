"""Set up for me: a nation for each player, an empty map, and the house rules that end a game."""

import math

from msgspec.structs import replace

from marchland.engine.house_rules.teams import Teams
from marchland.engine.player_edits import is_unedited, with_nation_name, without_starts
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.palette import COLOURS, unused_colour
from marchland.problems import EditError
from marchland.rulesets.world_war_x.options import ROUND_LIMIT
from marchland.rulesets.world_war_x.rules.game_start import neutral_armies, starting_sides
from marchland.rulesets.world_war_x.rules.pieces import claimed_squares
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.rulesets.world_war_x.setup.scenario_check import why_crowded, why_unplayable
from marchland.rulesets.world_war_x.tables import Tables

# Six nations on a hundred squares play 30 rounds.
_ROUNDS_FOR_ROOM = 7.3
_FEWEST_ROUNDS, _MOST_ROUNDS = 8, 50


def propose(scenario: Scenario) -> Scenario:
    """Deal nations and house rules. Nobody is given land, since players choose their own squares."""
    players = tuple(replace(player, minor=False) for player in without_starts(scenario).players)
    return _set_up(replace(scenario, players=players), keeps_choices=False)


def complete(scenario: Scenario) -> Scenario:
    """Supply the nations and the options that nobody has chosen."""
    return _set_up(scenario, keeps_choices=True)


def _set_up(scenario: Scenario, *, keeps_choices: bool) -> Scenario:
    static = StaticData(scenario)
    land, count = static.land, len(scenario.players)
    if not count:
        raise EditError("Add some players first.")
    landless = sum(not claimed_squares(player) for player in scenario.players)
    neutral = neutral_armies(scenario, static)
    free = len(set(land.coast).difference(neutral, *map(claimed_squares, scenario.players)))
    if reason := why_unplayable(land) or why_crowded(land, landless, free):
        raise EditError(reason)
    size = len(land.mainland)
    rounds = round(_ROUNDS_FOR_ROOM * math.sqrt(size / count))
    house_rules = {
        "round_limit": max(min(rounds, _MOST_ROUNDS), _FEWEST_ROUNDS, _rounds_needed(scenario)),
        "settle_camps": True,
        "stop_to_attack": True,
        "even_nations": True,
    }
    tables: Tables = scenario.tables
    if not keeps_choices or tables.move_die == Tables().move_die:
        # On a tiny map a high roll would have no path at all.
        tables = replace(tables, move_die=min(tables.move_die, max(2, size - 1)))
    options = scenario.options | house_rules | (scenario.options if keeps_choices else {})
    kept = {
        it.id: it.nation for it in scenario.players if keeps_choices and it.nation in tables.by_id
    }
    return _with_nations(replace(scenario, tables=tables, options=options), kept, free - landless)


def _rounds_needed(scenario: Scenario) -> int:
    """Return the shortest round limit that leaves time for each of the scenario's ways to win."""
    waits = (
        condition.amount + max(0, condition.rounds - 1)
        if condition.test == "round"
        else condition.rounds + _FEWEST_ROUNDS
        for victory in scenario.house_rules.victory
        for condition in victory.when
    )
    return min(max(waits, default=0), ROUND_LIMIT.maximum)


def _with_nations(scenario: Scenario, kept: dict[str, str], spare_coast: int) -> Scenario:
    """Deal a nation to each player not in `kept`: the one that it chose, if that can play.

    A base draws raids and extra troops outweigh any head start, so such nations are dealt late.
    """
    tables: Tables = scenario.tables
    nations = tables.by_id
    on_offer = [
        n.id for n in sorted(tables.nations, key=lambda n: (bool(n.ally), n.troops, n.bases))
    ]
    wishes = {player.id: player.nation for player in scenario.players if player.id not in kept}
    chosen, teams = dict(kept), Teams(scenario)

    def squares_wanted(player: str, nation: str) -> int:
        """Besides the first, and those that it has been given."""
        return max(
            0, nations[nation].territories - len(claimed_squares(scenario.by_id[player])[1:])
        )

    def fits(player: str, nation: str) -> bool:
        trial = chosen | {player: nation}
        seats = tuple(replace(seat, nation=trial.get(seat.id, "")) for seat in scenario.players)
        seated = replace(scenario, players=seats)
        # A nation's ally must not join two teams into one side.
        allies = [
            it for other, it in chosen.items() if not teams or teams.are_friends(player, other)
        ]
        return (
            nation not in chosen.values()
            and nations[nation].ally in ("", *allies)
            and sum(squares_wanted(*it) for it in trial.items()) <= spare_coast
            and len(set(starting_sides(seated, StaticData(seated)).values())) >= min(2, len(seats))
        )

    for nation in on_offer:
        chosen |= next(({p: nation} for p in wishes if wishes[p] == nation and fits(p, nation)), {})
    for player in [player for player in wishes if player not in chosen]:
        chosen |= next(({player: nation} for nation in on_offer if fits(player, nation)), {})
    seats = [_as_nation(seat, chosen.get(seat.id, ""), tables) for seat in scenario.players]
    return replace(scenario, players=_with_distinct_colours(seats))


def _with_distinct_colours(players: list[Player]) -> tuple[Player, ...]:
    """Give another colour to each unedited player whose colour a nation has taken."""
    names = {colour: name for name, colour in COLOURS.items()}
    for index, player in enumerate(players):
        others = [other.colour for other in players if other is not player]
        if player.colour in others and is_unedited(player):
            colour = unused_colour(others)
            name = names[colour] if player.name in COLOURS else player.name
            players[index] = replace(player, colour=colour, name=name)
    return tuple(players)


def _as_nation(player: Player, nation_id: str, tables: Tables) -> Player:
    """Return the player as this nation. A name that somebody typed stays, with its colour."""
    nation, old = tables.by_id.get(nation_id), tables.by_id.get(player.nation)
    if old and nation and nation is not old and player.name == old.name:
        player = replace(player, name=nation.title, colour=nation.colour or player.colour)
    elif nation and nation is not old:
        player = with_nation_name(player, nation.title, nation.colour or "")
    return replace(player, nation=nation_id)
