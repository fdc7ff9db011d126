"""Lists the steps that place one region's label, in order of rank."""

from collections.abc import Callable

from marchland.render.labels.label import RegionLabel
from marchland.render.labels.placement.badges import (
    place_badges,
    place_leftover_badges,
    place_points,
    place_zone_tags,
)
from marchland.render.labels.placement.counters import place_counters, place_leftover_counters
from marchland.render.labels.placement.names import (
    ELIDED_LENGTHS,
    place_area_name,
    place_elided_name,
    place_name,
    place_name_near_artwork,
    place_star,
)
from marchland.render.labels.placement.sites import (
    place_active_sites,
    place_captions,
    place_pinned_sites,
    place_sites,
)
from marchland.render.labels.placement.space import SMALLEST_LABELLED, LabelSpace
from marchland.render.rule_marks import GOAL_BADGE
from marchland.render.styles.fonts import has_italics

# In pixels across: the least size of a region whose sites get captions, whose name makes way for
# its sites, and whose name is cut short if it has no room.
_SMALLEST_CAPTIONED, _SMALLEST_YIELDING, _SMALLEST_ELIDED = 48, 80, 36
# In a game both of the first two wait for this size, since counters take much of the room.
_SMALLEST_DETAILED_IN_PLAY = 130
_LONGEST_INITIALS = 3

Place = Callable[[LabelSpace], None]


def blank_label(space: LabelSpace) -> RegionLabel:
    """Return a label with its font and nothing placed."""
    size = space.size
    pixels = 13 if size > 190 else 12 if size > 110 else 11 if size > 62 else 10
    if 0 < len(space.caption) <= _LONGEST_INITIALS:
        pixels = round(min(max(size / 3, 10), 20))
    is_bold = space.has_star or bool(space.caption)
    is_italic = space.region.kind != "land" and has_italics(space.region.name)
    face = space.content.lettering.font(pixels, bold=is_bold, italic=is_italic)
    return RegionLabel(space.region, face)


def placement_steps(space: LabelSpace) -> list[tuple[tuple[int, ...], Place]]:
    """Return the steps to take, each with its rank among those of all regions."""
    size, sites, active = space.size, space.content.sites, space.content.active_sites
    has_sites = sites or active or space.content.pinned_sites
    captioned, yielding = _SMALLEST_CAPTIONED, _SMALLEST_YIELDING
    if not space.content.keeps_detail:
        captioned = yielding = _SMALLEST_DETAILED_IN_PLAY
    is_small = size < SMALLEST_LABELLED
    may_elide = space.region.kind == "land" and len(space.name) > ELIDED_LENGTHS[0]
    # The largest pools of counters choose first.
    pooled = sum(it.count for it in space.counters) if space.content.pool_size else 0
    # In a large region the name makes way for the sites; in a small one they wait for more zoom.
    # Sites with an effect come before a name, but after a game's caption.
    steps = (
        ((-1,), space.content.pinned_sites, place_pinned_sites),
        ((0, -pooled), space.counters, place_counters),
        ((0, 1), space.counters, place_leftover_counters),
        ((1,), space.badges, place_badges),
        ((1, 2), active and not space.caption, place_active_sites),
        ((2,), sites and size >= yielding, place_sites),
        ((2, 1), space.has_star and not space.name, place_star),
        ((2, 2) if space.content.is_far else (8,), space.content.area, place_area_name),
        ((3, is_small and not space.has_star), space.name, place_name),
        ((3, 1, 1), space.name and space.content.has_artwork, place_name_near_artwork),
        ((3, 2), active and space.caption, place_active_sites),
        ((4,), space.points and not is_small, place_points),
        ((4, 0), GOAL_BADGE in space.badges, place_leftover_badges),
        ((4, 1), space.content.zones, place_zone_tags),
        ((5,), sites and size < yielding, place_sites),
        ((6,), has_sites and size >= captioned, place_captions),
        ((7,), may_elide and size >= _SMALLEST_ELIDED, place_elided_name),
    )
    return [(turn, step) for turn, is_needed, step in steps if is_needed]
