"""What a foreign map file holds, before anything is repaired or chosen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from marchland.engine.scenario import Scenario
from marchland.geometry.shapes import Bounds, Point, Shape
from marchland.mapping.model import Kind, Map, SiteKind

# A picture file's bytes as rows of RGBA pixels, or `MarchlandError`. Decoding needs Qt, a layer above.
DecodePicture = Callable[[bytes], NDArray[np.uint8]]

# What a layer of a file is taken as.
Role = Literal["regions", "sea", "sites", "routes", "names", "art", "nothing"]
ROLES: tuple[Role, ...] = get_args(Role)
# The user's choices, by the name of a layer. A reader guesses the roles of the others.
Roles = Mapping[str, Role]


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
    # Where its points and counters stand clear of the art's lettering.
    label: Point | None = None
    # The name of one of `ImportSource.players`.
    owner: str = ""
    # Positions in `ImportSource.features`, if the file says who borders whom. The map will agree exactly.
    neighbours: list[int] | None = None
    # Only Marchland's own exports have these.
    zones: tuple[str, ...] = ()
    terrain: str = ""
    numbers: dict[str, float] = field(default_factory=dict)


class SourceLayer(NamedTuple):
    """A layer, group or colour of a file, with the `role` that it was given, out of `roles`.

    `name` is unique in the file. `contents` is such as "42 shapes", and `colour` such as "#a0c8f0".
    """

    name: str
    role: Role
    roles: tuple[Role, ...] = ROLES
    contents: str = ""
    colour: str = ""


class SourceSite(NamedTuple):
    at: Point
    name: str = ""
    kind: SiteKind = "city"


class SourceZone(NamedTuple):
    bonus: int = 0
    colour: str | None = None


class SourcePlayer(NamedTuple):
    name: str
    team: str = ""
    colour: str | None = None


class SourcePicture(NamedTuple):
    """A picture, and the box that it fills in the features' coordinates.

    `content` is a picture file, an SVG that refers to no other file, or rows of RGBA pixels.
    """

    content: bytes | NDArray[np.uint8]
    box: Bounds


@dataclass
class ImportSource:
    """What every reader returns: a file's features, and how to take their coordinates.

    `space` is "degrees" for longitude and latitude, "y-up" or "y-down" for anything flat.

    `tolerance` is the width, in the file's units, up to which gaps and overlaps are slips; None leaves
    that to the size of the features. `seam` holds the x of the edges of a map that wraps. `notes` say
    what reading left out. `recorded` is what Marchland's own export says of its map, without regions.

    A source with `layers` may have no features, since other roles may give some.
    """

    title: str
    features: list[SourceFeature]
    space: Literal["degrees", "y-up", "y-down"]
    tolerance: float | None = None
    seam: tuple[float, float] | None = None
    notes: list[str] = field(default_factory=list)
    recorded: Map | None = None
    layers: list[SourceLayer] = field(default_factory=list)
    sites: list[SourceSite] = field(default_factory=list)
    # The ends of lines. Each links the regions there, or the nearest land, unless they are neighbours.
    routes: list[tuple[Point, Point]] = field(default_factory=list)
    # By the value of the field that gives zones.
    zones: dict[str, SourceZone] = field(default_factory=dict)
    players: list[SourcePlayer] = field(default_factory=list)
    # How the file looks, to compare the result with.
    original: SourcePicture | None = None
    # What can stay as the board, and whether it does unless the user says otherwise.
    art: SourcePicture | None = None
    art_is_board: bool = False
    art_has_names: bool = False
    # How much of the ground that the file draws is in no feature, from 0 to 1.
    unused_share: float = 0
    # Why the result may be wrong and what to try, a sentence or two each.
    doubts: list[str] = field(default_factory=list)
    # The choices that suit it, if its reader knows better than a guess from the fields.
    suggested: "FieldChoices | None" = None


class FieldChoices(NamedTuple):
    """The fields that give names, points and zones; empty for none.

    `decimal_mark` is for points that are stored as text which does not show its own. Features with
    the same value of `merge_by` become one. `sea` is FIELD=VALUE, which alone then tells sea from land.
    """

    name: str = ""
    points: str = ""
    zone: str = ""
    decimal_mark: str = ""
    merge_by: str = ""
    sea: str = ""


FIELD_CHOICES = ("name", "points", "zone")


class ImportResult(NamedTuple):
    """The imported map, with any players that the file has.

    `report` says, a sentence each, what was repaired or left out.
    """

    scenario: Scenario
    report: list[str]

    @property
    def map(self) -> Map:
        return self.scenario.map
