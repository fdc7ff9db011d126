"""Who has a claim to the land of a beaten nation."""

from collections.abc import Collection, Iterator

from marchland.rulesets.great_war.rules.board import Board


def claims_on(board: Board, loser: str, zones: Collection[str]) -> dict[str, str]:
    """Return the enemy with the best claim to each of `zones`, for those that have one.

    Land that was once its own comes first, then land that its goals name, then a colony or a
    border province that it holds. Between equal claims the holder wins, and then the earlier seat.
    """
    bids: dict[str, list[tuple[int, bool, str]]] = {}
    for victor in board.static.names:
        if victor in board.enemies[loser] and not board.nations[victor].is_captured:
            for zone, rank in _claims(board, victor, loser, zones):
                bids.setdefault(zone, []).append((rank, board.holder(zone) != victor, victor))
    return {zone: min(bids[zone], key=lambda bid: bid[:2])[2] for zone in zones if zone in bids}


def _claims(
    board: Board, victor: str, loser: str, zones: Collection[str]
) -> Iterator[tuple[str, int]]:
    """Yield the zones that a victor claims, each with its rank. The lowest rank is the best."""
    static, war = board.static, board.war(victor, loser)
    has_fought = (
        war is not None and board.state.month - war.since >= board.tables.defeat.claim_months
    )

    def can_press(zone: str) -> bool:
        """Return whether it holds a zone, or fought long and stands beside it or has a friend there."""
        holder = board.holder(zone)
        is_beside = any(board.holder(it) == victor for it in static.overland[zone])
        is_won = holder in board.enemies[loser]
        return holder == victor or (has_fought and (is_won or is_beside))

    for zone in zones:
        if static.first_owners.get(zone) == victor and can_press(zone):
            yield zone, 0
        elif board.holder(zone) == victor:
            is_colony = not any(zone in home for home in static.homelands.values())
            if is_colony or any(board.owner(it) == victor for it in static.overland[zone]):
                yield zone, 2
    statuses = board.nations[victor].goals
    for id_, goal in static.goals.get(victor, {}).items():
        is_waiting = goal.when and statuses.get(id_, "waiting") == "waiting"
        for need in () if is_waiting else goal.needs:
            if need.test == "holds" and not need.unless and need.of in ("", victor):
                owned = sum(board.owner(zone) == victor for zone in need.zones)
                named = [zone for zone in need.zones if zone in zones and can_press(zone)]
                named.sort(key=lambda zone: board.holder(zone) != victor)
                lacking = max(0, (need.amount or len(need.zones)) - owned)
                yield from ((zone, 1) for zone in named[:lacking])
