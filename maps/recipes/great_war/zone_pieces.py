"""Cuts today's provinces along the borders of 1914 and gathers the pieces into zones."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import shapely
from cartography.recipe import RecipeError

from great_war.data_files import places, read
from marchland.geometry.shapes import Shape
from marchland.mapping.atlas import data

# In square degrees. A province in no zone is an oversight, unless it is a lonely little island.
_LARGEST_LEFT_OUT = 0.5
_UNINHABITED = ("ATF", "SGS", "HMD", "BHS", "SLB", "VUT")


def zone_pieces(lands: Mapping[str, Sequence[str]], *, coarse: bool) -> dict[str, list[Shape]]:
    """The pieces, in longitude and latitude, of each list of provinces."""
    outlines = {
        name: shapely.Polygon(places(ring))
        for name, ring in read("outlines", dict[str, str]).items()
    }
    wholes: dict[str, str] = {}
    cuts: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    for name, keys in lands.items():
        for key, _, outline in (key.partition("@") for key in keys):
            if outline:
                cuts[key].append((outline, name))
            elif wholes.setdefault(key, name) != name:
                raise RecipeError(f"{key} is in both {wholes[key]} and {name}.")
    pieces: dict[str, list[Shape]] = {name: [] for name in lands}
    unused, left_out = {*wholes, *cuts}, []
    for province, shape in zip(data.provinces(), data.province_shapes(coarse=coarse), strict=True):
        keys = _keys_of(province)
        unused -= set(keys)
        for outline, name in (cut for key in keys for cut in cuts.get(key, ())):
            pieces[name].append(shape.intersection(outlines[outline]))
            shape = shape.difference(outlines[outline])
        if owners := [wholes[key] for key in keys if key in wholes]:
            pieces[owners[0]].append(shape)
        elif shape.area > _LARGEST_LEFT_OUT and province.country not in _UNINHABITED:
            left_out.append(province.code)
    if unused or left_out:
        raise RecipeError(f"Not in the atlas: {sorted(unused)}. In no zone: {left_out}.")
    return pieces


def _keys_of(province: data.Province) -> list[str]:
    """Narrowest first."""
    within = dict.fromkeys((province.name, province.district.lstrip("?")))
    return [province.code, *(f"{province.country}/{name}" for name in within), province.country]
