"""Bot games of the Great War: who fights and leads, the press of one game, and time and size.

python -m tests.benchmarks.great_war games [GAMES] [FIRST_SEED] [SCENARIO]
python -m tests.benchmarks.great_war still [FIRST_SEED] [SEAT,SEAT+SEAT,…] [SCENARIO]
python -m tests.benchmarks.great_war duel [GAMES] [BOT] [AGAINST] [SCENARIO]
python -m tests.benchmarks.great_war press [SEED] [SCENARIO]
python -m tests.benchmarks.great_war cost [SEED] [BOT] [SCENARIO]
"""

import gc
import sys
import tempfile
import time
from collections import Counter
from functools import cache
from pathlib import Path
from statistics import mean, median, stdev

from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.game import Game, bot_random
from marchland.files.storage import load, save
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.politics.goals import victory_points
from marchland.rulesets.great_war.ruleset import RULESET
from marchland.rulesets.great_war.text.news import SECTIONS, press_by_section
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft

WORLD = "great-war-1914"
WEST = {"flanders-and-brabant", "artois", "picardy", "champagne", "ile-de-france"}
FIGURES = "Month of outbreak", "Months of war", "Land battles", "Zones taken", "Peace treaties"


def months(rules, seed, bots=lambda nation: "steady", peaceful=()):
    """Each month's state and events. The `peaceful` nations declare no war.

    A bot writes on a draft, which has checked its orders, so only the last sheet is checked again.
    """
    dice, made, steps = SeededDice(seed), {id_: it(rules) for id_, it in RULESET.bots.items()}, 1
    state, _ = rules.start(dice)
    while not state.result:
        *_, last = waiting = rules.to_act(state)
        for nation in waiting:
            view = rules.view(state, nation)
            (sheet,) = made[bots(nation)].plan(view, nation, bot_random(seed, steps))
            if nation in peaceful:
                sheet = SheetDraft(
                    rules.static, view, nation, replace(sheet, declarations=()).orders()
                ).sheet
            if nation == last:
                events = rules.apply(state, nation, sheet, dice)
            else:
                state.sheets[nation] = sheet
            steps += 1
        yield state, events


def camps_of(static):
    camps = {}
    for nation in static.seats:
        if camp := static.data[nation].camp:
            camps.setdefault(camp, []).append(nation)
    return camps


@cache
def rules_of(scenario):
    rules = RULESET.rules(load(scenario).content)
    gc.freeze()
    return rules


def summary(static, played):
    """One game's row of `FIGURES`, each seat's points, the winners, and whether Germany struck west."""
    one, other = camps_of(static).values()
    outbreak, length, kinds, taken, is_west = 0, 0, Counter(), 0, False
    for state, events in played:
        board = Board(static, state)
        is_war = any(board.war(a, b) for a in one for b in other)
        outbreak, length = outbreak or is_war * (state.month - 1), length + is_war
        kinds.update(event.kind for event in events if not event.audience)
        battles = [it for it in events if it.kind == "battles.land" and it.player in one + other]
        taken += sum(it.figures["taken"] for it in battles)
        is_west |= any(it.player == "germany" and it.regions[1] in WEST for it in battles)
    points = {nation: victory_points(board, nation) for nation in static.seats}
    row = outbreak, length, kinds["battles.land"], taken, kinds["diplomatic.peace"]
    return row, points, state.result.winners, is_west


def games(count="50", first_seed="1", scenario=WORLD):
    rules, played = rules_of(scenario), []
    for seed in range(int(first_seed), int(first_seed) + int(count)):
        played.append(summary(rules.static, months(rules, seed)))
        row, points, winners, is_west = played[-1]
        print(seed, *row, list(points.values()), *winners, is_west, flush=True)
    rows, points, winners, west = zip(*played, strict=True)
    wars = [row for row in rows if row[0]]
    print(f"{len(played)} games ended; the camps went to war in {len(wars)}")
    print(f"Germany attacked in Flanders or northern France in {sum(west)}")
    for title, column in zip(FIGURES, zip(*wars, strict=True), strict=bool(wars)):
        print(f"{title}: median {median(column)}, from {min(column)} to {max(column)}")
    for seat in rules.static.seats:
        wins, own = sum((seat in it) / len(it) for it in winners), [it[seat] for it in points]
        print(f"{seat}: {wins:.1f} wins; points: mean {mean(own):.0f}, best {max(own)}")


def still(first_seed="1", seats="germany", scenario=WORLD):
    """One game for each group of `seats`, which play as `steady` but declare no war."""
    rules = rules_of(scenario)
    for seed, group in enumerate(seats.split(","), int(first_seed)):
        peaceful = group.split("+")
        _, points, winners, _ = summary(rules.static, months(rules, seed, peaceful=peaceful))
        for seat in peaceful:
            place, best = 1 + sum(it > points[seat] for it in points.values()), points[winners[0]]
            print(f"{seat}: {points[seat]} points, place {place}; {best} won", flush=True)


def duel(count="10", bot="strong", against="steady", scenario="great-war-europe"):
    """Each seed is played twice, with `bot` for one camp and then for the other."""
    rules = rules_of(scenario)
    camps, edges = list(camps_of(rules.static).values()), []
    for seed in range(1, int(count) + 1):
        edge = 0
        for ours, theirs in (camps, camps[::-1]):
            seats = dict.fromkeys(rules.static.seats, against) | dict.fromkeys(ours, bot)
            *_, (state, _) = months(rules, seed, seats.get)
            board = Board(rules.static, state)
            edge += mean(victory_points(board, it) for it in ours) - mean(
                victory_points(board, it) for it in theirs
            )
        edges.append(edge / 2)
        print(seed, round(edges[-1], 1), flush=True)
    error = stdev(edges) / len(edges) ** 0.5
    print(f"{bot} is ahead in {sum(it > 0 for it in edges)} of {len(edges)} pairs of games")
    print(f"by {mean(edges):.1f} points a nation, with a standard error of {error:.1f}")


def press(seed="1", scenario=WORLD):
    rules = rules_of(scenario)
    for number, (_, events) in enumerate(months(rules, int(seed)), 1):
        print(f"\n# {rules.round_name(number)}")
        for section, items in press_by_section(events).items():
            for item in items:
                print(f"[{SECTIONS[section]}] {item.text}. {item.detail}")


def cost(seed="1", level="steady", scenario=WORLD):
    """With the history kept, as in the app."""
    game = Game.start(RULESET, load(scenario).content, int(seed))
    rules, times, steps = game.rules, [], 1
    bot = RULESET.bots[level](rules)
    while not game.state.result:
        start = time.process_time()
        for nation in rules.to_act(game.state):
            view = rules.view(game.state, nation)
            game.play(nation, bot.plan(view, nation, bot_random(int(seed), steps))[0])
            steps += 1
        times.append(time.process_time() - start)
    with tempfile.TemporaryDirectory() as folder:
        save(game, path := Path(folder) / "long.game.yaml")
        size = path.stat().st_size
    print(f"A month takes {mean(times):.2f} s of CPU on average, and {max(times):.2f} s at most")
    print(f"The save of {len(times)} months is {size / 1e6:.1f} MB")


if __name__ == "__main__":
    {it.__name__: it for it in (games, still, duel, press, cost)}[sys.argv[1]](*sys.argv[2:])
