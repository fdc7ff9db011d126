"""Generalises the land: no hairline fjords, spits or islets, and straits wide enough to see."""

import numpy as np
import shapely

from cartography.map_frame import MapFrame
from cartography.recipe import Recipe
from marchland.geometry.shapes import Shape, ShapeArray, as_array, polygons_of
from marchland.geometry.topology.faces import coverage_union, faces_of


def generalise_land(land: list[Shape], recipe: Recipe, frame: MapFrame) -> ShapeArray:
    """The same regions, cut to the frame and simplified."""
    shapes = as_array(land)
    dry = _dry_land(shapely.union_all(shapes), recipe, frame)
    lines = shapely.union_all([dry.boundary, *shapely.boundary(_nearest_areas(shapes))])
    shapely.prepare(dry)
    tree = shapely.STRtree(shapes)
    pieces: list[list[Shape]] = [[] for _ in land]
    for face in faces_of(shapes, range(len(shapes)), lines):
        if dry.contains(face.inside):
            owner = tree.query_nearest(face.inside).min() if face.owner is None else face.owner
            pieces[owner].append(face.polygon)
    regions = _without_exclaves(
        [coverage_union(group) for group in pieces], recipe.detail.smallest_island
    )
    # With the water in the coverage, no coast is simplified across another or off the frame.
    faces = faces_of(regions, range(len(regions)), frame.rectangle.boundary)
    simple = shapely.coverage_simplify(
        as_array(face.polygon for face in faces), recipe.detail.tolerance, simplify_boundary=False
    )
    return as_array(
        coverage_union(
            polygon for polygon, face in zip(simple, faces, strict=True) if face.owner == index
        )
        for index in range(len(regions))
    )


def _dry_land(land: Shape, recipe: Recipe, frame: MapFrame) -> Shape:
    detail = recipe.detail
    grow, shrink = detail.narrowest_water / 2, detail.narrowest_land / 2
    channels = shapely.MultiLineString(list(recipe.channels.values()))
    closed = land.buffer(grow).buffer(-grow)
    dug = closed.difference(frame.projected(channels).buffer(detail.channel_width / 2))
    opened = dug.buffer(-shrink).buffer(shrink).intersection(frame.rectangle)
    return shapely.MultiPolygon(
        [part for part in polygons_of(opened) if part.area >= detail.smallest_island]
    )


def _without_exclaves(regions: list[Shape], smallest: float) -> ShapeArray:
    """Gives each speck of a region to the neighbour that surrounds most of it."""
    pieces: list[list[Shape]] = [[] for _ in regions]
    for index, region in enumerate(regions):
        for part in polygons_of(region):
            owner = index
            if part.area < smallest:
                shared = shapely.length(shapely.intersection(part.boundary, as_array(regions)))
                shared[index] = 0
                owner = int(shared.argmax()) if shared.any() else index
            pieces[owner].append(part)
    return as_array(coverage_union(group) for group in pieces)


def _nearest_areas(shapes: ShapeArray) -> ShapeArray:
    """The area nearest to each shape, whose edges share out an inlet that has been filled."""
    inner = shapely.segmentize(shapely.buffer(shapes, -0.1, join_style="bevel"), 2)
    points, owners = shapely.get_coordinates(inner, return_index=True)
    points, first = np.unique(points.round(2), axis=0, return_index=True)
    cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(points), ordered=True))
    return as_array(shapely.union_all(cells[owners[first] == n]) for n in range(len(shapes)))
