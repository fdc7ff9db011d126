"""How often the bots' attacks succeed, by the chance that the turn sheet shows for them.

python -m tests.benchmarks.great_war_estimates [GAMES] [FIRST_SEED] [SCENARIO]

An attack counts as a failure if it never comes to a battle, unless parliament vetoed its war.
"""

import sys
from statistics import mean

from marchland.engine.dice import SeededDice
from marchland.engine.game import bot_random
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import (
    forecast_attacks,
    shown_percent,
)
from marchland.rulesets.great_war.ruleset import RULESET
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from tests.benchmarks.great_war import rules_of


def attacks(rules, seed):
    """Each attack's shown chance, whether it took the zone, and the chance that its report quotes."""
    dice, bot, steps = SeededDice(seed), RULESET.bots["steady"](rules), 1
    state, _ = rules.start(dice)
    while not state.result:
        shown, before = [], Board(rules.static, state)
        old_wars = {nation: set(before.enemies[nation]) for nation in before.seated}
        for nation in rules.to_act(state):
            view = rules.view(state, nation)
            (sheet,) = bot.plan(view, nation, bot_random(seed, steps))
            draft = SheetDraft(rules.static, view, nation, sheet.orders())
            board, allocator = draft.month, draft.war.allocator
            for zone, it in forecast_attacks(board, allocator.columns, allocator.flights).items():
                percent = shown_percent(it.odds.chance)
                shown.append((nation, zone, board.holder(zone), board.friends(nation), percent))
            events, steps = rules.apply(state, nation, sheet, dice), steps + 1
        for nation, zone, holder, side, percent in shown:
            is_vetoed = any("veto" in it.kind and it.player == nation for it in events)
            if holder not in old_wars[nation] and is_vetoed:
                continue
            is_taken = any(
                (it.kind == "military.occupation" and zone in it.regions)
                or (it.figures.get("taken") and it.regions[-1] == zone)
                for it in events
                if it.player in side
            )
            notes = (it for it in events if it.kind == "note.estimate" and it.player == nation)
            quoted = next((it.figures["estimate"] for it in notes if zone in it.regions), None)
            yield percent, is_taken, quoted


def main(games="20", first="101", scenario="great-war-europe"):
    rules, seeds = rules_of(scenario), range(int(first), int(first) + int(games))
    found = [it for seed in seeds for it in attacks(rules, seed)]
    for low in range(0, 100, 20):
        if band := [it for it in found if low <= it[0] < low + 20]:
            shown, taken = mean(it[0] for it in band), 100 * mean(it[1] for it in band)
            print(f"{low} to {low + 15}%: {len(band)} shown at {shown:.0f}%, {taken:.0f}% succeed")
    quotes = [percent == quoted for percent, _, quoted in found if quoted is not None]
    print(f"The report quotes the sheet's figure in {sum(quotes)} of {len(quotes)} battles")


if __name__ == "__main__":
    main(*sys.argv[1:])
