"""World War X played straight on its rules, with each die given by the test."""

import pytest

from marchland.engine.dice import ScriptedDice
from marchland.engine.house_rule_model import HouseRules
from marchland.engine.scenario import Player, Scenario
from marchland.engine.state_diff import to_plain
from marchland.problems import IllegalActionError
from marchland.rulesets import rulesets
from marchland.rulesets.world_war_x.actions import EndTurn, Fight, Move, RollToMove
from marchland.rulesets.world_war_x.rules import movement
from marchland.rulesets.world_war_x.state import Square
from marchland.rulesets.world_war_x.tables import Tables
from tests.builders import grid_map

WWX = rulesets()["world-war-x"]
GRID_MAP = grid_map(*(" ".join(f"{column}{row}" for column in "abcde") for row in range(1, 6)))
# Musters of 12,000 against 2,000 and the reverse, and the blows that end those wars.
WIN, LOSE = (6, 6, 1, 1, 6), (1, 1, 6, 6, 1, 6)


def nation(id_, *regions, **fields):
    """A player who is the written nation of that id, if there is one."""
    fields.setdefault("nation", id_ if id_ in Tables().by_id else "")
    return Player(id=id_, name=id_.title(), regions=regions, **fields)


def scenario_of(*players, map_=GRID_MAP, tables=None, house_rules=None, **options):
    """By default Red in one corner and Blue in the opposite one, in that order."""
    return Scenario(
        ruleset=WWX.id,
        options={"turn_order": "seats", **options},
        players=players or (nation("red", "a1"), nation("blue", "e5")),
        tables=tables or Tables(),
        house_rules=house_rules or HouseRules(),
        map=map_,
    )


class ScriptedGame:
    def __init__(self, *players, dice=(), **settings):
        self.scenario = scenario_of(*players, **settings)
        self.rules = WWX.rules(self.scenario)
        self.state, self.events = self.rules.start(ScriptedDice(dice))
        self.board = self.rules.board(self.state)

    def draw(self, region, owner, *, conquered=False, base=False):
        self.state.squares[region] = Square(owner, conquered, base)
        return self

    def at(self, region):
        """`RED` for a conquered square, `red` for a camp, as on paper."""
        square = self.state.squares.get(region)
        return "" if not square else square.owner.upper() if square.conquered else square.owner

    def cash(self, player):
        return self.board.cash(player)

    @property
    def actor(self):
        return self.rules.to_act(self.state)[0]

    def play(self, action, *faces):
        dice = ScriptedDice(faces)
        self.events = self.rules.apply(self.state, self.actor, action, dice)
        assert not dice.faces, "a scripted die was not rolled"
        assert self.rules.why_impossible(self.state) == ""
        return self

    def goals(self, roll):
        return set(movement.routes(self.board, self.state.player, roll))

    def go(self, roll, region):
        return self.play(RollToMove(), roll).play(Move(region))

    def attack(self, region, *faces):
        return self.go(1, region).play(Fight(), *faces)

    def stand(self, player):
        """Let the player buy or use an item now, as if it had just moved."""
        self.state.player, self.state.phase = player, "act"
        return self

    def pass_turn(self, player):
        return self.stand(player).play(EndTurn())

    def refusal(self, action):
        before = to_plain(self.state)
        with pytest.raises(IllegalActionError) as refused:
            self.play(action)
        assert to_plain(self.state) == before
        return str(refused.value)
