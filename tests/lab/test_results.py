"""Statistics and verdicts, from outcomes that the tests make up."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine.events import Result
from marchland.lab.playout import Outcome
from marchland.lab.region_activity import RegionActivity
from marchland.lab.results.game_lengths import length_bins
from marchland.lab.results.heat_maps import heat_map
from marchland.lab.results.html_report import results_html
from marchland.lab.results.json_csv import tally_figures
from marchland.lab.results.tally import RegionFigures, Tally
from marchland.lab.results.verdict import ending_remark, order_remark, percent, verdict_of
from marchland.lab.results.win_shares import WinShare, significantly_uneven
from marchland.lab.simulation import Simulation
from tests.builders import coasts

SEATS = ("red", "blue", "green")


def won(*winners, order=SEATS, activity=None):
    return Outcome(0, 5, Result(winners, ""), order, activity=activity)


def tally_of(outcomes, bots=("steady",) * 3, rotates=False, team=()):
    bots, scenario = dict(zip(SEATS, bots, strict=True)), coasts()
    for player in team:
        scenario = scenario.with_player(replace(scenario.by_id[player], team="allies"))
    return Tally(Simulation(scenario, bots, len(outcomes), 1, 60, rotates=rotates), outcomes)


def wins(*counts):
    return [won(seat) for seat, count in zip(SEATS, counts, strict=True) for _ in range(count)]


@pytest.mark.parametrize(
    ("count", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_intervals_are_wilsons(count, games, interval):
    assert WinShare("", "", count, games, 0.5).interval() == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize("seats", [2, 4, 8])
def test_a_fair_game_is_called_unfair_about_one_time_in_twenty(seats):
    random, alarms = Random(1), 0
    for _ in range(1000):
        counts = Counter(random.choices(range(seats), k=200))
        alarms += bool(
            significantly_uneven(
                [WinShare("", "", counts[s], 200, 1 / seats) for s in range(seats)]
            )
        )
    assert 25 <= alarms <= 75


@pytest.mark.parametrize(
    ("counts", "headline"),
    [
        ((3, 0, 0), "Too early to tell"),
        ((36, 30, 34), "Looks fair"),
        ((60, 20, 20), "Not fair"),
        ((1140, 930, 930), "Nearly fair"),
    ],
)
def test_verdicts(counts, headline):
    assert verdict_of(tally_of(wins(*counts))).headline == headline


def test_stopped_and_failed_games_stay_in_the_count():
    tally = tally_of([won("red"), won(), Outcome(0, 60, None), Outcome(0, 2, None, failure="Oh")])
    assert tally.by_ending() == {"Won": 1, "No winner": 1, "Never ended": 1, "Failed": 1}
    red = tally.by_seat()[0]
    assert (red.rate, red.even) == (1 / 4, 1 / 12)
    assert ending_remark(tally).count("1 of 4 games") == 3


def test_an_edge_of_the_turn_order_is_told_from_an_edge_of_a_seat():
    orders = [SEATS[at:] + SEATS[:at] for at in range(3)] * 20
    tally = tally_of([won(order[0], order=order) for order in orders])
    assert verdict_of(tally)[:2] == ("even", "The seats look fair")
    assert "going 1st wins 100%" in order_remark(tally)


def test_rotated_bots_are_credited_in_every_seat():
    bots, outcomes = ("steady", "random", "random"), [won(seat) for seat in SEATS * 4]
    rotated, fixed = tally_of(outcomes, bots, rotates=True), tally_of(outcomes, bots)
    assert [(bot.id, bot.wins) for bot in rotated.by_bot()] == [("steady", 12), ("random", 0)]
    assert [bot.wins for bot in fixed.by_bot()] == [4, 8]
    assert verdict_of(fixed).headline == "The seats have different bots"


def test_every_game_weighs_the_same_on_the_map_however_long_it_was():
    def activity(holder, looks, fights):
        measures = [{"Land": {"red": at + 1}} for at in range(looks)]
        return RegionActivity(Counter({("a", holder): looks}), fights, {"a"}, measures)

    short, long = activity("red", 1, {("a", 1)}), activity("blue", 3, {("a", 1), ("a", 2)})
    tally = tally_of([won("red", activity=short), won("blue", activity=long)])
    regions = tally.regions()
    assert regions["a"] == ({"red": 0.5, "blue": 0.5}, 1.5, 1)
    assert tally.mean_measures()["Land"]["red"] == [1, 1.5, 2]
    assert heat_map("holders", regions, coasts()).figures == {"a": "50%"}
    assert (
        heat_map("holders", tally_of([won("red", activity=short)]).regions(), coasts()).figures
        == {}
    )
    assert heat_map("fighting", regions, coasts()).figures == {"a": "1.5"}
    assert set(heat_map("unvisited", regions, coasts()).tints) == set(regions) - {"a"}


@pytest.mark.parametrize("lengths", [[7], [1, 2, 2, 40], list(range(3, 900, 7))])
def test_every_length_is_in_its_own_bin(lengths):
    for rounds, games in (bins := length_bins(lengths)):
        assert games == sum(length in rounds for length in lengths)
    assert sum(games for _, games in bins) == len(lengths)


def test_only_all_is_a_hundred_percent():
    assert [percent(s) for s in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]


@pytest.mark.parametrize(("visited", "has_seas"), [({"a"}, False), ({"a", "s1"}, True)])
def test_seas_count_as_unvisited_only_where_somebody_sails(visited, has_seas):
    tally = tally_of([won("red", activity=RegionActivity(visited=visited, measures=[{}]))])
    assert ("n1" in tally.regions()) == has_seas


@pytest.mark.parametrize(("held", "holder"), [({"a": 0.1, "b": 0.2}, "b"), ({"a": 0.05}, "")])
def test_a_region_that_is_taken_late_still_has_a_usual_holder(held, holder):
    assert RegionFigures(held, 0, 1).holder == holder


def test_two_against_one_is_fair_when_each_side_wins_half():
    team = ("red", "green")
    tally = tally_of([won(*team), won("blue")] * 100, team=team)
    figures = tally_figures(tally)
    assert (figures["verdict"], ending_remark(tally)) == ("even", "Every game ended.")
    assert [(it.name, it.wins, it.even) for it in tally.by_side()] == [
        ("Team Allies", 100, 0.5),
        ("Blue", 100, 0.5),
    ]
    assert figures["wins"] == {"red": 50, "blue": 100, "green": 50}
    assert all(it["share"] == it["even"] for it in figures["by_seat"].values())
    assert b"Team Allies" in results_html(tally)
    # Equal wins for the three seats would be twice as many for the team.
    verdict = verdict_of(tally_of([won(*team), won(*team), won("blue")] * 100, team=team))
    assert verdict.reason.startswith(
        "Team Allies (67%) wins too often. Blue (33%) wins too seldom."
    )
