from PySide6.QtWidgets import QScrollArea

from marchland.engine.state_diff import to_plain
from marchland.rulesets.great_war import actions as o
from tests.ui.play.great_war.sheet_helpers import hand_in, orders, planting, turn_to


def test_build_opens_at_the_top_and_offers_to_buy_what_is_lacking_once(begin):
    user = begin(("blue", "green"), planting(nations__red__stock={"money": 900, "men": 500}))
    sheet = user.turn.sheet
    turn_to(user, "Economic")
    sheet.section.tax.setFocus()
    turn_to(user, "Economic", "Build")
    user.settle()
    assert sheet.findChild(QScrollArea).verticalScrollBar().value() == 0
    assert "Attack 3, defence 3, speed" in user.reads().replace("\N{NO-BREAK SPACE}", " ")

    fort = o.Build("fort")
    lacking = sheet.model.check_order(fort).lacking
    assert lacking
    assert not sheet.model.purchases_for(o.Sell("oil", 20))
    sheet.section.steppers["fort"].spin.setValue(1)
    assert orders(user) == []
    user.press("Buy what it lacks")
    assert {it.good: it.amount for it in orders(user)[:-1]} == lacking
    assert orders(user)[-1] == fort
    hand_in(user)
    assert [it.unit for it in user.state.nations["red"].arrivals.values()] == ["fort"]
    assert orders(user) == []


def test_a_standing_order_that_lacks_goods_is_shown_in_notes_with_the_remedy(begin):
    studies = tuple(map(o.Research, ("machine-guns", "heavy-artillery", "field-works")))
    routine = o.Sheet.of(0, studies)
    stock = {"money": 900}
    user = begin(
        ("blue", "green"),
        planting(nations__red__stock=stock, nations__red__routine=to_plain(routine)),
    )
    assert "will be left out" in user.reads().lower()
    user.press("Buy what it lacks")
    assert "will be left out" not in user.reads().lower()
    assert tuple(user.turn.sheet.model.draft.sheet.research) == studies


def test_the_tax_can_be_stepped_and_typed(begin):
    user = begin(("blue", "green"))
    turn_to(user, "Economic")
    tax = user.turn.sheet.section.tax
    before = tax.value()
    tax.setFocus()
    user.keys("Up")
    assert orders(user) == [o.Policy(tax=before + 5)]
    tax.selectAll()
    user.keys("4", "5", "Tab")
    assert orders(user) == [o.Policy(tax=45)]
