"""Divides the water between the coasts into the recipe's seas."""

import math

import shapely

from cartography.map_frame import MapFrame
from cartography.recipe import Recipe, RecipeError
from marchland.geometry.shapes import Point, Shape, ShapeArray, as_array
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.faces import coverage_union, faces_of
from marchland.geometry.topology.half_edges import OUTSIDE


def with_water(land: ShapeArray, recipe: Recipe, frame: MapFrame) -> list[Shape]:
    """The land and then each entry of `recipe.water`: together they cover the frame."""
    lines = shapely.union_all([frame.rectangle.boundary, *_dividers(land, recipe, frame)])
    faces = faces_of(land, range(len(land)), lines)
    polygons = as_array(face.polygon for face in faces)
    owners = {index: face.owner for index, face in enumerate(faces) if face.owner is not None}
    tree = shapely.STRtree(polygons)
    ids = [*recipe.land, *recipe.water]
    for id_, water in recipe.water.items():
        for place in water.at:
            index = int(tree.query_nearest(shapely.Point(frame.point(place))).min())
            if index in owners:
                raise RecipeError(f"Nothing parts {id_} at {place} from {ids[owners[index]]}.")
            owners[index] = ids.index(id_)

    # A bay that a divider cuts off joins the sea it opens on; a lake joins the land.
    for index in sorted(set(range(len(faces))) - set(owners)):
        near = [other for other in tree.query(polygons[index]).tolist() if other in owners]
        shared = {other: polygons[index].intersection(polygons[other]).length for other in near}
        _, _, best = max((owners[n] >= len(land), shared[n], n) for n in near if shared[n])
        owners[index] = owners[best]
    return [
        coverage_union(polygons[index] for index in sorted(owners) if owners[index] == owner)
        for owner in range(len(ids))
    ]


def _dividers(land: ShapeArray, recipe: Recipe, frame: MapFrame) -> list[Shape]:
    places = _capes(land, recipe, frame)
    places |= {name: frame.point(place) for name, place in recipe.buoys.items()}
    lines: list[Shape] = []
    for *names, last in recipe.dividers:
        points = [places[name] for name in names]
        x, y = points[-1]
        edges = {"north": (x, 0), "south": (x, frame.height), "west": (0, y)}
        ends: dict[str, Point] = {**edges, "east": (frame.width, y), **places}
        lines.append(shapely.LineString([*points, ends[last]]))
    return lines


def _capes(land: ShapeArray, recipe: Recipe, frame: MapFrame) -> dict[str, Point]:
    """Each cape at a vertex of the coast: if one is near, the one where two regions meet."""
    segments = segments_of(land)
    is_coast = segments.other == OUTSIDE
    coast = {(x, y) for x, y in segments.ends[is_coast].reshape(-1, 2).tolist()}
    inland = {(x, y) for x, y in segments.ends[~is_coast].reshape(-1, 2).tolist()}
    capes = {}
    for name, place in recipe.capes.items():
        wanted = frame.point(place)
        _, meeting = min(((math.dist(wanted, at), at) for at in coast & inland), default=(0, None))
        if meeting and math.dist(wanted, meeting) < recipe.detail.shortest_border:
            capes[name] = meeting
        else:
            _, capes[name] = min((math.dist(wanted, at), at) for at in coast)
    return capes
