"""Sweeping the enemy's mines, and choosing where to put the bot's own mines and forts."""

from collections.abc import Iterator

from marchland.rulesets.sc.actions import FightAll
from marchland.rulesets.sc.bots.analysis.quick_odds import estimate_odds
from marchland.rulesets.sc.bots.analysis.threats import attacks_of
from marchland.rulesets.sc.bots.moves.garrison import threats_to_homeland
from marchland.rulesets.sc.bots.moves.stack_movement import advance
from marchland.rulesets.sc.bots.turn_plan import PlanIsOverError, TurnPlan
from marchland.rulesets.sc.tables import UnitType

# More forts than this in one homeland would only leave the rest of the map to the enemy.
_MOST_FORTS = 2
# A homeland gets a fort if it has this chance of falling, or this many flyers in range.
_RISK_FOR_A_FORT = 0.15
_FLYERS_FOR_A_FORT = 2
# Enemy transports are a reason for mines when they are this many turns from a homeland's shore.
_TURNS_OF_WARNING = 2


def minefields(turn: TurnPlan) -> dict[str, int]:
    """Return how many enemy mines each region has."""
    fields: dict[str, int] = {}
    for force in turn.threats.forces:
        if force.kind.mine:
            fields[force.region] = fields.get(force.region, 0) + force.size
    return dict(sorted(fields.items()))


def sweepers(turn: TurnPlan) -> list[int]:
    kinds = ((number, turn.kinds[number]) for number in turn.idle)
    return [number for number, kind in kinds if kind.sweeps and kind.kind != "air"]


def sweep(turn: TurnPlan) -> None:
    """Send a sweeper to each mine in reach that no other unit guards."""
    if not sweepers(turn):
        return
    for region, mines in minefields(turn).items():
        near = [number for number in sweepers(turn) if region in turn.routes(number)]
        if near and mines == len(turn.board.enemies(region, turn.player)):
            turn.send(near[:mines], region)
            turn.assign(turn.board.own(region, turn.player))
            turn.actions.append(FightAll(region))
            if region in turn.state.homelands:
                raise PlanIsOverError


def seek_mines(turn: TurnPlan) -> None:
    for group in turn.move_groups(sweepers(turn)):
        steps = turn.distances.steps(turn.region_of(group[0]))
        if fields := [region for region in minefields(turn) if region in steps]:
            advance(turn, group, turn.distances.steps(min(fields, key=steps.__getitem__)))


def forts_and_mines(turn: TurnPlan) -> Iterator[tuple[UnitType, str]]:
    """Yield forts for the homelands that need one, and mines for the seas where the enemy could land."""
    board, fort, mine = turn.board, turn.roles.fort, turn.roles.mine
    seats = sorted(board.held_homelands(turn.player), key=lambda seat: seat != turn.home)
    for seat in seats if fort else ():
        present = [turn.kinds[number] for number in board.own(seat, turn.player)]
        if fort and present.count(fort) < _MOST_FORTS and (fort.emplaced or seat == turn.home):
            flyers = sum(f.size for f in turn.threats.against(seat, 2) if f.kind.kind == "air")
            is_open_to_the_sky = fort.anti_air and flyers >= _FLYERS_FOR_A_FORT
            risk = estimate_odds(
                attacks_of(threats_to_homeland(turn, seat)), (k.defence for k in present)
            ).win
            if is_open_to_the_sky or (present and risk >= _RISK_FOR_A_FORT):
                yield fort, seat
    transports = [force for force in turn.threats.forces if force.kind.carries]
    for sea in dict.fromkeys(sea for seat in seats for sea in turn.distances.shores[seat]):
        is_mined = any(turn.kinds[number].mine for number in board.own(sea, turn.player))
        is_in_range = any(
            sea in turn.distances.within(transport.region, transport.kind.move * _TURNS_OF_WARNING)
            for transport in transports
        )
        if mine and is_in_range and not is_mined and sea not in turn.hostile:
            yield mine, sea
