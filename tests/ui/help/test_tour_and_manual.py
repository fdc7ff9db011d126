"""The tour and the manual."""

import re

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QTextCursor

from marchland.resources import DOCS, README
from marchland.ui.help.manual_pages import page_groups, pages, search, sections_of
from marchland.ui.help.manual_window import ManualWindow


def reaches(user, title):
    user.qtbot.waitUntil(lambda: user.window.controller.tour.title.text().startswith(title))
    user.settle()


def test_the_tour_as_it_reads_and_then_done_for_me(user):
    user.press("Take the tour")
    reaches(user, "Draw an island")
    user.click((300, 150), (750, 150), (750, 450), (300, 450))
    user.keys("Return")
    reaches(user, "Split it")
    user.keys("X")
    user.type("10")
    user.keys("Return")
    reaches(user, "Surround it")
    user.keys("Ctrl+Z")
    reaches(user, "Split it")
    user.keys("Ctrl+Y", "W", "Return")
    reaches(user, "Make the land")
    user.keys("Shift+N", "2")
    reaches(user, "Start a game")
    assert [region.points for region in user.map.regions if region.kind == "land"] == [2] * 10
    user.press("Play")
    user.press("Set up for me and play")
    reaches(user, "Take a seat")
    user.press("Start the game")
    reaches(user, "Play a turn")
    player = user.play.session.actor
    home = player.headquarters
    goal = next(it for it in user.map.neighbours[home] if user.map.by_id[it].kind == "land")
    user.click(home, goal)
    assert user.state.owners[goal] == player.id
    user.qtbot.wait(250)
    reaches(user, "Play a turn")
    user.press("End turn")
    reaches(user, "You have drawn a map")

    with user.answering("Discard"):
        user.menu("Help", "Take the tour")
    for _ in range(6):
        user.press("Do it for me")
    reaches(user, "Play a turn")
    assert len(user.play.scenario.map.regions) == 14
    with user.answering("Discard"):
        user.menu("File", "New map")
    assert not user.window.controller.tour.isVisible()
    user.window.show_start()
    user.window.start.refresh(None)
    assert "New here?" not in user.reads()


def test_the_manual_opens_searches_and_follows_links(user):
    user.keys("Shift+F1")
    manual = user.window.findChild(ManualWindow)
    view, bar = manual.view, manual.view.verticalScrollBar()
    items = [manual.contents.item(row) for row in range(manual.contents.count())]
    headings = [item for item in items if item.flags() == Qt.ItemFlag.NoItemFlags]
    assert [item.text() for item in headings] == list(page_groups()) != []
    assert manual.contents.currentItem() is items[1]
    entries = [item for item in items if item.flags() != Qt.ItemFlag.NoItemFlags]
    for item, sections in zip(entries, pages().values(), strict=True):
        manual.contents.setCurrentItem(item)
        text = view.toPlainText()
        assert text.startswith(sections[0].title)
        assert "|---" not in text
        assert "<!--" not in text
        assert sections[-1].title in text

    manual.search.setText("unheard-of words")
    assert "No page has" in user.reads(manual)
    manual.search.setText("make it FAIR")
    assert manual.contents.item(0).text() == "Balancing a scenario › Make it fair"
    assert bar.value() > 0
    assert "fair" in [mark.cursor.selectedText() for mark in view.extraSelections()]

    manual.search.setText("schemas for text editors")
    link = view.document().find("forgives")
    link.movePosition(QTextCursor.MoveOperation.Left)
    view.setTextCursor(link)
    left_at = bar.value()
    user.press(view.viewport(), view.cursorRect().center() + QPoint(12, 0))
    assert view.page.name == "file-formats.md"
    assert view.cursorForPosition(QPoint(40, 16)).block().text() == "Every file"
    user.press(manual.back)
    assert (view.page.name, bar.value()) == ("schemas.md", left_at)


def test_help_neither_lists_nor_searches_the_developers_pages():
    assert set(pages()) == set(DOCS.rglob("*.md")) - set(DOCS.glob("dev/*.md"))
    assert search(["tests.benchmarks"]) == []


def test_every_link_of_the_readme_and_the_docs_leads_somewhere():
    every_page = [README, *DOCS.rglob("*.md")]
    anchors = {section.place for page in every_page for section in sections_of(page)}
    broken, linked = [], set()
    for page in every_page:
        for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = (page.parent / name).resolve() if name else page
            linked.add(target)
            # Help can follow a link only to what is installed with it.
            is_shipped = page == README or target.is_relative_to(DOCS)
            if not (is_shipped and target.is_file()) or (
                anchor and (target, anchor) not in anchors
            ):
                broken.append((page.name, name, anchor))
    assert broken == []
    assert set(every_page) - linked == {README}
