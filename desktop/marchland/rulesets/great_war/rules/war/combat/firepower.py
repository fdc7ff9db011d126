"""Each side's firepower in a land battle with all its modifiers, from a state or from a view."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war.combat.odds import BattleSide
from marchland.rulesets.great_war.rules.war.unit_groups import (
    GROUND,
    GUNS,
    LINE,
    Body,
    count_roles,
    level_factor,
    sum_stat,
    unit_count,
)
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.rows import AIR_ROLES

# With more than this many units to each of the enemy's, the rest hold their fire.
_FULL_EFFORT = 3
# Trenches shelter up to this many times the troops who held them when the month began.
_SHELTERED = 2


class BattleForce(NamedTuple):
    """The units on one side of a land battle.

    `rating` is its leader's. `shells` is the share of the ammunition it needs that each nation has.
    `scouts` are aircraft over the zone that are not part of it.
    """

    bodies: Sequence[Body]
    rating: int = 0
    has_plan: bool = False
    shells: Mapping[str, float] = {}
    scouts: float = 0


class Matchup(NamedTuple):
    """Both sides' fire before the dice.

    `attack_parts` and `defence_parts` add up to it: the units' `base`, and what each modifier adds.
    They hold no leader's rating.
    """

    attacker: BattleSide
    defender: BattleSide
    attack_parts: dict[str, float]
    defence_parts: dict[str, float]


def is_known(board: Board, nation: str) -> bool:
    """Return whether a nation's morale and stocks can be read."""
    return not isinstance(board.state, View) or board.state.viewer == nation


def quality(board: Board, nation: str) -> float:
    spirit = board.band(nation).combat if is_known(board, nation) else 100
    return board.static.data[nation].quality * spirit / 10_000


def is_starving(board: Board, nation: str, zone: str) -> bool:
    """Return whether a stack has been cut off for longer than the stores of its fort last."""
    stack = board.nations[nation].forces.get(zone)
    stores = board.fort(zone) * board.tables.land.siege_months if zone in board.static.land else 0
    return stack is not None and stack.cut_off > stores


def is_unsupplied(board: Board, nation: str, zone: str) -> bool:
    shortages = board.nations[nation].shortages
    return "supplies" in shortages or "minerals" in shortages or is_starving(board, nation, zone)


def has_outrun_supply(board: Board, nation: str, zone: str) -> bool:
    """Return whether troops are on conquered land where none have yet stood a month and dug in."""
    if zone not in board.state.holders or board.owner(zone) not in board.enemies[nation]:
        return False
    return not any(stack.dug for stack in board.stacks.get(zone, {}).values())


def ammunition(board: Board, bodies: Sequence[Body], enemy: Sequence[Body]) -> dict[str, float]:
    """Return what each nation's part of a force fires in one battle. Against a handful it fires less."""
    needed: dict[str, float] = {}
    effort = min(1, _FULL_EFFORT * unit_count(enemy) / max(1, unit_count(bodies)))
    for nation, _, units in bodies:
        fired = sum(board.static.type_of(model).ammo * n for model, n in units.items())
        needed[nation] = round(needed.get(nation, 0) + fired * effort, 6)
    return needed


def firing_share(board: Board, shells: float) -> float:
    least = board.tables.land.without_ammo / 100
    return least + (1 - least) * shells


def entrenchment(board: Board, defenders: Sequence[Body]) -> int:
    stacks = (board.nations[body.nation].forces.get(body.zone) for body in defenders)
    return max((stack.dug for stack in stacks if stack), default=0)


def sheltered(dug: int, diggers: int, garrison: int) -> int:
    """Return what trenches are worth to a garrison that may have outgrown them."""
    return min(dug, dug * _SHELTERED * diggers // max(1, garrison))


def matchup(
    board: Board,
    zone: str,
    attack: BattleForce,
    defence: BattleForce,
    dug: int,
    *,
    in_weather: bool = True,
) -> Matchup:
    rules, terrain = board.tables.land, board.static.land[zone].terrain
    borders = len({body.zone for body in attack.bodies})
    front = terrain.frontage * max(1, borders)
    attacker, ours = _side(board, zone, attack, defence, "attack", front)
    defender, theirs = _side(board, zone, defence, attack, "defence", front)

    weather = board.weather(zone).attack / 100 if in_weather else 1
    ours["weather"] = attacker.fire * (weather - 1)
    if board.fort(zone) and defender.units:
        theirs["fort_guns"] = board.fort(zone) * rules.fort_guns
        defender = defender._replace(guns=defender.guns + theirs["fort_guns"])
    whole = dug * rules.entrenchment / 100 + board.fort(zone) * rules.fort
    plan = board.tables.leadership.plan_works / 100
    left = (1 - _breach(board, attack, defence)) * (1 - plan * attack.has_plan)
    works = whole * (left * (1 + plan * defence.has_plan))
    for part, percent in (("terrain", terrain.cover), ("works", whole), ("breach", works - whole)):
        theirs[part] = defender.fire * percent / 100
    cover = 1 + (terrain.cover + works) / 100
    return Matchup(attacker.scaled(weather), defender.scaled(cover), ours, theirs)


def _gas_left(board: Board, enemy: BattleForce) -> float:
    """Return the share of gas that gets past the masks of the enemy's largest body."""
    largest = max(enemy.bodies, key=lambda body: sum(body.units.values()), default=None)
    return max(0, 1 - board.effect(largest.nation, "gas-defence") / 100) if largest else 1


def air_strength(board: Board, army: BattleForce) -> float:
    static = board.static
    wings = (
        static.type_of(model).attack * level_factor(static, model) * n
        for nation, _, units in army.bodies
        for model, n in units.items()
        if static.type_of(model).is_air
        and static.type_of(model).fuel not in board.nations[nation].shortages
    )
    return army.scouts + sum(wings)


def _side(
    board: Board, field: str, army: BattleForce, enemy: BattleForce, figure: str, front: int
) -> tuple[BattleSide, dict[str, float]]:
    static, rules, parts = board.static, board.tables.land, defaultdict[str, float](float)
    line, guns, spotting, care = 0.0, 0.0, 0.0, 0.0
    troops = sum(count_roles(static, body.units, *LINE) for body in army.bodies)
    batteries = sum(count_roles(static, body.units, *GUNS) for body in army.bodies)
    gas = _gas_left(board, enemy)
    for nation, zone, units in army.bodies:
        factors = {"quality": quality(board, nation)}
        if is_unsupplied(board, nation, zone):
            factors["supplies"] = rules.unsupplied / 100
        if (shells := army.shells.get(nation, 1)) < 1:
            factors["shells"] = firing_share(board, shells)
        if figure == "attack" and has_outrun_supply(board, nation, zone):
            factors["overreach"] = rules.overreach / 100
        if zone in static.waters:
            factors["landing"] = rules.landing / 100
        of_line, of_guns = 0.0, 0.0
        for model, number in units.items():
            role = static.type_of(model).role
            if role not in AIR_ROLES:
                fire = sum_stat(static, {model: number}, figure)
                parts["base"] += fire
                if role == "gas":
                    parts["masks"] += fire * (gas - 1)
                of_line += fire * (role in LINE)
                of_guns += fire * (role in GUNS) * (gas if role == "gas" else 1)
        for part, factor in factors.items():
            parts[part] += (of_line + of_guns) * (factor - 1)
            of_line, of_guns = of_line * factor, of_guns * factor
        line, guns = line + of_line, guns + of_guns
        share = count_roles(static, units, *GROUND) / max(1, troops + batteries)
        spotting += share * board.effect(nation, "spotting")
        care += share * board.effect(nation, "medicine")

    crowded, uncrowded = rules.crowded / 100, line + guns
    if troops > front:
        line *= (front + (troops - front) * crowded) / troops
    if batteries > (covered := min(troops, front)):
        guns *= (covered + (batteries - covered) * crowded) / batteries
    parts["crowding"] = line + guns - uncrowded
    if board.weather(field).can_fly and (ours := air_strength(board, army)):
        spotting += rules.spotting * ours / (ours + air_strength(board, enemy))
    parts["spotting"] = guns * spotting / 100
    guns *= 1 + spotting / 100
    planning = board.tables.leadership
    rating = army.rating + planning.plan_rating * army.has_plan
    gun_bonus = planning.plan_artillery * army.has_plan
    side = BattleSide(line, guns, troops + batteries, rating, gun_bonus, max(0, 1 - care / 100))
    return side, parts


def _breach(board: Board, attack: BattleForce, defence: BattleForce) -> float:
    """Return the share of trenches and forts that tanks, gas, heavy guns and storm troops undo."""
    static, rules = board.static, board.tables.land
    defenders = sum(count_roles(static, body.units, *GROUND) for body in defence.bodies)
    gas, power = _gas_left(board, defence), 0.0
    for body in attack.bodies:
        for model, number in body.units.items():
            is_gas = static.type_of(model).role == "gas"
            power += sum_stat(static, {model: number}, "breach") * (gas if is_gas else 1)
    tactics = max((board.effect(body.nation, "breach") for body in attack.bodies), default=0)
    return min(rules.most_breach, tactics + rules.breach * power / max(1, defenders)) / 100
