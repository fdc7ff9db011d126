"""Bot games under house rules: whether knowing them wins games, and how a siege goes.

python -m tests.benchmarks.sc_house_rules teams GAMES [FIRST_SEED]
python -m tests.benchmarks.sc_house_rules conquest GAMES [FIRST_SEED]
python -m tests.benchmarks.sc_house_rules siege GAMES [FIRST_SEED]
"""

import sys
from collections import Counter
from statistics import median

from msgspec import convert
from msgspec.structs import replace

from marchland.engine.house_rule_model import HouseRules
from marchland.engine.house_rules.region_effects import land_by_zone
from marchland.files.storage import load
from marchland.mapping.model import Site
from marchland.rulesets.sc.bots.steady import SteadyBot
from tests.benchmarks.sc_balance import play
from tests.builders import SC, sc_scenario, seat

TERRAIN = {
    "mountains": "switzerland austria czechia slovakia transylvania bosnia albania norway aragon",
    "hills": "bavaria burgundy scotland",
    "forest": "finland karelia belarus norrland",
}
SITES = {
    "capital": "berlin austria mazovia rome kyiv",
    "fort": "switzerland austria czechia",
    "factory": "rhineland lombardy silesia kharkiv",
    "shipyard": "hanover provence petersburg",
    "deposit": "wallachia norrland rostov leon",
}
FORTS = ["switzerland", "austria", "czechia"]
ARMY = {"infantry": 4, "tank": 2}


def europe(*players, **rules):
    """The map with terrain and sites under the usual rules, and a bonus of half a zone's size."""
    map_ = load("europe").content
    words = {region: word for word, regions in TERRAIN.items() for region in regions.split()}
    land = land_by_zone(map_)
    painted = replace(
        map_,
        regions=tuple(replace(it, terrain=words.get(it.id, "")) for it in map_.regions),
        zones=tuple(replace(it, bonus=(len(land[it.id]) + 1) // 2) for it in map_.zones),
        sites=tuple(
            Site(kind=kind, region=region, at=map_.by_id[region].anchor.point)
            for kind, regions in SITES.items()
            for region in regions.split()
        ),
    )
    house_rules = replace(
        convert(rules, HouseRules),
        terrain={word: SC.house_rules.usual_terrain[word] for word in TERRAIN},
        sites=dict(SC.house_rules.usual_sites),
    )
    return replace(sc_scenario(painted, *players, turn_order="drawn"), house_rules=house_rules)


def two_against_two(has_victory=True):
    starts = {"france": "paris", "sweden": "svealand", "russia": "moscow", "balkans": "serbia"}
    players = (
        seat(id_, home, {home: ARMY}, team="west" if number < 2 else "east")
        for number, (id_, home) in enumerate(starts.items())
    )
    capitals = {"test": "holds-sites", "sites": ["capital"], "amount": 4, "rounds": 3}
    return europe(*players, zone_bonuses=True, victory=[{"when": [capitals]}] * has_victory)


def siege():
    """Two allies must hold three mountain forts for eight rounds. Relief comes in round 6."""
    fort = {"infantry": 4}
    return europe(
        seat("france", "paris", {"paris": ARMY, "switzerland": fort}, team="allies"),
        seat("italy", "rome", {"rome": ARMY, "austria": fort, "czechia": fort}, team="allies"),
        seat("empire", "mazovia", {"mazovia": {"infantry": 4, "tank": 8}}),
        victory=[
            {"for": ["allies"], "when": [{"test": "holds", "regions": FORTS, "rounds": 8}]},
            {"for": ["empire"], "when": [{"test": "holds", "regions": FORTS, "amount": 1}]},
        ],
        events=[{"when": [{"test": "round", "amount": 6}], "for": ["france"], "text": "Relief arrives.",
                 "forces": {"burgundy": {"tank": 4}}}],
    )  # fmt: skip


class UnawareBot:
    """`steady`, planning without zones, sites, victories and the defence of terrain.

    It knows its team-mate, and where terrain stops it, without which its moves would be illegal.
    """

    def __init__(self, rules):
        scenario = rules.scenario
        terrain = {
            word: replace(it, defence=0) for word, it in scenario.house_rules.terrain.items()
        }
        self._rules = rules
        self._bot = SteadyBot(SC.rules(replace(scenario, house_rules=HouseRules(terrain=terrain))))

    def plan(self, view, player, random):
        board = self._rules.board(view)

        def is_excused(number, unit):
            """Whether the rules refuse it “fight all”, as it could hit nothing and has not moved."""
            is_pinned = unit.owner == player and board.enemies(unit.region, player)
            return is_pinned and not unit.steps and not board.could_hit(number)

        units = {
            n: replace(u, attacked=True) if is_excused(n, u) else u for n, u in view.units.items()
        }
        return self._bot.plan(replace(view, units=units, house=None), player, random)


def aware_against_unaware(scenario, games, first):
    """Each seed is played twice, with the teams swapped. An unfinished game is not a win."""
    rules = SC.rules(scenario)
    aware, unaware = SteadyBot(rules), UnawareBot(rules)
    wins, endings, rounds = Counter(), Counter(), []
    for game in range(games):
        team = ("west", "east")[game % 2]
        bots = {it.id: aware if it.team == team else unaware for it in scenario.players}
        end = play(rules, bots, first + game // 2)
        has_won = bool(end.result) and scenario.by_id[end.result.winners[0]].team == team
        wins[team] += has_won
        endings[
            "won" if has_won else "lost", end.result.reason if end.result else "Unfinished"
        ] += 1
        rounds.append(end.round)
    print(f"Won {wins.total()} of {games}: {dict(wins)}; median {median(rounds)} rounds")
    for (outcome, reason), count in sorted(endings.items()):
        print(f"{count:4} {outcome}: {reason}")


def play_siege(games, first):
    scenario = siege()
    rules = SC.rules(scenario)
    aware, unaware = SteadyBot(rules), UnawareBot(rules)
    for allies, empire in ((aware, aware), (unaware, aware), (aware, unaware)):
        bots = {it.id: allies if it.team else empire for it in scenario.players}
        ends = [play(rules, bots, first + game) for game in range(games)]
        held = sum(bool(end.result) and "france" in end.result.winners for end in ends)
        names = (type(bot).__name__ for bot in (allies, empire))
        print(f"{' besieged by '.join(names)}: the allies won {held} of {games}")


if __name__ == "__main__":
    what, games, first = sys.argv[1], int(sys.argv[2]), int((sys.argv[3:] or [0])[0])
    if what == "siege":
        play_siege(games, first)
    else:
        aware_against_unaware(
            two_against_two({"teams": True, "conquest": False}[what]), games, first
        )
