"""Places a bot's merchant fleets in the chain of seas that earns most, clear of the enemy."""

from collections import Counter

from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.rules.economy import trade
from marchland.rulesets.great_war.rules.war.movement.pathfinding import is_navigable

# With no fleet in danger or out of the chain, it looks at its routes this often, in months.
_REVIEW = 4


def route_merchants(context: BotContext) -> None:
    board, static, nation, own = context.board, context.static, context.nation, context.own
    unit = static.with_role("merchant")
    context.enter_up_to(Move)
    now = Counter({zone: n for zone in own.forces if (n := board.units(nation, zone).get(unit))})
    is_sound = sum(trade.linked_merchants(board, nation).values()) == now.total()
    if now and context.enemies:
        is_sound &= all(map(context.waters.is_safe, now))
    if not now or (is_sound and context.view.month % _REVIEW != 1):
        return
    wanted = _best_chain(context, now.total())
    if not wanted:
        ports = (it for it in board.home(nation) if static.land[it].is_port)
        harbour = next(ports, "")
        wanted = Counter({harbour: now.total()}) if harbour else now
    spare, lacking = now - wanted, wanted - now
    for origin in spare:
        for to in lacking:
            if count := min(spare[origin], lacking[to]):
                context.give(Move(origin, to, {unit: count}))
                spare[origin] -= count
                lacking[to] -= count


def _best_chain(context: BotContext, fleets: int) -> Counter[str]:
    """Return fleets by sea. Each goes where it earns most, or where it leads to a sea that does."""
    board, static, nation = context.board, context.static, context.nation
    months, month = board.tables.geography.ice_months, context.view.month
    is_icy = any(static.calendar.of_year(month + it) in months for it in range(_REVIEW))
    shut = {*context.own.closed_seas, *(static.icebound if is_icy else ())}
    if context.enemies:
        shut.update(sea for sea in static.waters if not context.waters.is_safe(sea))
    partners, berths = set(trade.partners(board, nation)), board.tables.economy.berths
    calls: Counter[str] = Counter()
    ports = {
        sea: [it for it in shores if board.holder(it) in partners]
        for sea, shores in static.shores.items()
    }

    def gain(sea: str) -> int:
        return sum(static.land[it].port_trade for it in ports[sea] if calls[it] < berths)

    def onward(sea: str) -> list[str]:
        near = (it for it in static.waters[sea] if it not in shut)
        return [it for it in near if is_navigable(board, nation, sea, it)]

    home = (it for it in board.home(nation) if static.land[it].is_port)
    open_ = dict.fromkeys(sea for port in home for sea in static.coasts[port] if sea not in shut)
    chain: Counter[str] = Counter()
    while open_ and (left := fleets - chain.total()):
        gains = {sea: float(gain(sea)) for sea in open_}
        for sea in open_:
            if sea not in chain and left > 1:
                beyond = max((gain(it) for it in onward(sea) if it not in open_), default=0)
                gains[sea] = max(gains[sea], (gains[sea] + beyond) / 2)
        best = max(gains, key=lambda it: (gains[it], it in context.own.forces))
        chain[best] += 1
        calls.update(ports[best])
        open_ |= dict.fromkeys(onward(best))
    return chain
