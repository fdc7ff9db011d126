"""Edit mode, which connects the document to the tools, panels, commands and lab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from marchland.engine.seating import occupied
from marchland.mapping.advice import Advice
from marchland.problems import EditError, Problem, errors_in
from marchland.ui.document import Document
from marchland.ui.editor import checking, region_edits, setup_edits
from marchland.ui.editor.appearance import Appearance
from marchland.ui.editor.brush import Brush
from marchland.ui.editor.checker import Checker
from marchland.ui.editor.map_commands import MapCommands
from marchland.ui.editor.panels.side import SidePanel
from marchland.ui.editor.table.pane import TablePane
from marchland.ui.editor.workbench import Workbench
from marchland.ui.lab.lab import Lab
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.screens import screens_of, setup_tools_of
from marchland.ui.stage import Stage

_LAB_HINT = "Point at a region to see what happens there. Esc goes back to editing."
_SETUP_TOOLS = {
    "homeland": "homeland",
    "headquarters": "homeland",
    "owner": "owner",
    "units": "units",
}
_LEAST_SELECTED = {
    "edit.rename": 1,
    "edit.invent": 1,
    "edit.delete": 1,
    "edit.copy": 1,
    "edit.cut": 1,
    "edit.merge": 2,
}


class EditMode(QObject):
    """The `Mode` that edits the document, and keeps tools, panels and menus in step with it."""

    # A game of the lab.
    replay_wanted = Signal(object)

    def __init__(self, stage: Stage, document: Document) -> None:
        super().__init__(stage.canvas)
        self._stage, self._document = stage, document
        self._is_active = self._is_in_lab = False
        self.brush = Brush(document)
        self.panel = SidePanel(document, self.brush, stage.commands)
        self.table = TablePane(stage, document)
        self.table.hide()
        self.bench = Workbench(stage, document, self.brush)
        self.appearance = Appearance(stage, document, self.brush)
        self.map_commands = MapCommands(stage, document, self.bench)
        self.lab = Lab(stage, document)
        self._checker = Checker(self, document)
        self._connect()

    def _connect(self) -> None:
        document, bind = self._document, self._stage.commands.bind
        bind("edit.select_all", lambda: document.select(document.map.by_id))
        bind("edit.rename", self._rename)
        bind("edit.invent", partial(region_edits.invent_names, document))
        bind("edit.merge", partial(region_edits.merge, document))
        bind("edit.delete", partial(region_edits.delete, document))
        bind("edit.add_player", self._add_player)
        bind("edit.propose", self._propose)
        bind("edit.propose_afresh", partial(self._propose, afresh=True))
        bind("edit.tables", self._edit_tables)
        bind("view.table", self._show_table)
        for tool in self.bench.tools.values():
            tool.rename_wanted.connect(self._rename)
        self.bench.taken_up.connect(self._suit_tool)
        self._checker.checked.connect(self._show_findings)
        document.changed.connect(self._offer_setup_tools)
        document.changed.connect(self._stage.notice.hide)
        document.remarked.connect(self._remark)
        document.refused.connect(self._stage.notice.warn)
        for signal in (
            document.selection_changed,
            document.history.indexChanged,
            self.brush.changed,
            self.bench.changed,
        ):
            signal.connect(self._show_state)
        self.panel.problems.chosen.connect(self._go_to_finding)
        self.panel.problems.fix_wanted.connect(self._fix)
        self.panel.regions.finished_typing.connect(self._stage.canvas.setFocus)
        self.panel.tabs.chosen.connect(self._suit_tab)
        self.lab.replay_wanted.connect(self.replay_wanted)
        self.lab.run_wanted.connect(self._run_lab)
        self.lab.close_wanted.connect(self._close_lab)
        self._stage.canvas.tool_changed.connect(self._close_lab_for_editing)
        document.selection_changed.connect(self._close_lab_for_editing)

    def start_afresh(self) -> None:
        self._is_in_lab = False
        self.lab.forget()
        self.bench.name = "select" if self._document.map.regions else "land"
        for tool in self.bench.tools.values():
            tool.cancel()
        self.table.start_afresh()
        self.panel.show_tab("regions")
        self.appearance.colour_by("owner")

    def enter(self) -> None:
        self._is_active = True
        self._stage.bar.show_turn("")
        self._stage.bar.show_primary("Export to share…")
        self.panel.show_guest(self.lab.panel if self._is_in_lab else None)
        if self._is_in_lab:
            self.lab.enter()
            self._show_state()
        else:
            self.appearance.show()
            self.appearance.refresh()
            self.bench.hold(self.bench.name)
        self._show_table()
        self._checker.start()

    def leave(self) -> None:
        self._is_active = False
        self._checker.stop()
        self.appearance.hide()
        self.table.hide()
        self.lab.leave()
        self.bench.put_away()

    def undo(self) -> None:
        if self.bench.tool.is_busy:
            self.bench.tool.take_back()
        else:
            self._document.history.undo()

    def redo(self) -> None:
        if self.bench.tool.can_put_back:
            self.bench.tool.put_back()
        else:
            self._document.history.redo()

    def proceed(self) -> None:
        self._stage.commands["file.export"].trigger()

    def errors(self) -> list[Problem]:
        """Return the problems that prevent play."""
        return errors_in(checking.obstacles(self._document))

    def explain_why_not_playable(
        self, then: Callable[[], None] | None = None, offer: str = "Set up for me and play"
    ) -> None:
        """Show the first error. If a setup would fix it, offer one, followed by `then` or a new game."""
        then = then or self._stage.commands["game.new"].trigger
        first = self.errors()[0]
        self._go_to(first)
        self._stage.canvas.reveal(first.regions)
        is_setup = first.path[:1] in (("ruleset",), ("players",))
        choices = {offer: partial(self._propose_and, then)} if is_setup else {}
        self._stage.notice.warn(f"Not ready to play. {first.message}", choices)

    def open_lab(self) -> None:
        """Show the balance lab, and start a run unless its results are current."""
        if self.errors():
            self._close_lab()
            self.explain_why_not_playable(self.open_lab, "Set up for me and test")
            return
        self._document.select(())
        self.leave()
        self._is_in_lab = True
        self.enter()
        if not self.lab.is_current:
            self.lab.run()

    def _run_lab(self) -> None:
        self.lab.forget()
        self.open_lab()

    def _close_lab(self) -> None:
        if self._is_in_lab:
            self._is_in_lab = False
            self.lab.leave()
            self.lab.stop()
            self.enter()

    def _close_lab_for_editing(self) -> None:
        has_other_tool = self._stage.canvas.tool is not self.lab.map_view.tool
        if self._is_active and (has_other_tool or self._document.selection):
            self._close_lab()

    def _remark(self, text: str) -> None:
        self._stage.notice.warn(text, {"Undo": self._document.history.undo})

    def _show_findings(self) -> None:
        self.panel.problems.show_findings(self._checker.findings)

    def _finding(self, index: int) -> Advice | None:
        """Return a listed finding after a fresh check, or None if it is gone or the user cancels."""
        shown = self._checker.findings[index].problem
        if not self._checker.check_now():
            return None
        return next((advice for advice in self._checker.findings if advice.problem == shown), None)

    def _go_to_finding(self, index: int) -> None:
        if advice := self._finding(index):
            self._go_to(advice.problem)
            if advice.problem.regions:
                self._stage.canvas.look_at(advice.where)

    def _fix(self, index: int, fixes_all: bool) -> None:
        if not (advice := self._finding(index)):
            return
        if advice.fix_name == checking.SET_UP:
            self._propose()
        elif fixes_all:
            fix_all = partial(checking.with_all_fixed, fix_name=advice.fix_name)
            self._document.change(advice.fix_name, fix_all, in_thread=True)
        elif advice.fix:
            self._document.change_map(advice.fix_name, advice.fix)

    def _go_to(self, problem: Problem) -> None:
        document, take_up = self._document, self.bench.take_up
        match problem.path:
            case ("players", int(seat), *rest) if seat < len(document.scenario.players):
                player = document.scenario.players[seat]
                self.brush.choose_player(player.id)
                lacks_units = bool(player.headquarters) and not player.forces
                self._take_up_setup_tool(
                    "units" if rest[:1] == ["forces"] or lacks_units else "homeland"
                )
            case ("players" | "ruleset" | "options", *_):
                self.panel.show_tab("setup")
            case ("tables", *_):
                self._edit_tables()
            case ("background",):
                take_up("picture")
            case _:
                take_up("land" if problem.severity == "error" else "select")
        document.select(problem.regions)

    def _offer_setup_tools(self) -> None:
        offered = setup_tools_of(self._document.ruleset)
        for tool, need in _SETUP_TOOLS.items():
            self._stage.commands.allow(f"tool.{tool}", need in offered)
            if need not in offered and self.bench.name == tool:
                self.bench.name = "select"
                if self._is_active:
                    self.bench.hold("select")

    def _take_up_setup_tool(self, wanted: str) -> None:
        """Choose a setup tool, or the nearest that the ruleset offers."""
        offered = setup_tools_of(self._document.ruleset)
        if tool := next((name for name in (wanted, "homeland", "owner") if name in offered), None):
            self.bench.take_up(tool)
        else:
            self.panel.show_tab("setup")

    def _suit_tool(self) -> None:
        tool = self.bench.tool
        self.panel.show_tab(tool.tab)
        if tool.colouring:
            self.appearance.colour_by(tool.colouring)
        self.brush.changed.emit()

    def _suit_tab(self, tab: str) -> None:
        if tab == "zones":
            self.bench.take_up("zone")
        elif tab != self.bench.tool.tab and self.bench.tool.tab != "regions":
            self.bench.hold("select")
        if tab == "setup":
            self.appearance.colour_by("owner")

    def _rename(self) -> None:
        self.panel.show_tab("regions")
        self.panel.regions.start_renaming()

    def _add_player(self) -> None:
        add = partial(setup_edits.with_another_player, inactive=self._document.inactive_setups)
        if self._document.change("Add player", add):
            self.brush.choose_player(self._document.scenario.players[-1].id)
            self._take_up_setup_tool("homeland")

    def _propose(self, *, afresh: bool = False) -> bool:
        document, notice, before = self._document, self._stage.notice, self._document.scenario
        name = "Set up afresh" if afresh else "Set up for me"
        has_start = not afresh and bool(occupied(before))
        offer = {"Set up afresh": partial(self._propose, afresh=True)} if has_start else {}
        try:
            set_up = partial(setup_edits.set_up, before, document.inactive_setups, afresh=afresh)
            after = run_with_progress(name, set_up)
        except EditError as error:
            notice.warn(str(error), offer)
            return False
        if after is None or document.scenario is not before:
            return False
        document.change(name, lambda _: after)
        document.select(())
        self.bench.hold("select")
        self.panel.show_tab("setup")
        self.appearance.colour_by("owner")
        if after == before:
            notice.tell("Nothing is missing, so nothing has changed.", offer)
        elif has_start:
            notice.tell("What you had set up is kept, and the rest is supplied.", offer)
        return True

    def _propose_and(self, then: Callable[[], None]) -> None:
        if self._propose():
            then()

    def _edit_tables(self) -> None:
        document = self._document
        choose = partial(setup_edits.with_some_ruleset, inactive=document.inactive_setups)
        document.change("Choose ruleset", choose)
        ruleset = document.ruleset
        if ruleset and ruleset.screens and (dialog := screens_of(ruleset).tables):
            dialog(document, self.panel).open()
        else:
            self._stage.notice.tell("This game's tables are changed in the scenario's file.")

    def _show_table(self) -> None:
        self.table.setVisible(self._is_active and self._stage.commands["view.table"].isChecked())

    def _show_state(self) -> None:
        if not self._is_active:
            return
        stage, tool, history = self._stage, self.bench.tool, self._document.history
        for command, least in _LEAST_SELECTED.items():
            stage.commands.allow(command, len(self._document.selection) >= least)
        stage.commands.allow("edit.undo", history.canUndo() or tool.is_busy)
        stage.commands.allow("edit.redo", history.canRedo() or tool.can_put_back)
        stage.commands["edit.undo"].setText(
            f"&Undo {'' if tool.is_busy else history.undoText().lower()}"
        )
        stage.commands["edit.redo"].setText(f"&Redo {history.redoText().lower()}")
        stage.bar.hint.setText(_LAB_HINT if self._is_in_lab else tool.hint())
        stage.canvas.update()
