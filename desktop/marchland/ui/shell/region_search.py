"""The Find popup, which searches regions by name, zone, owner or terrain."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.engine.scenario import Scenario
from marchland.text import pluralise, quote_text
from marchland.ui.widgets.search_popup import (
    SearchEntry,
    SearchPopup,
    fold_case_and_accents,
    matching_entries,
)


def find_regions(
    window: QWidget,
    scenario: Scenario,
    owners: dict[str, str],
    found: Callable[[Sequence[str]], None],
) -> None:
    regions = scenario.map.regions

    def group(text: str, what: str, members: list[str]) -> list[SearchEntry]:
        return [
            SearchEntry(
                text, f"{what}, {pluralise(len(members), 'region')}", partial(found, members)
            )
        ] * bool(members)

    entries = []
    for player in scenario.players:
        entries += group(
            player.title, "Owner", [r.id for r in regions if owners.get(r.id) == player.id]
        )
    for zone in scenario.map.zones:
        entries += group(zone.title, "Zone", [r.id for r in regions if zone.id in r.zones])
    for terrain in sorted({region.terrain for region in regions} - {""}):
        entries += group(terrain, "Terrain", [r.id for r in regions if r.terrain == terrain])
    for kind in ("land", "sea", "impassable"):
        entries += group(f"All {kind}", "Kind", [r.id for r in regions if r.kind == kind])
    by_name = sorted(regions, key=lambda region: fold_case_and_accents(region.title))
    entries += [
        SearchEntry(region.title, "Region", partial(found, [region.id])) for region in by_name
    ]

    def search(text: str) -> list[SearchEntry]:
        named = [
            r.id
            for r in regions
            if text.strip()
            and fold_case_and_accents(text).strip() in fold_case_and_accents(r.title)
        ]
        hits = matching_entries(entries, text)
        every = (
            group(f"Every name with {quote_text(text.strip())}", "Name", named)
            if len(named) > 1
            else []
        )
        return [*hits[:1], *every, *hits[1:]]

    SearchPopup(window, "Type the name of a region, zone, owner or terrain", search)
