"""Who holds each sea, and how much of a nation's sea trade that cuts off."""

from collections.abc import Container

from marchland.mapping.graph import components
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.combat.commerce_raiding import submarine_threat
from marchland.rulesets.great_war.rules.war.combat.sea_battle import naval_power
from marchland.rulesets.great_war.rules.war.command import home_seas
from marchland.rulesets.great_war.rules.war.movement.pathfinding import is_navigable

# A port that reaches this share of the world's trade counts as fully open.
_ENOUGH = 0.5
# The press reports a blockade when it passes this percentage.
_NEWSWORTHY = 50


def closed_seas(board: Board, nation: str) -> list[str]:
    """Return the seas in which its enemies' warships outgun its own and its friends'."""
    static, enemies, friends, closed = (
        board.static,
        board.enemies[nation],
        board.friends(nation),
        [],
    )
    for sea in static.waters:
        stacks = board.stacks.get(sea, {})
        if stacks.keys() & enemies and not board.is_frozen(sea):
            theirs = sum(
                naval_power(static, it.units) for id_, it in stacks.items() if id_ in enemies
            )
            allies = (it for id_, it in stacks.items() if id_ in friends and board.enemies[id_])
            if round(theirs, 3) > round(sum(naval_power(static, it.units) for it in allies), 3):
                closed.append(sea)
    return closed


def _markets(board: Board, nation: str, closed: Container[str], is_at_war: bool) -> dict[str, int]:
    """Return for each open sea the foreign port trade that can be reached from it."""
    static = board.static
    shunned = {nation, *(board.enemies[nation] if is_at_war else ())}
    graph = {
        sea: [
            it
            for it in near
            if it not in closed and (not is_at_war or is_navigable(board, nation, sea, it))
        ]
        for sea, near in static.waters.items()
        if sea not in closed
    }
    reach: dict[str, int] = {}
    for seas in components(graph):
        ports = {zone for sea in seas for zone in static.shores[sea]}
        trade = sum(static.land[it].port_trade for it in ports if board.holder(it) not in shunned)
        reach |= dict.fromkeys(seas, trade + 1)
    return reach


def blockade_of(board: Board, nation: str, closed: Container[str]) -> int:
    """Return the percentage of its home ports' trade that cannot get out, or is sunk by submarines."""
    static, rules = board.static, board.tables.sea
    ports = [zone for zone in board.home(nation) if static.land[zone].is_port]
    if not ports or not board.enemies[nation]:
        return 0
    now, free = _markets(board, nation, closed, True), _markets(board, nation, (), True)
    usual = _markets(board, nation, (), False)
    # Enemy ports are lost to trade whoever holds the seas, which is no blockade.
    spared = max(free.values()) / max(usual.values())
    trade, open_trade = 0.0, 0.0
    for port in ports:
        seas, worth = static.coasts[port], max(1, static.land[port].port_trade)
        reached = max(now.get(sea, 0) / usual[sea] for sea in seas) / spared
        trade += worth
        open_trade += worth * min(1, reached / _ENOUGH)
    flotillas = sum(
        submarine_threat(board, sea, nation) for sea in sorted(home_seas(static, nation))
    )
    sunk = min(rules.most_submarine_blockade, flotillas * rules.submarine_blockade)
    return round(100 - open_trade / trade * (100 - sunk))


def update_blockades(month: Month) -> None:
    static = month.static
    for nation in static.names:
        found = month.nations[nation]
        found.closed_seas = closed_seas(month, nation) if month.enemies[nation] else []
        if not month.is_seated(nation):
            continue
        before, found.blockade = found.blockade, blockade_of(month, nation, found.closed_seas)
        if before < _NEWSWORTHY <= found.blockade:
            text = "Few ships now reach its ports."
            month.print_news(
                "military", "blockade", nation, "Blockade closes in on", text, ending=nation
            )
        elif before >= _NEWSWORTHY > found.blockade and month.enemies[nation]:
            headline = f"Blockade of {static.the_nation(nation)} broken"
            month.print_news(
                "military", "blockade", nation, headline, "Cargoes are coming in again."
            )
