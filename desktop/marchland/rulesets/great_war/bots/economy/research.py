"""A bot's research: a few subjects at a time, chosen for its forces and its shortages."""

from collections import Counter

from marchland.rulesets.great_war.actions import Facility, Research, SendAdvisors
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.economy.finance import wanted_stock
from marchland.rulesets.great_war.rules.economy import research
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.rows import Effect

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


def plan_research(context: BotContext) -> None:
    board, nation, static = context.board, context.nation, context.static
    if static.last_month - context.view.month < 3:
        return
    open_ = [id_ for id_ in static.technologies if not research.why_unavailable(board, nation, id_)]
    worths = _worths(context)

    def promise(id_: str) -> float:
        cost = static.technologies[id_].cost.get("money", 0)
        return worths[id_] * (research.success_chance(board, nation, id_) + 15) / (cost + 10)

    subjects = sorted(open_, key=promise, reverse=True)
    if not subjects:
        return
    first = static.technologies[subjects[0]]
    share = 0.3 if context.profile.thorough else 0.2
    general, special = research.general_points(board, nation), dict(context.own.facilities)
    for id_ in subjects[: min(4, context.affords(share, first.cost.get("money", 0)))]:
        points, general = general + special.pop(static.technologies[id_].category, 0), 0
        room = board.tables.research.best_chance - research.success_chance(board, nation, id_)
        context.plan(
            Research(id_, max(0, min(points, room // max(1, board.tables.research.point))))
        )
    has_time = static.last_month - context.view.month > 18
    if has_time and context.affords(share / 5, board.tables.research.facility_cost):
        context.plan(Facility(first.category))
    _teach(context, worths)


def _worths(context: BotContext) -> Counter[str]:
    """Return the worth of each technology, in hundredths."""
    static, own = context.static, context.own
    units: Counter[str] = Counter()
    for force in (*(it.units for it in own.forces.values()), *own.reserves.values()):
        units.update(counts_by_type(force))
    fire = {
        unit: n * (static.units[unit].attack + static.units[unit].torpedoes)
        for unit, n in units.items()
    }
    level = context.board.tables.research.level_bonus / max(1, sum(fire.values()))
    worths: Counter[str] = Counter()
    for unit, kind in static.units.items():
        worths[kind.improved_by] += round(100 * level * fire.get(unit, 0) / (1 + kind.is_ship))
        if kind.needs and not own.technologies.get(kind.needs):
            worths[kind.needs] += 100 * (_NEW_WEAPON if kind.breach else _NEW_UNIT)
    for id_, row in static.technologies.items():
        for effect, points in row.effects.items():
            is_needed = effect in own.shortages or (effect == "convoy" and own.blockade > 0)
            is_needed |= (
                effect == "ammo" and own.stock.get("ammo", 0) < wanted_stock(context, "ammo") / 4
            )
            each = 1 if is_needed else _EFFECTS.get(effect, _OTHER_EFFECT)
            worths[id_] += round(100 * each * points)
        worths[id_] += 100 * context.aims.technologies[id_]
    return worths


def _teach(context: BotContext, worths: Counter[str]) -> None:
    """Now and then send an ally advisors on what the bot values, since the ally's levels are secret."""
    board, known = context.board, list(context.own.technologies)
    comrades = [
        it for it in board.allies[context.nation] if board.is_seated(it) and board.enemies[it]
    ]
    if known and comrades and context.affords(0.01, board.tables.research.advisors_cost):
        subject = context.random.choices(known, [1 + worths[it] for it in known])[0]
        context.plan(SendAdvisors(context.random.choice(comrades), subject))
