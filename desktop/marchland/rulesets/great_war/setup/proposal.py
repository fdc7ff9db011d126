"""Set up for me: equal nations, each with a claim on the next, and minors to court or conquer."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import graph_of, steps_from
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.rulesets.great_war.catalogue import Catalogue
from marchland.rulesets.great_war.data.nations import Condition, Goal, NationData
from marchland.rulesets.great_war.data.tables import Tables
from marchland.rulesets.great_war.ground import read_ground
from marchland.rulesets.great_war.names import references
from marchland.rulesets.great_war.setup import forces
from marchland.rulesets.great_war.setup.budget import levelled
from marchland.rulesets.great_war.setup.partition import Lands, Partition, homeland_size
from marchland.words import listed, unused

# What a homeland yields where the map has points but no factories, people or deposits.
_INDUSTRY, _PEOPLE, _MINERALS, _OIL = 40, 40, 26, 5
_PEOPLE_FOR_A_FACTORY = 4
_CLAIMED_ZONES = 2
_MONTHS = 36
_MOST_GARRISONS = 8
_MINOR_COLOURS = ("#a39a86", "#8fa08c", "#8f9bab", "#ab9390", "#a394ab", "#b0a878")
_BRIEFING = (
    "The powers are evenly matched, and each has a quarrel with a neighbour. Half of every army is "
    "still in reserve. The small states between can be won by diplomacy or by force. "
    "Whoever has the most victory points at the end wins."
)


def propose(scenario: Scenario) -> Scenario:
    seats, map_ = scenario.seats, scenario.map
    if not seats:
        raise EditError("Add some players first.")
    tables = _scaled(scenario.tables, map_, homeland_size(map_, len(seats)))
    catalogue = Catalogue(tables)
    if not forces.garrison(catalogue, 1):
        raise EditError("The unit table needs infantry that can be raised without research.")
    ground = read_ground(replace(scenario, tables=tables, players=()), catalogue.terrain)
    worth = {
        zone: 0.1 + it.industry + it.population / _PEOPLE_FOR_A_FACTORY
        for zone, it in ground.items()
    }
    partition = Partition(map_, worth, len(seats))
    homes = partition.homelands()
    minors = list(_minors(scenario, partition.minors(homes), catalogue))
    industry = sum(ground[zone].industry for home in homes for zone in home) / len(homes)
    scale = min(4, max(0.5, industry / _INDUSTRY))

    players: list[Player] = []
    nations = {}
    for number, (seat, home) in enumerate(zip(seats, homes, strict=True)):
        following = (number + 1) % len(seats)
        posts, sea = _posts(map_, home), _home_water(map_, home, players)
        fleet = forces.navy(catalogue, scale)
        players.append(
            replace(
                seat,
                headquarters=home[0],
                homeland=tuple(home),
                regions=(),
                forces=forces.spread(forces.army(catalogue, scale), posts)
                | ({sea: fleet} if sea and fleet else {}),
                money=0,
            )
        )
        rival = seats[following] if following != number else None
        claim = _claim(map_, home, homes[following]) if rival else ()
        nations[seat.id] = NationData(
            briefing=_briefing(map_, rival, claim),
            morale=45,
            effectiveness=2,
            infrastructure=round(20 * scale),
            research=2,
            enemies=(rival.id,) if rival else (),
            casus_belli=(rival.id,) if rival else (),
            goals=_goals(map_, claim, len(home), minors),
            leaders=forces.leaders(number, posts, sea if fleet else ""),
        )
    everyone = (*players, *minors)
    proposal = replace(
        scenario,
        briefing=_BRIEFING,
        options={"months": _MONTHS} | scenario.options,
        players=everyone,
        tables=_for_nations(tables, nations, {player.id for player in everyone}),
    )
    return levelled(proposal)


def _scaled(tables: Tables, map_: Map, zones: int) -> Tables:
    """So that a homeland is a great power, whatever the map's size and its scale of points."""
    land = [region for region in map_.regions if region.kind == "land"]
    usual_points = sum(region.points for region in land) / len(land) or 1
    # Industry is counted in whole numbers, so a usual zone must have at least one.
    share = max(1 / zones, 1 / _INDUSTRY) / usual_points

    def rate(total: int) -> float:
        return min(1000, float(f"{total * share:.3g}"))

    geography = replace(
        tables.geography,
        industry_per_point=rate(_INDUSTRY),
        population_per_point=rate(_PEOPLE),
        minerals_per_point=rate(_MINERALS),
        oil_per_point=rate(_OIL),
    )
    return replace(tables, geography=geography)


def _for_nations(tables: Tables, nations: dict[str, NationData], ids: set[str]) -> Tables:
    """Without the treaties, wars and goals of the nations that were there before."""
    goals = tuple(
        goal
        for goal in tables.common_goals
        if all(it.id in ids for it in references(goal) if it.what == "nation")
    )
    return replace(tables, nations=nations, treaties=(), wars=(), common_goals=goals)


def _minors(scenario: Scenario, lands: Lands, catalogue: Catalogue) -> Iterator[Player]:
    """Each is named after its capital."""
    ids, names = {seat.id for seat in scenario.seats}, {seat.title for seat in scenario.seats}
    for number, land in enumerate(lands):
        id_, name = unused(land[0], ids), unused(scenario.map.title_of(land[0]), names, " ")
        ids.add(id_)
        names.add(name)
        yield Player(
            id=id_,
            name=name,
            colour=_MINOR_COLOURS[number % len(_MINOR_COLOURS)],
            minor=True,
            headquarters=land[0],
            homeland=tuple(land),
            forces=forces.spread(forces.garrison(catalogue, min(len(land), _MOST_GARRISONS)), land),
        )


def _posts(map_: Map, home: Sequence[str]) -> list[str]:
    """The zones on the frontier, and then the capital."""
    overland, own = graph_of(map_, "land"), set(home)
    return [*(zone for zone in home[1:] if not own.issuperset(overland[zone])), home[0]]


def _home_water(map_: Map, home: Sequence[str], others: Sequence[Player]) -> str:
    """The sea nearest to the capital, if possible one in which no other fleet lies."""
    seas = [it for zone in home for it in map_.neighbours[zone] if map_.by_id[it].kind == "sea"]
    return min(seas, key=lambda sea: any(sea in other.forces for other in others), default="")


def _claim(map_: Map, home: Sequence[str], theirs: Sequence[str]) -> tuple[str, ...]:
    """The rival's nearest zones, and his capital only if he has nothing else."""
    steps = steps_from(graph_of(map_, "land", "sea"), home) | steps_from(
        graph_of(map_, "land"), home
    )
    return tuple(sorted(theirs[1:] or theirs, key=steps.__getitem__)[:_CLAIMED_ZONES])


def _briefing(map_: Map, rival: Player | None, claim: Sequence[str]) -> str:
    if not rival:
        return ""
    return (
        f"Your people have never accepted that {rival.title} holds {_titles(map_, claim)}, and "
        "would follow you into a war over it. Another power thinks the same of your own borderland. "
        "Call up the reserves before you strike, and find a friend among the small states."
    )


def _goals(
    map_: Map, claim: tuple[str, ...], zones: int, minors: Sequence[Player]
) -> tuple[Goal, ...]:
    more = max(1, round(zones / 2))
    wanted: Mapping[str, tuple[str, int, Condition | None]] = {
        "claim": (
            f"Take {_titles(map_, claim)}.",
            25,
            Condition(test="holds", zones=claim) if claim else None,
        ),
        "expand": (
            f"Gain {more} {'zone' if more == 1 else 'zones'}.",
            15,
            Condition(test="gained-zones", amount=more),
        ),
        "client": (
            "Bring a minor nation under your control.",
            10,
            Condition(test="controls", nations=tuple(it.id for it in minors)) if minors else None,
        ),
    }
    return tuple(
        Goal(id=id_, text=text, points=points, needs=(need,))
        for id_, (text, points, need) in wanted.items()
        if need
    )


def _titles(map_: Map, zones: Sequence[str]) -> str:
    return listed([map_.title_of(zone) for zone in zones])
