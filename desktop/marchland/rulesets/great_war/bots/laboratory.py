"""A bot's research: a few subjects at a time, chosen for its forces and its shortages."""

from collections import Counter

from marchland.rulesets.great_war.bots.council import Council
from marchland.rulesets.great_war.bots.treasury import wanted_stock
from marchland.rulesets.great_war.catalogue import by_type
from marchland.rulesets.great_war.data.rows import Effect
from marchland.rulesets.great_war.economy import research
from marchland.rulesets.great_war.orders import Facility, Research, SendAdvisors

# What a point of each effect is worth, in the percent of the army's fire that it would trade for it.
_EFFECTS: dict[Effect, float] = {
    "money": 0.7,
    "breach": 0.7,
    "medicine": 0.4,
    "spotting": 0.3,
    "propaganda": 0.4,
    "ammo": 0.1,
    "digging": 0.1,
    "research": 1.5,
}
_OTHER_EFFECT = 0.08
# The worth of a new kind of unit for the battlefield, and of any other.
_NEW_WEAPON, _NEW_UNIT = 7, 1


def plan_research(council: Council) -> None:
    board, nation, world = council.board, council.nation, council.world
    if world.last_month - council.view.month < 3:
        return
    open_ = [id_ for id_ in world.technologies if not research.why_closed(board, nation, id_)]
    worths = _worths(council)

    def promise(id_: str) -> float:
        cost = world.technologies[id_].cost.get("money", 0)
        return worths[id_] * (research.chance(board, nation, id_) + 15) / (cost + 10)

    subjects = sorted(open_, key=promise, reverse=True)
    if not subjects:
        return
    first = world.technologies[subjects[0]]
    share = 0.3 if council.style.thorough else 0.2
    general, special = research.general_points(board, nation), dict(council.own.facilities)
    for id_ in subjects[: min(4, council.affords(share, first.cost.get("money", 0)))]:
        points, general = general + special.pop(world.technologies[id_].category, 0), 0
        room = board.tables.research.best_chance - research.chance(board, nation, id_)
        council.plan(
            Research(id_, max(0, min(points, room // max(1, board.tables.research.point))))
        )
    has_time = world.last_month - council.view.month > 18
    if has_time and council.affords(share / 5, board.tables.research.facility_cost):
        council.plan(Facility(first.category))
    _teach(council, worths)


def _worths(council: Council) -> Counter[str]:
    """Return the worth of each technology, in hundredths."""
    world, own = council.world, council.own
    units: Counter[str] = Counter()
    for force in (*(it.units for it in own.forces.values()), *own.reserves.values()):
        units.update(by_type(force))
    fire = {
        unit: n * (world.units[unit].attack + world.units[unit].torpedoes)
        for unit, n in units.items()
    }
    level = council.board.tables.research.level_bonus / max(1, sum(fire.values()))
    worths: Counter[str] = Counter()
    for unit, kind in world.units.items():
        worths[kind.improved_by] += round(100 * level * fire.get(unit, 0) / (1 + kind.is_ship))
        if kind.needs and not own.technologies.get(kind.needs):
            worths[kind.needs] += 100 * (_NEW_WEAPON if kind.breach else _NEW_UNIT)
    for id_, row in world.technologies.items():
        for effect, points in row.effects.items():
            is_needed = effect in own.shortages or (effect == "convoy" and own.blockade > 0)
            is_needed |= (
                effect == "ammo" and own.stock.get("ammo", 0) < wanted_stock(council, "ammo") / 4
            )
            each = 1 if is_needed else _EFFECTS.get(effect, _OTHER_EFFECT)
            worths[id_] += round(100 * each * points)
        worths[id_] += 100 * council.aims.technologies[id_]
    return worths


def _teach(council: Council, worths: Counter[str]) -> None:
    """Now and then send an ally advisors on what the bot values, since the ally's levels are secret."""
    board, known = council.board, list(council.own.technologies)
    comrades = [
        it for it in board.allies[council.nation] if board.is_seated(it) and board.enemies[it]
    ]
    if known and comrades and council.affords(0.01, board.tables.research.advisors_cost):
        subject = council.random.choices(known, [1 + worths[it] for it in known])[0]
        council.plan(SendAdvisors(council.random.choice(comrades), subject))
