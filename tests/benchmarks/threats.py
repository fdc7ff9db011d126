"""Checks the chances that Threats shows against the rules, in positions from bot games.

python -m tests.benchmarks.threats SCENARIO GAMES [FIRST_SEED]

"Tried" plays each shown attack out with the real rules and dice. "Happened" counts what the bots then
really took, which must not be more than was shown, since they seldom attack with everything.
"""

import sys
import time
from collections import defaultdict
from copy import deepcopy
from itertools import count
from random import Random

from marchland.engine.dice import SeededDice
from marchland.engine.game import bot_random
from marchland.files.storage import load
from marchland.rulesets import rulesets
from marchland.rulesets.districts.actions import Attack
from marchland.rulesets.sc.actions import Duel, FightAll, Fire, Move
from marchland.rulesets.sc.rules import combat, movement
from marchland.rulesets.sc.rules.threats.enemy_turn import EnemyTurn
from marchland.rulesets.world_war_x import actions as wwx

TRIES, MOST_ROUNDS, SAMPLED = 20, 25, 0.15


def try_sc(rules, state, threat, dice):
    """Play the assault that was shown, and return whether it succeeded."""
    enemy, region = threat.enemy, threat.region
    assault = EnemyTurn(rules.board(state), enemy).assault(region)

    def play(action):
        if not state.result:
            rules.apply(state, enemy, action, dice)

    def is_defended(place):
        return bool(rules.board(state).enemies(place, enemy))

    def send(number, goal):
        board, unit = rules.board(state), state.units.get(number)
        if not unit or unit.region == goal or unit.attacked:
            return
        if unit.aboard is not None and unit.region not in board.static.land_and_sea[goal]:
            seas = movement.routes(board, [unit.aboard])
            beside = board.static.land_and_sea[goal]
            if sea := next((it for it in seas if it in beside and not is_defended(it)), None):
                play(Move((unit.aboard,), seas[sea]))
        if path := movement.routes(rules.board(state), [number]).get(goal):
            play(Move((number,), path))

    def attack(approaches, place, more=(), held_back=()):
        guns = tuple(n for it in approaches if it.is_firing for n in it.units)
        if guns and is_defended(place):
            play(Fire(guns, place))
        for it in approaches:
            if it.path and is_defended(place):
                play(Move(it.units, it.path))
        for number in (*(n for it in approaches if not it.path for n in it.units), *more):
            send(number, place)
        due = combat.battle_in(rules.board(state), place, enemy).attackers
        if set(due) & set(held_back):
            for number in due:
                if number not in held_back:
                    duel(number, place)
        elif due:
            play(FightAll(place))

    def duel(number, place):
        battle = combat.battle_in(rules.board(state), place, enemy)
        if number in battle.attackers:
            play(Duel(number, battle.defenders[0]))

    behind = [n for it in assault.behind for n in it.units]
    if screen := assault.screen:
        attack(assault.spare, screen, held_back=assault.units)
        board = rules.board(state)
        fighters = [n for n in behind if n in state.units and state.units[n].aboard is None]
        for number in combat.ordered_battle(board, fighters, ()).attackers:
            if is_defended(screen):
                send(number, screen)
                duel(number, screen)
    attack(assault.direct, region, behind)
    if region in rules.static.sea:
        return not is_defended(region)
    return state.owners.get(region) in rules.static.sides[enemy]


def try_districts(rules, state, threat, dice):
    rules.apply(state, threat.enemy, Attack(threat.region), dice)
    return state.owners.get(threat.region) == threat.enemy


def try_world_war_x(rules, state, threat, dice):
    rules.apply(state, threat.enemy, wwx.RollToMove(), dice)
    if wwx.Move(threat.region) in rules.actions(state, threat.enemy):
        rules.apply(state, threat.enemy, wwx.Move(threat.region), dice)
        rules.apply(state, threat.enemy, wwx.Fight(), dice)
    return rules.position(state).owners.get(threat.region) == threat.enemy


TRIALS = {"sc": try_sc, "districts": try_districts, "world-war-x": try_world_war_x}


def band(chance):
    return "0" if not chance else "1" if chance >= 1 else f"{int(chance * 5) / 5:.1f}+"


def report(title, rows):
    print(f"{title:10} {'cases':>7} {'shown':>7} {'fell':>7}")
    for name, cases in sorted(rows.items()):
        shown, fell = (sum(column) / len(cases) for column in zip(*cases, strict=True))
        print(f"{name:10} {len(cases):7} {shown:7.1%} {fell:7.1%}")


def main(name, games, first_seed=0):
    scenario = load(name).content
    ruleset = rulesets()[scenario.ruleset]
    rules, trial_seeds = ruleset.rules(scenario), count(10**9 + 10**6 * first_seed)
    tried, happened, seconds = defaultdict(list), defaultdict(list), []
    for seed in range(first_seed, first_seed + games):
        bots = {seat.id: ruleset.bots["steady"](rules) for seat in scenario.seats}
        dice, random, plans, turn = SeededDice(seed), Random(seed), count(), None
        state, _ = rules.start(dice)
        shown, held = {}, {}
        while not state.result and state.round <= MOST_ROUNDS:
            player, phase = rules.to_act(state)[0], getattr(state, "phase", "move")
            begins = phase == ("roll" if ruleset.id == "world-war-x" else "move")
            if (
                begins
                and not getattr(state, "offer", None)
                and turn != (turn := (state.round, player))
            ):
                owners = rules.position(state).owners
                for region, (mover, chance) in held.items():
                    happened[band(chance)].append((chance, owners.get(region) == mover))
                held = {
                    region: (player, shown[owner].get((player, region), 0))
                    for region, owner in owners.items()
                    if owner != player and owner in shown
                }
                victim = random.choice([seat.id for seat in scenario.seats if seat.id != player])
                for threat in rules.threats(state, victim) if victim in owners.values() else ():
                    if threat.enemy == player and threat.chance is not None:
                        for _ in range(TRIES if random.random() < SAMPLED else 0):
                            fresh = SeededDice(next(trial_seeds))
                            fell = TRIALS[ruleset.id](rules, deepcopy(state), threat, fresh)
                            tried[band(threat.chance)].append((threat.chance, fell))
            view = rules.view(state, player)
            for action in bots[player].plan(view, player, bot_random(seed, next(plans))):
                rules.apply(state, player, action, dice)
                if phase != "buy" and rules.to_act(state) != (player,):
                    began = time.process_time()
                    threats = rules.threats(rules.view(state, player), player)
                    seconds.append(time.process_time() - began)
                    shown[player] = {(it.enemy, it.region): it.chance or 0 for it in threats}
    report("Tried", tried)
    report("Happened", happened)
    seconds.sort()
    print(f"CPU ms: median {seconds[len(seconds) // 2] * 1000:.0f}, most {seconds[-1] * 1000:.0f}")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
