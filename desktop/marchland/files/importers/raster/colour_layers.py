"""Offers a picture's main colours as its layers, and applies the roles that the user gives them."""

import colorsys
from collections.abc import Mapping

import numpy as np

from marchland.files.importers.field_mapping import number_duplicates
from marchland.files.importers.raster.pixel_operations import Mask, Picture, colour_difference
from marchland.files.importers.source import Role, Roles, SourceLayer
from marchland.geometry.array_types import Indices
from marchland.text import pluralise

_ROLES: tuple[Role, ...] = ("regions", "sea", "nothing")
_MOST_COLOURS = 20
_LEAST_SHARE = 0.004
_OTHERS: dict[Role, str] = {
    "regions": "Other colours",
    "sea": "Other seas",
    "nothing": "Other background",
}
# Each name holds up to its hue, in degrees.
_HUES = (
    (15, "red"), (42, "orange"), (68, "yellow"), (155, "green"), (190, "turquoise"),
    (250, "blue"), (290, "purple"), (345, "pink"), (360, "red"),
)  # fmt: skip


def hex_colour(tint: Picture) -> str:
    return f"#{tint.tobytes().hex()}"


def is_blue(tints: Picture) -> Mask:
    """Select the colours that water is painted in, from navy and turquoise to the palest blue."""
    red, green, blue = tints.astype(int).T
    least = np.where(red > 215, 6, 12)
    return np.asarray((blue > red + least) & (green > red - 4) & (blue > green - 8))


def colour_name(tint: Picture) -> str:
    """Return plain words for a colour, such as "Light blue"."""
    hue, light, _ = colorsys.rgb_to_hls(*(tint / 255))
    word = "grey" if np.ptp(tint) < 14 else next(name for top, name in _HUES if hue * 360 <= top)
    if word == "grey" and not 0.12 < light < 0.94:
        return "White" if light > 0.5 else "Black"
    if word == "orange" and light < 0.45:
        return "Brown"
    return f"{'light ' if light > 0.72 else 'dark ' if light < 0.28 else ''}{word}".capitalize()


def colour_layers(
    tints: Picture,
    sizes: Indices,
    guessed: Mapping[int, Role],
    chosen: Roles,
    tolerance: float = 0,
    set_apart: Mapping[int, str] | None = None,
) -> tuple[list[SourceLayer], dict[int, SourceLayer]]:
    """Return the layers of the labels in `guessed`, and the layer that each label is in.

    Colours within `tolerance` are one. `set_apart` names the layer of labels that go by no colour.
    """
    set_apart = set_apart or {}
    left = np.array([label for label in guessed if label not in set_apart], dtype=np.intp)
    left = left[np.argsort(-sizes[left], kind="stable")]
    roles = np.array([guessed[label] for label in left.tolist()])
    groups: list[tuple[str, str, list[int]]] = []
    while len(left) and len(groups) < _MOST_COLOURS:
        tint = tints[left[0]]
        is_alike = (colour_difference(tints[left], tint) <= tolerance) & (roles == roles[0])
        if sizes[left[is_alike]].sum() < _LEAST_SHARE * sizes.sum():
            break
        groups.append((colour_name(tint), hex_colour(tint), left[is_alike].tolist()))
        left, roles = left[~is_alike], roles[~is_alike]
    others: dict[str, list[int]] = {}
    for label in (*left.tolist(), *set_apart):
        others.setdefault(set_apart.get(label) or _OTHERS[guessed[label]], []).append(label)
    groups += [(name, "", members) for name, members in others.items()]
    layers, result = [], dict[int, SourceLayer]()
    names = number_duplicates([name for name, _, _ in groups], " ")
    for name, (_, colour, members) in zip(names, groups, strict=True):
        role = chosen[name] if chosen.get(name) in _ROLES else guessed[members[0]]
        layers.append(SourceLayer(name, role, _ROLES, pluralise(len(members), "area"), colour))
        result |= dict.fromkeys(members, layers[-1])
    return layers, result
