"""The reasons for a suggested move in World War X, and the tips of a first game."""

from collections.abc import Iterator, Sequence

from marchland.engine.client import PlayerClient
from marchland.rulesets.world_war_x import actions
from marchland.rulesets.world_war_x.rules import diplomacy, game_end, military_store, war
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.game_rules import WorldWarRules
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import percent, pluralise
from marchland.ui.play.advice.suggestion import Suggestion
from marchland.ui.play.advice.tips import Tip
from marchland.ui.play.world_war_x import target_pickers
from marchland.ui.play.world_war_x.store_panel import effect_of


def _board_of(client: PlayerClient) -> Board:
    assert isinstance(client.rules, WorldWarRules)
    return client.rules.board(client.view)


def explain(client: PlayerClient, plan: Sequence[actions.Action]) -> Suggestion:
    board, action = _board_of(client), plan[0]
    title, reasons, way = _describe(board, client.player or "", action)
    return Suggestion(title, reasons, [action], [way] if way else [])


def _describe(
    board: Board, player: str, action: actions.Action
) -> tuple[str, Sequence[str], Sequence[str]]:
    """Return an action's title, its reasons, and its way on the map."""
    state, places = board.state, board.static.places
    match action:
        case actions.Place(region):
            free = pluralise(sum(map(board.is_empty, board.land.graph[region])), "free square")
            return f"Start on {places[region]}", [f"It has {free} beside it"], [region]
        case actions.Move(region):
            preview = target_pickers.MovePicker(board, player).preview(region)
            reasons = _move_reasons(board, player, region) or preview.lines
            is_war = board.is_hostile(region, player)
            return f"Attack {places[region]}" if is_war else preview.title, reasons, preview.path
        case actions.Nuke(region):
            preview = target_pickers.NukePicker(board, player).preview(region)
            return preview.title, [*preview.lines, *preview.warnings], [region]
        case actions.Terrorise(region):
            owner = board.static.names[state.squares[region].owner]
            reason = f"It becomes a camp, which costs {owner} a point of score"
            return f"Send a terrorist to {places[region]}", [reason], [region]
        case actions.Buy(item, region):
            title = f"Buy {military_store.ITEM_NAMES[item]}"
            price = f"It costs {dollars(board.static.prices[item])} of your {dollars(board.cash(player))}"
            title += f" for {places[region]}" if region else ""
            return title, [effect_of(board, item), price], [region] if region else []
        case actions.Fight() if state.war:
            chance = percent(war.odds_now(board, state.war).win)
            return "Fight to the end", [f"There is no way back, and your chance is {chance}"], []
        case actions.RollToMove():
            return "Roll", ["The die says how far you go. Ask again when you have rolled"], []
        case actions.Answer(agrees):
            between = state.offer.between if state.offer else []
            return "Agree" if agrees else "Refuse", _treaty_reasons(board, player, between), []
        case actions.OfferAlliance() | actions.OfferEnd():
            between = (
                [action.first, action.second] if isinstance(action, actions.OfferAlliance) else []
            )
            title = f"Propose {diplomacy.describe_offer(board, between)}"
            return title, _treaty_reasons(board, player, between), []
    return (
        "End the turn",
        [f"Nothing is worth buying or using now. You keep {dollars(board.cash(player))}"],
        [],
    )


def _move_reasons(board: Board, player: str, region: str) -> list[str]:
    if board.is_hostile(region, player):
        chance = percent(war.odds_of_attack(board, player, region).win)
        return [f"The chance to win is {chance}", *target_pickers.stakes(board, player, region)]
    if board.is_empty(region):
        return ["It becomes your camp without a war", "A camp scores once it is conquered"]
    return []


def _treaty_reasons(board: Board, player: str, between: list[str]) -> list[str]:
    if not between:
        return [
            f"You would {'win' if player in game_end.leaders(board) else 'lose'} if it ended now"
        ]
    purse, cash = dollars(diplomacy.joint_purse(board, between)), dollars(board.cash(player))
    return ["Allies cannot attack each other", f"They would share {purse}, where you have {cash}"]


def tips(client: PlayerClient) -> Iterator[Tip]:
    """Yield the tips that apply now, the most pressing first."""
    board = _board_of(client)
    state, player = board.state, board.state.player
    if board.due_offer:
        return
    if state.phase == "place":
        text = (
            "Your pawn starts there, and it is your first conquered square. Whoever has most wins."
        )
        yield Tip("world-war-x.start", "Choose a square on the coast", text)
    elif state.phase == "roll":
        text = "Roll, and move your pawn that far. Where it lands is all that counts."
        yield Tip("world-war-x.roll", "One pawn and one die", text)
    elif state.phase == "war":
        text = (
            "Both sides roll for troops, and then strike in turn until one army is gone. "
            "The winner has the square, and the loser pays."
        )
        yield Tip("world-war-x.war", "A war is fought with dice", text)
    elif state.phase == "act":
        text = "You may buy one item or use one, which ends your turn. Point at each to see what it does."
        yield Tip("world-war-x.store", "The store", text)
    elif state.phase == "move":
        picker = target_pickers.MovePicker(board, player)
        text = (
            "An empty square becomes your camp, in small letters. Only conquered squares score, "
            "in capitals. Defend a camp in a war, and it is conquered."
        )
        yield Tip("world-war-x.camp", "Land on a gold square", text, picker.lit)
        if own := [region for region, tag in picker.tags.items() if tag.tone == "good"]:
            text = "Landing on your own camp conquers it, which scores a point."
            yield Tip("world-war-x.conquer", "A green tag is a sure point", text, own)
        if wars := [region for region, tag in picker.tags.items() if tag.tone == "bad"]:
            text = "Landing on a rival’s square starts a war. The tag is your chance to win it."
            yield Tip("world-war-x.attack", "A red tag is a war", text, wars)
