"""Bot games of the Great War: who fights and leads, the press of one game, and time and size.

python -m tests.benchmarks.great_war games [GAMES] [JOBS] [SCENARIO]
python -m tests.benchmarks.great_war duel [GAMES] [BOT] [AGAINST] [SCENARIO]
python -m tests.benchmarks.great_war press [SEED] [SCENARIO]
python -m tests.benchmarks.great_war cost [SEED] [SCENARIO]
"""

import gc
import sys
import tempfile
import time
from collections import Counter
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from statistics import mean, median, stdev

from marchland.engine.dice import SeededDice
from marchland.engine.game import Game, bot_random
from marchland.files.storage import load, save
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.politics.goals import victory_points
from marchland.rulesets.great_war.ruleset import RULESET
from marchland.rulesets.great_war.text.news import SECTIONS, press_by_section

WORLD = "great-war-1914"
FIGURES = "Month of outbreak", "Months of war", "Land battles", "Zones taken", "Peace treaties"


def months(rules, seed, bots=lambda nation: "steady"):
    """Each month's state and events.

    A bot writes on a draft, which has checked its orders, so only the last sheet is checked again.
    """
    dice, made, steps = SeededDice(seed), {id_: it(rules) for id_, it in RULESET.bots.items()}, 1
    state, _ = rules.start(dice)
    while not state.result:
        *_, last = waiting = rules.to_act(state)
        for nation in waiting:
            view = rules.view(state, nation)
            (sheet,) = made[bots(nation)].plan(view, nation, bot_random(seed, steps))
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


def one_game(scenario, seed):
    """Its row of `FIGURES`, each camp's victory points, and the winners."""
    rules = rules_of(scenario)
    one, other = camps_of(rules.static).values()
    outbreak, length, kinds, taken = 0, 0, Counter(), 0
    for state, events in months(rules, seed):
        board = Board(rules.static, state)
        is_war = any(board.war(a, b) for a in one for b in other)
        outbreak, length = outbreak or is_war * (state.month - 1), length + is_war
        kinds.update(event.kind for event in events if not event.audience)
        battles = (it for it in events if it.kind == "battles.land" and it.player in one + other)
        taken += sum(it.figures["taken"] for it in battles)
    scores = [[victory_points(board, nation) for nation in camp] for camp in (one, other)]
    row = outbreak, length, kinds["battles.land"], taken, kinds["diplomatic.peace"]
    print(seed, *row, *scores, *state.result.winners, flush=True)
    return row, scores, state.result.winners


def games(count="50", jobs="2", scenario=WORLD):
    camps = camps_of(rules_of(scenario).static)
    with Pool(int(jobs)) as pool:
        played = list(pool.imap(partial(one_game, scenario), range(1, int(count) + 1)))
    wars = [row for row, _, _ in played if row[0]]
    print(f"{len(played)} games ended; the camps went to war in {len(wars)}")
    print(f"Their armies took ten zones or more by battle in {sum(row[3] >= 10 for row in wars)}")
    for title, column in zip(FIGURES, zip(*wars, strict=True), strict=bool(wars)):
        print(f"{title}: median {median(column)}, from {min(column)} to {max(column)}")
    for measure in (mean, max):
        for at, camp in enumerate(camps):
            leads = sum(measure(it[at]) > measure(it[1 - at]) for _, it, _ in played)
            print(f"{camp} leads by the {measure.__name__} of its nations' points in {leads}")
    print("Winners:", dict(Counter(it for *_, winners in played for it in winners).most_common()))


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


def cost(seed="1", scenario=WORLD):
    """With the history kept, as in the app."""
    game = Game.start(RULESET, load(scenario).content, int(seed))
    rules, times, steps = game.rules, [], 1
    bot = RULESET.bots["strong"](rules)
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
    {it.__name__: it for it in (games, duel, press, cost)}[sys.argv[1]](*sys.argv[2:])
