"""A small Great War played straight on its rules, with any die fixed by its purpose."""

import msgspec
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.scenario import Scenario
from marchland.rulesets import rulesets
from marchland.rulesets.great_war.actions import Sheet
from marchland.rulesets.great_war.rules.board import Board, treaty_key
from marchland.rulesets.great_war.rules.turns.month_dice import MonthDice
from marchland.rulesets.great_war.rules.turns.sequence import resolve_month_with
from marchland.rulesets.great_war.state import Treaty, War
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from tests.builders import grid_map, seat

GREAT_WAR = rulesets()["great-war"]
ARMY = {"infantry": 6, "cavalry": 2, "artillery": 2}


def scenario_of(map_, *players, options=None, **tables):
    """`tables` as in a file. There are no random events unless `options` says."""
    return Scenario(
        ruleset="great-war",
        options={"events": "none"} | (options or {}),
        players=players,
        tables=msgspec.convert(tables, Tables),
        map=map_,
    )


def three_powers(options=None, forces=None, nations=None, **tables):
    """Red and blue share a border, green is an island, and the minors are tiny and the landlocked far.

    Each power has an industry of 60 and 40 million people, and is mobilised, with a general.
    """
    map_ = grid_map(
        "r1 r2 b2 b1 ~east g1 g2",
        "~west ~bay tiny ~gulf ~deep ~deep2 ~deep3",
        ". . . . . . .",
        "far . . . . . .",
        **dict.fromkeys(("r1", "r2", "b1", "b2", "g1", "g2"), 10),
    )
    powers = {"red": "r", "blue": "b", "green": "g"}
    players = [
        *(
            seat(id_, f"{z}1", {f"{z}2": ARMY}, homeland=(f"{z}1", f"{z}2"))
            for id_, z in powers.items()
        ),
        seat("tiny", "tiny", {"tiny": {"infantry": 2}}, minor=True),
        seat("far", "far", minor=True),
    ]
    players = [replace(it, forces=(forces or {}).get(it.id, it.forces)) for it in players]
    data = {
        id_: {"morale": 30, "mobilised": True, "leaders": [{"name": f"General {id_.title()}"}]}
        for id_ in powers
    }
    for id_, more in (nations or {}).items():
        data[id_] = data.get(id_, {}) | more
    return scenario_of(map_, *players, options=options, nations=data, **tables)


class FixedDice:
    """Gives a face, or a list of faces in turn, to every purpose that starts with its key."""

    def __init__(self, faces, seed):
        self.faces = {key: list(it) if isinstance(it, list) else it for key, it in faces.items()}
        self.others = MonthDice(SeededDice(seed))

    def roll(self, sides=6, purpose=""):
        for key, face in self.faces.items():
            if purpose.startswith(key) and face:
                return min(sides, face.pop(0) if isinstance(face, list) else face)
        return self.others.roll(sides, purpose)


class SmallGame:
    def __init__(self, scenario=None, seed=0, **changes):
        self.scenario, self.seed = scenario or three_powers(**changes), seed
        assert [it for it in GREAT_WAR.check(self.scenario) if it.severity == "error"] == []
        self.rules = GREAT_WAR.rules(self.scenario)
        self.static = self.rules.static
        self.state, self.events = self.rules.start(SeededDice(seed))

    def __getitem__(self, nation):
        return self.state.nations[nation]

    @property
    def board(self):
        return Board(self.static, self.state)

    def view(self, nation):
        return self.rules.view(self.state, nation)

    def draft(self, nation, *orders):
        return SheetDraft(self.static, self.view(nation), nation, orders)

    def refusal(self, nation, *orders):
        """Why the sheet's first bad order is refused; empty if none is."""
        return next((line.refusal for line in self.draft(nation, *orders).refused), "")

    def play(self, dice=None, rulings=None, **orders):
        """Resolve a month, as in `play(red=[Mobilise()], dice={"veto": 1})`."""
        for nation, given in orders.items():
            assert self.refusal(nation, *given) == ""
            self.state.sheets[nation] = Sheet.of(self.state.month, given)
        month_dice = FixedDice(dice or {}, f"{self.seed} {self.state.month}")
        self.month = resolve_month_with(self.static, self.state, month_dice, rulings)
        self.state, self.events = self.month.state, self.month.events
        assert self.rules.why_impossible(self.state) == ""
        return self

    def wait(self, months, dice=None):
        for _ in range(months):
            self.play(dice)
        return self

    def books(self, nation, key):
        """Last month's entry for `reason/item`."""
        return self.month.books[nation][key]

    def mood(self, nation, reason):
        """What a cause did to morale last month."""
        records = (it for it in self.events if (it.kind, it.player) == ("desk.morale", nation))
        return sum(it.figures.get(reason, 0) for it in records) / 100

    def read_by(self, nation):
        """All that a nation, or with None the public, could read of last month."""
        return "\n".join(f"{it.text} {it.detail}" for it in self.events if it.is_seen_by(nation))

    def at_war(self, attacker, defender):
        """Since before the game, so that nobody's morale has moved."""
        self.state.wars.setdefault(attacker, {})[defender] = War(0)
        return self

    def sign(self, kind, first, second, **terms):
        self.state.treaties[treaty_key(kind, first, second)] = Treaty(
            kind, (first, second), **terms
        )
        return self

    def units(self, nation, zone):
        return self.board.units(nation, zone)
