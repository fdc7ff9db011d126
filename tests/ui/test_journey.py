"""From a blank map to a finished game and a shared file, by mouse and keys alone."""

import shutil

from marchland.engine.verify import verify
from marchland.files.storage import load
from tests.ui.user import RIGHT, SHIFT


def draw_the_map(user):
    panel = user.editor.panel.regions
    user.press("Blank map")
    user.click((300, 150), (500, 150), (500, 350), (300, 350), (300, 150))
    user.keys("Return")
    user.type("Westmark & <b>Co")
    user.keys("Return", "4")

    # Freehand, and well over the first region's border.
    user.drag((450, 150), (700, 150), (900, 150), (900, 350), (450, 350), (450, 160))
    assert user.map.neighbours["region-1"] == ("region-2",)
    assert user.map.by_id["region-1"].shape.area == 200 * 200
    assert "Westmark & <b>Co" in user.reads(panel)

    user.keys("C")
    user.click((750, 100), (750, 400))
    user.keys("Return")
    user.drag((600, 100), (600, 400))
    assert len(user.map.regions) == 4
    user.keys("V")
    user.drag((520, 120), (740, 380))
    user.press("Merge")
    user.fill(panel.name, "Midlands")
    user.click((820, 250))
    user.fill(panel.name, "Eastmark")
    user.fill(panel.points, "2")

    user.press("Draw land")
    user.drag((350, 560), (450, 560), (450, 640))
    user.drag((440, 645), (350, 640), (350, 565))
    user.keys("Del")
    user.drag((280, 300), (920, 300), (920, 500), (280, 500))
    user.keys("Return")
    user.press(panel.kind.buttons["sea"])
    user.fill(panel.name, "The Sound")

    user.press("Select")
    user.click((400, 250))
    user.click((620, 250), modifier=SHIFT)
    user.fill(panel.new_zone, "Old Kingdom")
    user.keys("Return")

    by_name = {region.name: region for region in user.map.regions}
    assert {name: (r.kind, r.points, r.zones) for name, r in by_name.items()} == {
        "Westmark & <b>Co": ("land", 4, ("old-kingdom",)),
        "Midlands": ("land", 1, ("old-kingdom",)),
        "Eastmark": ("land", 2, ()),
        "The Sound": ("sea", 0, ()),
    }
    return [region.id for region in by_name.values()]


def set_it_up(user, west, middle, east, sea):
    setup = user.editor.panel.setup
    user.press("Setup")
    user.choose(setup.ruleset, "The SC game")
    user.press("Add a player")
    user.click(west)
    user.press("Add a player")
    user.fill(setup.players.rows["blue"].name, "Easterlings")
    user.press(setup.players.rows["blue"].colour)
    user.keys("Down", "Down", "Down", "Return")
    user.press(setup.players.rows["red"].name)

    user.press(user.problem("Easterlings has no homeland"))
    user.click(east)
    user.press("Owner")
    user.click(middle)
    user.press(setup.pieces["infantry"])
    user.click(east, east)
    user.click(east, button=RIGHT)
    user.keys("1")
    user.click(west)
    user.press(setup.pieces["tank"])
    user.click(west, modifier=SHIFT)
    user.press(setup.pieces["transport"])
    user.click(west)
    assert "must start at sea" in user.notice
    user.click(sea)

    user.press("Unit table")
    user.fill(user.front.fields["units"].cells["tank", "attack"], "4")
    user.press("OK")
    user.choose(setup.options.fields["turn_order"].picker, "As seated")
    user.press("About")
    about = user.editor.panel.about
    user.fill(about.fields["name"], "The two marks")
    user.fill(about.fields["author"], "A. Mapmaker")
    user.fill(about.briefing, "Cross the Sound: <i>now</i>.")

    red, blue = user.document.scenario.players
    assert red.forces == {west: {"infantry": 1, "tank": 5}, sea: {"transport": 1}}
    assert (blue.name, blue.colour, blue.headquarters, blue.regions) == (
        "Easterlings",
        "#29ac7f",
        east,
        (middle,),
    )
    assert blue.forces == {east: {"infantry": 1}}
    assert list(user.problems()) == ["Without a house rule, this game ignores the map’s zones."]


def play_it(user, west, middle, east, sea):
    before = user.document.scenario
    user.press("Play")
    assert user.bar.turn.text() == "Red to move"
    user.click(west, sea)
    assert sum(unit.aboard is not None for unit in user.state.units.values()) == 2
    user.click(west)
    user.press(user.turn.stack.steppers[1].fewer)
    user.click(middle)
    assert user.state.owners[middle] == "red"
    user.press("Undo")
    assert user.state.owners[middle] == "blue"
    user.press("Redo")

    user.press("Edit")
    assert user.document.scenario is before
    assert user.canvas.scene.position.owners[middle] == "blue"
    user.press("Play")
    assert user.canvas.scene.position.owners[middle] == "red"

    user.end_turns(2)
    assert user.bar.turn.text() == "Red to buy"
    user.press(user.turn.buy_panel.steppers["tank"].more)
    user.press("Buy for 5")
    user.end_turns(1)

    user.click(sea, east, middle, east)
    assert user.turn.battle.odds.text() == "Over 99% to take it"
    user.press("One duel")
    card = user.play.moments.battle_card
    assert [it.event for it in card.report.exchanges] == [
        user.play.session.game.history[-1].events[0]
    ]
    # If that duel won the game, the end screen has taken its place.
    assert (user.play.result_card or card).isVisible()
    if not user.play.session.game.result:
        user.press("Fight all")
    assert user.bar.turn.text() == "Red wins"
    assert "Holds every headquarters" in user.reads(user.play.panel)
    assert not user.bar.undo.isEnabled()
    assert user.document.scenario is before


def test_draw_set_up_play_and_share(launch, tmp_path, monkeypatch):
    user = launch("author")
    regions = draw_the_map(user)
    set_it_up(user, *regions)
    play_it(user, *regions)

    outbox, inbox = tmp_path / "outbox", tmp_path / "inbox"
    outbox.mkdir()
    inbox.mkdir()
    with user.answering(outbox / "finished"):
        user.keys("Ctrl+S")
    assert verify(load(outbox / "finished.game.yaml").content).problems == []
    user.press("Edit")
    with user.answering(outbox / "marks"):
        user.press("Export to share")
    exported = user.document.scenario

    while user.bar.undo.isEnabled():
        user.press("Undo")
    assert user.map.regions == ()
    assert not user.document.scenario.players
    user.window.close()

    shutil.move(outbox / "marks.scenario.yaml", inbox)
    shutil.rmtree(outbox)
    monkeypatch.chdir(inbox)
    friend = launch("friend")
    friend.drop(inbox / "marks.scenario.yaml")
    assert friend.document.scenario == exported
    for text in ("The two marks", "By A. Mapmaker", "Cross the Sound: <i>now</i>."):
        assert text in friend.reads(friend.play.panel)
    friend.press("Start the game")
    assert friend.bar.turn.text() == "Red to move"
