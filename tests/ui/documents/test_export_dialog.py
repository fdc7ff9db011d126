import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage

from marchland.engine.game import Game
from marchland.engine.story.rounds import rounds_of
from marchland.files.formats import position_of
from marchland.files.mail.packets import packet_for
from marchland.render.export.png import png_of
from marchland.ui.documents.export_source import content_on_screen, drawing_on_screen
from marchland.ui.documents.picture_copier import public_packet
from tests.builders import coasts, random_game
from tests.rulesets.great_war.small_game import GREAT_WAR, three_powers


def test_the_dialog_starts_from_the_screen_crops_by_dragging_and_exports(user, tmp_path, qtbot):
    user.open(coasts(), tmp_path)
    user.press("Start the game")
    user.keys("+", "+", "+")
    on_screen = user.window.workspace.canvas.viewport.bounds()
    user.menu("File", "Export as")
    choices, preview = user.front.choices, user.front.preview
    assert choices.export_format.drawing.crop == on_screen
    qtbot.waitUntil(lambda: preview.preview is not None, timeout=60_000)
    viewport, box = preview.preview.viewport, preview.picture_box.toRect()
    qtbot.mousePress(preview, Qt.LeftButton, pos=box.topLeft() + QPoint(40, 40))
    qtbot.mouseRelease(preview, Qt.LeftButton, pos=box.topLeft() + QPoint(240, 140))
    left, top, right, bottom = choices.export_format.drawing.crop
    assert viewport.to_screen((left, top)).toTuple() == pytest.approx((40, 40), abs=1)
    assert viewport.to_screen((right, bottom)).toTuple() == pytest.approx((240, 140), abs=1)
    user.fill(choices.pixels, "900")
    user.press("More choices")
    user.press("Legend")
    user.press("Black and white")
    assert choices.hatching.isChecked()
    with user.answering(tmp_path / "view"):
        user.press("Export…")
    qtbot.waitUntil(lambda: user.notice == "Saved view.png.", timeout=60_000)
    image = QImage(str(tmp_path / "view.png"))
    assert (image.size().toTuple(), image.allGray()) == ((900, 450), True)


def test_look_back_exports_the_position_that_it_shows(user, tmp_path):
    game = random_game(60)
    user.open(game, tmp_path)
    user.window.commands["mode.review"].trigger()
    workspace = user.window.workspace
    workspace.review.go_to(3)
    shown = position_of(content_on_screen(workspace))
    assert shown == workspace.canvas.scene.position != position_of(game)


def test_look_back_exports_the_story_of_the_whole_game(user, tmp_path, qtbot):
    game = random_game(60)
    user.open(game, tmp_path)
    user.window.commands["mode.review"].trigger()
    user.keys("Home", "+", "+", "+")
    user.press("Export the story…")
    assert user.front.choices.export_format.drawing.crop is None
    with user.answering(tmp_path / "story"):
        user.press("Export…")
    qtbot.waitUntil(lambda: user.notice == "Saved story.html.", timeout=60_000)
    assert f'id="round-{len(rounds_of(game)) - 1}"' in (tmp_path / "story.html").read_text("utf-8")


def test_a_picture_copied_from_a_packet_shows_only_what_the_public_knows(user, tmp_path, qtbot):
    game = Game.start(GREAT_WAR, three_powers(), 1)
    packet = packet_for(game, "red")
    assert position_of(packet) != position_of(public_packet(packet)) == position_of(game)
    user.open(packet, tmp_path)
    assert not user.window.commands["file.export_story"].isEnabled()
    drawing = drawing_on_screen(user.window.workspace)
    user.keys("Ctrl+Shift+C")
    qtbot.waitUntil(lambda: user.notice.startswith("Copied"), timeout=60_000)
    others = public_packet(packet_for(game, "green"))
    assert QGuiApplication.clipboard().image() == QImage.fromData(png_of(others, 1200, drawing))
    QGuiApplication.clipboard().clear()
