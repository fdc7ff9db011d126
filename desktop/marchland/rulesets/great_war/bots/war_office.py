"""A bot's army department: mobilisation, generals, aircraft, and running the land planner."""

from marchland.rulesets.great_war.bots import search, strength
from marchland.rulesets.great_war.bots.army import Army
from marchland.rulesets.great_war.bots.council import Council
from marchland.rulesets.great_war.bots.expeditions import Expedition
from marchland.rulesets.great_war.bots.treasury import AFFORDABLE
from marchland.rulesets.great_war.catalogue import by_type
from marchland.rulesets.great_war.orders import Defend, Mobilise, Move, Recruit, Sortie
from marchland.rulesets.great_war.war.troops import GROUND, count


def muster(council: Council) -> None:
    """Recruit generals, and mobilise at war or when a quarrel or a neighbour's war makes one likely."""
    board, nation, own, world = council.board, council.nation, council.own, council.world
    is_quarrel = any(own.casus_belli.values()) or any(
        board.nations[other].casus_belli.get(nation) for other in council.neighbours
    )
    watched = (*board.allies[nation], *(council.neighbours if council.style.thorough else ()))
    is_alarmed = any(any(map(board.is_seated, board.enemies[it])) for it in watched)
    reserves = (it for units in own.reserves.values() for it in units.items())
    pay = sum(world.type_of(model).upkeep.get("money", 0) * n for model, n in reserves)
    is_solvent = council.upkeep.get("money", 0) + pay < AFFORDABLE * council.income
    if own.reserves and (council.enemies or ((is_quarrel or is_alarmed) and is_solvent)):
        council.plan(Mobilise())
    if not council.enemies and not council.style.thorough:
        return
    troops = sum(count(world, stack.units, *GROUND) for stack in own.forces.values())
    ranks = [it.branch for it in own.leaders.values() if not it.captor]
    cost = board.tables.leadership.recruit_cost
    if ranks.count("army") < 1 + troops / council.style.generals and council.affords(0.3, cost):
        council.plan(Recruit("army"))


def command_army(council: Council) -> None:
    if not council.enemies and len(council.board.holders) == len(council.world.land):
        return
    council.enter_up_to(Move)
    staff, fronts = council.draft.war.staff, council.fronts
    if council.style.work and fronts.lines:
        army = search.fight(staff, fronts, council.give, council.style.work)
    else:
        army = Army(staff, fronts, council.give)
        army.fight()
    if zone := army.weakest_point():
        council.plan(Defend(zone))
    Expedition(council, army).run()
    _fly(council, army)
    army.post_generals()


def _fly(council: Council, army: Army) -> None:
    """Order sorties: idle aircraft scout for an attack, and airships and long guns bomb cities."""
    board, world, nation, staff = council.board, council.world, council.nation, army.staff
    for zone in [it for it in council.own.forces if it in world.land]:
        free = staff.free(nation, zone)
        if scouts := strength.having(world, free, ("aircraft",)):
            near = staff.routes(nation).ways(
                "air", zone, min(world.type_of(it).reach for it in scouts)
            )
            if target := next((it for it in army.targets if it in near), ""):
                council.plan(Sortie(zone, target, by_type(scouts)))
            elif zone not in army.fronts.lines:
                _rebase(council, army, zone, scouts)
        for role in ("airship", "siege-gun"):
            if bombers := strength.having(world, free, (role,)):
                reach = min(world.type_of(it).reach for it in bombers)
                near = staff.routes(nation).ways("air", zone, reach)
                cities = [it for it in near if board.is_hostile(it, nation) and board.industry(it)]
                if not cities:
                    _rebase(council, army, zone, bombers if role == "airship" else {})
                elif council.chance(0.4):
                    target = max(cities, key=board.industry)
                    council.plan(Sortie(zone, target, by_type(bombers), "bomb"))


def _rebase(council: Council, army: Army, zone: str, wings: dict[str, int]) -> None:
    """Move aircraft to the busiest front of the homeland, where they need no general."""
    home = council.world.homelands[council.nation]
    fields = [it for it in army.fronts.lines if it in home and it != zone]
    if wings and fields and zone not in army.fronts.lines:
        council.give(Move(zone, max(fields, key=army.fronts.need), by_type(wings)))
