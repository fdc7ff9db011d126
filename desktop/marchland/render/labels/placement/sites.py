"""Places a region's sites and their captions."""

from PySide6.QtCore import QPointF

from marchland.render.labels.boxes import box_at
from marchland.render.labels.lettering import line_height
from marchland.render.labels.placement.space import LONGEST_REACH, SMALLEST_LABELLED, LabelSpace
from marchland.render.styles.fonts import text_width

SITE_SIZE, ACTIVE_SITE_SIZE, _SMALL_SITE_SIZE = 14.0, 16.0, 12.0


def place_sites(space: LabelSpace) -> None:
    for site in space.content.sites:
        box = box_at(site.at[0] * space.scale, site.at[1] * space.scale, SITE_SIZE, SITE_SIZE)
        if space.claim([box]):
            space.label.sites = (*space.label.sites, (box, site))


def place_pinned_sites(space: LabelSpace) -> None:
    for site in space.content.pinned_sites:
        box = box_at(site.at[0] * space.scale, site.at[1] * space.scale, SITE_SIZE, SITE_SIZE)
        space.claim_edges([box.getCoords()], force=True)
        space.label.sites = (*space.label.sites, (box, site))


def place_active_sites(space: LabelSpace) -> None:
    """Place each site where it is, or as near as there is room, or else on a leader line."""
    side = ACTIVE_SITE_SIZE if space.size >= SMALLEST_LABELLED else _SMALL_SITE_SIZE
    for site in space.content.active_sites:
        at = QPointF(*site.at) * space.scale
        box = space.claim_inside(at, side) or space.claim_on_leader(at, side, LONGEST_REACH)
        space.label.sites = (
            *space.label.sites,
            (box or box_at(*at.toTuple(), side, side), site),
        )


def place_captions(space: LabelSpace) -> None:
    face = space.content.lettering.caption_font
    for mark, site in space.label.sites:
        goods = (
            f"{site.resource} {site.amount:g}" if site.kind == "deposit" and site.resource else ""
        )
        if text := " ".join((site.name or goods).split()):
            width, middle = text_width(text, face), mark.center()
            reach = width / 2 + SITE_SIZE / 2 + 4
            for dx, dy in ((reach, 0), (-reach, 0), (0, 14), (0, -14)):
                box = box_at(middle.x() + dx, middle.y() + dy, width, line_height(face))
                if space.claim([box]):
                    space.label.captions = (*space.label.captions, (box, text))
                    break
