"""The bot that plays like a careful person: guard the home, take what is free, fight when it pays."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from random import Random

from marchland.rulesets.sc.bots.attacks import attack
from marchland.rulesets.sc.bots.boarding import embark_army, embark_settlers
from marchland.rulesets.sc.bots.campaign import choose_target, fall_back_on_home, march, raise_alarm
from marchland.rulesets.sc.bots.expansion import forage, send_settlers, take_open_land
from marchland.rulesets.sc.bots.fleet import escort
from marchland.rulesets.sc.bots.garrison import call_in_guards, post_guards
from marchland.rulesets.sc.bots.geography import Geography
from marchland.rulesets.sc.bots.landings import sail_on, sail_to_beaches
from marchland.rulesets.sc.bots.mines import seek_mines, sweep
from marchland.rulesets.sc.bots.purchases import best_headquarters, purchase
from marchland.rulesets.sc.bots.roles import Roles
from marchland.rulesets.sc.bots.settling import choose_homeland, place_units
from marchland.rulesets.sc.bots.strikes import bombard, rebase, strike
from marchland.rulesets.sc.bots.style import Style
from marchland.rulesets.sc.bots.turn import PlanIsOverError, Turn
from marchland.rulesets.sc.rules import ScRules
from marchland.rulesets.sc.state import Action, EndTurn, MoveHeadquarters, State


class SteadyBot:
    """The default bot. A turn takes several plans: battles while any pays, then the quiet moves."""

    def __init__(self, rules: ScRules) -> None:
        self._geography = Geography(rules.world)
        self.roles = Roles(list(rules.world.types.values()))

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        return self.plan_in(Style(), view, player)

    def plan_in(self, style: Style, view: State, player: str) -> Sequence[Action]:
        turn = Turn(self._geography, self.roles, view, player, style)
        if view.phase == "homeland":
            return [choose_homeland(turn)]
        if view.phase == "place":
            return place_units(turn)
        if view.phase == "buy":
            return _buy(turn)
        with suppress(PlanIsOverError):
            _manoeuvre(turn)
        return turn.actions


def _buy(turn: Turn) -> list[Action]:
    target = choose_target(turn)
    seat = best_headquarters(turn, target)
    moves: list[Action] = [] if seat == turn.home else [MoveHeadquarters(seat)]
    turn.home = seat
    return [*moves, purchase(turn, target)]


def _manoeuvre(turn: Turn) -> None:
    for skirmish in (bombard, sweep, partial(attack, kind="sea")):
        skirmish(turn)
        if turn.actions:
            return
    target = choose_target(turn)
    post_guards(turn)
    strike(turn)
    if turn.actions:
        return
    sail_to_beaches(turn, target)
    voyages = len(turn.actions)
    attack(turn, "land")
    if len(turn.actions) > voyages:
        return
    call_in_guards(turn)
    reserve = raise_alarm(turn)
    take_open_land(turn)
    fall_back_on_home(turn, reserve)
    forage(turn)
    embark_settlers(turn)
    send_settlers(turn)
    march(turn, target)
    embark_army(turn, target)
    sail_on(turn, target)
    seek_mines(turn)
    escort(turn, target)
    rebase(turn, target)
    turn.actions.append(EndTurn())
