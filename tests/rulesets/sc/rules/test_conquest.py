from marchland.engine.events import Result
from marchland.rulesets.sc.actions import Buy, EndTurn, FightAll, MoveHeadquarters, Resign
from tests.builders import ScriptedScGame, grid_map, sc_scenario, seat

# The headquarters are r, b and g.
LANDS = grid_map("~west r b ~east", "p q g s", b=2)


def three(red=None, blue=None, green=None, **options):
    return ScriptedScGame(
        sc_scenario(
            LANDS,
            seat("red", "r", red or {"r": {"tank": 1}}, money=10),
            seat("blue", "b", blue, homeland=("b", "s")),
            seat("green", "g", green),
            **options,
        )
    )


def test_a_player_with_no_homeland_is_out():
    table = three(blue={"s": {"tank": 2}, "east": {"transport": 1}})
    table.move("r", "b")
    assert list(table.state.powers) == ["red", "green"]
    assert table.state.owners == {"r": "red", "b": "red", "g": "green"}
    assert [unit.owner for unit in table.state.units.values()] == ["red"]
    table.play(EndTurn())
    assert table.state.player == "green"


def test_to_hold_a_homeland_is_to_hold_its_headquarters_region():
    table = three(green={"g": {"infantry": 1}})
    table.skip_to("green")
    table.move("g", "s")
    assert table.board.held_homelands("blue") == ["b"]
    assert table.board.held_homelands("green") == ["g"]


def test_whoever_holds_every_headquarters_wins_at_once():
    table = three()
    events = table.move("r", "b", "g")
    assert table.state.result == Result(("red",), "Holds every headquarters")
    assert events[-1].text == "Red wins"
    assert table.rules.to_act(table.state) == ()
    assert table.refusal(EndTurn()) == "The game is over."


def test_the_headquarters_may_move_to_a_held_homeland_when_buying():
    table = three()
    table.move("r", "b")
    assert "Buying comes" in table.refusal(MoveHeadquarters("b"))
    table.skip_to("red", "buy")
    assert "homeland that you hold" in table.refusal(MoveHeadquarters("g"))
    assert "there already" in table.refusal(MoveHeadquarters("r"))
    table.play(MoveHeadquarters("b"))
    table.play(Buy({"infantry": 1, "transport": 1}))
    assert table.stack("b") == {"red tank": 1, "red infantry": 1}
    assert table.stack("east") == {"red transport": 1}


def test_the_headquarters_moves_by_itself_when_it_falls():
    table = three(green={"q": {"infantry": 1}})
    table.move("r", "b")
    table.skip_to("green")
    events = table.move("q", "r")
    assert table.state.powers["red"].headquarters == "b"
    assert events[-1].text == "Red moved its headquarters to b"
    assert table.state.result is None


def test_losing_a_second_homeland_does_not_move_the_headquarters():
    table = three(green={"g": {"infantry": 1}})
    table.move("r", "b", "r")
    table.skip_to("green")
    table.move("g", "b")
    assert table.state.powers["red"].headquarters == "r"


def test_a_failed_counterattack_can_lose_the_headquarters_on_ones_own_turn():
    table = three(blue={"b": {"infantry": 2}})
    table.move("r", "b")
    table.play(FightAll("b"), 1)
    table.play(EndTurn())
    table.play(FightAll("b"), 6)
    assert "blue" not in table.state.powers
    assert (table.state.player, table.state.phase) == ("green", "move")


def test_a_resigning_players_headquarters_is_destroyed():
    table = three()
    table.play(EndTurn())
    table.play(Resign())
    assert table.state.homelands == {"r": "red", "g": "green"}
    table.skip_to("red")
    table.move("r", "q", "g")
    assert table.state.result.winners == ("red",)


def test_the_last_player_left_wins():
    table = three()
    table.play(Resign())
    table.skip_to("green", "buy")
    table.play(Resign())
    assert table.state.result.winners == ("blue",)


def test_the_round_goes_on_when_its_last_player_resigns():
    table = three()
    table.skip_to("green")
    table.play(Resign())
    assert (table.state.player, table.state.phase, table.state.round) == ("red", "buy", 1)


def test_ground_contested_with_a_player_who_leaves_goes_to_whoever_stays():
    table = three(blue={"q": {"infantry": 2}})
    table.move("r", "q")
    table.play(FightAll("q"), 1)
    table.play(EndTurn())
    table.play(Resign())
    assert table.state.owners["q"] == "red"


def test_first_to_hold_enough_headquarters():
    table = three(headquarters_to_win=2)
    table.move("r", "b")
    assert table.state.result == Result(("red",), "First to hold 2 headquarters")


def test_a_round_limit_is_scored_by_income():
    table = three(round_limit=2)
    table.skip_to("green")
    table.skip_to("green")
    assert table.state.result is None
    table.play(EndTurn())
    assert table.state.result == Result(("blue",), "Highest income, 3, after 2 rounds")


def test_equal_incomes_share_the_win():
    table = three(round_limit=1)
    table.move("r", "q", "p")
    table.skip_to("green")
    table.play(EndTurn())
    assert table.state.result.winners == ("red", "blue")
