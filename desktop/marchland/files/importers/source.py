"""What a foreign map file holds, before anything is repaired or chosen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from marchland.geometry.shapes import Point, Shape
from marchland.mapping.model import Kind, Map

# A picture file's bytes as rows of RGBA pixels, or `MarchlandError`. Decoding needs Qt, a layer above.
DecodePicture = Callable[[bytes], NDArray[np.uint8]]


@dataclass
class SourceFeature:
    """A feature that will become a region. Its shape may be invalid, or overlap or miss others.

    `fields` are what the file says of it, from which its name, points and zones are chosen.
    """

    shape: Shape
    fields: dict[str, str] = field(default_factory=dict)
    id: str = ""
    kind: Kind = "land"
    capital: Point | None = None
    # Positions in `ImportSource.features`, if the file says who borders whom. The map will agree exactly.
    neighbours: list[int] | None = None
    # Only Marchland's own exports have these.
    zones: tuple[str, ...] = ()
    terrain: str = ""
    numbers: dict[str, float] = field(default_factory=dict)


@dataclass
class ImportSource:
    """What every reader returns: a file's features, and how to take their coordinates.

    `space` is "degrees" for longitude and latitude, "y-up" or "y-down" for anything flat.

    `tolerance` is the width, in the file's units, up to which gaps and overlaps are slips; None leaves
    that to the size of the features. `seam` holds the x of the edges of a map that wraps. `notes` say
    what reading left out. `recorded` is what Marchland's own export says of its map, without regions.
    """

    title: str
    features: list[SourceFeature]
    space: Literal["degrees", "y-up", "y-down"]
    tolerance: float | None = None
    seam: tuple[float, float] | None = None
    notes: list[str] = field(default_factory=list)
    recorded: Map | None = None


class FieldChoices(NamedTuple):
    """The fields that give names, points and zones; empty for none.

    `decimal_mark` is for points that are stored as text which does not show its own.
    """

    name: str = ""
    points: str = ""
    zone: str = ""
    decimal_mark: str = ""


FIELD_CHOICES = ("name", "points", "zone")


class ImportResult(NamedTuple):
    """The imported map. `report` says, a sentence each, what was repaired or left out."""

    map: Map
    report: list[str]
