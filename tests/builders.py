"""Small maps, scenarios and games for tests."""

import msgspec
import pytest
import shapely
from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice
from marchland.engine.game import Game, bot_random
from marchland.engine.random_bot import RandomBot
from marchland.engine.scenario import Player, Scenario
from marchland.engine.state_diff import to_plain
from marchland.files.storage import save
from marchland.geometry.shapes import canonical
from marchland.lab.playout import Playout
from marchland.mapping.model import Map, Region
from marchland.problems import IllegalActionError
from marchland.rulesets import rulesets
from marchland.rulesets.sc.actions import Buy, EndTurn, Move
from marchland.rulesets.sc.tables import WRITTEN_UNITS, Tables

SC = rulesets()["sc"]

THREE_FIELDS = """\
format: marchland-map
version: 1
name: Three fields
regions:
  - id: west
    name: West Bank
    kind: land            # default land
    points: 3             # default 0
    zones: [north]        # a zone that is only named is created
    shape: POLYGON ((0 0, 100 0, 100 200, 0 200, 0 0))    # WKT; x right, y down; grid of 0.01
  - {id: NO, name: Norway, points: 1, shape: "POLYGON ((100 0, 200 0, 200 100, 100 100, 100 0))"}
  - {id: bay, kind: sea, shape: [[100, 100], [200, 100], [200, 200], [100, 200]]}   # read, never written
"""

TWO_BANKS = """\
format: marchland-scenario
version: 1
name: Two banks
ruleset: sc
options: {turn_order: seats}
players:
  - id: red
    colour: "#cf4f32"
    headquarters: west
    forces:
      west: {infantry: 1, tank: 2}
  - id: blue
    headquarters: east
    forces:
      east: {infantry: 2}
map:
  regions:
    - {id: west, points: 3, shape: "POLYGON ((0 0, 100 0, 100 100, 0 100, 0 0))"}
    - {id: east, points: 3, shape: "POLYGON ((100 0, 200 0, 200 100, 100 100, 100 0))"}
    - {id: sound, kind: sea, shape: "POLYGON ((0 100, 200 100, 200 200, 0 200, 0 100))"}
"""


def grid_map(*rows, **points):
    """Squares of 100 named by the words of `rows`.

    `~id` is sea, `#id` is impassable and `.` is nothing. Land gives 1 point unless `points` says.
    """
    regions = []
    for y, row in enumerate(rows):
        for x, word in enumerate(row.split()):
            if word == ".":
                continue
            kind, id_ = {"~": "sea", "#": "impassable"}.get(word[0], "land"), word.lstrip("~#")
            square = canonical(shapely.box(100 * x, 100 * y, 100 * x + 100, 100 * y + 100))
            worth = points.get(id_, int(kind == "land"))
            regions.append(Region(id=id_, kind=kind, points=worth, shape=square))
    return Map(name="Grid", regions=tuple(regions))


def seat(id_, headquarters, forces=None, **fields):
    fields.setdefault("homeland", (headquarters,) if headquarters else ())
    return Player(
        id=id_, name=id_.title(), headquarters=headquarters, forces=forces or {}, **fields
    )


def sc_scenario(map_, *players, units=WRITTEN_UNITS, **options):
    """The players go in the order given unless `turn_order` says otherwise."""
    return Scenario(
        ruleset="sc",
        options={"turn_order": "seats", **options},
        players=players,
        tables=Tables(units=tuple(units)),
        map=map_,
    )


def proposed(ruleset=SC, players=3, map_=None):
    """A playable scenario of any ruleset, by default on a small map with coasts and an island."""
    map_ = map_ or grid_map("a b c ~n1 i", "d e f ~n2 ~n3", "~s1 ~s2 g h j", a=3, e=2, i=4, j=3)
    seats = [Player(id=name) for name in ("red", "blue", "green", "grey")[:players]]
    blank = Scenario(name="Coasts", ruleset=ruleset.id, tables=ruleset.default_tables(), map=map_)
    return ruleset.propose(replace(blank, players=tuple(seats)))


def coasts():
    """A fixed three-player SC scenario in which armies and fleets soon meet."""
    army, fleet = {"infantry": 2, "tank": 2}, {"battleship": 1, "transport": 1}
    scenario = sc_scenario(
        grid_map("a b c ~n1 i", "d e f ~n2 ~n3", "~s1 ~s2 g h j", a=3, d=2, i=4, j=3),
        seat("red", "d", {"d": army, "s1": fleet}),
        seat("blue", "i", {"i": army, "n1": fleet}),
        seat("green", "j", {"j": army, "n3": fleet}),
        turn_order="drawn",
    )
    return replace(scenario, name="Coasts")


def play_out(scenario, bots, seed, max_rounds, save_as=None):
    playout = Playout(scenario, bots, seed)
    outcome = playout.play(max_rounds, recorded=bool(save_as))
    if save_as:
        save(playout.game, save_as)
    return outcome


def play_at_random(game, steps):
    """Play on for `steps` actions or to the end. The same game always goes the same way."""
    bot, goal = RandomBot(game.rules), len(game.history) + steps
    while game.to_act and len(game.history) < goal:
        player = game.to_act[0]
        random = bot_random(game.dice.seed, len(game.history))
        game.play(player, bot.plan(game.view(player), player, random)[0])
    return game


def random_game(steps, seed=1):
    return play_at_random(Game.start(SC, coasts(), seed), steps)


class ScriptedScGame:
    """An SC game played straight on its rules, with each die given by the test."""

    def __init__(self, scenario, dice=()):
        self.rules = SC.rules(scenario)
        self.state, self.events = self.rules.start(ScriptedDice(dice))

    @property
    def board(self):
        return self.rules.board(self.state)

    def ids(self, region, kind=None, player=None):
        """Unit numbers in a region; those of whoever is to act unless `player` says."""
        units = self.state.units
        own = self.board.own(region, player or self.state.player)
        return tuple(number for number in own if kind in (None, units[number].type))

    def stack(self, region):
        """`{"red tank": 2}`."""
        names = [f"{u.owner} {u.type}" for u in self.state.units.values() if u.region == region]
        return {name: names.count(name) for name in names}

    def play(self, action, *faces):
        dice = ScriptedDice(faces)
        self.events = self.rules.apply(self.state, self.state.player, action, dice)
        assert not dice.faces, "a scripted die was not rolled"
        assert self.rules.why_impossible(self.state) == ""
        return self.events

    def going(self, origin, *path, kind=None, count=None):
        return Move(self.ids(origin, kind)[:count], path)

    def move(self, origin, *path, kind=None, count=None):
        return self.play(self.going(origin, *path, kind=kind, count=count))

    def refusal(self, action, player=None):
        """Why the action is refused, having checked that the refusal changed nothing."""
        before = to_plain(self.state)
        with pytest.raises(IllegalActionError) as refused:
            self.rules.apply(self.state, player or self.state.player, action, ScriptedDice([1] * 9))
        assert to_plain(self.state) == before
        return str(refused.value)

    def skip_to(self, player, phase="move"):
        """Pass turns and buy nothing until that player's next turn of that phase."""
        while True:
            self.play(Buy() if self.state.phase == "buy" else EndTurn())
            if (self.state.player, self.state.phase) == (player, phase):
                return

    def copy(self):
        other = ScriptedScGame.__new__(ScriptedScGame)
        other.rules = self.rules
        other.state = msgspec.convert(to_plain(self.state), SC.state_type, str_keys=True)
        return other
