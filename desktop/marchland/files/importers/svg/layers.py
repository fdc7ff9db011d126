"""Divides an SVG drawing into layers: its main groups, and the kinds of item in each."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from marchland.files.importers.field_mapping import number_duplicates
from marchland.files.importers.source import Role, SourceLayer
from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.element_names import element_fields, name_in
from marchland.files.importers.svg.item_kinds import LINES, ItemKind, item_kinds
from marchland.files.importers.svg.keywords import Topic, class_topics, topic_of
from marchland.files.importers.svg.styles import paint_of
from marchland.geometry.shapes import Shape
from marchland.text import pluralise

_MOST_GROUPS, _MOST_LAYERS = 12, 30
_PLURALS = {"box": "boxes", "shape off the page": "shapes off the page"}


@dataclass(eq=False)
class SvgLayer:
    """Items of one kind from one group. `topic` is what the group's name says that they are."""

    name: str
    kind: ItemKind
    is_hidden: bool
    topic: Topic | None
    items: list[SvgItem]

    @property
    def roles(self) -> tuple[Role, ...]:
        if self.kind in LINES:
            return ("regions", "routes", "art", "nothing")
        if self.kind == "traced outline":
            return ("regions", "art", "nothing")
        if self.kind == "text":
            return ("names", "art", "nothing")
        if self.kind == "picture":
            return ("art", "nothing")
        return ("regions", "sea", "sites", "art", "nothing")

    def described(self, role: Role) -> SourceLayer:
        paints = Counter(
            paint_of(item.style, "stroke")[0] if item.fill == "none" else item.fill
            for item in self.items
        )
        paint = paints.most_common(1)[0][0]
        contents = count_items(len(self.items), self.kind, self.is_hidden)
        is_coloured = paint.startswith("#") and self.kind != "picture"
        return SourceLayer(self.name, role, self.roles, contents, paint if is_coloured else "")


def count_items(count: int, kind: str, is_hidden: bool = False) -> str:
    hidden = "hidden " * is_hidden
    return pluralise(count, hidden + kind, hidden + _PLURALS.get(kind, f"{kind}s"))


def find_layers(items: list[SvgItem], page: Shape) -> list[SvgLayer]:
    """Return the layers from the back to the front, with names that differ."""
    by_group: defaultdict[tuple[Element | None, bool], list[SvgItem]] = defaultdict(list)
    groups = _layer_groups(items)
    for item in items:
        group = next((each for each in reversed(item.groups) if each in groups), None)
        by_group[group, not item.opacity].append(item)
    kinds = item_kinds(list(by_group.values()), page)
    layers = []
    for (group, is_hidden), members in by_group.items():
        title, topic = groups[group] if group is not None else ("", None)
        by_kind: defaultdict[ItemKind, list[SvgItem]] = defaultdict(list)
        for item in members:
            by_kind[kinds[item]].append(item)
        for kind, parts in by_kind.items():
            is_part_hidden = is_hidden and (not title or (group, False) in by_group)
            name = count_items(2, kind, is_part_hidden).removeprefix("2 ")
            if title:
                name = f"{title}: {name}" if len(by_kind) > 1 or is_part_hidden else title
            layers.append(
                SvgLayer(name if title else name.capitalize(), kind, is_hidden, topic, parts)
            )
    layers = _with_fewer(layers)
    for layer, name in zip(layers, number_duplicates([it.name for it in layers], " "), strict=True):
        layer.name = name
    return layers


def _layer_groups(items: list[SvgItem]) -> dict[Element, tuple[str, Topic | None]]:
    """Return the groups that are layers, and not single regions or symbols, with names and topics."""
    sizes = Counter(group for item in items for group in item.groups)
    children: defaultdict[Element | None, dict[Element, None]] = defaultdict(dict)
    for item in items:
        for parent, group in zip((None, *item.groups), item.groups, strict=False):
            if group.tag == "use":
                break
            children[parent][group] = None
    found: dict[Element, tuple[str, Topic | None]] = {}

    def visit(parent: Element | None, is_outermost: bool, outer: Topic | None) -> None:
        described = {group: element_fields(group) for group in children[parent]}
        topics = {
            group: topic_of(name_in(fields))
            or min(filter(None, class_topics(fields)), default=None)
            for group, fields in described.items()
        }
        repeats = Counter(topics.values())
        for group, fields in described.items():
            topic, name = topics[group], name_in(fields)
            is_few = len(described) <= _MOST_GROUPS
            if name and not topic_of(name):
                topic = None
            is_layer = (
                (group.get("inkscape:groupmode") == "layer" and len(described) <= _MOST_LAYERS)
                or (topic and repeats[topic] <= _MOST_GROUPS)
                or (is_outermost and is_few and sizes[group] > 1 and "title" not in fields)
                or (is_outermost and sizes[group] > len(items) / 4)
            )
            if topic is None and outer not in ("land", "background"):
                topic = outer
            if is_layer:
                title = fields.get("inkscape:label") or name or fields.get("class", "")
                found[group] = (title[:60] or f"Group {len(found) + 1}", topic)
            is_wrapper = is_outermost and (sizes[group] > 0.9 * len(items) or len(described) == 1)
            visit(group, is_wrapper, None if sizes[group] == len(items) else topic)

    visit(None, True, None)
    return found


def _with_fewer(layers: list[SvgLayer]) -> list[SvgLayer]:
    """Join the smallest layers by their kind, if there are too many to list."""
    if len(layers) <= _MOST_LAYERS:
        return layers

    def rank(layer: SvgLayer) -> tuple[bool, bool, int]:
        is_ground = layer.kind == "shape" or (layer.kind in LINES and layer.topic == "borders")
        return not (is_ground and layer.topic), not is_ground, -len(layer.items)

    ranked = sorted(layers, key=rank)
    kept = set(ranked[: _MOST_LAYERS - 10])
    others: dict[tuple[ItemKind, bool, bool], SvgLayer] = {}
    for layer in layers:
        if layer not in kept:
            kind, is_art = layer.kind, layer.topic == "art"
            name = "Other " + count_items(2, kind, layer.is_hidden).removeprefix("2 ")
            joined = SvgLayer(name, kind, layer.is_hidden, "art" if is_art else None, [])
            others.setdefault((kind, layer.is_hidden, is_art), joined).items += layer.items
    return [*(layer for layer in layers if layer in kept), *others.values()]
