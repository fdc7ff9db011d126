"""`Task`: where work runs, in what order it answers, and what cancelling drops."""

import gc
import multiprocessing
import os
import threading
import time
from concurrent.futures import CancelledError
from queue import SimpleQueue

import pytest
from PySide6.QtCore import QObject
from shiboken6 import delete

from marchland.problems import MarchlandError
from marchland.progress import report_progress
from marchland.ui.tasks import Task

PATIENCE = 60_000


@pytest.fixture
def new_task(qapp):
    """Makes a task whose `heard` lists the signals that it has emitted."""
    owner = QObject()

    def new(on="thread"):
        task = Task(owner, on)
        heard = task.heard = []
        for name in ("progressed", "succeeded", "failed", "cancelled"):
            getattr(task, name).connect(lambda *values, name=name: heard.append((name, *values)))
        return task

    yield new
    for task in owner.findChildren(Task):
        task.cancel()


def refuse():
    raise MarchlandError("No.")


@pytest.mark.parametrize("on", ["thread", "file_thread"])
def test_work_runs_in_another_thread_and_answers_in_the_windows(new_task, qtbot, on):
    task, answered_in = new_task(on), []
    task.succeeded.connect(lambda _: answered_in.append(threading.get_ident()))
    task.run(threading.get_ident)
    qtbot.waitUntil(lambda: not task.is_running)
    assert task.heard[0][1] != threading.get_ident()
    assert answered_in == [threading.get_ident()]


def test_a_process_is_kept_between_calls_and_ends_on_cancel(new_task, qtbot):
    task = new_task("process")
    task.run(time.sleep, 600)
    task.restart(os.getpid)
    task.run(refuse)
    task.run(os.getpid)
    qtbot.waitUntil(lambda: not task.is_running, timeout=PATIENCE)
    pid = task.heard[1][1]
    assert pid != os.getpid()
    assert task.heard == [("cancelled",), ("succeeded", pid), ("failed", "No."), ("succeeded", pid)]
    task.cancel()
    assert pid not in [child.pid for child in multiprocessing.active_children()]


def test_outcomes_come_in_the_order_of_the_calls(new_task):
    task, second_ran = new_task(), threading.Event()
    task.run(second_ran.wait)
    task.run(second_ran.set)
    assert task.wait()
    assert task.heard == [("succeeded", True), ("succeeded", None)]


def test_files_of_different_tasks_are_written_in_order(new_task):
    first, second, gate, written = (
        new_task("file_thread"),
        new_task("file_thread"),
        threading.Event(),
        [],
    )
    first.run(lambda: gate.wait() and written.append("first"))
    second.run(written.append, "second")
    assert not second.wait(0.02)
    gate.set()
    assert second.wait()
    assert written == ["first", "second"]


def test_all_progress_comes_before_the_result(new_task):
    def work():
        for done in range(4):
            report_progress(done / 4)
        return 10

    task = new_task()
    task.run(work)
    task.wait()
    assert task.heard == [("progressed", [0, 0.25, 0.5, 0.75]), ("succeeded", 10)]


def test_cancelled_work_stops_at_its_next_report_and_gives_no_result(new_task, qtbot):
    task, gate, endings = new_task(), threading.Event(), SimpleQueue()

    def work():
        report_progress("begun")
        gate.wait()
        with pytest.raises(CancelledError):
            report_progress("more")
        endings.put("stopped")
        return "stale"

    task.run(work)
    qtbot.waitUntil(lambda: bool(task.heard))
    task.restart(str, "fresh")
    gate.set()
    assert endings.get(timeout=60) == "stopped"
    task.wait()
    qtbot.wait(1)
    assert task.heard == [("progressed", ["begun"]), ("cancelled",), ("succeeded", "fresh")]


def test_an_unexpected_error_is_told_and_raised_for_the_log(new_task):
    task = new_task()
    task.run(divmod, 1, 0)
    with pytest.raises(ZeroDivisionError):
        task.wait()
    assert "Something went wrong inside Marchland" in task.heard[0][1]


def test_work_may_outlive_its_task(new_task, qtbot):
    task, gate = new_task("file_thread"), threading.Event()
    task.run(lambda: gate.wait() and report_progress("late"))
    delete(task)
    gate.set()
    later = new_task("file_thread")
    later.run(int)
    qtbot.waitUntil(lambda: not later.is_running)
    assert task.heard == []


def test_garbage_is_collected_only_on_the_windows_thread_while_a_task_runs(qtbot):
    collectors, seen = set(), threading.Event()

    def note(*_):
        collectors.add(threading.current_thread())
        seen.set()

    def make_garbage():
        while not seen.wait(0.001):
            for _ in range(100):
                cycle = []
                cycle.append(cycle)

    task = Task(None)
    with qtbot.waitSignal(task.stopped, timeout=60_000):
        task.run(make_garbage)
        gc.callbacks.append(note)
    gc.callbacks.remove(note)
    assert collectors == {threading.main_thread()}
    qtbot.waitUntil(gc.isenabled, timeout=60_000)
