"""Paints the label layer of a map: names, points, badges, sites and counters."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QColor, QPainter

from marchland.render.labels.label import RegionLabel
from marchland.render.labels.lettering import Lettering
from marchland.render.labels.mark_cache import CachingMarkPainter, Mark
from marchland.render.labels.marks import (
    paint_active_site,
    paint_badge,
    paint_counter,
    paint_leader,
    paint_points,
    paint_site,
    paint_star,
    paint_text,
)
from marchland.render.labels.zone_tag import paint_zone_tag
from marchland.render.qt_paths import pen
from marchland.render.scene import Scene
from marchland.render.styles.pictures import paint_flag
from marchland.render.styles.player_style import NEUTRAL_STYLE, PlayerStyle
from marchland.render.styles.theme import mix_colours
from marchland.render.viewport import Viewport

# Between yields.
_BATCH = 8


def paint_labels(
    painter: QPainter, scene: Scene, labels: Sequence[RegionLabel], viewport: Viewport
) -> None:
    for origin, seen in labels_in_sight(scene, labels, viewport):
        painter.save()
        painter.translate(origin)
        for _ in paint_labels_in_steps(painter, scene, seen):
            pass
        painter.restore()


def labels_in_sight(
    scene: Scene, labels: Sequence[RegionLabel], viewport: Viewport
) -> Iterator[tuple[QPoint, list[RegionLabel]]]:
    """Yield the origin of each repetition of the map in the viewport, and the labels that it shows."""
    for each in viewport.repetitions(scene.map.wrap):
        sight = QRectF(-each.x, -each.y, each.width, each.height).adjusted(-9, -9, 9, 9)
        seen = [label for label in labels if label.chips or any(map(sight.intersects, label.boxes))]
        yield QPoint(round(each.x), round(each.y)), seen


def _paint_chip(painter: QPainter, box: QRectF, player_style: PlayerStyle) -> None:
    painter.setPen(pen("#ffffff", 1))
    painter.setBrush(QColor(player_style.colour))
    painter.drawPath(player_style.silhouette(box))


def paint_labels_in_steps(
    painter: QPainter, scene: Scene, labels: Sequence[RegionLabel]
) -> Iterator[None]:
    """Paint labels where their boxes are, yielding after every few marks."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    put = CachingMarkPainter(painter).put
    for number, mark in enumerate(marks_of(scene, labels), 1):
        put(*mark)
        if not number % _BATCH:
            yield
    paint_leaders(painter, scene, labels)


def paint_leaders(painter: QPainter, scene: Scene, labels: Sequence[RegionLabel]) -> None:
    for label in labels:
        for leader in label.leaders:
            mark = next(box for box in label.boxes if box.center() == leader.p1())
            paint_leader(painter, leader, mark, scene.theme)


def marks_of(scene: Scene, labels: Sequence[RegionLabel]) -> Iterator[Mark]:
    """Yield the marks that make up the labels, from the bottom up."""
    theme, position, lettering = scene.theme, scene.position, Lettering.of(scene.look)
    for box, player in (chip for label in labels for chip in label.chips):
        yield _paint_chip, box, (scene.player_styles.get(player, NEUTRAL_STYLE),)
    for label in labels:
        region = label.region
        is_contested = region.id in position.contested
        # Where a game writes on some regions, the names of the others step back.
        is_faint = position.captions and region.id not in position.captions
        ink = (
            theme.sea_name
            if region.is_water
            else theme.ink
            if region.kind == "land" and not is_faint
            else theme.muted
        )
        is_shaded = scene.look.has_relief and not region.is_water
        has_halo = region.kind == "land" or is_shaded or label.needs_halo or scene.board
        for box, text in label.lines:
            yield paint_text, box, (text, label.face, ink, theme.halo if has_halo else None)
        if name := label.area_name:
            realm = scene.player_styles.get(name.player)
            colour = mix_colours(realm.colour if realm else theme.muted, theme.ink, 0.62).name()
            for box, text in name.lines:
                yield paint_text, box, (text, name.face, colour, theme.halo)
        for box, site in label.sites:
            is_active = site.kind in scene.rule_marks.site_kinds and region.kind == "land"
            yield paint_active_site if is_active else paint_site, box, (site.kind, theme)
        for box, tag in label.zone_tags:
            colours = tuple(it and scene.player_styles[it].colour for it in tag.holders)
            yield paint_zone_tag, box, (tag, colours, theme)
        for box, text in label.captions:
            yield paint_text, box, (text, lettering.caption_font, theme.muted, theme.halo)
        if label.star is not None:
            is_in_use = region.id in position.headquarters
            owner = scene.player_styles.get(position.owners.get(region.id, ""), NEUTRAL_STYLE)
            if is_in_use and owner.flag:
                yield paint_flag, label.star.adjusted(-3, 0, 1, 0), (owner.flag, owner.colour)
            else:
                yield paint_star, label.star, (theme, is_in_use)
        if label.points_box is not None:
            yield (
                paint_points,
                label.points_box,
                (region.points, not is_contested, lettering, theme),
            )
        for box, badge in label.badges:
            yield paint_badge, box, (badge, theme)
        for box, counter in label.counters:
            player_style = scene.player_styles.get(counter.player, NEUTRAL_STYLE)
            is_mixed = counter.player in label.mixed_armies
            yield paint_counter, box, (counter, player_style, label.counter_form, is_mixed)
    # These reach beyond the room that was taken for them, so other marks could cover them.
    for label in labels:
        if label.has_star_on_counter:
            corner = label.counters[0][0].topLeft()
            box = QRectF(corner.x() - 3, corner.y() - 4, 9, 9)
            yield paint_star, box, (theme, label.region.id in position.headquarters)
