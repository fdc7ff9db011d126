"""Memory, leaks, and the stalls that saving causes. Prints the figures as JSON, by their titles."""

import gc
import json
import os
import sys
import time
from pathlib import Path
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QApplication

from marchland.files.shipped_files import locate
from marchland.mapping.edits import region_edits
from marchland.problems import EditError
from tests.benchmarks.speed.editing import cut_across
from tests.benchmarks.speed.window import Window, central_regions, clock


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def longest_frame(user, act, seconds):
    """In ms, while the map is panned to and fro, from `act` until all is written."""
    timer = time.thread_time if clock is time.process_time else clock
    write_task, longest, step = user.window.opener.saver.write_task, 0, 0
    ends = time.perf_counter() + seconds
    while write_task.is_running or time.perf_counter() < ends:
        began = timer()
        if not step:
            act()
        user.canvas.pan(QPointF(3 if (step := step + 1) % 20 < 10 else -3, 0))
        user.turn()
        longest = max(longest, spent := timer() - began)
        time.sleep(max(0, 0.016 - spent))
    return longest * 1000


def opened(path):
    user = Window()
    copy = user.window.profile.folder / "saved.yaml"
    copy.write_bytes(Path(path).read_bytes())
    user.timed(user.window.opener.open_path, copy)
    user.rest(6)
    return user


def with_map(path):
    user = opened(path)
    document, save = user.document, user.window.commands["file.save"].trigger
    figures = {"Memory with the map open, MB (under 500)": (before := megabytes())}
    figures["Longest frame with nothing to save, ms"] = longest_frame(user, lambda: None, 2)
    regions = central_regions(document.map)

    def edit(number):
        region = regions[number]

        def make(map_):
            if number % 2:
                return region_edits.change_regions(map_, {region.id: {"points": 7}})
            try:
                return cut_across(map_, map_.by_id[region.id])
            except EditError:
                return region_edits.delete_regions(map_, [region.id])

        user.timed(document.change_map, "Edit", make)

    edit(0)
    figures["Longest frame while an edit is checked and backed up, ms"] = longest_frame(
        user, lambda: None, 5
    )
    figures["Longest frame while the map is saved, ms"] = longest_frame(user, save, 4)
    for number in range(1, 200):
        edit(number)
    assert document.history.count() == 200
    user.rest(4)
    return figures | {"Memory added by 200 edits, MB (under 100)": megabytes() - before}


def with_game(path):
    user = opened(path)
    save = user.window.commands["file.save"].trigger
    return {
        "Longest frame in the game with nothing to save, ms": longest_frame(user, lambda: None, 2),
        "Longest frame while the game is saved, ms": longest_frame(user, save, 4),
    }


def in_play():
    user, random = Window(), Random(0)
    user.window.opener.open_path(locate("sc-europe"))
    play, counts = user.workspace.play, []
    play.proceed()
    for number in range(1100):
        game = play.session.game
        player = game.to_act[0]
        play.session.play_for(player, random.choice(list(game.rules.actions(game.state, player))))
        user.turn()
        if number >= 100:
            counts.append(len(QApplication.allWidgets()))
    gc.collect()
    return {"Widgets gained over 1,000 game actions": min(counts[-150:]) - min(counts[:150])}


if __name__ == "__main__":
    parts = {"map": with_map, "game": with_game, "play": in_play}
    print(json.dumps(parts[sys.argv[1]](*sys.argv[2:])), flush=True)
    os._exit(0)
