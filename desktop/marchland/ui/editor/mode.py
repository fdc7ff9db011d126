"""Edit mode, which connects the document to the tools, panels, commands and lab."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from marchland.engine.auto_setup import DealtStarts
from marchland.engine.house_rules.suggestions import describe_new_rules
from marchland.engine.player_edits import occupied_regions
from marchland.mapping.lint import Finding
from marchland.problems import EditError, Problem, errors_in
from marchland.ui.documents.document import Document
from marchland.ui.editor import find_problems, region_edits, setup_edits
from marchland.ui.editor.brush_settings import BrushSettings
from marchland.ui.editor.colour_by_panel import ColourByPanel
from marchland.ui.editor.context_menu import ContextMenu
from marchland.ui.editor.house_rules.rule_editor import RuleEditor
from marchland.ui.editor.map_commands import MapCommands
from marchland.ui.editor.panels.side_panel import SidePanel
from marchland.ui.editor.problem_checker import ProblemChecker
from marchland.ui.editor.region_table.pane import TablePane
from marchland.ui.editor.tool_manager import ToolManager
from marchland.ui.lab.controller import LabController
from marchland.ui.play.ruleset_screens import screens_of, setup_tools_of
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.notice import NoticeActions

_LAB_HINT = "Point at a region to see what happens there. Esc goes back to editing."
_SETUP_TOOLS = {
    "homeland": "homeland",
    "headquarters": "homeland",
    "owner": "owner",
    "units": "units",
}
_TAB_TOOLS = {"zones": "zone", "rules": "rules"}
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

    def __init__(self, context: ModeContext, document: Document) -> None:
        super().__init__(context.canvas)
        self._context, self._document = context, document
        self._is_active = self._is_in_lab = False
        self.brush = BrushSettings(document)
        self.rules = RuleEditor(document)
        self.panel = SidePanel(document, self.brush, self.rules, context.commands)
        self.table = TablePane(context, document)
        self.table.hide()
        self.tool_manager = ToolManager(context, document, self.brush, self.rules)
        self.colour_by_panel = ColourByPanel(
            context, document, self.brush, self.tool_manager.geography
        )
        self.map_commands = MapCommands(context, document, self.tool_manager)
        self.context_menu = ContextMenu(context, document, self.tool_manager)
        self.lab = LabController(context, document)
        self._checker = ProblemChecker(self, document)
        self._connect()

    def _connect(self) -> None:
        document, bind = self._document, self._context.commands.bind
        bind("edit.select_all", lambda: document.select(document.map.by_id))
        bind("edit.rename", self._rename)
        bind("edit.invent", partial(region_edits.invent_names, document))
        bind("edit.merge", partial(region_edits.merge, document))
        bind("edit.delete", partial(region_edits.delete, document))
        bind("edit.add_player", self._add_player)
        bind("edit.propose", self._propose)
        bind("edit.propose_afresh", partial(self._propose, afresh=True))
        bind("edit.make_fair", self._make_fair)
        bind("edit.tables", self._edit_tables)
        bind("map.style", self._show_style)
        bind("view.table", self._show_table)
        for tool in self.tool_manager.tools.values():
            tool.rename_wanted.connect(self._rename)
            tool.alternative_offered.connect(self._offer_alternative)
        self.tool_manager.tool_chosen.connect(self._show_tab_of_tool)
        self._checker.checked.connect(self._show_findings)
        document.changed.connect(self._offer_setup_tools)
        document.changed.connect(self._context.notice.hide)
        document.side_effects_reported.connect(self._remark)
        document.refused.connect(self._context.notice.warn)
        for signal in (
            document.selection_changed,
            document.history.indexChanged,
            self.brush.changed,
            self.tool_manager.changed,
        ):
            signal.connect(self._show_state)
        self.panel.problems.chosen.connect(self._go_to_finding)
        self.panel.problems.fix_wanted.connect(self._fix)
        self.panel.regions.finished_typing.connect(self._context.canvas.setFocus)
        self.panel.setup.players.finished_typing.connect(self._context.canvas.setFocus)
        self.panel.rules.map_wanted.connect(self._context.canvas.setFocus)
        self.panel.rules.reveal_wanted.connect(self._context.canvas.reveal)
        self.panel.tabs.chosen.connect(self._choose_tool_of_tab)
        self.lab.replay_wanted.connect(self.replay_wanted)
        self.lab.run_wanted.connect(self._run_lab)
        self.lab.close_wanted.connect(self._close_lab)
        self._context.canvas.tool_changed.connect(self._close_lab_for_editing)
        document.selection_changed.connect(self._close_lab_for_editing)

    def reset_for_new_document(self) -> None:
        self._is_in_lab = False
        self.lab.forget()
        self.lab.dealt = None
        self.rules.select(())
        self.tool_manager.name = "select" if self._document.map.regions else "land"
        for tool in self.tool_manager.tools.values():
            tool.cancel()
        self.table.reset_for_new_document()
        self.panel.show_tab("regions")
        self.colour_by_panel.colour_by("owner")

    def enter(self) -> None:
        self._is_active = True
        self._context.bar.show_turn("")
        self._context.bar.show_primary("Export to share…")
        self.panel.replace_tabs(self.lab.panel if self._is_in_lab else None)
        if self._is_in_lab:
            self.lab.enter()
            self._show_state()
        else:
            self.colour_by_panel.show()
            self.colour_by_panel.refresh()
            self.tool_manager.activate_tool(self.tool_manager.name)
        self._show_table()
        self._checker.start()

    def leave(self) -> None:
        self._is_active = False
        self._checker.stop()
        self.colour_by_panel.hide()
        self.table.hide()
        self.lab.leave()
        self.tool_manager.deactivate_tool()

    def undo(self) -> None:
        if self.tool_manager.tool.is_busy:
            self.tool_manager.tool.undo_step()
        else:
            self._document.history.undo()

    def redo(self) -> None:
        if self.tool_manager.tool.can_redo_step:
            self.tool_manager.tool.redo_step()
        else:
            self._document.history.redo()

    def proceed(self) -> None:
        self._context.commands["file.export"].trigger()

    def errors(self) -> list[Problem]:
        """Return the problems that prevent play."""
        return errors_in(find_problems.play_problems(self._document))

    def explain_why_not_playable(
        self, then: Callable[[], None] | None = None, offer: str = "Set up for me and play"
    ) -> None:
        """Show the first error. If a setup would fix it, offer one, followed by `then` or a new game."""
        then = then or self._context.commands["game.new"].trigger
        first = self.errors()[0]
        self._go_to(first)
        self._context.canvas.reveal(first.regions)
        is_setup = first.path[:1] in (("ruleset",), ("players",))
        choices = {offer: partial(self._propose_and, then)} if is_setup else {}
        self._context.notice.warn(f"Not ready to play. {first.message}", choices)

    def open_lab(self) -> None:
        """Show the balance lab, and start a run unless its results are current."""
        if self._show_lab(self.open_lab, "Set up for me and test") and not self.lab.is_current:
            self.lab.run()

    def _make_fair(self) -> None:
        if self._show_lab(self._make_fair, "Set up for me and make it fair"):
            self.lab.make_fair()

    def _show_lab(self, then: Callable[[], None], offer: str) -> bool:
        """Show the lab and return True, or else say why the scenario cannot be played."""
        if self.errors():
            self._close_lab()
            self.explain_why_not_playable(then, offer)
            return False
        self._document.select(())
        self.leave()
        self._is_in_lab = True
        self.enter()
        return True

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
        has_other_tool = self._context.canvas.tool is not self.lab.results_map.tool
        if self._is_active and (has_other_tool or self._document.selection):
            self._close_lab()

    def _remark(self, text: str) -> None:
        self._context.notice.warn(text, {"Undo": self._document.history.undo})

    def _offer_alternative(self, text: str, choices: NoticeActions) -> None:
        """Offer another reading of the last edit, unless the notice warns of what that edit cost."""
        if not self._context.notice.isVisible():
            self._context.notice.tell(text, choices)

    def _show_findings(self) -> None:
        self.panel.problems.show_findings(self._checker.findings)

    def _finding(self, index: int) -> Finding | None:
        """Return a listed finding after a fresh check, or None if it is gone or the user cancels."""
        shown = self._checker.findings[index].problem
        if not self._checker.check_now():
            return None
        return next(
            (finding for finding in self._checker.findings if finding.problem == shown), None
        )

    def _go_to_finding(self, index: int) -> None:
        if finding := self._finding(index):
            self._go_to(finding.problem)
            if finding.problem.regions:
                self._context.canvas.centre_on(finding.where)

    def _fix(self, index: int, fixes_all: bool) -> None:
        if not (finding := self._finding(index)):
            return
        if finding.fix_name == find_problems.SET_UP:
            self._propose()
        elif finding.fix_name == find_problems.TURN_ON:
            turn_on = partial(find_problems.with_turned_on, problem=finding.problem)
            self._document.change("Turn on house rule", turn_on)
            self._go_to(finding.problem)
        elif fixes_all:
            fix_all = partial(find_problems.with_all_fixed, fix_name=finding.fix_name)
            self._document.change(finding.fix_name, fix_all, in_thread=True)
        elif finding.fix:
            self._document.change_map(finding.fix_name, finding.fix)

    def _go_to(self, problem: Problem) -> None:
        document, choose_tool = self._document, self.tool_manager.choose_tool
        match problem.path:
            case ("house_rules", *_) | ("players", _, "team"):
                choose_tool("rules")
                self.rules.select_at(problem.path)
                return
            case ("players", int(seat), *rest) if seat < len(document.scenario.players):
                player = document.scenario.players[seat]
                self.brush.choose_player(player.id)
                lacks_units = bool(player.headquarters) and not player.forces
                self._choose_setup_tool(
                    "units" if rest[:1] == ["forces"] or lacks_units else "homeland"
                )
            case ("players" | "ruleset" | "options", *_):
                self.panel.show_tab("setup")
            case ("tables", *_):
                self._edit_tables()
            case ("background",):
                choose_tool("picture")
            case _:
                choose_tool("land" if problem.severity == "error" else "select")
        document.select(problem.regions)

    def _offer_setup_tools(self) -> None:
        offered = setup_tools_of(self._document.ruleset)
        for tool, need in _SETUP_TOOLS.items():
            self._context.commands.allow(f"tool.{tool}", need in offered)
            if need not in offered and self.tool_manager.name == tool:
                self.tool_manager.name = "select"
                if self._is_active:
                    self.tool_manager.activate_tool("select")

    def _choose_setup_tool(self, wanted: str) -> None:
        """Choose a setup tool, or the nearest that the ruleset offers."""
        offered = setup_tools_of(self._document.ruleset)
        if tool := next((name for name in (wanted, "homeland", "owner") if name in offered), None):
            self.tool_manager.choose_tool(tool)
        else:
            self.panel.show_tab("setup")

    def _show_tab_of_tool(self) -> None:
        tool = self.tool_manager.tool
        self.panel.show_tab(tool.tab)
        if tool.colouring:
            self.colour_by_panel.colour_by(tool.colouring)
        self.brush.changed.emit()

    def _choose_tool_of_tab(self, tab: str) -> None:
        if tab in _TAB_TOOLS:
            self.tool_manager.choose_tool(_TAB_TOOLS[tab])
        elif tab != self.tool_manager.tool.tab and self.tool_manager.tool.tab != "regions":
            self.tool_manager.activate_tool("select")
        if tab == "setup":
            self.colour_by_panel.colour_by("owner")

    def _rename(self) -> None:
        self.panel.show_tab("regions")
        self.panel.regions.start_renaming()

    def _show_style(self) -> None:
        self.tool_manager.choose_tool("select")
        self._document.select(())
        self.panel.show_tab("regions")
        self.panel.regions.map_style.show_details()

    def _add_player(self) -> None:
        add = partial(setup_edits.with_another_player, inactive=self._document.inactive_setups)
        if self._document.change("Add player", add):
            player = self._document.scenario.players[-1].id
            self.brush.choose_player(player)
            self._choose_setup_tool("homeland")
            self.panel.setup.players.rows[player].begin_naming()

    def _propose(self, *, afresh: bool = False) -> bool:
        document, notice, before = self._document, self._context.notice, self._document.scenario
        name = "Set up afresh" if afresh else "Set up for me"
        has_start = not afresh and bool(occupied_regions(before))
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
        self.tool_manager.activate_tool("select")
        self.panel.show_tab("setup")
        self.colour_by_panel.colour_by("owner")
        turned_on = describe_new_rules(before, after)
        if after == before:
            notice.tell("Nothing is missing, so nothing has changed.", offer)
        else:
            self.lab.dealt = DealtStarts(before, after, afresh=afresh)
            kept = "What you had set up is kept, and the rest is supplied."
            done = f"{kept if has_start else 'It is ready to play.'} {turned_on}".strip()
            notice.tell(done, {"Make it fair": self._make_fair} | offer)
        return True

    def _propose_and(self, then: Callable[[], None]) -> None:
        if self._propose():
            then()

    def _edit_tables(self) -> None:
        document = self._document
        choose = partial(setup_edits.with_some_ruleset, inactive=document.inactive_setups)
        document.change("Choose ruleset", choose)
        ruleset = document.ruleset
        if ruleset and (dialog := screens_of(ruleset).tables):
            dialog(document, self.panel).open()
        else:
            self._context.notice.tell("This game's tables are changed in the scenario's file.")

    def _show_table(self) -> None:
        self.table.setVisible(self._is_active and self._context.commands["view.table"].isChecked())

    def _show_state(self) -> None:
        if not self._is_active:
            return
        context, tool, history = self._context, self.tool_manager.tool, self._document.history
        for command, least in _LEAST_SELECTED.items():
            context.commands.allow(command, len(self._document.selection) >= least)
        context.commands.allow("edit.undo", history.canUndo() or tool.is_busy)
        context.commands.allow("edit.redo", history.canRedo() or tool.can_redo_step)
        context.commands["edit.undo"].setText(
            f"&Undo {'' if tool.is_busy else history.undoText().lower()}"
        )
        context.commands["edit.redo"].setText(f"&Redo {history.redoText().lower()}")
        context.bar.hint.setText(_LAB_HINT if self._is_in_lab else tool.hint())
        context.canvas.update()
