"""The reasons for a suggested decision in Districts, and the tips of a first game."""

from collections.abc import Iterator, Sequence

from marchland.engine.client import PlayerClient
from marchland.rulesets.districts.actions import Accept, Action, Attack, Offer, Post
from marchland.rulesets.districts.rules import combat
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.game_rules import DistrictsRules
from marchland.rulesets.districts.rules.odds import percent
from marchland.text import pluralise
from marchland.ui.play.advice.suggestion import Suggestion
from marchland.ui.play.advice.tips import Tip
from marchland.ui.play.districts.action_preview import consequences, warnings


def _board_of(client: PlayerClient) -> Board:
    assert isinstance(client.rules, DistrictsRules)
    return client.rules.board(client.view)


def explain(client: PlayerClient, plan: Sequence[Action]) -> Suggestion:
    board, action = _board_of(client), plan[0]
    static, player = board.static, board.state.player
    decision = action.proposal if isinstance(action, Post) else action
    match decision:
        case Attack(district):
            chance, points = board.chance(player, district), board.points_at_stake(district, player)
            reasons = [
                f"The chance to take it is {percent(chance)}"
                if chance
                else "No single blow can take it, but a hit weakens it for the next"
            ]
            reasons += [f"It is worth {pluralise(points, 'resource point')}"] * bool(points)
            reasons += [*consequences(board, district), *warnings(board, decision)]
            way = [combat.origin_of(board, district), district]
            return Suggestion(f"Attack {static.places[district]}", reasons, [action], [way])
        case Offer(other) | Accept(other):
            verb = "Offer a" if isinstance(decision, Offer) else "Accept the"
            reasons = [f"{static.names[other]} would pay a penalty for attacking you"]
            if board.share_a_border(player, other):
                reasons.append(
                    f"Each of your districts gains {static.tables.ceasefire_bonus} reserve"
                )
            reasons += ["You keep your turn"] * isinstance(decision, Accept)
            return Suggestion(f"{verb} ceasefire with {static.names[other]}", reasons, [action])
    reason = "No attack is worth its cost" if board.targets(player) else "No district is in reach"
    return Suggestion("Pass", [reason], [action])


def tips(client: PlayerClient) -> Iterator[Tip]:
    """Yield the tips that apply now, the most pressing first."""
    board = _board_of(client)
    state, player = board.state, board.state.player
    if state.last_chance and board.shortfalls(player):
        text = (
            f"You have {board.shortfall_text(player)}. Get back up to it in this turn, "
            "or your nation collapses."
        )
        yield Tip("districts.last-chance", "This is your last chance", text)
    text = (
        "Click a lit district to attack it. A digit of a random number is your blow, and takes the "
        "district if it beats the reserve on its shield. The percentage is your chance."
    )
    yield Tip("districts.attack", "One decision a turn", text, board.targets(player))
    text = (
        "The side panel shows your reserve and resource points. A nation that falls below either "
        "floor has one turn to recover. The last nation left wins."
    )
    yield Tip("districts.floors", "Stay above the floors", text)
    if board.offers_to(player):
        penalty = pluralise(board.static.tables.penalty, "resource point")
        text = f"Accepting does not use up your turn. Whoever breaks it has {penalty} less for a while."
        yield Tip("districts.ceasefire", "You are offered a ceasefire", text)
    if damaged := [it for it in board.targets(player) if board.damage(it)]:
        text = (
            "A blow that fell short has lowered its reserve, for anybody who attacks it. "
            "The hourglass counts the rounds until it heals."
        )
        yield Tip("districts.damage", "A red shield is a weakened district", text, damaged)
