"""The menu of a right click or the menu key on the editor's map."""

import pytest
from msgspec.structs import replace

from marchland.mapping.edits.region_edits import delete_regions
from marchland.mapping.model import Link, Site
from marchland.mapping.style import Decoration
from tests.builders import grid_map
from tests.ui.user import RIGHT, SHIFT

GRID = delete_regions(grid_map("a b c", "d x e", "f g h"), ["x"]).map
A, C, G = (GRID.by_id[it].anchor.point for it in "acg")
MAP = replace(
    GRID,
    sites=(Site(kind="fort", name="Rock & Keep", region="g", at=G),),
    links=(Link(kind="rail", between=("f", "h")),),
    decorations=(Decoration(kind="river", size=2, path=(A, C)),),
)


@pytest.fixture
def user(user, tmp_path):
    user.open(MAP, tmp_path)
    return user


def entries(user):
    menu = user.editor.context_menu
    return [it.text().replace("&", "") for it in menu.actions() if it.text() and menu.isVisible()]


def choose(user, text):
    menu = user.editor.context_menu
    menu.setActiveAction(next(it for it in menu.actions() if it.text().replace("&", "") == text))
    user.keys("Return")


def test_the_menu_acts_on_what_is_under_the_pointer(user):
    user.click("g", button=RIGHT)
    assert user.editor.context_menu.actions()[1].text() == "Rock && Keep"
    choose(user, "Remove the site")
    user.click("g", button=RIGHT)
    choose(user, "Remove the link")
    user.click("b", button=RIGHT)
    choose(user, "Remove the decoration")
    assert user.map == GRID
    user.click("d", modifier=SHIFT)
    user.click("d", button=RIGHT)
    assert entries(user)[0] == "2 regions"
    choose(user, "Delete regions")
    assert set(user.map.by_id) == set("acefgh")
    user.keys("Ctrl+Z")
    user.click((G[0], (A[1] + G[1]) / 2), button=RIGHT)
    choose(user, "Fill this gap")
    assert len(user.map.regions) == 9
    user.click("e", button=RIGHT)
    assert "Detach this island" not in entries(user)
    choose(user, "Link to another region")
    user.click("a")
    assert [link.between for link in user.map.links] == [("e", "a")]


def test_tools_keep_their_use_of_the_right_button_and_the_key_opens_the_menu(user):
    user.keys("C")
    user.click("d")
    user.click("e", button=RIGHT)
    assert not entries(user)
    assert not user.canvas.tool.points
    user.click("e", button=RIGHT)
    assert "Rename region" in entries(user)
    assert user.document.selection == ("e",)
    user.keys("Esc")
    assert user.document.selection == ()
    user.keys("B")
    user.click("e", button=RIGHT)
    assert not entries(user)
    assert user.map.by_id["e"].points == 0
    user.keys("V")
    user.click("d")
    for key in ("Menu", "Shift+F10"):
        user.keys(key)
        assert entries(user)[0] == user.map.title_of("d")
        user.keys("Esc")
