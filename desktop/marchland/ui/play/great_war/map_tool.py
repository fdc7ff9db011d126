"""Choosing forces on the map and sending them, with the sheet's moves as arrows."""

import re
from collections.abc import Callable
from itertools import pairwise

import shapely
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent

from marchland.render.styles.fonts import font, text_width
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.mail.workbook_vocabulary import Vocabulary
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import target_of
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import AttackForecast
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn, crosses_continents
from marchland.rulesets.great_war.text.battle_table import parts_text
from marchland.rulesets.great_war.text.zone_text import force_lines, unseen_help_text, zone_summary
from marchland.text import join_words
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.play.great_war.map_modes import MapColouring
from marchland.ui.play.great_war.turn_sheet.panel import SheetPanel
from marchland.ui.play.great_war.unit_selection import OrderPreview, chance_of, unaided_text
from marchland.ui.shell.key_names import SHIFT_CLICK


class MapTool(Tool):
    """Selects forces and orders them. With no `sheet` it only describes the hovered zone."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        super().__init__()
        self._warn = warn
        self.board: Board | None = None
        self.sheet: SheetPanel | None = None
        self.colouring: MapColouring | None = None
        self._pointer: Pointer | None = None
        self._callout: tuple[object, tuple[str, list[str], list[str]]] | None = None

    def follow(self, board: Board, sheet: SheetPanel | None) -> None:
        self.board, self.sheet, self._callout = board, sheet, None
        self.changed.emit()

    def focus(self) -> str | None:
        return self.sheet.selection.zone or None if self.sheet else None

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        self.changed.emit()

    def _zone(self, pointer: Pointer | None) -> str:
        zone = pointer.region if pointer else None
        return zone if zone and self.board and zone in self.board.static.places else ""

    def _preview(self, pointer: Pointer | None) -> OrderPreview | None:
        sheet, zone = self.sheet, self._zone(pointer)
        if pointer and sheet and sheet.is_commanding and zone not in ("", sheet.selection.zone):
            return sheet.selection.preview(zone, by_any_way=pointer.shift)
        return None

    def click(self, pointer: Pointer) -> None:
        sheet, zone, preview = self.sheet, self._zone(pointer), self._preview(pointer)
        if not sheet or not zone or (sheet.form and sheet.form.take_from_map(zone)):
            return
        selection = sheet.selection
        if preview and not preview.refusal:
            if refusal := sheet.model.give(preview.order):
                self._warn(refusal)
            else:
                selection.choose("")
        elif preview and not selection.commanded(zone):
            self._warn(preview.refusal)
        elif not sheet.form:
            sheet.choose("" if zone == selection.zone else zone)

    def right_click(self, pointer: Pointer) -> None:
        """Deselect, or with nothing selected remove the last move to or from the zone."""
        if (sheet := self.sheet) and not sheet.step_back():
            moves = sheet.model.orders(o.Deploy) + sheet.model.orders(o.Move)
            touching = [it for it in moves if pointer.region in (it.origin, it.to)]
            if touching:
                sheet.model.remove_orders(touching[-1])

    def key(self, event: QKeyEvent) -> bool:
        return event.key() == Qt.Key.Key_Escape and bool(self.sheet and self.sheet.step_back())

    def paint_under(self, overlay: Overlay) -> None:
        theme, sheet = overlay.theme, self.sheet
        for border in self.colouring.borders if self.colouring else ():
            for line in shapely.get_parts(border):
                overlay.line([(x, y) for x, y in shapely.get_coordinates(line)], theme.danger, 4)
        for lane in self.colouring.lanes if self.colouring else ():
            start, end = map(overlay.anchor, lane)
            overlay.line(
                [start, overlay.scene.map.nearest_repetition(end, start)],
                theme.accent,
                2,
                dashed=True,
            )
        if sheet and sheet.is_commanding:
            overlay.targets(sheet.selection.targets())
        if sheet and sheet.selection.zone:
            overlay.regions([sheet.selection.zone], theme.selection, 0.25, 4)
            overlay.regions([sheet.selection.zone], theme.ink, 0, 1.5)
        overlay.regions(filter(None, [self._zone(self._pointer)]), theme.ink, 0.06, 1.2)
        if sheet:
            self._paint_movements(overlay, sheet)

    def _paint_movements(self, overlay: Overlay, sheet: SheetPanel) -> None:
        """Draw the moves under the counters, which they would hide. Only attacks go over them."""
        model, theme = sheet.model, overlay.theme
        for deployment in model.orders(o.Deploy):
            overlay.arrow([deployment.origin, deployment.to], theme.muted)
        for sortie, _ in sheet.selection.allocator.flights:
            overlay.arrow([sortie.origin, sortie.target], theme.caution)
        for column in sheet.selection.allocator.columns:
            if not target_of(model.board, column):
                self._paint_column(overlay, column)

    def paint_over(self, overlay: Overlay) -> None:
        if not (sheet := self.sheet):
            return
        for column in sheet.selection.allocator.columns:
            if target_of(sheet.model.board, column):
                self._paint_column(overlay, column)
        for zone, attack in sheet.selection.attack_odds.items():
            _paint_chance(overlay, zone, chance_of(attack).removeprefix("about "))
        if (preview := self._preview(self._pointer)) and not preview.refusal:
            if preview.column:
                self._paint_column(overlay, preview.column)
            else:
                overlay.arrow(
                    [sheet.selection.zone, self._zone(self._pointer)], overlay.theme.muted
                )

    def _paint_column(self, overlay: Overlay, column: ForceColumn) -> None:
        assert self.board
        theme = overlay.theme
        colour = {"rail": theme.success, "convoy": theme.accent, "ship": theme.accent}.get(
            column.means
        )
        colour = theme.danger if target_of(self.board, column) else colour or theme.ink
        stops = [
            column.origin,
            *(to for at, to in pairwise([column.origin, *column.path]) if at != to),
        ]
        overlay.arrow(stops, colour)

    def paint_once(self, overlay: Overlay) -> None:
        if (pointer := self._pointer) and (zone := self._zone(pointer)):
            preview = self._preview(pointer)
            if not self._callout or self._callout[0] != (zone, preview):
                self._callout = (zone, preview), self._callout_text(zone, preview)
            title, lines, warnings = self._callout[1]
            origin = preview and overlay.viewport.to_screen(overlay.anchor(preview.order.origin))
            overlay.callout(pointer.screen, title, lines, warnings, origin or None)

    def _callout_text(
        self, zone: str, preview: OrderPreview | None
    ) -> tuple[str, list[str], list[str]]:
        assert self.board
        board, warnings = self.board, []
        title = f"{board.static.places[zone]} · zone {Vocabulary(board).zone_numbers[zone]}"
        # "Minerals 7" is kept on one line.
        summary = re.sub(r" (?=\d)", "\N{NO-BREAK SPACE}", zone_summary(board, zone))
        lines = [summary, *force_lines(board, zone)]
        if preview and self.sheet and preview.refusal:
            other = self.sheet.selection.preview(zone, by_any_way=True)
            warnings = [preview.refusal]
            if isinstance(other.order, o.Move) and not other.refusal:
                warnings = [f"{SHIFT_CLICK} to go by {other.order.by}."]
        elif preview and self.sheet and (column := preview.column):
            if attack := self.sheet.selection.odds_with(column):
                target = target_of(board, column)
                title = f"Attack {board.static.the_zone(target)}: {chance_of(attack)}"
                lines += _estimate_lines(board, target, attack)
                if unseen := unseen_help_text(board, target, column.nation):
                    warnings = [unseen]
            lines += [f"Under {join_words([it.name for it in column.leaders])}"] * bool(
                column.leaders
            )
            if column.means == "rail" and crosses_continents(board.static, column.origin, zone):
                warnings = ["The journey takes two months."]
        return title, lines, warnings


def _estimate_lines(board: Board, zone: str, attack: AttackForecast) -> list[str]:
    odds, sides = attack.odds, attack.sides
    lines = [f"Attack {parts_text(sides.attack_parts)}"]
    if allies := dict.fromkeys(board.static.the_nation(it.nation) for it in attack.allies):
        lines.append(f"This counts on the troops of {join_words([*allies])}, as agreed.")
    if sides.attack_parts.get("crowding", 0) <= -1:
        room = board.static.land[zone].terrain.frontage
        lines.append(f"Each border has room for {room} units of the line, and as many guns.")
    if sides.defender.units:
        lines += [
            f"Defence {parts_text(sides.defence_parts)}",
            f"{board.tables.land.breakthrough:g} to 1 after the weather and the dice breaks through. "
            f"We lose about {odds.attacker_losses:.0f} and they {odds.defender_losses:.0f}. "
            f"It takes {attack.ammo:.0f} ammo.",
        ]
    else:
        lines.append("No defenders are seen.")
    if unaided := unaided_text(attack):
        near = list(dict.fromkeys(board.static.places[body.zone] for body in attack.helpers))
        lines.append(unaided + f" Troops stand in {join_words(near, most=3)}." * bool(near))
    return lines


def _paint_chance(overlay: Overlay, zone: str, chance: str) -> None:
    painter, at = overlay.painter, overlay.viewport.to_screen(overlay.anchor(zone))
    width = text_width(chance, font(11, bold=True)) + 14
    box = QRectF(at.x() - width / 2, at.y() - 36, width, 18)
    painter.setPen(QColor(overlay.theme.halo))
    painter.setBrush(QColor(overlay.theme.danger))
    painter.drawRoundedRect(box, 9, 9)
    painter.setFont(font(11, bold=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, chance)
