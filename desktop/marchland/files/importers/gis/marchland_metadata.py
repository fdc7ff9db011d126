"""What Marchland's own GeoJSON says beyond shapes and names, so that a map comes back as it left."""

import re
from typing import Annotated, Any, Literal

import msgspec

from marchland.files.importers.source import ImportSource
from marchland.mapping.model import Kind, Link, Map, NumberKind, Projection, Wrap, Zone
from marchland.record_types import Id

_Number = Annotated[float, msgspec.Meta(ge=-1e300, le=1e300)]
# PROJ opens files and addresses that a definition names, so only plain parameters pass.
_PLAIN_CRS = re.compile(
    r"EPSG:\d+|(?:\+(?!init|file|\w*grids|proj=pipeline)\w+(?:=[\w.,+-]+)?(?: +|$))+", re.IGNORECASE
)


class _Collection(msgspec.Struct):
    space: Literal["degrees", "y-up"]
    projection: Projection | None = None
    wrap: Wrap | None = None
    number_kinds: dict[str, NumberKind] = {}
    zones: tuple[Zone, ...] = ()
    links: tuple[Link, ...] = ()


class _Properties(msgspec.Struct):
    """A feature's properties. One that another program added may have null for everything."""

    id: Id | None = None
    kind: Kind | None = None
    zones: tuple[Id, ...] | None = None
    neighbours: tuple[Id, ...] | None = None
    terrain: str | None = None
    numbers: dict[str, _Number] | None = None


def restore_metadata(source: ImportSource, member: dict[str, Any], properties: list[Any]) -> None:
    """Add to `source` what the collection's `marchland` member and its features' properties say."""
    try:
        # Going through JSON refuses text that could not be saved.
        whole, each = msgspec.json.decode(
            msgspec.json.encode([member, [item or {} for item in properties]]),
            type=tuple[_Collection, list[_Properties]],
        )
    except (ValueError, OverflowError, RecursionError, msgspec.MsgspecError):
        source.notes.append(
            "What Marchland recorded in it is damaged, so it was read as any other."
        )
        return
    projection = whole.projection if source.space == whole.space == "degrees" else None
    if projection and not _PLAIN_CRS.fullmatch(projection.crs):
        source.notes.append(
            "The projection that it names is not a plain one, so another was chosen."
        )
        projection = None
    if whole.space == "y-up":
        source.space = "y-up"
    if projection or whole.space == "y-up":
        source.tolerance = 0
    source.recorded = Map(
        projection=projection and msgspec.structs.replace(projection, extra={}),
        wrap=Wrap(left=whole.wrap.left, right=whole.wrap.right)
        if whole.wrap and whole.wrap.right - whole.wrap.left >= 1
        else None,
        number_kinds=whole.number_kinds,
        zones=tuple(msgspec.structs.replace(zone, extra={}) for zone in whole.zones),
        links=tuple(Link(kind=one.kind, name=one.name, between=one.between) for one in whole.links),
    )
    index = {said.id: number for number, said in reversed(list(enumerate(each)))}
    for feature, said in zip(source.features, each, strict=True):
        feature.id = said.id or feature.id
        feature.kind = said.kind or "land"
        feature.zones = tuple(dict.fromkeys(said.zones or ()))
        feature.terrain, feature.numbers = said.terrain or "", said.numbers or {}
        feature.fields["zones"] = ", ".join(feature.zones)
        if said.neighbours is not None:
            feature.neighbours = [index[id_] for id_ in said.neighbours if id_ in index]
