import pytest
import reference_pages
from msgspec import inspect

from marchland.rulesets import BUILT_IN_IDS, built_in_ruleset
from tests.files.test_manual import keys_of

PAGES = reference_pages.pages()


def test_the_published_pages_are_current():
    published = {name: (reference_pages.FOLDER / name).read_text("utf-8") for name in PAGES}
    assert published == PAGES, "Run: python packaging/reference_pages.py"


@pytest.mark.parametrize("id_", BUILT_IN_IDS)
def test_every_option_and_key_of_the_tables_has_a_row(id_):
    ruleset = built_in_ruleset(id_)
    keys = {
        *keys_of(inspect.type_info(ruleset.tables_type)),
        *(it.key for it in ruleset.options),
    }
    assert "name" in keys
    assert [key for key in keys if f"\n| `{key}` |" not in PAGES[f"{id_}.md"]] == []
