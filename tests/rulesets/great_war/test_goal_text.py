"""What a nation is told of its goals, and of what its points are made of."""

from marchland.rulesets.great_war.actions import Renounce
from marchland.rulesets.great_war.rules.politics.goals import victory_points
from marchland.rulesets.great_war.text.goal_text import PENALTIES, score_lines
from marchland.rulesets.great_war.text.report_text import goal_lines, points_text
from tests.rulesets.great_war.small_game import SmallGame


def test_goals_say_what_is_lacking_and_their_points_add_up_to_the_score():
    goals = [
        {"id": "Land", "needs": [{"test": "holds", "zones": ["r2", "b2"]}]},
        {"id": "Guns", "needs": [{"test": "units", "unit": "artillery", "amount": 5}]},
        {"id": "Home", "points": 7, "kind": "maintain", "needs": [{"test": "holds-homeland"}]},
    ]
    game = SmallGame(nations={"red": {"goals": goals}}).sign("non-aggression", "red", "blue")
    board = game.play(red=[Renounce("blue", "non-aggression")]).board
    told = {text: detail for text, detail, _ in goal_lines(board, "red")}
    assert (
        told["Land"]
        == "Open · 10 points, or 5 off if it fails. You hold 1 of the 2 needed. Not yours: b2."
    )
    assert told["Guns"].endswith("You have 2 of 5.")
    assert told[PENALTIES] == "5 points off"
    assert points_text(board, "red").startswith("32 victory points now, and 22 if the open")
    scores = dict(score_lines(board, "red"))
    assert (scores["Land"], scores["Home"], scores[PENALTIES]) == (0, 7, -5)
    assert sum(scores.values()) == victory_points(board, "red")
