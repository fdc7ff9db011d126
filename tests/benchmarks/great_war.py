"""Bot games of the Great War: who fights and leads, the press of one game, and time and size.

python -m tests.benchmarks.great_war games [GAMES] [FIRST_SEED] [SCENARIO]
python -m tests.benchmarks.great_war duel [GAMES] [BOT] [AGAINST] [SCENARIO]
python -m tests.benchmarks.great_war press [SEED] [SCENARIO]
python -m tests.benchmarks.great_war cost [SEED] [SCENARIO]
"""

import gc
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median, stdev

from marchland.engine.dice import SeededDice
from marchland.engine.game import Game, bot_random
from marchland.files.storage import load, save
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.news import SECTIONS, front_page
from marchland.rulesets.great_war.politics.goals import points
from marchland.rulesets.great_war.ruleset import RULESET

WORLD = "great-war-1914"


def months(rules, seed, bots=lambda nation: "steady"):
    """Each month's state and events. Every sheet is checked as a player's would be."""
    dice, made, steps = SeededDice(seed), {id_: it(rules) for id_, it in RULESET.bots.items()}, 1
    state, _ = rules.start(dice)
    while not state.result:
        events = []
        for nation in rules.to_act(state):
            (sheet,) = made[bots(nation)].plan(
                rules.view(state, nation), nation, bot_random(seed, steps)
            )
            events += rules.apply(state, nation, sheet, dice)
            steps += 1
        yield state, events


def camps_of(world):
    camps = {}
    for nation in world.seats:
        if camp := world.data[nation].camp:
            camps.setdefault(camp, []).append(nation)
    return camps


def games(count="50", first="1", scenario=WORLD):
    rules = RULESET.rules(load(scenario).content)
    world, camps = rules.world, camps_of(rules.world)
    one, other = camps.values()
    gc.freeze()
    leads, winners, rows = Counter(), Counter(), []
    for seed in range(int(first), int(first) + int(count)):
        outbreak, length, kinds, taken = 0, 0, Counter(), 0
        for state, events in months(rules, seed):
            board = Board(world, state)
            is_war = any(board.war(a, b) for a in one for b in other)
            outbreak, length = outbreak or is_war * (state.month - 1), length + is_war
            kinds.update(event.kind for event in events if not event.audience)
            taken += sum(
                event.figures["taken"]
                for event in events
                if event.kind == "battles.land" and event.player in (*one, *other)
            )
        scores = {nation: points(board, nation) for nation in world.seats}
        means = {camp: mean(scores[it] for it in nations) for camp, nations in camps.items()}
        best = {camp: max(scores[it] for it in nations) for camp, nations in camps.items()}
        for measure, figures in (("mean", means), ("best", best)):
            if len(set(figures.values())) > 1:
                leads[max(figures, key=figures.get), measure] += 1
        winners.update(state.result.winners)
        rows.append((outbreak, length, kinds["battles.land"], taken, kinds["diplomatic.peace"]))
        print(seed, *rows[-1], *(round(it) for it in means.values()), *best.values(), end=" ")
        print(*state.result.winners, flush=True)
    wars = [row for row in rows if row[0]]
    print(f"{len(rows)} games ended; the camps went to war in {len(wars)}")
    print(f"Their armies took ten zones or more in {sum(row[3] >= 10 for row in wars)}")
    titles = "Month of outbreak", "Months of war", "Land battles", "Zones taken", "Peace treaties"
    for title, column in zip(titles, zip(*wars, strict=True), strict=bool(wars)):
        print(f"{title}: median {median(column)}, from {min(column)} to {max(column)}")
    for (camp, measure), number in sorted(leads.items()):
        print(f"{camp} leads by its {measure} score in {number}")
    print("Winners:", dict(winners.most_common()))


def duel(count="10", bot="strong", against="steady", scenario="great-war-europe"):
    """Each seed is played twice, with `bot` for one camp and then for the other."""
    rules = RULESET.rules(load(scenario).content)
    camps, edges = list(camps_of(rules.world).values()), []
    for seed in range(1, int(count) + 1):
        edge = 0
        for ours, theirs in (camps, camps[::-1]):
            seats = dict.fromkeys(rules.world.seats, against) | dict.fromkeys(ours, bot)
            *_, (state, _) = months(rules, seed, seats.get)
            board = Board(rules.world, state)
            edge += mean(points(board, it) for it in ours) - mean(
                points(board, it) for it in theirs
            )
        edges.append(edge / 2)
        print(seed, round(edges[-1], 1), flush=True)
    error = stdev(edges) / len(edges) ** 0.5
    print(f"{bot} is ahead in {sum(it > 0 for it in edges)} of {len(edges)} pairs of games")
    print(f"by {mean(edges):.1f} points a nation, with a standard error of {error:.1f}")


def press(seed="1", scenario=WORLD):
    rules = RULESET.rules(load(scenario).content)
    for number, (_, events) in enumerate(months(rules, int(seed)), 1):
        print(f"\n# {rules.round_name(number)}")
        for section, items in front_page(events).items():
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
