"""Whatever is done to a file, the only error that comes of it is one with a message for the user."""

from random import Random

import pytest

from marchland.rulesets import rulesets
from tests.files.apart import damaged_files as apart
from tests.files.damaged_files import damaged_autosave, damaged_document, use_autosave, use_document
from tests.files.mail import damaged_files as mail

pytestmark = pytest.mark.usefixtures("qapp")


def test_damaged_maps():
    opened = sum(use_document(damaged_document("map", "", Random(n))) for n in range(40))
    assert 0 < opened < 40


@pytest.mark.parametrize("ruleset", sorted(rulesets()))
@pytest.mark.parametrize("kind", ["scenario", "game"])
def test_damaged_scenarios_and_games(kind, ruleset):
    opened = sum(use_document(damaged_document(kind, ruleset, Random(n))) for n in range(10))
    assert 0 < opened < 10


@pytest.mark.parametrize("ruleset", sorted(rulesets()))
def test_damaged_autosaves(ruleset, tmp_path):
    opened = 0
    for seed in range(6):
        (tmp_path / "f").write_text(damaged_autosave(ruleset, Random(seed)), "utf-8")
        opened += use_autosave(tmp_path / "f")
    assert opened < 6


@pytest.mark.parametrize("attempt", [mail.packet, mail.orders, mail.workbook])
def test_damaged_mail(attempt, tmp_path):
    assert 0 < sum(attempt(tmp_path, Random(n)) for n in range(8)) < 8


def test_damaged_turns(tmp_path):
    assert sum(apart.turn("sc", tmp_path, Random(n)) for n in range(10)) < 10
