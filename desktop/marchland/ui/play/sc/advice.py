"""The reasons for a suggested move in the SC game, and the tips of a first game."""

from collections.abc import Iterator, Sequence
from itertools import chain, takewhile

from marchland.engine.client import PlayerClient
from marchland.mapping.graph import steps_from
from marchland.rulesets.sc.actions import (
    Action,
    Buy,
    ChooseHomeland,
    Duel,
    FightAll,
    Fire,
    Move,
    MoveHeadquarters,
    Place,
)
from marchland.rulesets.sc.rules import combat
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.game_rules import ScRules
from marchland.text import join_words, percent, pluralise
from marchland.ui.play.advice.suggestion import Suggestion
from marchland.ui.play.advice.tips import Tip
from marchland.ui.play.sc.action_preview import preview_fire, preview_moves
from marchland.ui.play.sc.risk_warning import risk_warning


def _board_of(client: PlayerClient) -> Board:
    assert isinstance(client.rules, ScRules)
    return client.rules.board(client.view)


def explain(client: PlayerClient, plan: Sequence[Action]) -> Suggestion:
    board, action = _board_of(client), plan[0]
    static, player = board.static, board.state.player
    match action:
        case Move():
            goal = action.path[-1]
            run = takewhile(lambda it: isinstance(it, Move) and it.path[-1] == goal, plan)
            return _explain_moves(board, [it for it in run if isinstance(it, Move)])
        case Fire():
            preview, origin = preview_fire(board, action), board.state.units[action.units[0]].region
            return Suggestion(preview.title, preview.lines, [action], [[origin, action.region]])
        case FightAll() | Duel():
            is_duel = isinstance(action, Duel)
            at = (
                board.state.units[action.attacker].region
                if isinstance(action, Duel)
                else action.region
            )
            reasons = _battle_reasons(board, at, ())
            title = f"Fight {'one duel ' * is_duel}in {static.places[at]}"
            return Suggestion(title, reasons, [action], [[at]])
        case Buy():
            return _explain_purchase(board, action)
        case ChooseHomeland():
            reasons = _prospects(board, action.region)
            return Suggestion(
                f"Choose {static.places[action.region]}", reasons, [action], [[action.region]]
            )
        case Place():
            units = join_words([static.types[id_].counted(n) for id_, n in action.units.items()])
            title = f"Place {units} in {static.places[action.region]}"
            return Suggestion(title, [_purpose(board, action.region)], [action], [[action.region]])
        case MoveHeadquarters():
            title = f"Move the headquarters to {static.places[action.region]}"
            return Suggestion(title, ["New units will appear there"], [action], [[action.region]])
    if board.state.phase == "place":
        return Suggestion("Place the rest", ["Those that are left start at home"], [action])
    income = pluralise(board.income(player), "point")
    reasons = ["The bot would make no further move", f"Your land pays {income} a round"]
    reasons += [f"But {risk}"] if (risk := risk_warning(board)) else []
    return Suggestion("End the turn", reasons, [action], is_main_button=True)


def _explain_moves(board: Board, moves: Sequence[Move]) -> Suggestion:
    static, player, goal = board.static, board.state.player, moves[0].path[-1]
    going = [number for move in moves for number in move.units]
    ways = [[board.state.units[move.units[0]].region, *move.path] for move in moves]
    units, place = (
        board.describe_units(sorted(going, key=lambda n: board.type_of(n).id)),
        static.places[goal],
    )
    if board.enemies(goal, player):
        reasons = _battle_reasons(board, goal, going)
        return Suggestion(f"Attack {place} with {units}", reasons, moves, ways)
    preview = preview_moves(board, tuple(moves))
    reasons = preview.lines[1:]
    if goal in static.land and not board.is_friendly(goal, player):
        owner = board.state.owners.get(goal)
        whose = f"{static.names[owner]} has left it unguarded" if owner else "Nobody holds it"
        reasons = [whose, *reasons, *_headquarters_at(board, goal)]
    else:
        reasons = [_purpose(board, goal), *reasons]
    return Suggestion(f"{preview.title} with {units}", [*reasons, *preview.warnings], moves, ways)


def _battle_reasons(board: Board, region: str, arriving: Sequence[int]) -> list[str]:
    battle = combat.battle_in(board, region, board.state.player, arriving)
    reasons = [] if arriving else ["The turn cannot end until this is fought"]
    enemy = board.describe_units(battle.defenders)
    if odds := combat.odds_of(board, battle):
        destroyed, lost = float(odds.defenders_lost), float(odds.attackers_lost)
        if odds.win:
            reasons.append(f"The chance to destroy the {enemy} there is {percent(odds.win)}")
        else:
            reasons.append(f"This can only wear down the {enemy} there")
        reasons.append(f"Expect to destroy {destroyed:.1f} and lose {lost:.1f}")
    else:
        reasons.append(f"You have {len(battle.attackers)} units against {len(battle.defenders)}")
    if odds and not odds.takes:
        return reasons
    if points := board.static.points.get(region):
        reasons.append(f"The region pays {pluralise(points, 'point')} a round")
    return reasons + _headquarters_at(board, region)


def _headquarters_at(board: Board, region: str) -> list[str]:
    owner = board.state.owners.get(region)
    if not owner or region not in board.state.homelands:
        return []
    if board.is_friendly(region, board.state.player):
        return ["It is a headquarters of your side"]
    name = board.static.names[owner]
    is_last = len(board.held_homelands(owner)) == 1
    return [f"Taking it puts {name} out" if is_last else f"It is a headquarters of {name}"]


def _purpose(board: Board, region: str) -> str:
    """Say what units are good for in a region where there is nothing to take."""
    static, player = board.static, board.state.player
    if region in board.held_homelands(player):
        return "They guard a headquarters, which must not fall"
    graph = static.land if region in static.land else static.sea
    for near in graph[region]:
        if enemies := board.enemies(near, player):
            return f"There they face {board.describe_units(enemies)} in {static.places[near]}"
    by_land = steps_from(static.land, [region]) if region in static.land else ()
    foreign = (
        it
        for it in chain(by_land, static.nearest_first(region))
        if it in static.land and not board.is_friendly(it, player)
    )
    if nearest := next(foreign, None):
        return f"From there, the nearest land to take is {static.places[nearest]}"
    return "They are in place for a later turn"


def _prospects(board: Board, region: str) -> list[str]:
    static = board.static
    free = sum(static.points[it] for it in static.land[region] if it not in board.state.owners)
    points = pluralise(static.points[region], "point")
    return [f"It pays {points} a round, and the free land beside it {free}"]


def _explain_purchase(board: Board, purchase: Buy) -> Suggestion:
    types, money = board.static.types, board.state.powers[board.state.player].money
    bought = [(types[id_], count) for id_, count in purchase.units.items() if count]
    if not bought:
        reason = f"The bot would save your {pluralise(money, 'point')} for the next round"
        return Suggestion("Buy nothing", [reason], [purchase])
    reasons = []
    for kind, _ in bought:
        use = (
            "to hold ground"
            if kind.kind == "land" and kind.defence > kind.attack
            else "for the sea"
            if kind.kind == "sea"
            else "to attack"
        )
        figures = f"attack {kind.attack}, defence {kind.defence}, move {kind.move}"
        reasons.append(f"{kind.titles} ({figures}) are {use}")
    cost = sum(kind.price * count for kind, count in bought)
    reasons.append(f"This spends {cost} of your {pluralise(money, 'point')}")
    title = f"Buy {join_words([kind.counted(count) for kind, count in bought])}"
    places = [purchase.sea, *(it for sites in purchase.sites.values() for it in sites)]
    return Suggestion(title, reasons, [purchase], [[it] for it in places if it])


def tips(client: PlayerClient) -> Iterator[Tip]:
    """Yield the tips that apply now, the most pressing first."""
    board = _board_of(client)
    state, static, player = board.state, board.static, board.state.player
    if state.phase == "homeland":
        text = (
            "Your first region is your headquarters, where new units appear. Rich land pays more."
        )
        yield Tip("sc.homeland", "Choose where you start", text)
    if state.phase == "buy":
        text = (
            "After each round your land pays its points. New troops appear at your headquarters, "
            "and what you do not spend is saved."
        )
        yield Tip("sc.buy", "Buy units", text)
    if state.phase != "move":
        return
    if battles := combat.battles_due(board, player):
        text = (
            "Each of your units there rolls one die against one enemy. A hit destroys the enemy, "
            "and a miss your unit. Bring up more units before you fight."
        )
        yield Tip("sc.battle", "A battle is a row of duels", text, battles)
    text = (
        "Drag a counter to a region, or click your stack and then a lit region. "
        "Land with no enemy in it is yours at once, and pays its points every round."
    )
    yield Tip("sc.move", "Move to take land", text)
    homes = board.held_homelands(player)
    text = (
        "The stars are headquarters. Take the others’ to win. If you lose your last, you are out."
    )
    yield Tip("sc.headquarters", "Guard your headquarters", text, homes)
    own = [region for region in board.stacks if board.own(region, player)]
    if contested := list(filter(board.is_contested, own)):
        text = "Both sides are still there, so it pays nobody. Your units in it must fight on."
        yield Tip("sc.contested", "A red outline is a contested region", text, contested)
    if any(board.enemies(near, player) for region in own for near in static.land_and_sea[region]):
        text = "Pick a stack and point at an enemy: the exact odds show before you commit."
        yield Tip("sc.odds", "An enemy is in reach", text)
    ferries = [sea for sea in own if sea in static.sea and board.free_berths(sea, player)]
    if any(
        near in own and near in static.land for it in ferries for near in static.land_and_sea[it]
    ):
        text = "Send land units into a sea where you have a transport. They can land next turn."
        yield Tip("sc.ships", "Troops cross the sea by ship", text, ferries)
