from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QTimer

from marchland.engine.checks import scenario_problems
from marchland.mapping.checks import map_warnings
from marchland.problems import Problem, errors_in
from marchland.render.picture import scene_of
from marchland.ui.document import Document
from marchland.ui.editor import region_edits, setup_edits
from marchland.ui.editor.brush import Brush
from marchland.ui.editor.panels.side import SidePanel
from marchland.ui.editor.toolbox import Toolbox
from marchland.ui.editor.tools.base import EditTool
from marchland.ui.editor.tools.cut import CutTool
from marchland.ui.editor.tools.draw import DrawTool
from marchland.ui.editor.tools.paint import PaintTool
from marchland.ui.editor.tools.select import SelectTool
from marchland.ui.editor.tools.territory import HeadquartersTool, HomelandTool, OwnerTool
from marchland.ui.editor.tools.units import UnitsTool
from marchland.ui.screens import screens_of
from marchland.ui.stage import Stage
from marchland.ui.style import theme

_CHECK_DELAY_MS = 80


class EditMode(QObject):
    """Puts a document on the stage, and keeps tools, panels and menus in step with it."""

    def __init__(self, stage: Stage, document: Document) -> None:
        super().__init__(stage.canvas)
        self._stage, self._document = stage, document
        self._is_active = False
        self.brush = Brush(document)
        self.panel = SidePanel(document, self.brush, stage.commands)
        shaping: dict[str, EditTool] = {
            "select": SelectTool(document),
            "land": DrawTool(document, "land"),
            "sea": DrawTool(document, "sea"),
            "cut": CutTool(document),
        }
        painting: dict[str, EditTool] = {
            "homeland": HomelandTool(document, self.brush),
            "headquarters": HeadquartersTool(document, self.brush),
            "owner": OwnerTool(document, self.brush),
            "units": UnitsTool(document, self.brush),
        }
        self.tools, self._tool = shaping | painting, "select"
        self.toolbox = Toolbox(
            stage.canvas, stage.commands, {"Map": list(shaping), "Setup": list(painting)}
        )
        self._checker = QTimer(self, singleShot=True, interval=_CHECK_DELAY_MS)
        self._checker.timeout.connect(lambda: self.panel.problems.show_problems(self.problems()))
        self._connect()

    def _connect(self) -> None:
        document, bind = self._document, self._stage.commands.bind
        for name, tool in self.tools.items():
            bind(f"tool.{name}", partial(self.use, name))
            tool.changed.connect(self._show_hint)
            tool.rename_wanted.connect(self._rename)
        bind("edit.select_all", lambda: document.select(document.map.by_id))
        bind("edit.rename", self._rename)
        bind("edit.merge", partial(region_edits.merge, document))
        bind("edit.delete", partial(region_edits.delete, document))
        bind("edit.add_player", self._add_player)
        bind("edit.propose", self._propose)
        bind("edit.tables", self._edit_tables)
        document.changed.connect(self._show_scene)
        document.selection_changed.connect(self._show_selection)
        document.refused.connect(self._stage.notice.warn)
        document.history.indexChanged.connect(self._show_undo)
        self.brush.changed.connect(self._show_selection)
        self.panel.problems.chosen.connect(self._go_to)
        self.panel.regions.finished_typing.connect(self._stage.canvas.setFocus)
        self.panel.tabs.chosen.connect(self._follow_tab)

    def start_afresh(self) -> None:
        self._tool = "select" if self._document.map.regions else "land"
        self.panel.show_tab("regions")

    def enter(self) -> None:
        self._is_active = True
        stage = self._stage
        self.toolbox.show()
        stage.canvas.left_inset = self.toolbox.geometry().right() + 8
        stage.bar.show_turn("")
        stage.bar.show_primary("Export to share…")
        self.use(self._tool, shows_tab=False)
        self._show_scene()
        self._show_selection()
        self._show_undo()

    def leave(self) -> None:
        self._is_active = False
        self.toolbox.hide()
        self._stage.canvas.left_inset = 0
        self._stage.canvas.use(None)

    def undo(self) -> None:
        if self.tools[self._tool].is_busy:
            self.tools[self._tool].take_back()
        else:
            self._document.history.undo()

    def redo(self) -> None:
        self._document.history.redo()

    def proceed(self) -> None:
        self._stage.commands["file.export"].trigger()

    def use(self, name: str, *, shows_tab: bool = True) -> None:
        self._tool = name
        self._stage.commands[f"tool.{name}"].setChecked(True)
        self.toolbox.show_tool(name)
        self._stage.canvas.use(self.tools[name])
        self._stage.canvas.setFocus()
        if shows_tab:
            self.panel.show_tab("setup" if isinstance(self.tools[name], PaintTool) else "regions")
        self.brush.changed.emit()

    def problems(self) -> list[Problem]:
        document = self._document
        if document.ruleset:
            return scenario_problems(document.scenario, document.ruleset)
        if sum(region.kind == "land" for region in document.map.regions) < 2:
            return [Problem("Draw at least two land regions.", path=("map",))]
        lack = Problem(
            "Choose a ruleset and add players, or press “Set up for me”.", path=("ruleset",)
        )
        return [lack, *map_warnings(document.map)]

    def explain_why_not_playable(self) -> None:
        first = errors_in(self.problems())[0]
        self._go_to(first)
        is_setup = first.path[:1] in (("ruleset",), ("players",))
        choices = {"Set up for me and play": self._propose_and_play} if is_setup else {}
        self._stage.notice.warn(f"Not ready to play. {first.message}", choices)

    def _go_to(self, problem: Problem) -> None:
        document = self._document
        match problem.path:
            case ("players", int(seat), *rest) if seat < len(document.scenario.players):
                player = document.scenario.players[seat]
                self.brush.choose_player(player.id)
                self.use(
                    "units"
                    if rest[:1] == ["forces"] or (player.headquarters and not player.forces)
                    else "homeland"
                )
            case ("map",):
                self.use("land" if problem.severity == "error" else "select")
            case ("tables", *_):
                self._edit_tables()
            case ("map" | "regions", *_):
                self.use("select")
            case _:
                self.panel.show_tab("setup")
        document.select(region for region in problem.regions if region in document.map.by_id)
        self._stage.canvas.reveal(problem.regions)

    def _follow_tab(self, tab: str) -> None:
        if tab == "regions" and isinstance(self.tools[self._tool], PaintTool):
            self.use("select")

    def _rename(self) -> None:
        self.panel.show_tab("regions")
        self.panel.regions.start_renaming()

    def _add_player(self) -> None:
        if self._document.change("Add player", setup_edits.with_another_player):
            self.brush.choose_player(self._document.scenario.players[-1].id)
            self.use("homeland")

    def _propose(self) -> bool:
        is_done = self._document.change("Set up for me", setup_edits.set_up)
        if is_done:
            self._document.select(())
            self.use("select", shows_tab=False)
            self.panel.show_tab("setup")
        return is_done

    def _propose_and_play(self) -> None:
        if self._propose():
            self._stage.commands["game.new"].trigger()

    def _edit_tables(self) -> None:
        if (
            self._document.change("Choose ruleset", setup_edits.with_some_ruleset)
            and self._document.ruleset
        ):
            screens_of(self._document.ruleset).tables(self._document, self.panel).open()

    def _show_scene(self) -> None:
        self._checker.start()
        if self._is_active:
            map_ = self._document.map
            colours = {zone.id: zone.colour for zone in map_.zones if zone.colour}
            tints = {
                region.id: colours[zone]
                for region in map_.regions
                for zone in region.zones
                if zone in colours
            }
            scene = scene_of(self._document.content, theme())
            shows_zones = not scene.position.owners
            self._stage.canvas.show_scene(replace(scene, tints=tints) if shows_zones else scene)

    def _show_selection(self) -> None:
        if self._is_active:
            count, commands = len(self._document.selection), self._stage.commands
            for command, least in (("edit.rename", 1), ("edit.delete", 1), ("edit.merge", 2)):
                commands.allow(command, count >= least)
            self._show_hint()
            self._stage.canvas.update()

    def _show_hint(self) -> None:
        if self._is_active:
            self._stage.bar.hint.setText(self.tools[self._tool].hint())
            self._show_undo()

    def _show_undo(self) -> None:
        if self._is_active:
            history, commands = self._document.history, self._stage.commands
            is_drawing = self.tools[self._tool].is_busy
            commands.allow("edit.undo", history.canUndo() or is_drawing)
            commands.allow("edit.redo", history.canRedo())
            commands["edit.undo"].setText(
                f"&Undo {'point' if is_drawing else history.undoText().lower()}"
            )
            commands["edit.redo"].setText(f"&Redo {history.redoText().lower()}")
