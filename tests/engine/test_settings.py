import json
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from marchland.engine.interface.settings import (
    RefersTo,
    reading,
    rule_about,
    settings_of,
    written,
)
from marchland.files.storage import load_text
from marchland.record_types import Record
from marchland.resources import DOCS


class Loans(Record, frozen=True, kw_only=True):
    months: Annotated[int, Meta(ge=1, le=99), written("Months", "Of a loan", detail="At most")] = 1
    rate: Annotated[float, reading("Rate")] = 1.5
    lenders: dict[Annotated[str, RefersTo("nation")], Annotated[int, Meta(le=9)]] = {}
    paid_in: tuple[Literal["gold", "war-bonds"], ...]


def test_a_declaration_and_its_annotation_make_one_setting():
    months, _, lenders, paid_in = settings_of(Loans).values()
    assert (months.title, months.description) == ("Months", "Of a loan. At most.")
    assert (months.type, months.minimum, months.maximum, months.default) == (int, 1, 99, 1)
    assert (lenders.holder, lenders.refers_to, lenders.maximum) == ("dict", "nation", 9)
    assert (paid_in.title, paid_in.holder, paid_in.is_required) == ("Paid in", "list", True)
    assert paid_in.choices == {"gold": "Gold", "war-bonds": "War bonds"}


@pytest.mark.parametrize(
    ("months", "template", "rule"),
    [
        (1, "For {months:month}.", ("written", "For 1 month.")),
        (1, "{months} at {rate:.2f}", ("reading", "1 at 1.50")),
        (3, "For {months:more month}.", ("supplied", "For 3 more months.")),
        (3, "At {rate:g}.", ("reading", "At 1.5.")),
    ],
)
def test_a_rule_has_the_source_of_its_figures_until_they_change(months, template, rule):
    assert rule_about(Loans(months=months, paid_in=()), template)[:2] == rule


def test_a_declared_text_may_be_the_word_null():
    text = "format: marchland-scenario\nruleset: districts\nmap: europe\n"
    text += "tables: {nations: [{id: null, name: Null, attack: 1}]}"
    (nation,) = load_text(text, "typed").content.tables.nations
    assert (nation.id, nation.name) == ("null", "Null")


def test_the_schema_has_a_settings_words():
    parts = json.loads((DOCS / "schemas/scenario.schema.json").read_bytes())["$defs"]
    key = parts["great-war.LandWar"]["properties"]["rail_men"]
    assert (key["title"], key["description"]) == (
        "Men by rail for a point of capacity",
        "In thousands.",
    )
