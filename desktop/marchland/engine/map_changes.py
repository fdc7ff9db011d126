"""Map changes that affect players' holdings, such as a newer map, and sentences that describe them."""

from collections.abc import Collection, Iterable, Iterator

from msgspec.structs import replace

from marchland.engine.player_edits import release_regions
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map, Region
from marchland.mapping.style import MapStyle
from marchland.text import join_words, pluralise


def set_region_kind(scenario: Scenario, regions: Iterable[str], kind: str) -> Scenario:
    """Change the kind of regions. They lose their owners and units, and only land keeps points."""
    changed = [region for region in regions if scenario.map.by_id[region].kind != kind]
    fields = {"kind": kind} if kind == "land" else {"kind": kind, "points": 0}
    return release_regions(
        scenario.after(change_regions(scenario.map, dict.fromkeys(changed, fields))), changed
    )


def describe_lost_forces(before: Scenario, after: Scenario) -> list[str]:
    """Return a sentence for each player who has lost units or its headquarters."""

    def strength(player: Player) -> int:
        return sum(sum(units.values()) for units in player.forces.values())

    lines = []
    for old in before.players:
        if new := after.by_id.get(old.id):
            lost = ["its headquarters"] if old.headquarters and not new.headquarters else []
            if strength(old) > strength(new):
                lost.append(pluralise(strength(old) - strength(new), "unit"))
            lines += [f"{old.title} lost {join_words(lost)}."] if lost else []
    return lines


def with_newer_map(scenario: Scenario, newer: Map) -> Scenario:
    """Return the scenario on a newer map, matching regions by id.

    Players lose what they had in regions that are gone or have changed their kind. The
    picture, style and decorations stay, unless the newer map has its own.
    """
    lost = [
        region.id
        for region in scenario.map.regions
        if region.id not in newer.by_id or newer.by_id[region.id].kind != region.kind
    ]
    older = scenario.map
    kept = replace(
        newer,
        background=newer.background or older.background,
        style=older.style if newer.style == MapStyle() else newer.style,
        decorations=newer.decorations or older.decorations,
    )
    return release_regions(scenario, lost).after(Edit(kept))


def describe_map_update(scenario: Scenario, newer: Map) -> list[str]:
    """Return what `with_newer_map` would change, a sentence each, the players' losses first."""
    older, updated = scenario.map, with_newer_map(scenario, newer)
    lines = []
    for before, after in zip(scenario.players, updated.players, strict=True):
        if lost := [older.title_of(region) for region in before.owned if region not in after.owned]:
            lines.append(f"{before.title} loses {join_words(lost)}.")
        if gone := [
            older.title_of(region) for region in before.forces if region not in after.forces
        ]:
            lines.append(f"{before.title} loses its units in {join_words(gone)}.")
    named, still = (
        {it for _, it in each.house_rules.named_regions()} for each in (scenario, updated)
    )
    if dropped := sorted(older.title_of(region) for region in named - still):
        lines.append(f"The house rules no longer name {join_words(dropped)}.")
    if replaced := sum(it not in updated.map.decorations for it in older.decorations):
        lines.append(f"The newer map's decorations replace {replaced} of this map's.")
    lines += [
        f"Removed: {region.title}" for region in older.regions if region.id not in newer.by_id
    ]
    lines += [f"Added: {region.title}" for region in newer.regions if region.id not in older.by_id]
    for region in older.regions:
        if region.id in newer.by_id and (changes := list(_region_changes(region, older, newer))):
            lines.append(f"{region.title}: {'; '.join(changes)}")
    parts = {
        "zones": "zones",
        "sites": "sites",
        "links": "links",
        "blocked": "blocked borders",
        "wrap": "wrapping",
        "style": "style",
        "decorations": "decorations",
    }
    if others := [
        name for key, name in parts.items() if getattr(older, key) != getattr(updated.map, key)
    ]:
        lines.append(f"Also changed: {join_words(others)}")
    return lines


def describe_side_effects(before: Map, after: Map, moved: Collection[str]) -> list[str]:
    """Return sentences on the land that moved or pasted regions took, and the neighbours they left."""
    shrunk = [
        region.title
        for region in before.regions
        if region.kind == "land"
        and region.id not in moved
        and after.by_id[region.id].shape.area < region.shape.area * 0.999
    ]
    old, new = (
        {other for id_ in moved for other in map_.neighbours.get(id_, ())}
        for map_ in (before, after)
    )
    left = old - new
    parted = [
        region.title for region in before.regions if region.kind == "land" and region.id in left
    ]
    return [
        *([f"This took ground from {join_words(shrunk, most=4)}."] if shrunk else []),
        *([f"No longer beside it: {join_words(parted, most=4)}."] if parted else []),
    ]


def _region_changes(old: Region, older: Map, newer: Map) -> Iterator[str]:
    new = newer.by_id[old.id]
    for field in ("name", "kind", "points", "terrain"):
        if getattr(old, field) != getattr(new, field):
            before, after = (str(getattr(region, field)) or "none" for region in (old, new))
            yield f"{field} {before} → {after}"
    for field in ("shape", "zones", "numbers", "label"):
        if getattr(old, field) != getattr(new, field):
            yield f"new {field}"
    was, now = older.neighbours[old.id], newer.neighbours[old.id]
    if gained := [newer.title_of(region) for region in now if region not in was]:
        yield f"now borders {join_words(gained)}"
    if lost := [older.title_of(region) for region in was if region not in now]:
        yield f"no longer borders {join_words(lost)}"
