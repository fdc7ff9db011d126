"""A map, scenario or game as an SVG file, with one named path for each region."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count, pairwise
from xml.etree import ElementTree
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import shapely
from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from marchland.files.formats import Content, position_of, scenario_of
from marchland.geometry.array_types import Indices
from marchland.geometry.shapes import ShapeArray, as_array
from marchland.geometry.topology.half_edges import rings_of
from marchland.mapping.model import Region
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions, regions_in
from marchland.render.export.page import ExportPage, natural_width
from marchland.render.export.svg_marks import marks_as_svg
from marchland.render.export.svg_painting import NOT_IN_XML, XLINK, record_painting
from marchland.render.layers.label_layer import labels_in_sight, marks_of, paint_leaders
from marchland.render.scene import Scene
from marchland.render.styles.player_style import HATCH_TILE, HATCH_WIDTH
from marchland.render.styles.region_style import fill_colour, hatch_colour, region_style_of

_NAMESPACES = f'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="{XLINK}"'


def svg_of(content: Content, options: DrawingOptions = DEFAULT_DRAWING) -> bytes:
    page = ExportPage(content, natural_width(content, options), options)
    ids = (id_ for number in count() if (id_ := f"d{number}") not in page.scene.map.by_id)
    regions = regions_in(page.scene.map, page.viewport.bounds())
    outlines = _path_data(regions, page)
    size = f'width="{page.width}" height="{page.height}"'
    grey = ' style="filter: grayscale(1)"' if options.is_monochrome else ""
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg {size} {_NAMESPACES} viewBox="0 0 {page.width} {page.height}"{grey}>',
        f"<title>{escape(scenario_of(content).title)}</title>",
        f'<g class="decoration"><rect {size} fill="{page.scene.theme.backdrop}"/></g>',
        '<g id="regions" fill-rule="evenodd">',
        *_region_paths(regions, outlines, page.scene, position_of(content).owners),
        "</g>",
        ElementTree.tostring(_hatching(regions, outlines, page.scene, ids), encoding="unicode"),
        # The regions keep their tooltips and clicks under relief and lettering.
        '<g class="decoration" pointer-events="none">',
        *_decoration(page, ids),
        "</g>",
        "</svg>\n",
    ]
    return NOT_IN_XML.sub("", "\n".join(lines)).encode()


def _region_paths(
    regions: Sequence[Region], outlines: Sequence[str], scene: Scene, owners: Mapping[str, str]
) -> Iterator[str]:
    for region, outline in zip(regions, outlines, strict=True):
        owner = f" data-owner={quoteattr(owners[region.id])}" if owners.get(region.id) else ""
        yield (
            f"<path id={quoteattr(region.id)} data-name={quoteattr(region.title)}"
            f' data-kind="{region.kind}" data-points="{region.points}"{owner}'
            f' fill="{fill_colour(scene, region).name()}" d="{outline}">'
            f"<title>{escape(region.title)}</title></path>"
        )


def _decoration(page: ExportPage, ids: Iterator[str]) -> Iterator[str]:
    """Yield the markup of all that lies on the regions' fills."""
    scene, area = page.scene, QRect(0, 0, page.width, page.height)
    repetitions = list(labels_in_sight(scene, page.marks.labels, page.viewport))

    def paint_under_marks(painter: QPainter) -> None:
        page.base_layer.paint(painter, page.viewport, fills=False)
        page.paint_numbers(painter)

    def paint_over_marks(painter: QPainter) -> None:
        for origin, labels in repetitions:
            painter.translate(origin)
            paint_leaders(painter, scene, labels)
            painter.resetTransform()
        page.paint_frame(painter)
        page.paint_legend(painter)

    record = partial(record_painting, area=area, halo=scene.theme.halo, ids=ids)
    yield record(paint_under_marks)
    for origin, labels in repetitions:
        yield from marks_as_svg(marks_of(scene, labels), origin, record, ids)
    yield record(paint_over_marks)


def _path_data(regions: Sequence[Region], page: ExportPage) -> list[str]:
    """Return each region's outline. Where a crop crosses the seam, parts beyond that are moved there."""
    viewport, wrap = page.viewport, page.scene.map.wrap
    outlines = [""] * len(regions)

    def add(shapes: ShapeArray, owners: Indices, shift: float) -> None:
        points, limits, shape_of, _ = rings_of(shapes)
        origin = viewport.x + shift * viewport.scale, viewport.y
        placed = np.round(points * viewport.scale + origin, 3) + 0
        rings = pairwise(limits.tolist())
        for owner, (start, stop) in zip(owners[shape_of].tolist(), rings, strict=True):
            pattern = "M%.10g,%.10g" + " %.10g,%.10g" * (stop - start - 2) + "Z"
            outlines[owner] += pattern % tuple(placed[start : stop - 1].ravel().tolist())

    shapes = as_array(region.shape for region in regions)
    add(shapes, np.arange(len(shapes)), 0)
    if wrap and (beyond := viewport.bounds(-1)[2] - wrap.right) > 0:
        parts, owners = shapely.get_parts(shapes, return_index=True)
        is_beyond = shapely.bounds(parts)[:, 0] < wrap.left + beyond
        add(parts[is_beyond], owners[is_beyond], wrap.right - wrap.left)
    return outlines


def _hatching(
    regions: Sequence[Region], outlines: Sequence[str], scene: Scene, ids: Iterator[str]
) -> ElementTree.Element:
    """Return the hatchings as a layer of their own, so that the fills under it stay easy to change."""
    group = ElementTree.Element("g", {"class": "decoration hatching"})
    alike: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for region, outline in zip(regions, outlines, strict=True) if scene.is_hatched else ():
        player_style = scene.player_styles.get(region_style_of(scene, region).owner)
        if player_style and player_style.is_hatched:
            lines = "".join(f"M{a:g},{b:g} {c:g},{d:g}" for a, b, c, d in player_style.hatch_lines)
            colour = hatch_colour(fill_colour(scene, region), scene).name()
            alike[lines, colour].append(outline)
    tile = {"width": str(HATCH_TILE), "height": str(HATCH_TILE), "patternUnits": "userSpaceOnUse"}
    stroke = {"stroke-width": str(HATCH_WIDTH), "stroke-linecap": "round", "fill": "none"}
    for ((lines, colour), parts), id_ in zip(alike.items(), ids, strict=False):
        pattern = ElementTree.SubElement(group, "pattern", tile, id=id_)
        ElementTree.SubElement(pattern, "path", stroke, d=lines, stroke=colour)
        fill = {"fill": f"url(#{id_})", "fill-rule": "evenodd", "pointer-events": "none"}
        ElementTree.SubElement(group, "path", fill, d="".join(parts))
    return group
