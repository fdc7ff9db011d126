"""Keeps an edited copy of a shipped map or scenario from passing for the original."""

from functools import cache
from itertools import islice
from typing import TypeVar

import yaml
from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.files.shipped_files import shipped_files
from marchland.record_types import TitledRecord

SHIPPED_AUTHOR = "Marchland"
_HEAD_LINES = 8

T = TypeVar("T", bound=TitledRecord)


def with_edit_attribution(before: Scenario, after: Scenario) -> Scenario:
    """Return `after`, an edit of `before`, with no claim to be something that Marchland ships.

    A shipped title gains “(edited)”, the author is cleared, and the licence credits the original.
    A scenario's map keeps its own title and author for as long as it is unchanged.
    """
    if after.map is not before.map and (map_ := _credited(before.map, after.map)) is not after.map:
        after = replace(after, map=map_)
    return _credited(before, after)


def _credited(before: T, after: T) -> T:
    # An edit that builds on an earlier state, as a drag does, brings the claim back with it.
    original = next((it for it in (before, after) if _claims_to_be_shipped(it)), None)
    # A licence that is being typed must not change under the cursor. The next edit will do.
    if not original or after == before or (original is before and after.license != before.license):
        return after
    return replace(
        after,
        name=f"{after.name} (edited)" if after.name == original.name else after.name,
        author="" if after.author == SHIPPED_AUTHOR else after.author,
        license=f"Based on “{original.name}” by {SHIPPED_AUTHOR}. {after.license}".strip(),
    )


def _claims_to_be_shipped(content: TitledRecord) -> bool:
    return content.author == SHIPPED_AUTHOR and content.name in _shipped_titles()


@cache
def _shipped_titles() -> set[str]:
    """Return the shipped titles, from the top of each file: loading them all would take seconds."""
    titles = set()
    for path in shipped_files().values():
        with path.open(encoding="utf-8") as file:
            lines = (line for line in islice(file, _HEAD_LINES) if line.startswith("name:"))
            titles.add(yaml.safe_load(next(lines))["name"])
    return titles
