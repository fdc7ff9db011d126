"""A map, scenario or game as an SVG file, with one named path for each region."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count
from xml.etree import ElementTree

import numpy as np
import shapely
from PySide6.QtCore import QRect

from marchland.files.formats import Content, position_of, scenario_of
from marchland.geometry.shapes import Shape
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions, regions_in
from marchland.render.export.page import ExportPage, natural_width
from marchland.render.export.svg_painting import NOT_IN_XML, record_painting
from marchland.render.styles.player_style import HATCH_TILE, HATCH_WIDTH
from marchland.render.styles.region_style import fill_colour, hatch_colour, region_style_of

_NAMESPACE = "http://www.w3.org/2000/svg"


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
    ids = (id_ for number in count() if (id_ := f"d{number}") not in page.scene.map.by_id)
    area, halo = QRect(0, 0, page.width, page.height), page.scene.theme.halo
    decoration = record_painting(partial(page.paint, fills=False), area, halo, ids)
    # The regions keep their tooltips and clicks under relief and lettering.
    decoration.attrib |= {"class": "decoration", "pointer-events": "none"}
    root.extend([_hatching(page, ids), decoration])
    if options.is_monochrome:
        root.set("style", "filter: grayscale(1)")
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{NOT_IN_XML.sub("", text)}\n'.encode()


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


def _hatching(page: ExportPage, ids: Iterator[str]) -> ElementTree.Element:
    """Return the hatchings as a layer of their own, so that the fills under it stay easy to change."""
    scene, group = page.scene, ElementTree.Element("g", {"class": "decoration hatching"})
    outlines: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for region in regions_in(scene.map, page.viewport.bounds()):
        player_style = scene.player_styles.get(region_style_of(scene, region).owner)
        if scene.is_hatched and player_style and player_style.is_hatched:
            lines = "".join(f"M{a:g},{b:g} {c:g},{d:g}" for a, b, c, d in player_style.hatch_lines)
            colour = hatch_colour(fill_colour(scene, region), scene).name()
            outlines[lines, colour].append(_path_data(region.shape, page))
    tile = {"width": str(HATCH_TILE), "height": str(HATCH_TILE), "patternUnits": "userSpaceOnUse"}
    stroke = {"stroke-width": str(HATCH_WIDTH), "stroke-linecap": "round", "fill": "none"}
    for ((lines, colour), parts), id_ in zip(outlines.items(), ids, strict=False):
        pattern = ElementTree.SubElement(group, "pattern", tile, id=id_)
        ElementTree.SubElement(pattern, "path", stroke, d=lines, stroke=colour)
        fill = {"fill": f"url(#{id_})", "fill-rule": "evenodd", "pointer-events": "none"}
        ElementTree.SubElement(group, "path", fill, d="".join(parts))
    return group
