from msgspec import structs
from PySide6.QtWidgets import QPushButton

from marchland.files.saving.game_autosave import read_journal
from marchland.files.storage import load
from marchland.rulesets.great_war import actions as o
from marchland.ui.play.great_war.map_modes import MODES
from tests.rulesets.great_war.small_game import ARMY
from tests.ui.play.great_war.sheet_helpers import (
    every_section,
    hand_in,
    named,
    orders,
    planting,
    press_exactly,
    turn_to,
)
from tests.ui.user import RIGHT, SHIFT

ALONE = ("blue", "green")
AT_WAR = [{"attacker": "red", "defender": "blue"}]
BUSY = planting(
    nations__red__next_number=9,
    nations__blue__next_number=9,
    nations__red__agents={"7": {"kind": "spy", "target": "blue", "ready": 1}},
    nations__blue__agents={"7": {"kind": "spy", "target": "red", "ready": 1, "case": 8}},
    nations__red__arrivals={"6": {"unit": "infantry", "count": 1, "due": 3}},
    nations__red__requests={"blue": [{"to": "red", "kind": "goods", "gets": {"money": 1}}]},
    nations__red__offers={"blue": [{"to": "red", "kind": "trade"}]},
)


def test_every_kind_of_order_has_a_control(begin):
    user = begin(ALONE, BUSY)
    sheet, with_forms = user.turn.sheet, set()
    for section in every_section(user):
        texts = [it.text() for it in section.findChildren(QPushButton) if it.isVisible()]
        for text in dict.fromkeys(it for it in texts if it.endswith("…")):
            press_exactly(user, text)
            with_forms.add(sheet.form.kind)
            assert tuple(sheet.form.fields) == sheet.form.kind.__struct_fields__
            user.press("Cancel")
    turn_to(user, "Notes", "This month")
    user.press("Accept")
    turn_to(user, "Economic", "Budget")
    user.press("Buy what upkeep lacks")
    turn_to(user, "Economic", "Research")
    user.press("Machine guns")
    turn_to(user, "Economic", "Market")
    for name in ("Buy oil", "Sell steel"):
        user.fill(named(user, name), "3")
        user.keys("Tab")
    turn_to(user, "Diplomatic", "Agents")
    user.press("Interrogate")
    # Resigning is in the menu Game, which test_reports.py tries.
    assert with_forms | set(map(type, orders(user))) == set(o.SHEET_FIELDS) - {o.Resignation}


EXAMPLES = [
    o.Offer("blue", "trade", True, 12, {"money": 5}, {"oil": 2}),
    o.Offer("blue", "peace", keep_ground=True, cedes=("r2",), takes=("b2",)),
    o.Offer("blue", "sale", gets={"money": 9}, zone="r2", units={"cavalry": 1}),
    o.Move("r2", "r1", {"infantry": 2}, ("General Red",), "rail", ("tiny",), True),
    o.Deploy("r2", "r1", {"artillery": 1}, ("General Red",)),
    o.Assassinate("blue", "General Blue", "b2"),
    o.Sabotage("blue", "industry", "b1"),
    o.Message("<b>Dear</b> & dear", ("green", "blue"), True),
    o.DestroyStocks(("oil", "steel")),
    o.DirectSpy(7, "morale", True),
    o.TurnAgent(8, "stronger"),
    o.Place(6, "r2"),
    o.Court("far", "green"),
    o.Build("fort", 2, "r2"),
]


def test_a_form_holds_all_of_an_order(begin):
    sheet = begin(ALONE, BUSY).turn.sheet
    for order in EXAMPLES:
        sheet.open_form(type(order), **structs.asdict(order))
        assert sheet.form.order == order


def test_a_form_shows_the_cost_or_the_refusal_and_the_forecast_follows(begin):
    user = begin(ALONE)
    sheet = user.turn.sheet
    money = sheet.model.forecast.closing["money"]
    turn_to(user, "Economic")
    user.press("Deposit…")
    user.fill(sheet.form.fields["amount"].spin, str(money + 5))
    assert "You are short of $5." in user.reads()
    assert not sheet.form.confirm.isEnabled()
    user.fill(sheet.form.fields["amount"].spin, "40")
    assert "Moves $40 to the bank." in user.reads()
    user.keys("Return")
    assert orders(user) == [o.Deposit(40)]
    assert sheet.stocks.figures["money"][0].text() == f"${money - 40}"
    user.keys("Ctrl+Z")
    assert (orders(user), sheet.stocks.figures["money"][0].text()) == ([], f"${money}")


def test_a_form_by_keys_alone_takes_the_figure_as_typed(begin):
    user = begin(ALONE)
    sheet = user.turn.sheet
    user.keys("Ctrl+Tab", "Ctrl+Tab")
    assert sheet.section.isAncestorOf(user.window.focusWidget())
    user.press("Borrow…")
    user.type("100")
    assert "due in" in user.reads()
    user.keys("Return")
    assert orders(user) == [o.Borrow(100)]
    user.press("Deposit…")
    user.type("9000")
    assert "The bank lends under Economic > Budget." in user.reads()


def test_idle_forces_come_largest_first_and_only_aircraft_scout(begin):
    forces = {"r1": {"infantry": 1}, "r2": ARMY | {"aircraft": 1}, "bay": {"merchant": 20}}
    user = begin(ALONE, forces={"red": forces})
    selection, visited = user.turn.sheet.selection, []
    for _ in range(3):
        user.keys("N")
        visited.append(selection.zone)
    assert visited == ["r2", "r1", "r2"]
    press_exactly(user, "Scout")
    user.press("All")
    assert selection.units == {"aircraft": 1}


def test_an_order_that_loses_its_means_stays_marked_and_is_left_out(begin):
    user = begin(ALONE)
    model = user.turn.sheet.model
    deposit = o.Deposit(model.forecast.closing["money"] + 50)
    assert model.give(o.Borrow(50)) + model.give(deposit) == ""
    turn_to(user, "Economic")
    user.press("Strike out: Borrow")
    user.press("Finish the sheet")
    assert "WILL BE LEFT OUT" in user.reads()
    assert "You are short of $50." in user.reads()
    user.press("Hand in")
    assert (user.state.month, user.state.nations["red"].deposit) == (2, 0)


def test_an_attack_by_clicks_with_its_estimate(begin):
    user = begin(ALONE, wars=AT_WAR)
    sheet = user.turn.sheet
    user.click("r2")
    assert {"r1", "b2"} <= set(sheet.selection.targets())
    user.press("Fewer: Infantry")
    user.click("g1")
    assert "g1" not in sheet.selection.targets()
    assert user.notice == sheet.selection.preview("g1").refusal != ""
    user.click("b2")
    assert orders(user) == [o.Move("r2", "b2", ARMY | {"infantry": 5})]
    chance = sheet.selection.attack_odds["b2"].odds.chance
    assert f"Under General Red. About {5 * round(20 * chance)}% to take it" in user.reads()
    user.click("r2")
    assert sheet.selection.units == {"infantry": 1}
    user.keys("Esc")
    user.click("b2", button=RIGHT)
    assert orders(user) == []


def test_the_notes_tell_of_ground_taken_without_a_fight(begin):
    user = begin(ALONE, wars=AT_WAR, forces={"blue": {}})
    user.turn.sheet.open_form(o.DeclareWar)
    assert user.turn.sheet.form.fields["on"].picker.findData("blue") < 0
    assert user.turn.sheet.model.give(o.Move("r2", "b2", ARMY)) == ""
    hand_in(user)
    assert "They met no resistance." in user.reads()


def test_an_estimate_counts_the_help_that_may_come(begin):
    forces = {
        "red": {"r2": {"infantry": 20}},
        "blue": {"b2": {"infantry": 2}, "b1": {"infantry": 45}},
    }
    user = begin(ALONE, planting(nations__red__scouted=["b1"]), wars=AT_WAR, forces=forces)
    user.click("r2", "b2")
    attack = user.turn.sheet.selection.attack_odds["b2"]
    assert attack.odds.chance < 0.9 < 0.95 < attack.unaided
    assert "About 95% if no reinforcements come." in user.reads()
    assert "Unseen armies" not in user.reads()


def test_an_attack_names_the_enemy_land_beside_it_that_is_out_of_sight(begin):
    user = begin(ALONE, wars=AT_WAR)
    user.click("r2", "b2")
    assert "Unseen armies in b1 may join the defence, and are not counted." in user.reads()


def test_the_form_for_a_war_does_not_open_on_an_ally(begin):
    user = begin(ALONE, treaties=[{"kind": "defensive-alliance", "between": ["red", "blue"]}])
    user.turn.sheet.open_form(o.DeclareWar)
    picker = user.turn.sheet.form.fields["on"].picker
    assert picker.findData("blue") == picker.count() - 1 > picker.currentIndex()


def test_rail_sea_and_redeployment_by_clicks(begin):
    forces = {"red": {"r2": ARMY, "bay": {"transport": 1}}}
    leaders = [{"name": "General Red"}, {"name": "Admiral Red", "branch": "navy"}]
    user = begin(ALONE, wars=AT_WAR, forces=forces, nations={"red": {"leaders": leaders}})
    for way, unit, goal in (
        ("Redeploy", "Artillery", "r1"),
        ("Rail", "Cavalry", "r1"),
        ("By sea", "Infantry", "r1"),
    ):
        user.click("r2")
        press_exactly(user, way)
        user.press("None")
        user.press(f"More: {unit}")
        user.click(goal, modifier=SHIFT)
    assert orders(user) == [
        o.Deploy("r2", "r1", {"artillery": 1}),
        o.Move("r2", "r1", {"cavalry": 1}, by="rail"),
        o.Move("r2", "r1", {"infantry": 1}, by="sea"),
    ]


def test_the_bots_proposals_can_be_edited_and_come_each_month(begin):
    user = begin(ALONE)
    user.press("Let the bot propose everything")
    proposed = orders(user)
    assert any(isinstance(it, o.Research) for it in proposed)
    turn_to(user, "Economic", "Research")
    user.press(user.turn.sheet.section._delegation.boxes["research"])
    assert orders(user) == [it for it in proposed if not isinstance(it, o.Research | o.Facility)]
    user.press("Heavy artillery")
    hand_in(user)
    assert user.state.month == 2
    assert user.turn.sheet.model.delegated == {"economy", "diplomacy", "agents", "army", "navy"}
    authors = {type(it.order): it.author for it in user.turn.sheet.model.entries}
    assert authors[o.Research] == "standing"
    assert "bot" in authors.values()


def test_the_bots_spending_gives_way_to_the_players(begin):
    user = begin(ALONE)
    model = user.turn.sheet.model
    user.press("Let the bot propose everything")
    deposit = o.Deposit(model.forecast.closing["money"] + 30)
    assert model.give(deposit) == ""
    assert (deposit in orders(user), model.draft.refused) == (True, [])
    assert user.notice.startswith("To make room, the bot gave up")
    assert model.give(o.Deposit(100_000)).startswith("You are short of")


def test_an_unfinished_sheet_is_in_the_autosave_and_the_saved_game(begin, launch, tmp_path):
    user = begin(ALONE)
    turn_to(user, "Economic", "Build")
    user.press("More: Infantry")
    user.press("More: Infantry")
    user.keys("Ctrl+S")
    assert (
        read_journal(user.play.session.autosave).drafts
        == load(tmp_path / "opened.yaml").content.drafts
    )
    friend = launch("friend")
    friend.drop(tmp_path / "opened.yaml")
    assert orders(friend) == [o.Build("infantry", 2)]


def test_each_kind_of_map_tells_its_own_story(begin):
    treaties = [{"kind": "military-alliance", "between": ["red", "green"]}]
    prepare = planting(nations__red__closed_seas=["bay"], nations__tiny__standing={"red": 80})
    user = begin(ALONE, prepare, wars=AT_WAR, treaties=treaties)
    keys = {}
    for mode in MODES:
        assert user.turn.map_bar.mode.currentText() == mode
        keys[mode] = list(user.turn.tool.colouring.key)
        assert user.canvas.scene.tints == user.turn.tool.colouring.tints
        user.canvas.grab()
        user.keys("Ctrl+M")
    assert keys["Alliances"] == ["Red and Green", "A power with no ally"]
    assert keys["Standing of minors"] == ["Friendly", "Neutral"]
    assert keys["Trade and blockade"] == ["Closed by the enemy"]
    assert keys["Fronts"] == ["Ours", "Friends", "Enemies"]
