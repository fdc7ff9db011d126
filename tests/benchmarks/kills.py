"""Kills the app at random moments while it edits, plays and saves, and looks at what is left.

python -m tests.benchmarks.kills [--kills 200] [--seed 1]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from marchland.engine.game import Game
from marchland.files.saving.game_autosave import read_journal
from marchland.files.storage import load, save
from marchland.files.yaml.write import to_yaml
from marchland.rulesets import rulesets
from marchland.ui.documents import orphaned_backups
from marchland.ui.shell.main_window import MainWindow
from marchland.ui.user_profile import Profile

ROOT = Path(__file__).parents[2]


def work_until_killed(folder, saves_often):
    """Prints a number after each finished edit or action: the count of edits, or of steps."""
    application = QApplication([])
    window = MainWindow(Profile(folder / "profile"))
    window.show()
    window.opener.open_path(folder / "mine.yaml")
    document, session, random = window.workspace.document, window.workspace.play.session, Random(1)

    def act():
        if session:
            game = session.game
            session.play(random.choice(game.rules.actions(game.state, game.to_act[0])))
            done = len(game.history)
        else:
            done = int(document.map.description) + 1
            document.change("Edit", lambda s: replace(s, map=replace(s.map, description=str(done))))
        print(done, time.time(), flush=True)
        if saves_often and not window.opener.saver.write_task.is_running:
            window.opener.saver.save(ask=False)

    timer = QTimer(interval=10)
    timer.timeout.connect(act)
    timer.start()
    application.exec()


def kill_once(folder, random, plays):
    """Fails if a file is broken or an action is lost. Returns the seconds of editing lost."""
    path = folder / "mine.yaml"
    scenario = load("sc-europe").content
    start = Game.start(rulesets()["sc"], scenario, 1) if plays else None
    save(start or replace(scenario.map, description="0"), path)
    saves_often = random.random() < 0.6
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--victim", str(folder)]
    search = os.pathsep.join([str(ROOT), str(ROOT / "desktop")])
    environment = os.environ | {"PYTHONPATH": search, "QT_QPA_PLATFORM": "offscreen"}
    with subprocess.Popen(
        command + ["--saves"] * saves_often, env=environment, stdout=subprocess.PIPE, text=True
    ) as victim:
        lines = [victim.stdout.readline()]
        time.sleep(random.uniform(0, 1.5 if saves_often or plays else 5))
        assert victim.poll() is None
        victim.kill()
        killed = time.time()
        lines += [line for line in victim.stdout if line.endswith("\n")]
    finished = {int(count): float(when) for count, when in map(str.split, lines)}

    left = load(path).content
    assert to_yaml(left) == path.read_text("utf-8")
    profile = Profile(folder / "profile")
    if plays:
        assert len(read_journal(profile.autosaves()[0]).history) >= max(finished)
        return 0
    copies = [left, *(load(orphan).content for orphan in orphaned_backups.find(profile))]
    kept = max(int(copy.description) for copy in copies)
    return killed - finished.get(kept + 1, killed)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--saves", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        work_until_killed(arguments.victim, arguments.saves)
        return
    random, losses = Random(arguments.seed), []
    for number in range(arguments.kills):
        with tempfile.TemporaryDirectory() as folder:
            losses.append(kill_once(Path(folder), random, plays=number % 2))
    print(f"{len(losses)} kills: every file whole, and no finished game action lost.")
    print(f"At most {max(losses):.1f} s of editing lost.")


if __name__ == "__main__":
    main()
