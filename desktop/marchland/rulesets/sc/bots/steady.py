"""The bot that plays like a careful person: guard the home, take what is free, fight when it pays."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from random import Random

from marchland.rulesets.sc.actions import Action, EndTurn, MoveHeadquarters
from marchland.rulesets.sc.bots.analysis.distances import Distances
from marchland.rulesets.sc.bots.analysis.unit_roles import UnitRoles
from marchland.rulesets.sc.bots.game_start import choose_homeland, place_units
from marchland.rulesets.sc.bots.moves.army import (
    choose_target,
    fall_back_on_home,
    march,
    set_reserve_aside,
)
from marchland.rulesets.sc.bots.moves.attacks import plan_attacks
from marchland.rulesets.sc.bots.moves.boarding import embark_army, embark_settlers
from marchland.rulesets.sc.bots.moves.expansion import (
    raid_with_guards,
    send_settlers,
    take_open_land,
)
from marchland.rulesets.sc.bots.moves.garrison import call_in_guards, post_guards
from marchland.rulesets.sc.bots.moves.landings import loaded_ships, sail_on, sail_to_beaches
from marchland.rulesets.sc.bots.moves.last_round import for_the_score, hold_land
from marchland.rulesets.sc.bots.moves.mines import seek_mines, sweep
from marchland.rulesets.sc.bots.moves.ranged_attacks import bombard, plan_air_strikes, rebase_flyers
from marchland.rulesets.sc.bots.moves.strongholds import (
    man_decisive_regions,
    man_strongholds,
    reinforce_strongholds,
)
from marchland.rulesets.sc.bots.moves.warships import escort
from marchland.rulesets.sc.bots.parameters import BotParameters
from marchland.rulesets.sc.bots.purchases import best_headquarters, purchase
from marchland.rulesets.sc.bots.turn_plan import PlanIsOverError, TurnPlan
from marchland.rulesets.sc.rules.game_rules import ScRules
from marchland.rulesets.sc.state import State

# Events that open and close ways make further maps of one scenario.
_MAPS_KEPT = 4


class SteadyBot:
    """The default bot. A turn takes several plans: battles while any pays, then the quiet moves."""

    parameters = BotParameters()

    def __init__(self, rules: ScRules) -> None:
        self._static = rules.static
        self._distances_of = lru_cache(maxsize=_MAPS_KEPT)(Distances)
        self.roles = UnitRoles(list(rules.static.types.values()))

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        return self.plan_with(self.parameters, view, player)

    def plan_with(self, parameters: BotParameters, view: State, player: str) -> Sequence[Action]:
        distances = self._distances_of(self._static.now(view.house))
        turn = TurnPlan(distances, self.roles, view, player, parameters)
        turn.parameters = for_the_score(parameters, turn.rounds_left)
        if view.phase == "homeland":
            return [choose_homeland(turn)]
        if view.phase == "place":
            return place_units(turn)
        if view.phase == "buy":
            return _buy(turn)
        with suppress(PlanIsOverError):
            _manoeuvre(turn)
        return turn.actions


def _buy(turn: TurnPlan) -> list[Action]:
    target = choose_target(turn)
    seat = best_headquarters(turn, target)
    moves: list[Action] = [] if seat == turn.home else [MoveHeadquarters(seat)]
    turn.home = seat
    return [*moves, purchase(turn, target)]


def _overlook_troops(turn: TurnPlan) -> None:
    if one_in := turn.parameters.overlooks_one_in:
        ashore = (n for n in turn.idle_of("land") if turn.region_of(n) in turn.static.land)
        turn.assign([n for n in ashore if (n + turn.state.round) % one_in == 0])


def _manoeuvre(turn: TurnPlan) -> None:
    for skirmish in (bombard, sweep, partial(plan_attacks, kind="sea")):
        skirmish(turn)
        if turn.actions:
            return
    man_decisive_regions(turn)
    post_guards(turn)
    man_strongholds(turn)
    _overlook_troops(turn)
    plan_air_strikes(turn)
    if turn.actions:
        return
    # Most plans end with a battle on land, for which only landings and neutrals need a target.
    target = choose_target(turn) if turn.garrisons or loaded_ships(turn) else ""
    sail_to_beaches(turn, target)
    voyages = len(turn.actions)
    plan_attacks(turn, "land", target)
    if len(turn.actions) > voyages:
        return
    target = target or choose_target(turn)
    call_in_guards(turn)
    if turn.rounds_left == 0:
        take_open_land(turn)
        raid_with_guards(turn)
        hold_land(turn)
        turn.actions.append(EndTurn())
        return
    reserve = set_reserve_aside(turn)
    take_open_land(turn)
    fall_back_on_home(turn, reserve)
    raid_with_guards(turn)
    reinforce_strongholds(turn)
    embark_settlers(turn)
    send_settlers(turn)
    march(turn, target)
    embark_army(turn, target)
    sail_on(turn, target)
    seek_mines(turn)
    escort(turn, target)
    rebase_flyers(turn, target)
    turn.actions.append(EndTurn())
