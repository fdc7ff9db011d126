import pytest

from marchland.rulesets.districts.actions import Attack, Offer, Pass
from marchland.rulesets.districts.thread_reader import read_thread
from tests.rulesets.districts.scripted_game import ScriptedGame

BOARD = ScriptedGame(mode="crowd").board


@pytest.mark.parametrize(
    "thread",
    [
        "Ann 03/14/12(Wed)20:15:01 No.387654321▶>>387654400\r\n>>387654300 (OP)\r\n>attack g3\r\n"
        "Attack G1!\r\n\r\nBo 03/14/12(Wed)20:16 No. 387654355\r\nFile: pass.png\r\ntruce with Turkey",
        "\ufeffAnn - 2012-03-14 #387654321\nwe invade g1\nBo, post 387654355\nTurkey ceasefire",
    ],
)
def test_numbers_authors_and_proposals_are_picked_out(thread):
    assert [(it.number, it.author, it.proposal) for it in read_thread(BOARD, thread)] == [
        (387654321, "Ann", Attack("g1")),
        (387654355, "Bo", Offer("turkey")),
    ]


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("g3", Attack("g3")),
        ("Don't attack g1, take g3 from s4", Attack("g3")),
        ("take g1 not g3", Attack("g1")),
        ("PASS", Pass()),
        ("attack g1 or g3", "Unclear: attack g1 or attack g3?"),
        ("attack g1. or pass", "Unclear: attack g1 or pass?"),
        ("attack t1", "t1 is out of reach: none of Sweden’s districts is next to it."),
        ("g1 is a nice place", "No proposal"),
    ],
)
def test_a_proposal_is_never_guessed(text, read):
    (post,) = read_thread(BOARD, f"123456 {text}")
    assert (post.proposal or post.problem) == read


def test_text_without_numbers_has_no_posts():
    assert read_thread(BOARD, "2012-03-14 attack g1\n\0") == []


def test_posts_that_lost_their_line_breaks_stay_apart():
    posts = read_thread(BOARD, "No.387654321 lol Anonymous No.387654355 attack g1")
    assert [it.proposal for it in posts] == [None, Attack("g1")]
