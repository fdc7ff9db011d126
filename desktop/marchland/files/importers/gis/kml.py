"""KML, as Google My Maps and Google Earth save it: placemarks, in folders that become layers."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from marchland.files.importers.gis.layer import (
    Budget,
    Layer,
    coordinates_array,
    lines_from,
    points_from,
    polygons_from,
)
from marchland.files.importers.safe_xml import parse_xml
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape
from marchland.problems import MarchlandError

_CONTAINERS = ("Document", "Folder")
_STANDARD_TAGS = ("description", "styleUrl", "visibility")
_FEW_FOLDERS, _MOST_FOLDERS = 8, 30
_LONGEST_DESCRIPTION = 100
_LINKED = (
    "links to data elsewhere, which is not fetched. In Google My Maps, export it without"
    " “Keep data up to date”."
)


class OnlyLinksError(MarchlandError):
    """The KML holds nothing but links to other files."""


def read_kml(data: bytes) -> tuple[list[Layer], str]:
    """Return the layers, and the document's own title if it has one."""
    root = parse_xml(data, "The KML")
    is_linked = root.find(".//NetworkLink") is not None
    # Old files declare kinds of placemark with tags of their own.
    tags = {"Placemark", *(_text(it, "name") or it.get("name") for it in root.iter("Schema"))}
    tags -= {*_CONTAINERS}
    folders = [it for it in root.iter() if any(child.tag in tags for child in it)]
    if is_linked and not folders:
        raise OnlyLinksError(f"It only {_LINKED}")
    # Some programs give each region a folder of its own.
    outlined = sum(it.tag in tags and it.find(".//Polygon") is not None for it in root.iter())
    is_one_layer = len(folders) > min(_MOST_FOLDERS, max(_FEW_FOLDERS, outlined // 2))
    budget, layers = Budget(), list[Layer]()
    for folder in folders:
        name = _text(folder, "name") if len(folders) > 1 or folder.tag == "Folder" else ""
        if not (is_one_layer and layers):
            layers.append(Layer("" if is_one_layer else name, budget, True, is_drawn=True))
        for placemark in (it for it in folder if it.tag in tags):
            fields = _fields(placemark) | ({"folder": name} if is_one_layer else {})
            with layers[-1].feature(fields) as parts:
                parts += _shapes(placemark, budget)
    if layers and is_linked:
        layers[0].notes.append(f"It also {_LINKED}")
    if layers and root.find(".//GroundOverlay") is not None:
        layers[0].notes.append("Left out the pictures that it lays on the ground.")
    title = next((_text(it, "name") for it in root if it.tag in _CONTAINERS), "")
    return layers, "" if re.search(r"\.(km[lz]|shp)$|^Untitled", title) else title


def _text(element: Element, path: str) -> str:
    return element.findtext(path, "").strip()


def _fields(placemark: Element) -> dict[str, str]:
    fields = {"name": _text(placemark, "name")}
    description = _text(placemark, "description")
    if len(description) <= _LONGEST_DESCRIPTION and "<" not in description:
        fields["description"] = description
    if placemark.tag != "Placemark":
        fields |= {it.tag: _text(it, ".") for it in placemark if it.tag not in _STANDARD_TAGS}
    values = [(it, _text(it, "value")) for it in placemark.iterfind("ExtendedData/Data")]
    values += [(it, _text(it, ".")) for it in placemark.iterfind("ExtendedData/*/SimpleData")]
    return fields | {element.get("name", ""): text for element, text in values if text}


def _shapes(parent: Element, budget: Budget) -> Iterator[Shape]:
    for element in parent:
        if element.tag == "Polygon":
            outer, inner = (
                [_points(ring, budget) for ring in element.iterfind(f"{side}BoundaryIs/LinearRing")]
                for side in ("outer", "inner")
            )
            yield from polygons_from([[*outer[:1], *inner], *([ring] for ring in outer[1:])])
        elif element.tag in ("LineString", "LinearRing"):
            yield from lines_from([_points(element, budget)])
        elif element.tag == "Point":
            yield from points_from(_points(element, budget)[:1])
        elif element.tag in ("MultiGeometry", "MultiPolygon", "GeometryCollection"):
            yield from _shapes(element, budget)


def _points(element: Element, budget: Budget) -> Floats:
    """Read `longitude,latitude,height` tuples, in which people also put spaces after the commas."""
    text = _text(element, "coordinates")
    budget.count_vertices(text.count(",") // 2)
    tuples = re.sub(" ?, ?", ",", " ".join(text.split())).split()
    values = [each.strip(",").split(",") for each in tuples]
    if any(len(each) > 3 for each in values):
        raise ValueError
    return coordinates_array([each[:2] for each in values])
