from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.text.news import SECTIONS
from tests.rulesets.great_war.small_game import ARMY

WORDS = "<script>alert(1)</script> & <b>bold</b>"


def two_months(game):
    war = [o.DeclareWar("blue"), o.Move("r2", "b2", ARMY), o.Announce(WORDS)]
    for month, written in ((1, war), (2, [])):
        for nation in ("red", "blue", "green"):
            game.play(nation, o.Sheet.of(month, written * (nation == "red")))


def test_back_issues_have_seven_sections_a_battle_map_and_words_as_typed(begin, tmp_path):
    user = begin(prepare=two_months)
    user.press("Press")
    reader = user.turn.reader
    assert "No. 2 · February 1914" in reader.page.toPlainText()
    assert "<img" not in reader.page.toHtml()
    user.press("The issue before")
    text = reader.page.toPlainText()
    assert "Red declares war on Blue" in text
    assert WORDS in text
    assert all(title.upper() in text for title in SECTIONS.values())

    with user.answering(tmp_path / "issue.html"):
        user.press("Save as HTML")
    page = (tmp_path / "issue.html").read_text("utf-8")
    assert ("<script>" in page, "&lt;script&gt;" in page, "data:image/png" in page) == (
        False,
        True,
        True,
    )
    with user.answering(tmp_path / "issue.pdf"):
        user.press("Save as PDF")
    pdf = (tmp_path / "issue.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert b"/Image" in pdf
    user.press("Back to the map")
    assert not reader.isVisible()
