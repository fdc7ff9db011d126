import ast
import re
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtGui import QKeySequence

import marchland
from marchland.ui.help import manual_pages
from marchland.ui.shell.key_names import key_name, on_platform, shortcut_name, with_key_names
from marchland.ui.shell.menus_and_shortcuts import MENUS, Submenu


@pytest.mark.parametrize(
    ("keys", "on_windows", "on_a_mac"),
    [
        ("Ctrl+Shift+Z", "Ctrl+Shift+Z", "⇧⌘Z"),
        ("Ctrl++", "Ctrl++", "⌘+"),
        ("+", "+", "+"),
        ("Ctrl", "Ctrl", "⌘"),
        ("Shift+click", "Shift+click", "⇧-click"),
        ("Shift+Return", "Shift+Enter", "⇧Return"),
        ("Backspace", "Backspace", "Delete"),
        ("Ctrl+Tab", "Ctrl+Tab", "⌃Tab"),
    ],
)
def test_keys_have_each_systems_own_names(keys, on_windows, on_a_mac):
    assert (key_name(keys, "win32"), key_name(keys, "darwin")) == (on_windows, on_a_mac)


def test_a_commands_key_comes_from_the_action_table():
    assert shortcut_name("edit.undo", "darwin") == "⌘Z"
    assert shortcut_name("help.about") == ""


def declared_keys(entries=MENUS):
    for entry in filter(None, entries):
        yield from declared_keys(entry.entries) if isinstance(entry, Submenu) else entry.keys


def test_no_shortcut_is_one_that_macos_reserves():
    reserved = "Ctrl+Tab Ctrl+Shift+Tab Ctrl+Space Meta+Space Ctrl+H Ctrl+M Ctrl+` Ctrl+? F11"
    reserved += " Ctrl+Shift+3 Ctrl+Shift+4 Ctrl+Shift+5 Ctrl+Shift+Q Ctrl+Alt+D Ctrl+Alt+H"
    declared = set(declared_keys())
    bound = {QKeySequence(on_platform(it, "darwin")).toString() for it in declared}
    assert not bound & {"", *reserved.split()}
    assert len(bound) == len(declared)


def test_the_manual_names_a_macs_keys_on_a_mac(monkeypatch):
    monkeypatch.setattr(manual_pages, "with_key_names", partial(with_key_names, platform="darwin"))
    text = " ".join(map(manual_pages.text_of, manual_pages.DOCS.rglob("*.md")))
    assert not re.findall(r".{0,20}(?:Ctrl|Shift\+|Backspace).{0,20}", text)
    assert "⌘Z" in text
    assert "⌃Tab" in text


def test_no_sentence_in_the_source_spells_out_a_modifier():
    spelled = []
    for path in Path(marchland.__file__).parent.rglob("*.py"):
        if not re.search(r"Ctrl|(Shift|Alt)\+", source := path.read_text("utf-8")):
            continue
        nodes = list(ast.walk(ast.parse(source)))
        docstrings = {it.value for it in nodes if isinstance(it, ast.Expr)}
        texts = (it.value for it in nodes if isinstance(it, ast.Constant) and it not in docstrings)
        spelled += [it for it in texts if re.search(r"[ (](Ctrl\b|Shift\+|Alt\+)", str(it))]
    assert spelled == []
