"""Does whatever can take long on a large map. Prints the seconds and the longest stall of each as JSON."""

import json
import os
import sys
import time
from pathlib import Path

from PySide6.QtCore import QTimer

from marchland.files.storage import save
from marchland.mapping.edits import region_edits
from marchland.ui import dialogs
from marchland.ui.tasks import Task
from tests.benchmarks.speed.window import LEFT, Window, central_regions, clock


class Stopwatch:
    """A timer's ticks also come while a progress dialog is up, so a gap between them is a stall."""

    def __init__(self, user, wanted):
        self._user, self._wanted, self.figures = user, wanted, {}
        self._clock = time.thread_time if clock is time.process_time else clock
        self._last = self._longest = 0
        self._timer = QTimer(interval=5, timeout=self._tick)
        self._timer.start()

    def _tick(self):
        now = self._clock()
        self._longest, self._last = max(self._longest, now - self._last), now

    def measure(self, title, act, *arguments):
        """From the command until its tasks have ended and the picture is sharp."""
        user = self._user
        self._last, self._longest, began = self._clock(), 0, clock()
        act(*arguments)
        tasks = user.workspace.editor.tool_manager.findChildren(Task)
        user.turn()
        while any(task.is_running for task in tasks) or not user.canvas.is_fully_drawn:
            if user.turn() < 0.001:
                time.sleep(0.004)
        self._tick()
        self.figures[title] = clock() - began, self._longest
        print(f"{title}: {clock() - began:.2f} s, stall {self._longest:.2f} s", file=sys.stderr)

    def wants(self, group):
        return not self._wanted or group in self._wanted


def command(user, name):
    return user.window.commands[name].trigger


def undo_all(user, watch, title):
    if user.document.history.index():
        watch.measure(f"{title}: undo", user.document.history.setIndex, 0)
    user.document.select(())


def previews(user, watch):
    bench = user.workspace.editor.tool_manager
    for name in ("simplify", "smooth", "roughen", "seas", "split"):
        if name == "split":
            user.document.select(region.id for region in central_regions(user.document.map)[:500])
            bench.tools[name].count.setValue(200)
        watch.measure(f"{name.capitalize()}: preview", bench.choose_tool, name)
        watch.measure(f"{name.capitalize()}: apply", bench.tool.apply.click)
        bench.choose_tool("select")
        undo_all(user, watch, name.capitalize())


def everything(user, watch):
    bench, document = user.workspace.editor.tool_manager, user.document
    for title, name in (
        ("Merge all", "edit.merge"),
        ("Delete all", "edit.delete"),
        ("Name all", "edit.invent"),
        ("Wrap", "map.wrap"),
        ("Copy all", "edit.copy"),
    ):
        watch.measure("Select all", command(user, "edit.select_all"))
        watch.measure(title, command(user, name))
        undo_all(user, watch, title)
    start = central_regions(document.map)[0].anchor.point
    end = start[0] + 40 / user.canvas.viewport.scale, start[1]
    watch.measure("Paste all: pick up", command(user, "edit.paste"))
    watch.measure("Paste all: put down", user.click, end)
    undo_all(user, watch, "Paste all")
    document.select(document.map.by_id)
    bench.choose_tool("move")
    user.press(start)
    watch.measure("Move all: drag", user.move, end, LEFT)
    watch.measure("Move all: put down", user.release, end)
    undo_all(user, watch, "Move all")
    bench.choose_tool("select")


def strokes(user, watch):
    bench, (left, top, right, bottom) = user.workspace.editor.tool_manager, user.document.map.bounds
    corners = [
        (left + (right - left) * x, top + (bottom - top) * y)
        for x, y in ((0.1, 0.2), (0.9, 0.25), (0.85, 0.8), (0.15, 0.75))
    ]

    def draw():
        for corner in corners:
            user.click(corner)
        user.rest(0.2)

    for name in ("cut", "enclave"):
        bench.choose_tool(name)
        watch.measure(f"{name.capitalize()} across the map: preview", draw)
        watch.measure(f"{name.capitalize()} across the map: apply", bench.tool.finish)
        bench.tool.cancel()
        undo_all(user, watch, name.capitalize())
    bench.choose_tool("select")


def checks(user, watch):
    editor, document = user.workspace.editor, user.document
    holes = [region.id for region in central_regions(document.map)[::60][:20]]
    document.change_map("Delete", lambda map_: region_edits.delete_regions(map_, holes))
    watch.measure("Check", user.rest, 1.5)
    rows = editor._checker.findings
    index = next(index for index, it in enumerate(rows) if it.fix_name == "Make it a region")
    watch.measure("Fix all such", editor.panel.problems.fix_wanted.emit, index, True)
    undo_all(user, watch, "Fix all such")
    for key in ("points", "zone", "terrain", "owner"):
        watch.measure("Colour by", editor.colour_by_panel.colour_by, key)
    watch.measure("Region table", command(user, "view.table"))
    command(user, "view.table")()


def games(user, watch):
    from marchland.rulesets import BUILT_IN_IDS
    from marchland.ui.editor.setup_edits import with_ruleset

    workspace, document = user.workspace, user.document
    for ruleset in BUILT_IN_IDS:
        workspace.enter(workspace.editor)
        document.history.setIndex(0)
        document.change(
            "Ruleset",
            lambda it, ruleset=ruleset: with_ruleset(it, ruleset, document.inactive_setups),
        )
        watch.measure(f"{ruleset}: Set up for me", command(user, "edit.propose"))
        watch.measure(f"{ruleset}: check", user.rest, 1.5)
        watch.measure(f"{ruleset}: start the lab", command(user, "edit.lab"))
        workspace.editor.lab.close_wanted.emit()
        watch.measure(f"{ruleset}: lobby", command(user, "game.new"))
        if workspace.mode is workspace.play:
            watch.measure(f"{ruleset}: start a game", workspace.play.proceed)
            save(workspace.play.session.game, path := user.window.profile.folder / "game.yaml")
    watch.measure("Open a game", user.window.opener.open_path, path)


GROUPS = previews, everything, strokes, checks, games


def main(path, *wanted):
    user = Window()
    dialogs.ask_about_changes = lambda *_: "discard"
    user.document.refused.connect(lambda cause: print("Refused:", cause, file=sys.stderr))
    watch = Stopwatch(user, wanted)
    watch.measure("Open", user.window.opener.open_path, Path(path))
    for group in GROUPS:
        if watch.wants(group.__name__):
            group(user, watch)
    print(json.dumps(watch.figures), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
