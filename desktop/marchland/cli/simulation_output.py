"""What the commands that play bot games share: their flags, progress and printed results."""

import argparse
import sys
import time
from collections.abc import Iterable, Sequence

from marchland.cli.helpers import print_error, print_table, whole_number
from marchland.lab.fix_search import Fix, FixProgress
from marchland.lab.playout import Outcome
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import percent, remarks_on, verdict_of
from marchland.lab.results.win_shares import WinShare
from marchland.lab.worker_pool import usable_cores
from marchland.problems import one_line
from marchland.text import pluralise


def add_jobs_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs",
        metavar="J",
        type=whole_number(1, 256),
        default=usable_cores(),
        help="processes (one a core)",
    )


def print_tally(tally: Tally) -> None:
    summary, verdict, simulation = tally.summary(), verdict_of(tally), tally.simulation
    games = pluralise(summary.games, "game")
    print(f"{summary.finished} of {games} finished. Median rounds: {summary.median_rounds:g}")
    bots = [
        "each in turn"
        if simulation.rotates
        else ", ".join(dict.fromkeys(simulation.bots[player] for player in side))
        for side in tally.sides.values()
    ]
    _print_shares("Side" if tally.teams else "Player", tally.by_side(), "Bot", bots)
    if len(shares := tally.by_bot()) > 1:
        _print_shares("Bot", shares, "Even share", [percent(share.even) for share in shares])
    print()
    for line in (f"{verdict.headline}. {verdict.reason}", *remarks_on(tally)):
        print(one_line(line))


def _print_shares(
    title: str, shares: Sequence[WinShare], heading: str, notes: Sequence[str]
) -> None:
    rows = [
        [
            s.name,
            note,
            f"{round(s.wins, 2):g}",
            percent(s.rate),
            " to ".join(map(percent, s.interval())),
        ]
        for s, note in zip(shares, notes, strict=True)
    ]
    print()
    print_table([[title, heading, "Wins", "Share", "95% interval"], *rows])


def print_fix(fix: Fix) -> None:
    print(f"\n{fix.headline}")
    for change in fix.changes:
        print(f"  {one_line(change)}")
    print()
    pairs = zip(fix.before.by_side(), fix.after.by_side(), strict=True)
    rows = [[before.name, percent(before.rate), percent(after.rate)] for before, after in pairs]
    print_table([["Side" if fix.after.teams else "Player", "Before", "After"], *rows])
    print(f"\n{fix.remark}")


def print_failures(failures: Iterable[tuple[int, Outcome]]) -> None:
    for number, outcome in failures:
        kept = f"saved as {outcome.saved}" if outcome.saved else "it could not be saved"
        report = f"Game {number} failed in round {outcome.rounds} ({kept}): {outcome.failure}"
        print_error(report)


class ProgressLine:
    """Shows progress: as one rewritten line on a terminal, and every few seconds in a log."""

    def __init__(self) -> None:
        self._last, self._width = time.monotonic(), 0

    def show(self, text: str) -> None:
        if sys.stderr.isatty():
            print(one_line(text).ljust(self._width), end="\r", file=sys.stderr, flush=True)
            self._width = len(text)
        elif time.monotonic() - self._last > 5:
            print(one_line(text), file=sys.stderr, flush=True)
            self._last = time.monotonic()

    def show_search(self, progress: FixProgress) -> None:
        self.show(f"{progress.done:.0%} {progress.doing}")

    def clear(self) -> None:
        if self._width:
            self.show("")
