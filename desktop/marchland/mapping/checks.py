"""Checks a map's ids, references and connectivity. Its shapes are checked elsewhere."""

from collections.abc import Iterable, Iterator, Mapping

from marchland.mapping.graph import components, graph_of
from marchland.mapping.model import Map
from marchland.problems import KeyPath, Problem
from marchland.text import did_you_mean, join_words, quote_text


def repeated_ids(ids: Iterable[str], what: str, path: KeyPath) -> Iterator[Problem]:
    seen = set()
    for index, id_ in enumerate(ids):
        if id_ in seen:
            message = f"The {what} id {quote_text(id_)} is used twice. Give each {what} its own."
            yield Problem(message, path=(*path, index, "id"))
        seen.add(id_)


def near_duplicates(ids: Iterable[tuple[str, KeyPath]], what: str) -> Iterator[Problem]:
    """Warn once of each id that differs from an earlier one only in letter case."""
    first: dict[str, str] = {}
    seen = set()
    for id_, path in ids:
        if id_ not in seen and (other := first.setdefault(id_.casefold(), id_)) != id_:
            message = (
                f"{quote_text(id_)} and {quote_text(other)} are two {what}s, since letter case counts."
                " If one was meant, spell them alike."
            )
            yield Problem(message, "warning", path)
        seen.add(id_)


def spelling_warnings(map_: Map) -> Iterator[Problem]:
    """Warn of regions, zones and numbers that are probably one, spelt in two ways.

    Call it before the zones that are only named by regions are added to the map.
    """
    regions = list(enumerate(map_.regions))
    declared = [(zone.id, ("zones", n, "id")) for n, zone in enumerate(map_.zones)]
    named = [(zone, ("regions", n, "zones")) for n, region in regions for zone in region.zones]
    numbers = (
        (name, ("regions", n, "numbers")) for n, region in regions for name in region.numbers
    )
    yield from near_duplicates(((it.id, ("regions", n, "id")) for n, it in regions), "region")
    yield from near_duplicates([*declared, *named], "zone")
    yield from near_duplicates(numbers, "number")
    ids = {zone.id.casefold() for zone in map_.zones}
    by_name = {zone.name.casefold(): zone for zone in map_.zones if zone.name.casefold() not in ids}
    for id_, path in named:
        if zone := by_name.pop(id_.casefold(), None):
            message = (
                f"{quote_text(id_)} makes a new zone. For the zone of that name,"
                f" write its id, {quote_text(zone.id)}."
            )
            yield Problem(message, "warning", path)


def unknown_id(
    id_: str, known: Mapping[str, object], what: str, path: KeyPath
) -> Iterator[Problem]:
    if id_ not in known:
        yield Problem(f"There is no {what} {quote_text(id_)}.{did_you_mean(id_, known)}", path=path)


def broken_references(map_: Map) -> Iterator[Problem]:
    """Yield the faults that make a map unusable. Only a file can have them; no edit makes one."""
    yield from repeated_ids((region.id for region in map_.regions), "region", ("regions",))
    yield from repeated_ids((zone.id for zone in map_.zones), "zone", ("zones",))
    pairs: list[tuple[KeyPath, tuple[str, str]]] = [
        *((("links", index, "between"), link.between) for index, link in enumerate(map_.links)),
        *((("blocked", index), pair) for index, pair in enumerate(map_.blocked)),
    ]
    for path, pair in pairs:
        for end, region in enumerate(pair):
            yield from unknown_id(region, map_.by_id, "region", (*path, end))
        if pair[0] == pair[1]:
            yield Problem(f"Both ends are {quote_text(pair[0])}. Name two regions.", path=path)
    for index, site in enumerate(map_.sites):
        yield from unknown_id(site.region, map_.by_id, "region", ("sites", index, "region"))
    if map_.wrap and map_.wrap.left >= map_.wrap.right:
        yield Problem("The left edge of the wrap must be left of its right edge.", path=("wrap",))


def map_warnings(map_: Map) -> Iterator[Problem]:
    """Yield a warning for each group of regions that cannot be reached from the rest."""
    index = {region.id: number for number, region in enumerate(map_.regions)}
    for group in components(graph_of(map_, "land", "sea"))[1:]:
        names = join_words([map_.title_of(region) for region in group], most=3)
        yield Problem(
            f"{names} cannot be reached from the rest of the map.",
            "warning",
            ("regions", index[group[0]]),
            tuple(group),
        )
