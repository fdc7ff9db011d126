"""What a bot buys or uses at the end of its turn."""

from collections.abc import Iterable

from marchland.rulesets.world_war_x.actions import Action, Buy, EndTurn, Nuke, Terrorise
from marchland.rulesets.world_war_x.bots.evaluation import Evaluation
from marchland.rulesets.world_war_x.rules import military_store
from marchland.rulesets.world_war_x.state import Square

# The least harm, in squares, for which each is spent while there is time to wait for better.
_WORTH_A_NUKE, _WORTH_A_TERRORIST = 1.6, 0.7
# A camp made earlier than this before the end is likely to be conquered again.
_ENDGAME = 4


def choose_store_action(evaluation: Evaluation) -> Action:
    return _strike(evaluation) or _purchase(evaluation) or EndTurn()


def _strike(evaluation: Evaluation) -> Action | None:
    board, player = evaluation.board, evaluation.player
    power, squares = board.state.powers[player], board.state.squares
    in_hand = power.terrorists + len(power.training) + power.ammunition
    is_late = evaluation.turns_left < in_hand + 1

    def shaken(regions: Iterable[str]) -> float:
        return sum(evaluation.change(region, Square(squares[region].owner)) for region in regions)

    if not military_store.why_no_nuke(board, player):
        graph = board.land.graph
        near = sorted(
            {at for region in (*squares, *board.state.armies) for at in (region, *graph[region])}
        )
        blasts = {
            at: evaluation.change(at, None) + shaken(military_store.fallout(board, at))
            for at in near
        }
        target = max(blasts, key=blasts.__getitem__)
        if blasts[target] > (0 if is_late else _WORTH_A_NUKE):
            return Nuke(target)
    if not military_store.why_no_terrorist(board, player):
        target = max(military_store.terror_targets(board), key=lambda region: shaken([region]))
        has_no_end = not board.static.options["round_limit"]
        if shaken([target]) > (0 if is_late else _WORTH_A_TERRORIST - 0.2 * has_no_end):
            return Terrorise(target)
    return None


def _purchase(evaluation: Evaluation) -> Action | None:
    """Choose nukes if it can have a base, else terrorists in time for the end, else mines.

    A mine for a square on which a victory hangs comes before all.
    """
    board, player, left = evaluation.board, evaluation.player, evaluation.turns_left
    static, power, cash = board.static, board.state.powers[player], board.cash(player)
    prices, training = static.prices, static.tables.training_turns
    in_hand = power.terrorists + len(power.training) + power.ammunition
    own = [
        at
        for at in military_store.sites(board, player, "mine")
        if board.state.squares[at].owner == player
    ]
    bases = [at for at in own if board.state.squares[at].base]
    # A base that an ally holds makes better use of the purse.
    is_armed = any(map(board.has_working_base, board.side(player)))
    keys = [region for region in own if evaluation.goals.keep.get(region)]
    if keys and cash >= prices["mine"] and left:
        return Buy("mine", min(keys, key=lambda region: _shelter(evaluation, region)))
    may_fire = board.has_working_base(player) and not power.ammunition and left > in_hand
    if may_fire and cash >= prices["ammunition"]:
        return Buy("ammunition")
    is_rich = cash >= prices["base"] + prices["ammunition"]
    sites = military_store.sites(board, player, "base")
    if is_rich and sites and not is_armed and left > in_hand + 1:
        return Buy("base", max(sites, key=lambda region: _shelter(evaluation, region)))
    spare = cash - is_armed * prices["ammunition"]
    if bases and spare >= prices["mine"] and left > _ENDGAME:
        return Buy("mine", bases[0])
    is_time = left <= training + _ENDGAME + cash // prices["terrorist"]
    may_arm = is_time or is_rich or not static.options["round_limit"]
    if may_arm and spare >= prices["terrorist"] and left > max(training, in_hand):
        return Buy("terrorist")
    conquered = [region for region in own if board.state.squares[region].conquered]
    if conquered and spare >= prices["mine"] and 0 < left <= training:
        return Buy("mine", min(conquered, key=lambda region: _shelter(evaluation, region)))
    return None


def _shelter(evaluation: Evaluation, region: str) -> int:
    """Score a square: less for each side from which a rival could step onto it."""
    board = evaluation.board
    return -sum(
        other not in board.state.squares or board.is_hostile(other, evaluation.player)
        for other in board.land.graph[region]
    )
