"""Joins the islets and straits of an SVG drawing to the regions that they belong to."""

from collections import Counter
from dataclasses import replace

import numpy as np
import shapely

from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.geometry.shapes import Shape, ShapeArray, as_array, canonical
from marchland.text import join_words, pluralise, quote_text

# Of the area and of the width of the median region.
_LARGEST_ISLET, _HAIRLINE = 0.2, 0.005
_MOST_SEARCHED = 500


def join_pieces(source: ImportSource) -> None:
    """Join the stray pieces among the source's features to their regions, and note it."""
    if any("data-kind" in feature.fields for feature in source.features):
        return
    sizes = np.asarray(shapely.area(_shapes(source.features)))
    typical = float(np.median(sizes[sizes >= sizes.mean() / 20]))
    _join_islets(source, typical)
    if len(source.features) <= _MOST_SEARCHED:
        _join_straits(source, _HAIRLINE * typical**0.5)


def _shapes(features: list[SourceFeature]) -> ShapeArray:
    return as_array(feature.shape for feature in features)


def _with_piece(feature: SourceFeature, piece: Shape) -> SourceFeature:
    return replace(feature, shape=canonical(feature.shape.union(piece)))


def _join_islets(source: ImportSource, typical: float) -> None:
    """Join each islet to the nearest region of its colour, if the drawing has seas or names.

    An islet is small, touches no larger land, and has no name, site or end of a route.
    """
    features, reach = source.features, typical**0.5
    is_named = sum("name" in it.fields for it in features) > len(features) / 2
    if not (is_named or any(it.kind == "sea" for it in features)):
        return
    tree = shapely.STRtree(_shapes(features))
    marks = [*(site.at for site in source.sites), *(end for it in source.routes for end in it)]
    marked = set(tree.query_nearest(shapely.points(marks))[1].tolist()) if marks else set()
    islets = {
        n
        for n, it in enumerate(features)
        if it.shape.area < _LARGEST_ISLET * typical and n not in marked and "name" not in it.fields
    }
    joined = set()
    for index in sorted(islets):
        islet = features[index]
        near = set(tree.query(islet.shape, "dwithin", distance=reach).tolist()) - islets
        away = {n: tree.geometries[n].distance(islet.shape) for n in sorted(near)}
        away = {n: gap for n, gap in away.items() if features[n].kind == islet.kind}
        alike = [n for n in away if features[n].fields.get("colour") == islet.fields.get("colour")]
        if alike and (islet.kind != "land" or min(away.values()) > reach / 50):
            whole = min(alike, key=away.__getitem__)
            features[whole] = _with_piece(features[whole], islet.shape)
            joined.add(index)
    if joined:
        source.features = [it for n, it in enumerate(features) if n not in joined]
        source.notes.append(f"Joined {pluralise(len(joined), 'nameless islet')} to regions nearby.")


def _join_straits(source: ImportSource, hairline: float) -> None:
    """Give a region the water between its parts, so that the seas at either end do not meet.

    That water is a gap between the shapes, or a sea with no label among seas that have one.
    """
    features = source.features
    seas = [n for n, it in enumerate(features) if it.kind == "sea"]
    if len(seas) < 2:
        return
    unlabelled = [n for n in seas if "text" not in features[n].fields]
    unlabelled = unlabelled if len(unlabelled) < len(seas) / 3 else []
    rough = shapely.simplify(_shapes(features), hairline / 2)
    covered = shapely.union_all(shapely.buffer(rough, hairline, quad_segs=1))
    gaps = [shapely.Polygon(it) for part in shapely.get_parts(covered) for it in part.interiors]
    waters: list[tuple[Shape, int | None]] = [(it.difference(covered), None) for it in gaps]
    waters += [(part, n) for n in unlabelled for part in shapely.get_parts(features[n].shape)]
    parts, wholes = shapely.get_parts(_shapes(features), return_index=True)
    tree, owners, straits = shapely.STRtree(parts), dict[int, None](), set[int | None]()
    for water, sea in waters:
        near = tree.query(water, "dwithin", distance=(3 if sea is None else 12) * hairline)
        shores = Counter(n for n in wholes[near].tolist() if features[n].kind == "land")
        ends = set(wholes[near].tolist()).intersection(seas) - {sea}
        for owner, count in shores.most_common(1):
            land = features[owner].shape
            if count < 2 or len(ends) < (2 if sea is None else 1) or water.area > land.area:
                continue
            if water.intersection(land.convex_hull).area < water.area / 2:
                continue
            if sea is None:
                others = shapely.union_all(parts[near[wholes[near] != owner]])
                water = water.buffer(2 * hairline, quad_segs=1).difference(others)
                features[owner] = _with_piece(features[owner], water)
            owners[owner] = None
            straits.add(sea)
    # One shape may hold all the straits of a board, with their inlets.
    for water, sea in waters:
        if sea is not None and sea in straits:
            owner = min(owners, key=lambda n: water.distance(features[n].shape))
            features[owner] = _with_piece(features[owner], water)
    if owners:
        source.features = [it for n, it in enumerate(features) if n not in straits]
        names = [quote_text(it) for n in owners if (it := features[n].fields.get("name"))]
        note = f"Made straits and canals part of {pluralise(len(owners), 'region')}"
        source.notes.append(f"{note}: {join_words(names)}." if names else f"{note}.")
