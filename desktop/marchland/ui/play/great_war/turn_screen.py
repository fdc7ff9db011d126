"""What is on screen in the Great War: the curtain, a nation's sheet, or the desk, and the press."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QToolTip

from marchland.engine.client import PlayerClient, SeenStep
from marchland.engine.events import GAME_MASTER
from marchland.render.scene import Scene
from marchland.rulesets.great_war.actions import Resign, Resignation, Sheet
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.game_rules import GreatWarRules
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.ui.play.great_war.desk.panel import DeskPanel
from marchland.ui.play.great_war.map_mode_bar import MapModeBar
from marchland.ui.play.great_war.map_modes import MODES
from marchland.ui.play.great_war.map_tool import MapTool
from marchland.ui.play.great_war.press.issues import PressArchive, PressIssue, months_of
from marchland.ui.play.great_war.press.reader import PressReader
from marchland.ui.play.great_war.seat_change_screen import Curtain, people_to_act
from marchland.ui.play.great_war.turn_sheet.final_review import FinalReview
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.play.great_war.turn_sheet.panel import SheetPanel
from marchland.ui.play.turn_screen import Prompt, Standings, TurnScreen, UndoTarget
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import column, replace_widgets

_HOME_STEPS = 4


class GreatWarTurnScreen(TurnScreen):
    """The turn screen, hot-seat or by mail. A seat's widgets are destroyed when it is left."""

    panel_width = 440
    tool: MapTool

    def __init__(self, client: PlayerClient, context: ModeContext) -> None:
        super().__init__()
        self._client, self._context = client, context
        self.content: Curtain | SheetPanel | DeskPanel = Curtain(client)
        self._shown_for: tuple[str | None, int] = (None, client.round)
        self._slot = column(self.content)
        self.setLayout(self._slot)
        self.tool = MapTool(context.notice.warn)
        self.reader: PressReader | None = None
        self._coloured_for: object = None
        self.map_bar = MapModeBar(context.canvas, self.open_press, self._draw_curtain)
        self.map_bar.mode.currentIndexChanged.connect(self._follow)
        self.destroyed.connect(self.map_bar.deleteLater)
        commands = context.commands
        commands["secret.curtain"].triggered.connect(self._draw_curtain)
        commands["secret.press"].triggered.connect(self._toggle_press)
        commands["secret.next_page"].triggered.connect(self._next_page)
        commands["secret.last_page"].triggered.connect(self._previous_page)
        commands["secret.map"].triggered.connect(self._next_map)
        if self._lone_player in client.to_act:
            client.sit(self._lone_player)

    @property
    def _static(self) -> StaticData:
        return cast(GreatWarRules, self._client.rules).static

    @property
    def _lone_player(self) -> str | None:
        """The only person playing, who needs no curtain. None with several or a game master."""
        client = self._client
        if client.is_by_mail or client.is_guest:
            return client.viewer
        people = client.people_here
        return people[0] if len(people) == 1 and not client.view.is_presided else None

    @property
    def sheet(self) -> SheetPanel | None:
        """The turn sheet on screen, if any."""
        if isinstance(self.content, DeskPanel):
            return self.content.sheet
        return self.content if isinstance(self.content, SheetPanel) else None

    @property
    def _can_leave(self) -> bool:
        client = self._client
        return client.player is not None and not (client.is_by_mail or client.is_guest)

    def refresh(self, step: SeenStep | None) -> None:
        client = self._client
        person, is_new_month = client.player, client.round != self._shown_for[1]
        if is_new_month and not person and self._lone_player in client.to_act:
            client.sit(self._lone_player)
        elif (self._can_leave and person != GAME_MASTER) and (
            person not in people_to_act(client) or (is_new_month and not self._lone_player)
        ):
            client.sit(None)
        elif (person, client.round) != self._shown_for:
            self._switch_content(person)
            if is_new_month and not person and people_to_act(client):
                self.open_press()
        if not isinstance(self.content, SheetPanel):
            self.content.refresh()
        self._follow()

    def _switch_content(self, person: str | None) -> None:
        context = self._context
        self._shown_for = person, self._client.round
        self._close_press()
        QToolTip.hideText()
        context.animator.stop()
        if person is None:
            self.content = Curtain(self._client)
        elif person == GAME_MASTER:
            self.content = cast(DeskPanel, self.make_desk(context, self.open_press, self._read))
            self.content.changed.connect(self._follow)
        else:
            self.content = self._make_sheet()
            self.content.changed.connect(self._follow)
        replace_widgets(self._slot, [self.content])
        self.map_bar.leave.setVisible(self._can_leave)
        context.canvas.setFocus()
        # Even where the last player was looking is a secret.
        if not self._lone_player:
            self.map_bar.mode.choose("Political")
            context.canvas.zoom_to_regions(self.home_regions(), math.inf)

    def _make_sheet(self) -> SheetPanel:
        client = self._client
        view, draft = client.view, client.draft
        is_begun = isinstance(draft, dict) and draft.get("month") == view.month
        handed_in = None if is_begun else view.sheets.get(view.viewer)
        model = OrderSheetModel(self._static, view, draft, handed_in)
        if client.is_by_mail:
            # The last draft says nothing of when he last read a packet: he may have changed no order.
            model.since = max(1, view.month - 1)
        last_button = "Save the orders" if client.is_by_mail else "Hand in"
        sheet = SheetPanel(model, months_of(client), self._context, self.open_press, last_button)
        sheet.finished.connect(partial(self._hand_in, model))
        model.changed.connect(partial(self._save_draft, model))
        return sheet

    def _save_draft(self, model: OrderSheetModel) -> None:
        # The laptop may have changed hands, and the draft must not become the next player's.
        if self._client.player == model.nation:
            self._client.save_draft(model.saved_draft)

    def _hand_in(self, model: OrderSheetModel, sheet: Sheet) -> None:
        self._save_draft(model)
        self._client.play(sheet)

    def _draw_curtain(self) -> None:
        if self.isVisible():
            self._client.sit(None)

    def drafted_action(self) -> Sheet | None:
        return self.sheet.model.draft.sheet if self.sheet else None

    def prompt(self) -> Prompt:
        if self._client.is_by_mail and (result := self._client.result):
            return Prompt("The game is over", result.reason, "Read the press")
        return self.content.prompt()

    def proceed(self) -> None:
        if self._client.is_by_mail and self._client.result:
            self.open_press()
        else:
            self.content.proceed()

    def import_returned_files(self, paths: Sequence[Path]) -> bool:
        if isinstance(self.content, DeskPanel):
            self.content.import_returned_files(paths)
        return isinstance(self.content, DeskPanel)

    def resign(self) -> None:
        if not self._client.is_by_mail:
            self._client.play(Resign())
        elif sheet := self.sheet:
            sheet.model.give(Resignation(confirm=True), sheet.model.find(Resignation))
            sheet.turn_to(FinalReview)
            self._context.notice.tell("It is on your sheet. Save the orders, and send them in.")

    def home_regions(self) -> Collection[str]:
        static, person = self._static, self._client.viewer
        if person not in static.homelands:
            return [static.capitals[seat] for seat in static.seats]
        near = {static.capitals[person]}
        for _ in range(_HOME_STEPS):
            near.update(*(static.overland[zone] for zone in near))
        return near.union(
            *(static.coasts[zone] for zone in near if zone in static.homelands[person])
        )

    def _follow(self) -> None:
        sheet = self.sheet
        board = sheet.model.board if sheet else Board(self._static, self._client.view)
        self.tool.follow(board, sheet)
        if self.isVisible() and self._coloured_for != (board, self.map_bar.mode.currentData()):
            self._context.canvas.show_scene(self.decorate_scene(self._context.canvas.scene))

    def decorate_scene(self, scene: Scene) -> Scene:
        board, sheet, mode = self.tool.board, self.sheet, self.map_bar.mode.currentData()
        assert board
        if self._coloured_for != (board, mode) or not self.tool.colouring:
            self._coloured_for = board, mode
            self.tool.colouring = MODES[mode](board, sheet.model.nation if sheet else "")
        self.map_bar.show_key(
            self.tool.colouring.key, has_fog=bool(self.tool.colouring.position.unseen)
        )
        return replace(
            scene, position=self.tool.colouring.position, tints=self.tool.colouring.tints
        )

    def open_press(self) -> None:
        archive, name = PressArchive(self._client, self._static), self._static.calendar.name
        if archive:
            self._read([name(month + 1) for month in range(len(archive))], archive.issue)
        else:
            self._context.notice.tell("The first issue comes out at the end of this month.")

    def _read(self, titles: Sequence[str], issue_of: Callable[[int], PressIssue]) -> None:
        self._close_press()
        self.reader = PressReader(self._context, titles, issue_of)

    def _close_press(self) -> None:
        if self.reader:
            self.reader.hide()
            self.reader.deleteLater()
        self.reader = None

    def _toggle_press(self) -> None:
        if self.reader and self.reader.isVisible():
            self._close_press()
        elif self.isVisible():
            self.open_press()

    def _next_page(self) -> None:
        if self.sheet:
            self.sheet.turn_page(1)

    def _previous_page(self) -> None:
        if self.sheet:
            self.sheet.turn_page(-1)

    def _next_map(self) -> None:
        self.map_bar.mode.setCurrentIndex((self.map_bar.mode.currentIndex() + 1) % len(MODES))

    def showEvent(self, event: QShowEvent) -> None:
        self.map_bar.leave.setVisible(self._can_leave)
        self.map_bar.show()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.map_bar.hide()
            self._close_press()

    def undo_target(self) -> UndoTarget | None:
        return self.sheet.model if self.sheet else None

    def standings(self) -> Standings:
        board = Board(self._static, self._client.view)
        rows = {
            seat: [goals.victory_points(board, seat), len(board.lands[seat])]
            if board.is_seated(seat)
            else None
            for seat in self._static.seats
        }
        return Standings(("Points", "Zones"), rows)

    def go_to(self, region: str) -> None:
        if self.sheet and region in self._static.places:
            self.sheet.choose(region)
        self._context.canvas.key_pointer_wanted.emit(region)

    def select_next(self) -> None:
        """Go to the next force without orders: those facing an enemy first, then the largest.

        Merchants earn where they lie, so they are not idle.
        """
        if not (sheet := self.sheet):
            return
        board, nation, static = sheet.model.board, sheet.model.nation, self._static
        idle = {
            zone: sum(
                count
                for unit, count in counts_by_type(
                    sheet.selection.allocator.free(nation, zone)
                ).items()
                if static.units[unit].role != "merchant"
            )
            for zone in board.nations[nation].forces
        }
        zones = sorted(
            filter(idle.get, idle),
            key=lambda zone: (
                not any(board.is_hostile(it, nation) for it in static.neighbours[zone]),
                -idle[zone],
            ),
        )
        # The map is about to move from under the pointer.
        self.tool.hover(None)
        if zones:
            at = zones.index(sheet.selection.zone) + 1 if sheet.selection.zone in zones else 0
            self.go_to(zones[at % len(zones)])
