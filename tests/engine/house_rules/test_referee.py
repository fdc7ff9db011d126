import pytest

from marchland.engine.house_rules.bot_goals import victory_goals, zone_stakes
from marchland.engine.house_rules.rulebook import house_rule_sentences
from marchland.engine.house_rules.status import HouseRuleStatus
from tests.engine.house_rules.toy_game import ToyGame

ALLIES = {"blue": "allies", "green": "allies"}


def won_by(*when, who=(), teams=None):
    return ToyGame(teams, victory=[{"for": who, "when": when}])


@pytest.mark.parametrize(
    ("condition", "winners"),
    [
        ({"test": "holds", "regions": ["a", "b"]}, ("red",)),
        ({"test": "holds", "regions": ["a", "c"]}, None),
        ({"test": "holds", "regions": ["c", "d", "e"], "amount": 1}, ("blue",)),
        ({"test": "holds", "map_zones": ["north"]}, ("red",)),
        ({"test": "holds", "map_zones": ["north"], "regions": ["c"]}, None),
        ({"test": "holds", "regions": ["a"], "unless": True}, ("blue", "green")),
        ({"test": "holds"}, None),
        ({"test": "holds-sites", "sites": ["capital"]}, ("green",)),
        ({"test": "holds-sites", "sites": ["city", "capital"], "amount": 2}, None),
        ({"test": "holds-any", "amount": 2}, ("red",)),
        ({"test": "money", "amount": 1}, None),
    ],
)
def test_each_test_picks_its_winners(condition, winners):
    assert won_by(condition).end() == winners


def test_a_team_holds_together_and_wins_together_with_its_fallen():
    game = won_by({"test": "holds-sites", "sites": ["city", "capital"], "amount": 2}, teams=ALLIES)
    assert game.end() == ("blue", "green")
    game = won_by({"test": "round", "amount": 2}, who=["allies"], teams=ALLIES)
    game.alive.remove("blue")
    assert [game.end(), game.end()] == [None, ("blue", "green")]


def test_a_shared_zone_is_counted_by_region_and_pays_nothing():
    victory = [{"for": ["allies"], "when": [{"test": "holds", "map_zones": ["north"]}]}]
    game = ToyGame(ALLIES, zone_bonuses=True, victory=victory)
    game.owners["a"] = "blue"
    status = HouseRuleStatus(game.referee, game, {})
    assert status.progress_text(status.standings[0].sides[0]) == "1 of 2"
    assert "share" not in status.region_notes("a")[0]
    game.owners["b"] = "green"
    rule = "A zone that team-mates share pays no bonus, though it counts as the team’s for a way to win."
    assert HouseRuleStatus(game.referee, game, {}).region_notes("a")[0].endswith(rule)
    assert rule in house_rule_sentences(game.referee)


def test_a_teams_forces_go_to_the_member_who_holds_the_region():
    forces = {"f": {"tank": 1}, "c": {"tank": 2}}
    game = ToyGame(ALLIES, events=[{"for": ["allies"], "regions": ["f"], "forces": forces}])
    game.begin()
    assert game.units == {("f", "green", "tank"): 1, ("c", "blue", "tank"): 2}
    assert game.owners["f"] == "green"


def test_one_who_is_out_cannot_last_and_can_be_a_target():
    game = ToyGame(
        victory=[
            {"for": ["blue"], "when": [{"test": "round", "amount": 2}]},
            {"for": ["red"], "when": [{"test": "knocked-out", "players": ["blue"]}]},
        ]
    )
    assert game.end() is None
    game.alive.remove("blue")
    assert game.end() == ("red",)


def test_rounds_count_in_a_row_and_the_countdown_agrees():
    game = won_by({"test": "holds", "regions": ["a"], "rounds": 3}, who=["red"])

    def left():
        return game.referee.progress(game)[0].rounds_left

    assert (left(), game.end(), left()) == (3, None, 2)
    game.owners["a"] = "blue"
    assert (left(), game.end()) == (None, None)
    game.owners["a"] = "red"
    assert [(left(), game.end()) for _ in range(3)] == [(3, None), (2, None), (1, ("red",))]


def test_a_deadline_ends_a_way_to_win():
    early = {"test": "round", "amount": 3, "unless": True}
    game = won_by({"test": "holds", "regions": ["a"], "rounds": 3}, early, who=["red"])
    assert game.referee.progress(game)[0].rounds_left is None
    assert [game.end() for _ in range(4)] == [None] * 4


def test_an_event_happens_once_and_says_what_it_did():
    help_ = {"when": [{"test": "round", "amount": 2}], "for": ["blue"], "money": 10}
    game = ToyGame(
        events=[help_ | {"regions": ["d"], "forces": {"d": {"tank": 2}}, "text": "Help!"}]
    )
    assert game.begin() == []
    assert game.state.house is None
    game.end()
    detail = "Blue gets 10 coins. Blue is handed D. Blue gets 2 tank in D"
    assert game.begin() == [("Help!", detail)]
    game.end()
    assert game.begin() == []
    assert (game.money["blue"], game.owners["d"], game.units["d", "blue", "tank"]) == (
        10,
        "blue",
        2,
    )


def test_an_event_by_chance_rolls_each_round_and_takes_only_what_is_there():
    game = ToyGame(events=[{"chance": 30, "repeats": True, "money": -5}])
    game.money.update(red=7)
    assert game.begin(31) == []
    assert game.begin(30) == [("Red loses 5 coins", "It had a chance of 30%")]
    assert game.begin(1) == [("Red loses 2 coins", "It had a chance of 30%")]


def test_an_event_for_nobody_in_particular_goes_to_those_for_whom_it_holds():
    game = ToyGame(events=[{"when": [{"test": "holds", "regions": ["e"]}], "money": 1}])
    game.begin()
    assert +game.money == {"blue": 1}


def test_events_open_and_close_ways():
    later = [{"test": "round", "amount": 2}]
    game = ToyGame(
        events=[
            {"opens": [["f", "a"]], "closes": [["a", "b"]]},
            {"when": later, "opens": [["b", "a"]], "closes": [["a", "f"]]},
        ]
    )
    game.begin()
    assert game.referee.scenario_now(game.state.house).map.neighbours["a"] == ("d", "f")
    game.end()
    game.begin()
    assert game.referee.scenario_now(game.state.house) is game.referee.scenario


def test_terrain_and_sites_add_up_and_say_why():
    game = ToyGame(
        zone_bonuses=True,
        terrain={"mountains": {"defence": 1}},
        sites={"fort": {"defence": 2}, "city": {"pays": 1}},
    )
    effects = game.referee.effects
    assert (effects.defence, effects.pays) == ({"c": 3, "d": 1}, {"a": 1, "e": 1})
    assert effects.why_defended("c") == "mountains +1, fort +2"
    assert [zone.bonus for zone in effects.zones_held(game.owners, "red")] == [3]
    assert list(house_rule_sentences(game.referee)) == [
        "A player who holds all of North (A and B) gets 3 coins a round.",
        "A region with mountains adds 1 to defence.",
        "A fort adds 2 to defence.",
        "A city pays 1 coin.",
    ]


def test_nothing_painted_counts_without_house_rules():
    effects = ToyGame().referee.effects
    assert (effects.defence, effects.pays, effects.zones) == ({}, {}, [])


def test_bots_learn_what_to_take_and_keep():
    siege = {"test": "holds", "regions": ["a", "c"]}
    game = ToyGame(zone_bonuses=True, victory=[{"for": ["red"], "when": [siege]}])
    own = victory_goals(game.referee, game, "red")
    assert (list(own.take), list(own.keep)) == (["c"], ["a"])
    far = victory_goals(game.referee, game, "blue").take["a"]
    game.owners["c"] = "red"
    assert victory_goals(game.referee, game, "blue").take["a"] == 1 > far
    stakes = zone_stakes(game.referee, game.owners, "blue")
    assert stakes.keys() == {"a", "b"}
    assert stakes["a"] >= 3


@pytest.mark.parametrize(
    ("when", "goal"),
    [
        ([{"test": "round", "amount": 8}], "lasting to the end of round 8"),
        ([{"test": "holds", "regions": ["a", "c"], "amount": 1}], "holding A or C"),
        (
            [{"test": "holds-any", "amount": 4}, {"test": "round", "amount": 8}],
            "holding 4 regions in round 8 or later",
        ),
        (
            [
                {"test": "knocked-out", "players": ["blue"]},
                {"test": "round", "amount": 8, "unless": True},
            ],
            "knocking out Blue before round 8",
        ),
        (
            [
                {"test": "round", "amount": 8},
                {"test": "holds", "regions": ["a"], "of": "blue", "unless": True},
            ],
            "lasting to the end of round 8, if Blue does not hold A",
        ),
    ],
)
def test_a_way_to_win_reads_as_a_sentence(when, goal):
    referee = ToyGame(victory=[{"for": ["red"], "when": when}]).referee
    assert referee.text.victory(referee.victories[0]) == f"Red wins by {goal}."
