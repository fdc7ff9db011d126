"""Two powers at war on a broad front, with seas below them and a neutral island."""

import re

from msgspec.structs import replace

from marchland.engine.events import GAME_MASTER
from marchland.mapping.model import Zone
from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from tests.builders import grid_map, seat
from tests.rulesets.great_war.small_game import SmallGame, scenario_of

ROWS = (
    "r1 r2 r3 b3 b2 b1 ~north",
    "r4 r5 r6 b6 b5 b4 ~east",
    "~west ~bay tiny ~gulf ~sound ~reach ~cape",
    "~o1 ~o2 ~o3 ~o4 ~o5 ~o6 ~o7",
    "g1 g2 g3 . . . colony",
)
# Fair weather, no reaction, an orderly retreat, and the throw at which a line fires at 100%.
USUAL = {"weather": 1, "reaction": 20, "retreat": 1, "battle": 10}


def general(name, zone, **ratings):
    return {"name": name, "zone": zone} | ratings


def admiral(name, zone, **ratings):
    return general(name, zone, branch="navy", **ratings)


def infantry(count, **more):
    return {"infantry": count} | more


def front_map(**changes):
    """`changes` gives a region other fields, as in `b3={"terrain": "hills"}`."""
    map_ = grid_map(*ROWS, **{f"{side}{n}": 5 for side in "rbg" for n in range(1, 7)})
    regions = tuple(replace(it, **changes.get(it.id, {})) for it in map_.regions)
    zones = dict.fromkeys(zone for region in regions for zone in region.zones)
    return replace(map_, regions=regions, zones=tuple(Zone(id=it) for it in zones))


class TwoPowerWar(SmallGame):
    """Red's general stands in r3 unless `nations` gives it other leaders. Both have shells to spare."""

    def __init__(self, red=None, blue=None, green=None, *, map_=None, nations=None, **tables):
        def power(id_, forces, zones, **more):
            home = tuple(f"{id_[0]}{n}" for n in range(1, zones + 1))
            return seat(id_, home[0], forces, homeland=home, **more)

        players = (
            power("red", red, 6, regions=("colony",)),
            power("blue", blue, 6),
            power("green", green, 3),
            seat("tiny", "tiny", {"tiny": infantry(2)}, minor=True),
        )
        usual = {"morale": 30, "mobilised": True, "stock": {"ammo": 500, "money": 500}}
        data = {id_: dict(usual) for id_ in ("red", "blue", "green")}
        data["red"]["leaders"] = [general("Roth", "r3")]
        for id_, more in (nations or {}).items():
            data[id_] = data.get(id_, {}) | more
        tables.setdefault("wars", [{"attacker": "red", "defender": "blue"}])
        # Battles are checked to the figure, so leaders have just the ratings that they are given.
        tables["leadership"] = {"rating_spread": 0} | tables.get("leadership", {})
        options = tables.pop("options", None)
        super().__init__(
            scenario_of(map_ or front_map(), *players, options=options, nations=data, **tables)
        )

    def play(self, dice=None, rulings=None, **orders):
        dice = dice or {}
        return super().play(
            dice | {k: v for k, v in USUAL.items() if k not in dice}, rulings, **orders
        )

    def attack(self, dice=None, blue=(), **fields):
        """With all that red has in r3, on b3."""
        move = Move("r3", "b3", self.units("red", "r3"), **fields)
        return self.play(dice, red=[move], blue=list(blue))

    def units(self, nation, zone):
        stack = self[nation].forces.get(zone)
        return counts_by_type(stack.units) if stack else {}

    def holder(self, zone):
        return self.board.holder(zone)

    def desk(self):
        """The game master's account of last month's battles."""
        notes = (
            it for it in self.events if it.kind == "note.battle" and it.audience == (GAME_MASTER,)
        )
        return " ".join(it.detail for it in notes)

    def fire(self):
        """The attacker's and the defender's in the first round."""
        found = re.search(r"(?:Fire|hulls): ([\d.]+) against (\d+\.\d)", self.desk())
        return float(found[1]), float(found[2])
