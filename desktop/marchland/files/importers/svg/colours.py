"""Tells seas from the colours and names of an SVG drawing's regions."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
import shapely

from marchland.files.importers.source import SourceFeature
from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.keywords import is_sea_name
from marchland.files.importers.svg.styles import hue_lightness_saturation, is_blue, paint_of
from marchland.geometry.shapes import as_array

_SAME_HUE = 7


def add_colours_beneath(features: list[SourceFeature], painted: Sequence[SvgItem]) -> None:
    """Give each feature with no `colour` that of the topmost shape there. Shades of a hue are one."""
    solid = [it for it in painted if it.opacity * paint_of(it.style, "fill")[1] > 0.5]
    solid = [it for it in solid if it.fill.startswith("#")]
    bare = [feature for feature in features if "colour" not in feature.fields]
    tree = shapely.STRtree(as_array(feature.shape.point_on_surface() for feature in bare))
    pairs = tree.query(as_array(item.shape for item in solid), "contains").T.tolist()
    found = {feature: solid[item].fill for item, feature in sorted(pairs)}
    shades: dict[str, str] = {}
    for colour, _ in Counter(found.values()).most_common(200):
        shades[colour] = next((it for it in shades.values() if _is_shade(it, colour)), colour)
    for feature, colour in found.items():
        bare[feature].fields["colour"] = shades.get(colour, colour)


def _is_shade(one: str, other: str) -> bool:
    (hue, _, saturation), (other_hue, _, other_saturation) = map(
        hue_lightness_saturation, (one, other)
    )
    apart = abs(hue - other_hue)
    return min(saturation, other_saturation) > 0.3 and min(apart, 360 - apart) < _SAME_HUE


def mark_seas(features: list[SourceFeature]) -> None:
    """Make seas of the regions of a colour that has the names of seas, or is the blue around the land."""
    by_colour: defaultdict[str, list[SourceFeature]] = defaultdict(list)
    for feature in features:
        if "data-kind" not in feature.fields:
            by_colour[feature.fields.get("colour", "")].append(feature)
    shapes = as_array(feature.shape for feature in features)
    frame = shapely.box(*shapely.total_bounds(shapes))
    is_full = np.sum(shapely.area(shapes)) > 0.9 * frame.area
    blues = list(filter(is_blue, by_colour))
    is_chart = len(blues) > max(1, len(by_colour) / 2)
    is_stated = any(feature.kind == "sea" for feature in features)
    is_named = sum("name" in feature.fields for feature in features) > 0.8 * len(features)
    for colour, alike in by_colour.items():
        named = [it for it in alike if is_sea_name(it.fields.get("name", ""))]
        # One `Red Sea` or `Bay of Plenty` among provinces is a province.
        if (
            len(by_colour) > 1 and len(named) >= max(1 if colour in blues else 2, 0.4 * len(alike))
        ) or (colour in blues and is_named and not any("name" in it.fields for it in alike)):
            seas = alike
        elif (
            colour in blues and is_full and not (is_stated or is_chart) and _surround(alike, frame)
        ):
            seas = alike if len(by_colour) > 1 else []
        else:
            seas = named if len(named) >= max(2, len(alike) / 20) and not is_stated else []
        for feature in seas:
            feature.kind = "sea" if feature.kind == "land" else feature.kind


def _surround(features: list[SourceFeature], frame: shapely.Polygon) -> bool:
    """Return whether the features take up over a third of the frame's edge."""
    edge = shapely.line_interpolate_point(frame.exterior, np.linspace(0, 1, 100), normalized=True)
    tree = shapely.STRtree([feature.shape for feature in features])
    return len(set(tree.query(edge, "dwithin", distance=frame.length / 400)[0])) > 33
