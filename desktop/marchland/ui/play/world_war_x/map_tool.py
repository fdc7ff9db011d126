"""The map tool of World War X."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, compress, pairwise

import shapely
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor

from marchland.engine.interface.map_position import Counter
from marchland.geometry.shapes import Point
from marchland.render.labels.boxes import box_at
from marchland.render.labels.marks import BADGE_HEIGHT, badge_width, paint_badge
from marchland.render.styles.fonts import font
from marchland.render.styles.theme import with_opacity
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.ui.canvas.counter_drag_tool import CounterDragTool
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.play.world_war_x.target_pickers import ActionPreview, TargetPicker, facts_about

# In pixels from a square's middle to its edge: smaller squares leave their tags to the callout.
_ROOM_FOR_A_TAG = 13
# Where a tag may stand, as parts of the way from a square's middle to its corner. The best come first.
_TAG_PLACES = [(x, y) for y in (1, -1, 0, 1.6, -1.6) for x in (1, -1, 0, 1.6, -1.6)]
_STEP_RADIUS = 8


class MapTool(CounterDragTool):
    """Lights the squares to pick from, previews the one pointed at, and reports clicks."""

    # A region, and whether Shift was held.
    clicked = Signal(str, bool)
    cancelled = Signal()

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.picker: TargetPicker | None = None
        # The square that the keys have chosen.
        self.chosen = ""

    @property
    def _pawn(self) -> str:
        power = self.board.state.powers.get(self.board.state.player)
        return power.pawn if power and not self.board.state.result else ""

    def focus(self) -> str | None:
        return self.chosen or self._pawn or None

    def choose(self, region: str) -> None:
        self.chosen, self.pointer = region, None
        self.changed.emit()

    def may_pick_up(self, region: str, counter: Counter) -> bool:
        state = self.board.state
        is_pawn = region == self._pawn and counter.player == state.player
        return is_pawn and state.phase == "move" and self.picker is not None

    def pick_up(self, region: str, counter: Counter) -> list[Counter]:
        return [counter]

    def click(self, pointer: Pointer) -> None:
        if pointer.region:
            self.clicked.emit(pointer.region, pointer.shift)

    def double_click(self, pointer: Pointer) -> None:
        """Do nothing: the first click has done all that a click on this square can do."""

    def put_back(self) -> None:
        self.cancelled.emit()

    def _pointed_at(self) -> str:
        region = self.pointer.region if self.pointer else None
        return region if region and region in self.board.static.land.graph else self.chosen

    def preview(self) -> ActionPreview | None:
        if not (region := self._pointed_at()):
            return None
        reason = self.picker.why_not(region) if self.picker else ""
        if self.picker and not reason:
            return self.picker.preview(region)
        facts = facts_about(self.board, region)
        # A card on every empty square would only chase the pointer.
        return ActionPreview(self.board.static.places[region], facts) if facts else None

    def paint_under(self, overlay: Overlay) -> None:
        theme, player_styles = overlay.theme, overlay.scene.player_styles
        overlay.targets(self.picker.lit if self.picker else ())
        if preview := self.preview():
            overlay.regions(preview.downgraded, theme.danger, 0.3, 2)
            overlay.regions(preview.wiped, theme.danger, 0.75, 3)
        if self._pawn:
            is_war = self.board.state.war is not None
            colour = QColor(
                theme.danger if is_war else player_styles[self.board.state.player].colour
            )
            overlay.regions([self._pawn], theme.halo, 0, 7.5)
            overlay.regions([self._pawn], colour, 0, 4.5)
        overlay.regions([self.chosen], theme.ink, 0, 3)
        overlay.regions([self._pointed_at()], theme.ink, 0.07, 1.6)
        if preview and preview.path:
            overlay.line(_through(overlay, preview.path), with_opacity(theme.ink, 0.35), 5)

    def paint_over(self, overlay: Overlay) -> None:
        for region, tag in self.picker.tags.items() if self.picker else ():
            square = overlay.scene.map.by_id[region]
            point, room = square.anchor
            if (reach := room * overlay.viewport.scale) >= _ROOM_FOR_A_TAG:
                centre, width = overlay.viewport.to_screen(point), badge_width(tag)
                corner = min(reach - 1, 40)
                across, down = max(corner - width / 2, width / 2), corner - BADGE_HEIGHT / 2
                boxes = [
                    box_at(centre.x() + x * across, centre.y() + y * down, width, BADGE_HEIGHT)
                    for x, y in _TAG_PLACES
                ]
                centres = [overlay.viewport.to_map(box.center()) for box in boxes]
                inside = list(compress(boxes, shapely.contains_xy(square.shape, centres)))
                paint_badge(overlay.painter, overlay.clearest_box(inside or boxes), tag)
        if (preview := self.preview()) and preview.path:
            costs = self.board.static.step_costs
            steps = accumulate(costs.get(region, 1) for region in preview.path[1:])
            _paint_steps(overlay, _through(overlay, preview.path), steps)

    def paint_once(self, overlay: Overlay) -> None:
        self.paint_carried(overlay)
        if not (preview := self.preview()):
            return
        region, screen = self._pointed_at(), overlay.viewport.to_screen
        is_pointed = self.pointer and self.pointer.region == region
        near = (
            self.pointer.screen if self.pointer and is_pointed else screen(overlay.anchor(region))
        )
        if preview.wiped:
            near += QPointF(
                0, min(90, 2 * overlay.scene.map.by_id[region].anchor.room * overlay.viewport.scale)
            )
        steps = [screen(point) for point in _through(overlay, preview.path)]
        origin = sum(steps, QPointF()) / len(steps) if steps else None
        overlay.callout(near, preview.title, preview.lines, preview.warnings, away_from=origin)


def _through(overlay: Overlay, regions: Sequence[str]) -> list[Point]:
    beside = overlay.scene.map.nearest_repetition
    return list(accumulate(map(overlay.anchor, regions), lambda last, next_: beside(next_, last)))


def _paint_steps(overlay: Overlay, points: Sequence[Point], steps: Iterable[int]) -> None:
    """Number the steps of a path. The numbers lie between squares, clear of their letters."""
    painter, theme = overlay.painter, overlay.theme
    painter.setFont(font(11, bold=True))
    for number, ((x1, y1), (x2, y2)) in zip(steps, pairwise(points), strict=True):
        point = (x1 + x2) / 2, (y1 + y2) / 2
        overlay.dot(point, theme.ink, _STEP_RADIUS)
        box = QRectF(0, 0, 3 * _STEP_RADIUS, 3 * _STEP_RADIUS)
        box.moveCenter(overlay.viewport.to_screen(point))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number))
