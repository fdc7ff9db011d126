"""Names regions by the texts that stand in them."""

import math
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from marchland.files.importers.source import SourceFeature
from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.element_names import CAPTION, element_fields, is_serial, name_in
from marchland.geometry.shapes import as_array

_LONGEST, _LONGEST_CODE = 200, 3
_FEWEST_CAPTIONS = 4


class _Label(NamedTuple):
    """The words of one or more texts, with the height of their letters."""

    words: str
    centre: shapely.Point
    size: float
    texts: tuple[SvgItem, ...]


def name_groups_by_captions(items: Sequence[SvgItem]) -> None:
    """Give each nameless group of shapes with one text that text as its `CAPTION`, if many are so."""
    members: defaultdict[Element, list[SvgItem]] = defaultdict(list)
    for item in items:
        if item.groups:
            members[item.groups[-1]].append(item)
    captions = {}
    for group, parts in members.items():
        words = {_label(item).words for item in parts if item.lines}
        shapes = [item for item in parts if item.strokes]
        is_nameless = not name_in(element_fields(group)) and not any(it.name for it in shapes)
        if len(words) == 1 and shapes and is_nameless and any(map(str.isalpha, min(words))):
            captions[group] = words.pop()
    if len(set(captions.values())) >= _FEWEST_CAPTIONS:
        for group, caption in captions.items():
            group.set(CAPTION, caption)


def read_text_labels(features: list[SourceFeature], texts: Sequence[SvgItem]) -> int:
    """Offer the words written on a region as its name, and a number on it as a field.

    They replace a name only if it is a code for them. Returns how many of the texts are used.
    """
    labels = list(map(_label, texts))
    tree = shapely.STRtree(as_array(feature.shape for feature in features))
    written: defaultdict[int, list[_Label]] = defaultdict(list)
    for label in labels:
        if (holder := _holder(label, features, tree)) is not None:
            written[holder].append(label)
    used, spare = 0, list[_Label]()
    for holder, found in written.items():
        fields = features[holder].fields
        numbers = [label for label in found if label.words.isdecimal()]
        if len({label.words for label in numbers}) == 1:
            fields["number"] = numbers[0].words
            used += len(numbers)
        if words := _with_lines_joined([it for it in found if any(map(str.isalpha, it.words))]):
            best = max(words, key=partial(_fitness, features[holder]))
            fields["text"] = best.words
            used += len(best.texts)
            spare += (label for label in words if label.words != best.words)
    # The name of a narrow region spills into its neighbour, which has its own.
    for label in spare:
        near = tree.query(label.centre, "dwithin", distance=_reach(label)).tolist()
        if nameless := [
            features[n] for n in near if not {"name", "text"} & set(features[n].fields)
        ]:
            min(nameless, key=lambda it: it.shape.distance(label.centre)).fields["text"] = (
                label.words
            )
            used += len(label.texts)
    _choose_names(features)
    return used


def _label(text: SvgItem) -> _Label:
    lines = [line.words for line in text.lines]
    words = "\n".join([it for it in lines if not it.isdecimal()] or lines)[:_LONGEST]
    # `York` above `shire` is one word.
    words = re.sub(r"^([A-Z][a-z]+)\n(?=[a-z]+$)|-\n(?=[a-z])", r"\1", words)
    words = words.replace("-\n", "-").replace("\n", " ")
    if re.fullmatch(r"(\w ){3,}\w", words):
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", words.replace(" ", ""))
    size = float(text.lines[0].style.get("font-size", 0))
    size *= math.sqrt(abs(np.linalg.det(text.matrix)))
    return _Label(words, text.centre, size if math.isfinite(size) else 0, (text,))


def _code(feature: SourceFeature) -> str:
    name = feature.fields.get("name", "")
    is_short = len(name) <= _LONGEST_CODE + name.isupper()
    is_code = is_short and not {"data-kind", CAPTION} & set(feature.fields)
    return name if is_code else ""


def _abbreviates(code: str, words: str) -> bool:
    """Return whether the code's letters are in the words in order, as `Lvp` is in `Liverpool`."""
    letters = r"\b" + ".*?".join(map(re.escape, code))
    return bool(code and re.search(letters, words[:40], re.IGNORECASE))


def _reach(label: _Label) -> float:
    return abs(label.size) * (1 + min(len(label.words), 20) / 3)


def _fitness(feature: SourceFeature, label: _Label) -> tuple[bool, bool, float, float]:
    """Rank a region's labels: by fitting its code, being no code, being large and lying well inside."""
    inside = label.centre.distance(feature.shape.boundary) * feature.shape.contains(label.centre)
    is_word = len(label.words) > _LONGEST_CODE
    return _abbreviates(_code(feature), label.words), is_word, float(f"{label.size:.2g}"), inside


def _holder(label: _Label, features: list[SourceFeature], tree: shapely.STRtree) -> int | None:
    """Return the region that a label names: one nearby whose code fits, or the smallest under it."""
    reach = _reach(label)
    near = tree.query(label.centre, "dwithin", distance=reach).tolist()
    away = {n: features[n].shape.distance(label.centre) for n in near}
    near.sort(key=lambda n: (away[n], features[n].shape.area))
    fitting = (n for n in near if _abbreviates(_code(features[n]), label.words))
    # The name of a small island stands beside it.
    beside = (n for n in near if not away[n] or features[n].shape.area < 4 * reach**2)
    return next(fitting, next(beside, None))


def _with_lines_joined(labels: list[_Label]) -> list[_Label]:
    """Join texts that stand one under the other, and those that are drawn twice for a halo."""
    joined: list[_Label] = []
    for label in labels:
        last = joined[-1] if joined else None
        if last and label.words == last.words:
            joined[-1] = last._replace(texts=last.texts + label.texts)
        elif (
            last
            and math.isclose(last.size, label.size, rel_tol=0.05)
            and 0.6 * label.size < label.centre.y - last.centre.y < 1.6 * label.size
            and abs(label.centre.x - last.centre.x) < 2 * label.size
            and last.words.isupper() == label.words.isupper()
        ):
            words = f"{last.words}{'' if last.words.endswith('-') else ' '}{label.words}"
            joined[-1] = label._replace(words=words[:_LONGEST], texts=last.texts + label.texts)
        else:
            joined.append(label)
    return joined


def _choose_names(features: list[SourceFeature]) -> None:
    coded = [it for it in features if _code(it) and "text" in it.fields]
    are_spelt_out = sum(_abbreviates(_code(it), it.fields["text"]) for it in coded) > len(coded) / 2
    is_mixed_case = any(not it.fields.get("text", "A").isupper() for it in features)
    for feature in features:
        fields = feature.fields
        name = fields.get("text") or fields.get("number", "")
        if is_mixed_case and name.isupper() and len(name) > _LONGEST_CODE:
            name = name.title()
        is_code = is_serial(fields | {"name": ""}) or (are_spelt_out and _code(feature))
        is_spaced = name.replace(" ", "") == fields.get("name")
        if name and ("name" not in fields or is_spaced or (is_code and "text" in fields)):
            fields["name"] = name
