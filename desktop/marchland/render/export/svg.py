"""A map, scenario or game as an SVG file, with one named path for each region."""

import re
from collections import defaultdict
from itertools import count, pairwise
from xml.etree import ElementTree

import numpy as np
import shapely
from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from marchland.files.formats import Content, position_of, scenario_of
from marchland.geometry.shapes import Shape
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions, regions_in
from marchland.render.export.page import ExportPage, natural_width
from marchland.render.styles.fonts import css_families
from marchland.render.styles.player_style import HATCH_TILE, HATCH_WIDTH
from marchland.render.styles.region_style import fill_colour, hatch_colour, region_style_of

_NAMESPACE = "http://www.w3.org/2000/svg"
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def svg_of(content: Content, options: DrawingOptions = DEFAULT_DRAWING) -> bytes:
    page = ExportPage(content, natural_width(content, options), options)
    size = {"width": str(page.width), "height": str(page.height)}
    root = ElementTree.Element(
        "svg", size, xmlns=_NAMESPACE, viewBox=f"0 0 {page.width} {page.height}"
    )
    ElementTree.SubElement(root, "title").text = scenario_of(content).title
    backdrop = ElementTree.SubElement(root, "g", {"class": "decoration"})
    ElementTree.SubElement(backdrop, "rect", size, fill=page.scene.theme.backdrop)
    regions = ElementTree.SubElement(root, "g", {"id": "regions", "fill-rule": "evenodd"})
    owners = position_of(content).owners
    for region in regions_in(page.scene.map, page.viewport.bounds()):
        facts = {"name": region.title, "kind": region.kind, "points": str(region.points)}
        if owner := owners.get(region.id):
            facts["owner"] = owner
        path = ElementTree.SubElement(
            regions, "path", {"id": region.id, **{f"data-{k}": v for k, v in facts.items()}}
        )
        path.attrib |= {
            "fill": fill_colour(page.scene, region).name(),
            "d": _path_data(region.shape, page),
        }
        ElementTree.SubElement(path, "title").text = region.title
        path.tail = "\n"
    root.extend([_hatching(page), _decoration(page)])
    if options.is_monochrome:
        root.set("style", "filter: grayscale(1)")
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_NOT_IN_XML.sub("", text)}\n'.encode()


def _path_data(shape: Shape, page: ExportPage) -> str:
    """Return a region's outline. Where a crop crosses the seam, its parts beyond that are moved there."""
    viewport, wrap, parts = page.viewport, page.scene.map.wrap, shapely.get_parts(shape)
    rings = [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(parts)]
    if wrap and (beyond := viewport.bounds(-1)[2] - wrap.right) > 0:
        again = shapely.get_rings(parts[shapely.bounds(parts)[:, 0] < wrap.left + beyond])
        turn = (wrap.right - wrap.left, 0)
        rings += [shapely.get_coordinates(ring)[:-1] + turn for ring in again]
    placed = (np.round(ring * viewport.scale + (viewport.x, viewport.y), 3) + 0 for ring in rings)
    return "".join(
        "M" + " ".join(f"{x:.10g},{y:.10g}" for x, y in ring.tolist()) + "Z" for ring in placed
    )


def _hatching(page: ExportPage) -> ElementTree.Element:
    """Return the hatchings as a layer of their own, so that the fills under it stay easy to change."""
    scene, group = page.scene, ElementTree.Element("g", {"class": "decoration hatching"})
    outlines: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for region in regions_in(scene.map, page.viewport.bounds()):
        player_style = scene.player_styles.get(region_style_of(scene, region).owner)
        if scene.is_hatched and player_style and player_style.is_hatched:
            lines = "".join(f"M{a:g},{b:g} {c:g},{d:g}" for a, b, c, d in player_style.hatch_lines)
            colour = hatch_colour(fill_colour(scene, region), scene.theme).name()
            outlines[lines, colour].append(_path_data(region.shape, page))
    tile = {"width": str(HATCH_TILE), "height": str(HATCH_TILE), "patternUnits": "userSpaceOnUse"}
    stroke = {"stroke-width": str(HATCH_WIDTH), "stroke-linecap": "round", "fill": "none"}
    ids = (id_ for n in count() if (id_ := f"hatching-{n}") not in scene.map.by_id)
    for ((lines, colour), parts), id_ in zip(outlines.items(), ids, strict=False):
        pattern = ElementTree.SubElement(group, "pattern", tile, id=id_)
        ElementTree.SubElement(pattern, "path", stroke, d=lines, stroke=colour)
        fill = {"fill": f"url(#{id_})", "fill-rule": "evenodd", "pointer-events": "none"}
        ElementTree.SubElement(group, "path", fill, d="".join(parts))
    return group


def _decoration(page: ExportPage) -> ElementTree.Element:
    """Return borders, labels and legend, from the same painting as the screen's. Names stay text."""
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    generator.setViewBox(QRect(0, 0, page.width, page.height))
    with QPainter(generator) as painter:
        page.paint(painter, fills=False)
    drawn = ElementTree.fromstring(_NOT_IN_XML.sub("", bytes(buffer.data().data()).decode()))
    for element in drawn.iter():
        element.tag = element.tag.removeprefix(f"{{{_NAMESPACE}}}")
        if family := element.get("font-family"):
            element.set("font-family", css_families(family))
        # Qt writes a group for every change of pen or brush, whether or not it then draws.
        element[:] = [child for child in element if len(child) or not child.tag.endswith("}g")]
    for parent in list(drawn.iter("g")):
        for before, after in pairwise(parent):
            _outline_with_text(before, after, page.scene.theme.halo)
    group = ElementTree.Element("g", {"class": "decoration"})
    group.extend(child for child in drawn if child.tag == "g")
    return group


def _outline_with_text(
    halo: ElementTree.Element, lettering: ElementTree.Element, colour: str
) -> None:
    """Turn a halo's path into text, so that it fits its letters in a viewer with another typeface."""
    tags = [child.tag for child in (*halo, *lettering)]
    if tags == ["path", "text"] and halo.get("stroke") == colour:
        text = lettering[0]
        attributes = {key: value for key, value in text.items() if key != "stroke"}
        halo[0] = ElementTree.Element("text", attributes | {"fill": "none", "aria-hidden": "true"})
        halo[0].text = text.text
