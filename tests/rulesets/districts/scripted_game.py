"""Small games of Districts, with each post number given by the test."""

import pytest
from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice
from marchland.engine.scenario import Player, Scenario
from marchland.engine.state_diff import to_plain
from marchland.problems import IllegalActionError
from marchland.rulesets import rulesets
from marchland.rulesets.districts.actions import Accept, Attack, Offer, Pass
from marchland.rulesets.districts.tables import Tables
from tests.builders import grid_map

DISTRICTS = rulesets()["districts"]
ROWS = ("s1 s2 g1 g2 t1 t2", "s3 s4 g3 g4 t3 t4")
_NATIONS = {"s": "sweden", "g": "germany", "t": "turkey"}


def scenario_of(rows=ROWS, *, points=None, reserves=None, tables=None, **options):
    """Sweden (attack 5), Germany (6) and Turkey (9) own the land that begins with their letters.

    A district has 4 points and reserve 4 unless the test says otherwise.
    """
    map_ = grid_map(*rows)
    regions = tuple(
        replace(
            region,
            points=(points or {}).get(region.id, 4),
            numbers={"reserve": (reserves or {}).get(region.id, 4)},
        )
        if region.kind == "land"
        else region
        for region in map_.regions
    )
    players = tuple(
        Player(id=id_, name=id_.title(), nation=id_, regions=held)
        for letter, id_ in _NATIONS.items()
        if (held := tuple(r.id for r in regions if r.id[0] == letter and r.kind == "land"))
    )
    return Scenario(
        name="Strip",
        ruleset="districts",
        options=options,
        players=players,
        tables=tables or Tables(),
        map=replace(map_, regions=regions),
    )


def number(blow, crit=0):
    """A post number for rounds 1 to 9."""
    return 123_456_000 + 100 * crit + 10 * blow


class ScriptedGame:
    def __init__(self, scenario=None, **fields):
        self.rules = DISTRICTS.rules(scenario or scenario_of(**fields))
        self.state, self.events = self.rules.start(ScriptedDice(()))

    @property
    def board(self):
        return self.rules.board(self.state)

    @property
    def kinds(self):
        return [event.kind for event in self.events]

    def play(self, action, *numbers):
        dice = ScriptedDice(numbers)
        self.events = self.rules.apply(self.state, self.state.player, action, dice)
        assert not dice.faces, "a scripted number was not drawn"
        assert self.rules.why_impossible(self.state) == ""
        return self.events

    def hit(self, district, blow, crit=0):
        return self.play(Attack(district), number(blow, crit))

    def skip_to(self, player, round_=0):
        """Everybody passes until that player is to move, in that round or a later one."""
        while self.state.player != player or self.state.round < round_:
            self.play(Pass())

    def make_peace(self, other):
        """The player to move asks, and `other` accepts and is then to move."""
        asker = self.state.player
        self.play(Offer(other))
        self.skip_to(other)
        self.play(Accept(asker))

    def refusal(self, action):
        before = to_plain(self.state)
        with pytest.raises(IllegalActionError) as refused:
            self.rules.apply(self.state, self.state.player, action, ScriptedDice([11]))
        assert to_plain(self.state) == before
        return str(refused.value)
