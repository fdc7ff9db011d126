"""The app's own window with a canvas of 1600 by 1000, and a clock that runs from input to pixels."""

import os
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from marchland.ui.application import open_window
from marchland.ui.tasks import Task
from marchland.ui.user_profile import Profile

clock = getattr(time, os.environ.get("BENCH_CLOCK", "perf_counter"))
LEFT, NONE = Qt.LeftButton, Qt.NoButton


def central_regions(map_):
    """Regions of one piece, nearest first to the densest part of the map."""
    plain = [region for region in map_.regions if region.shape.geom_type == "Polygon"]
    centre = next((it for it in plain if it.name in ("Bayern", "Bavaria")), plain[0]).shape.centroid
    return sorted(plain, key=lambda region: region.shape.centroid.distance(centre))


def peak_memory():
    """In MB, on Linux."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


class Window:
    def __init__(self, home=None):
        self.application = QApplication([])
        self._folder = tempfile.TemporaryDirectory()
        self.window = open_window(Profile(Path(home or self._folder.name)))
        self.window.preloader.finish()
        self.workspace = self.window.workspace
        self.canvas, self.document = self.workspace.canvas, self.workspace.document
        self.window.showNormal()
        self.window.resize(1920, 1070)
        self.longest = 0

    def turn(self):
        """One round of the event loop, during which input waits."""
        began = clock()
        self.application.processEvents()
        self.application.sendPostedEvents(None, QEvent.DeferredDelete)
        spent = clock() - began
        self.longest = max(self.longest, spent)
        return spent

    def timed(self, act, *arguments):
        """Until the sharp picture is on the screen."""
        began = clock()
        act(*arguments)
        self.turn()
        if not self.canvas.is_fully_drawn:
            while not self.canvas.is_fully_drawn:
                self.turn()
            self.turn()
        return clock() - began

    def rest(self, seconds):
        """As long as a person would, and then until nothing is left to do in the background."""
        ends = time.perf_counter() + seconds
        while time.perf_counter() < ends:
            if self.turn() < 0.001:
                time.sleep(0.002)
        for owner in (self.window, self.document):
            for task in owner.findChildren(Task):
                task.wait()
        while self.turn() > 0.002:
            pass

    def mouse(self, kind, point, held=NONE):
        at = QPointF(self.canvas.to_screen(point))
        button = NONE if kind == QEvent.MouseMove else LEFT
        event = QMouseEvent(kind, at, self.canvas.mapToGlobal(at), button, held, Qt.NoModifier)
        self.application.sendEvent(self.canvas, event)

    def press(self, point):
        self.mouse(QEvent.MouseButtonPress, point, LEFT)

    def move(self, point, held=NONE):
        self.mouse(QEvent.MouseMove, point, held)

    def release(self, point):
        self.mouse(QEvent.MouseButtonRelease, point)

    def click(self, point):
        self.press(point)
        self.release(point)
