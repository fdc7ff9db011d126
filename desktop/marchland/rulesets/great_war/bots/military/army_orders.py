"""A bot's army department: mobilisation, generals, aircraft, and running the land planner."""

from marchland.rulesets.great_war.actions import Defend, Mobilise, Move, Recruit, Sortie
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.economy.finance import AFFORDABLE
from marchland.rulesets.great_war.bots.military import border_guard, plan_search, strength
from marchland.rulesets.great_war.bots.military.army_planner import ArmyPlanner
from marchland.rulesets.great_war.bots.military.expeditions import Expedition
from marchland.rulesets.great_war.rules.war.unit_groups import GROUND, count_roles
from marchland.rulesets.great_war.tables.catalogue import counts_by_type


def mobilise_and_recruit(context: BotContext) -> None:
    """Recruit generals, and mobilise at war or when a quarrel or a neighbour's war makes one likely."""
    board, nation, own, static = context.board, context.nation, context.own, context.static
    is_quarrel = any(own.casus_belli.values()) or any(
        board.nations[other].casus_belli.get(nation) for other in context.neighbours
    )
    camp = [it for ally in board.allies[nation] for it in (ally, *board.allies[ally])]
    # A standing cause is an old feud if both sides nurse it, and otherwise an ultimatum.
    is_quarrel = is_quarrel or any(
        board.has_casus_belli(first, second) != board.has_casus_belli(second, first)
        for first in board.seated
        for second in (nation, *camp)
    )
    watched = (*camp, *(context.neighbours if context.profile.thorough else ()))
    is_alarmed = any(any(map(board.is_seated, board.enemies[it])) for it in watched)
    is_alarmed = is_alarmed or bool(own.reserves and border_guard.threatened_zones(context))
    reserves = (it for units in own.reserves.values() for it in units.items())
    pay = sum(static.type_of(model).upkeep.get("money", 0) * n for model, n in reserves)
    is_solvent = context.upkeep.get("money", 0) + pay < AFFORDABLE * context.income
    if own.reserves and (context.enemies or ((is_quarrel or is_alarmed) and is_solvent)):
        context.plan(Mobilise())
    if not context.enemies and not context.profile.thorough:
        return
    troops = sum(count_roles(static, stack.units, *GROUND) for stack in own.forces.values())
    ranks = [it.branch for it in own.leaders.values() if not it.captor]
    cost = board.tables.leadership.recruit_cost
    if ranks.count("army") < 1 + troops / context.profile.generals and context.affords(0.3, cost):
        context.plan(Recruit("army"))


def command_army(context: BotContext) -> None:
    if not context.enemies:
        border_guard.guard_borders(context)
    if not context.enemies and len(context.board.holders) == len(context.static.land):
        return
    context.enter_up_to(Move)
    allocator, fronts = context.draft.war.allocator, context.fronts
    if context.profile.work and fronts.lines:
        army = plan_search.fight(allocator, fronts, context.give, context.profile.work)
    else:
        army = ArmyPlanner(allocator, fronts, context.give)
        army.fight()
    if zone := army.weakest_point():
        context.plan(Defend(zone))
    Expedition(context, army).run()
    _fly(context, army)
    army.post_generals()


def _fly(context: BotContext, army: ArmyPlanner) -> None:
    """Order sorties: idle aircraft scout for an attack, and airships and long guns bomb cities."""
    board, static, nation, allocator = context.board, context.static, context.nation, army.allocator
    for zone in [it for it in context.own.forces if it in static.land]:
        free = allocator.free(nation, zone)
        if scouts := strength.with_roles(static, free, ("aircraft",)):
            near = allocator.routes(nation).ways(
                "air", zone, min(static.type_of(it).reach for it in scouts)
            )
            if target := next((it for it in army.targets if it in near), ""):
                context.plan(Sortie(zone, target, counts_by_type(scouts)))
            elif zone not in army.fronts.lines:
                _rebase(context, army, zone, scouts)
        for role in ("airship", "siege-gun"):
            if bombers := strength.with_roles(static, free, (role,)):
                reach = min(static.type_of(it).reach for it in bombers)
                near = allocator.routes(nation).ways("air", zone, reach)
                cities = [it for it in near if board.is_hostile(it, nation) and board.industry(it)]
                if not cities:
                    _rebase(context, army, zone, bombers if role == "airship" else {})
                elif context.chance(0.4):
                    target = max(cities, key=board.industry)
                    context.plan(Sortie(zone, target, counts_by_type(bombers), "bomb"))


def _rebase(context: BotContext, army: ArmyPlanner, zone: str, wings: dict[str, int]) -> None:
    """Move aircraft to the busiest front of the homeland, where they need no general."""
    home = context.static.homelands[context.nation]
    fields = [it for it in army.fronts.lines if it in home and it != zone]
    if wings and fields and zone not in army.fronts.lines:
        context.give(Move(zone, max(fields, key=army.fronts.need), counts_by_type(wings)))
