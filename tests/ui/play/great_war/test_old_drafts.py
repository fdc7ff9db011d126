"""A draft in a saved game may be stale, or edited by hand."""

from marchland.engine.state_diff import to_plain
from marchland.rulesets.great_war import actions as o
from marchland.ui.play.great_war.turn_sheet.final_review import FinalReview
from marchland.ui.play.great_war.turn_sheet.pages import PAGES

# Each is malformed, or names something that is not there or not this nation's.
STALE = [
    *(o.Deploy("b1", "east", {"airship": 9}, ("nobody",)), o.Renounce("red", "trade")),
    *(o.DeclareWar("red"), o.Answer("far", "sale"), o.Offer("red", "sale", zone="deep")),
    *(o.Shelter("red"), o.Flee("far"), o.Message("", ("red",)), o.Withdraw(10**6), o.Repay(9)),
    *(o.Build("airship", 9999, "far"), o.Place(99, "b1"), o.Convert("far"), o.Mobilise("b1")),
    *(o.Upgrade("deep", "infantry"), o.Disband("far", {}), o.Promote("nobody"), o.DirectSpy(99)),
    *(o.Assassinate("red", "nobody"), o.Interrogate(99), o.TurnAgent(99), o.Court("blue", "red")),
    *(o.Move("b1", "far", {"airship": 1}, ("nobody",), nation="blue"), o.Move("r2", "r2")),
    *(o.Move("r2", "far", {"infantry": 99}, by="sea"), o.Move("r2", "atlantis"), o.Defend("deep")),
    *(o.Sortie("far", "deep", {}), o.DestroyStocks(()), o.Sabotage("red", zone="far")),
]
DRAFTS = {
    "stale": {"month": "1", "sheet": to_plain(o.Sheet.of(7, STALE)), "authors": ["bot", "?"]},
    "no layout": ["a", {"b": None}],
    "before the war": {"month": -(10**9), "delegated": ["?"]},
    "never sat down": {"month": 1, "since": -(10**9)},
}


def test_every_page_opens_and_the_sheet_can_be_handed_in(begin):
    user = begin(bots=())
    session = user.play.session
    for name, draft in DRAFTS.items():
        session.sit(None)
        session.game.drafts = {"red": draft, "stranger": draft}
        session.sit("red")
        sheet = user.turn.sheet
        assert sheet.model.since == 1, name
        if name == "stale":
            assert len(sheet.model.draft.refused) > 20
            for section in (*(it for page in PAGES.values() for it in page), FinalReview):
                sheet.turn_to(section)
                user.settle()
            for entry in sheet.model.entries:
                sheet.open_form(type(entry.order), entry.order)
            for zone in ("r2", "b1", "far"):
                sheet.choose(zone)
    user.press("Finish the sheet")
    user.press("Hand in")
    assert "red" in user.state.sheets
