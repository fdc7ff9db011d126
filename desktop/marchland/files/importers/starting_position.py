"""Seats the players that a file names on the imported map, with their land and teams."""

from collections.abc import Mapping, Sequence

from marchland.engine.scenario import Player, Scenario
from marchland.files.importers.feature_collector import tidy_name
from marchland.files.importers.field_mapping import number_duplicates
from marchland.files.importers.source import SourcePlayer
from marchland.mapping.graph import graph_of, steps_from
from marchland.mapping.model import Map
from marchland.mapping.palette import unused_colour
from marchland.problems import EditError
from marchland.rulesets import rulesets
from marchland.text import pluralise, slug


def starting_position(
    map_: Map, players: Sequence[SourcePlayer], owners: Mapping[str, str], report: list[str]
) -> Scenario:
    """Return a scenario with those of the players who own land, or a bare map if under two do.

    `owners` has a player's name by region. Only a scenario with a game can hold players, so it gets
    the first that seats them all, and that game's starting units.
    """
    lands: dict[str, list[str]] = {player.name: [] for player in players}
    for region in map_.regions:
        if region.kind == "land" and owners.get(region.id) in lands:
            lands[owners[region.id]].append(region.id)
    seated = [player for player in {it.name: it for it in players}.values() if lands[player.name]]
    if len(seated) < 2:
        return Scenario(map=map_)
    games = list(rulesets().values())
    game = next((it for it in games if len(seated) in it.seats), None) or max(
        games, key=lambda it: it.seats[-1]
    )
    if extra := len(seated[game.seats[-1] :]):
        report.append(f"Left out {pluralise(extra, 'player')}, since no game seats so many.")
        del seated[game.seats[-1] :]
    names = number_duplicates(
        [tidy_name(it.name.replace("_", " ")) or "Player" for it in seated], " "
    )
    teams = [tidy_name(it.team.replace("_", " ")) for it in seated]
    # A team of one is none, and one of all would leave nobody to fight.
    teams = [team if 1 < teams.count(team) < len(teams) else "" for team in teams]
    # House rules name players and teams alike, so no player may have a team's name as its id.
    taken = list(dict.fromkeys(filter(None, teams)))
    ids = number_duplicates([*taken, *(slug(name, "player") for name in names)], "-")[len(taken) :]
    made: list[Player] = []
    for player, id_, name, team in zip(seated, ids, names, teams, strict=True):
        land, used = lands[player.name], [it.colour for it in made]
        homeland = _homeland(map_, land)
        made.append(
            Player(
                id=id_,
                name=name,
                colour=player.colour
                if player.colour and player.colour not in used
                else unused_colour(used),
                team=team,
                headquarters=homeland[0],
                homeland=tuple(homeland),
                regions=tuple(region for region in land if region not in homeland),
            )
        )
    scenario = Scenario(
        name=map_.name, ruleset=game.id, tables=game.default_tables(), players=tuple(made), map=map_
    )
    report.append(
        f"Seated {pluralise(len(made), 'player')} with their land, for {game.name}. Another game"
        " keeps as many as it has seats for."
    )
    try:
        return game.complete_setup(scenario)
    except EditError as error:
        report.append(f"They have no units. {error}")
        return scenario


def _homeland(map_: Map, land: list[str]) -> list[str]:
    """Return the capital, or else the richest region, and then the own land that it reaches."""
    capitals = {site.region for site in map_.sites if site.kind == "capital"}
    seat = max(land, key=lambda region: (region in capitals, map_.by_id[region].points))
    overland, own = graph_of(map_, "land"), set(land)
    return list(steps_from({it: [n for n in overland[it] if n in own] for it in land}, [seat]))
