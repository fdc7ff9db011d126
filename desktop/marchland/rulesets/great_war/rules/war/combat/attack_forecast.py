"""The chance that is shown for an attack, over all that the attacker cannot know.

`tests/benchmarks/great_war_estimates.py` compares it with what happens in bot games.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy.requests import open_promises
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import attack_force, target_of
from marchland.rulesets.great_war.rules.war.combat.firepower import (
    BattleForce,
    Matchup,
    ammunition,
    entrenchment,
    matchup,
    sheltered,
)
from marchland.rulesets.great_war.rules.war.combat.odds import Odds, battle_odds
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn, rail_capacity
from marchland.rulesets.great_war.rules.war.movement.order_allocator import Flight
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    GROUND,
    Body,
    bodies_in,
    bodies_of_roles,
    sum_stat,
    unit_count,
)
from marchland.rulesets.great_war.rules.war.weather import possible_weather


class Help(NamedTuple):
    """Reinforcements, as shares of the enemy's troops next door and of what his railways carry."""

    marching: float
    by_rail: float


# The weights here are fitted to bot games.
_HELP = {Help(0, 0): 0.35, Help(0.35, 0): 0.3, Help(0.3, 0.85): 0.35}
# The defence's fire against what is seen: numbers are rounded, and arms, morale and leaders unknown.
_HIDDEN_STRENGTH = {0.95: 0.65, 1.5: 0.35}


class AttackForecast(NamedTuple):
    """The prospects of all of one nation's attacks on a zone.

    `odds` allow for reinforcements, and `unaided` is the chance if none come. `sides` is the fire
    of those in sight, before the weather. `allies` have promised to join the `attackers`.
    `helpers` are the enemy's stacks next door.
    """

    odds: Odds
    unaided: float
    sides: Matchup
    ammo: float
    attackers: list[Body]
    allies: list[Body]
    defenders: list[Body]
    helpers: list[Body]


def shown_percent(chance: float) -> int:
    """Return a chance to the nearest 5%, and never as certain."""
    return min(95, 5 * round(20 * chance))


def forecast_attacks(
    board: Board, columns: Iterable[ForceColumn], flights: Sequence[Flight], only: str = ""
) -> dict[str, AttackForecast]:
    """Forecast the attack on each zone that these columns enter, or on `only` one."""
    groups: dict[str, list[ForceColumn]] = {}
    for column in columns:
        if (target := target_of(board, column)) and only in ("", target):
            groups.setdefault(target, []).append(column)
    return {zone: _forecast(board, zone, group, flights) for zone, group in groups.items()}


def _forecast(
    board: Board, zone: str, group: list[ForceColumn], flights: Sequence[Flight]
) -> AttackForecast:
    attackers = [
        Body(it.nation, (it.origin, *it.path)[it.path.index(zone)], it.units) for it in group
    ]
    scouts = sum(
        sum_stat(board.static, body.units, "attack")
        for order, body in flights
        if (order.target, order.mission) == (zone, "scout")
    )
    allies = _promised(board, zone, group[0].nation)
    return forecast_attack(
        board, zone, attackers, allies, scouts, has_plan=any(it.has_plan for it in group)
    )


def _promised(board: Board, zone: str, nation: str) -> list[Body]:
    """Return the troops beside a zone of those who have agreed to attack it with a nation now."""
    partners = {
        it.by if it.to == nation else it.to
        for it in open_promises(board, nation)
        if (it.kind, it.zone, it.due) == ("attack", zone, board.state.month)
    }
    near = board.static.overland[zone]
    return [body for it in near for body in bodies_in(board, it, sorted(partners), *GROUND)]


def forecast_attack(
    board: Board,
    zone: str,
    own: list[Body],
    allies: list[Body],
    scouts: float = 0,
    *,
    has_plan: bool = False,
) -> AttackForecast:
    """Forecast an attack by a nation's `own` troops and those of its `allies`."""
    static, foes, attackers = board.static, board.enemies[own[0].nation], own + allies
    seen = bodies_in(board, zone, foes, *ARMY)
    helpers = [body for it in static.overland[zone] for body in bodies_in(board, it, foes, *GROUND)]
    diggers = _troops(board, seen)
    weathers = Counter(it.attack / 100 for it in possible_weather(board, zone))

    def sides_against(defenders: list[Body]) -> Matchup:
        attack = attack_force(board, attackers, defenders, has_plan, scouts)
        dug = sheltered(entrenchment(board, seen), diggers, _troops(board, defenders))
        return matchup(board, zone, attack, BattleForce(defenders), dug, in_weather=False)

    def odds_with(help_: Help) -> Odds:
        sides = sides_against(seen + _reinforcements(board, zone, foes, helpers, help_))
        return _mean(
            (
                battle_odds(
                    board.tables.land,
                    sides.attacker.scaled(weather),
                    sides.defender.scaled(strength),
                ),
                faces / weathers.total() * share,
            )
            for (weather, faces), (strength, share) in product(
                weathers.items(), _HIDDEN_STRENGTH.items()
            )
        )

    odds = {help_: odds_with(help_) for help_ in _HELP}
    return AttackForecast(
        _mean((odds[help_], share) for help_, share in _HELP.items()),
        odds[Help(0, 0)].chance,
        sides_against(seen),
        sum(ammunition(board, own, seen).values()),
        own,
        allies,
        seen,
        helpers,
    )


def _troops(board: Board, bodies: list[Body]) -> int:
    return unit_count(bodies_of_roles(board.static, bodies, *GROUND))


def _reinforcements(
    board: Board, zone: str, foes: Collection[str], helpers: list[Body], help_: Help
) -> list[Body]:
    """Return those who would come. By rail it is infantry of the linked enemy with most trains."""
    static = board.static
    sent = [
        (it.nation, {unit: round(n * help_.marching) for unit, n in it.units.items()})
        for it in helpers
    ]
    infantry = next((id_ for id_, it in static.units.items() if it.role == "infantry"), "")
    linked = [it for it in map(board.holder, static.rails.get(zone, ())) if it in foes]
    if infantry and linked:
        sender = max(linked, key=lambda it: rail_capacity(board, it))
        carried = rail_capacity(board, sender) * help_.by_rail
        sent.append((sender, {infantry: round(carried / max(1, static.units[infantry].men))}))
    bodies = (Body(nation, zone, units) for nation, units in sent)
    return bodies_of_roles(static, bodies, *GROUND)


def _mean(weighted: Iterable[tuple[Odds, float]]) -> Odds:
    terms = ([figure * weight for figure in odds] for odds, weight in weighted)
    return Odds(*map(sum, zip(*terms, strict=True)))
