"""A war: the muster, the mine, blows in turn, and the spoils."""

from marchland.engine.dice import Dice
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.odds import SIDES, Odds, mustered_odds, war_odds
from marchland.rulesets.world_war_x.state import War
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import possessive

MILLION = 1_000_000


def odds_of_attack(board: Board, player: str, region: str) -> Odds:
    """Return the odds of attacking a square as the player knows them, without a hidden mine."""
    static = board.static
    return war_odds(
        static.tables,
        static.nations[player].troops,
        static.nations[board.state.squares[region].owner].troops,
        mine=board.knows_of_mine(player, region),
    )


def odds_now(board: Board, war: War) -> Odds:
    """Return the odds of the war in progress."""
    if not war.defence:
        return odds_of_attack(board, board.state.player, battlefield(board))
    return mustered_odds(
        board.static.tables, war.attack, war.defence, defender_is_next=war.defender_is_next
    )


def battlefield(board: Board) -> str:
    return board.state.powers[board.state.player].pawn


def fight(board: Board, war: War, dice: Dice, *, once: bool) -> None:
    while True:
        (_strike if war.defence else _muster)(board, war, dice)
        if not (war.attack and war.defence):
            _end_war(board, war)
            return
        if once:
            return


def _muster(board: Board, war: War, dice: Dice) -> None:
    static, attacker, region = board.static, board.state.player, battlefield(board)
    bonuses = (static.nations[player].troops for player in (attacker, war.defender))
    odds = war_odds(static.tables, *bonuses, mine=region in board.state.mines)
    war.chance = round(float(odds.win) * MILLION)
    war.attack = _muster_side(board, attacker, 0, dice)
    war.defence = _muster_side(board, war.defender, 0, dice)
    while war.attack == war.defence:
        war.attack = _muster_side(board, attacker, war.attack, dice)
        war.defence = _muster_side(board, war.defender, war.defence, dice)
    if region not in board.state.mines:
        return
    lost = min(war.attack, static.tables.mine_losses)
    war.attack -= lost
    board.add_event(
        "mine",
        war.defender,
        f"A {'hidden ' * bool(board.state.mines[region])}mine cost {static.names[attacker]} "
        f"{lost:,} troops",
        f"{war.attack:,} left",
        regions=(region,),
        figures={"lost": lost, "troops": war.attack},
    )
    board.state.mines[region] = []
    if static.options["single_use_mines"]:
        del board.state.mines[region]


def _muster_side(board: Board, player: str, tied_at: int, dice: Dice) -> int:
    """Return the player's troops after one more roll. Its bonus counts only the first time."""
    tables, name = board.static.tables, board.static.names[player]
    again = f" again, level at {tied_at:,}" if tied_at else ""
    faces = tuple(
        dice.roll(SIDES, f"{name} musters troops{again}: die {number + 1} of {tables.muster_dice}")
        for number in range(tables.muster_dice)
    )
    bonus = 0 if tied_at else board.static.nations[player].troops
    troops = tied_at + bonus + sum(faces) * tables.troops_per_pip
    detail = f"With its extra {bonus:,}" if bonus else ""
    board.add_event(
        "muster",
        player,
        f"{name} mustered {troops:,}",
        f"Rolling again after a tie at {tied_at:,}" if tied_at else detail,
        regions=(battlefield(board),),
        faces=faces,
        figures={"troops": troops},
    )
    return troops


def _strike(board: Board, war: War, dice: Dice) -> None:
    names, attacker = board.static.names, board.state.player
    striker, struck = (war.defender, attacker) if war.defender_is_next else (attacker, war.defender)
    troops = war.attack if war.defender_is_next else war.defence
    purpose = f"{names[striker]} strikes at {possessive(names[struck])} {troops:,} troops"
    face = dice.roll(SIDES, purpose)
    lost = min(troops, face * board.static.tables.losses_per_pip)
    if war.defender_is_next:
        war.attack -= lost
    else:
        war.defence -= lost
    war.defender_is_next = not war.defender_is_next
    board.add_event(
        "blow",
        striker,
        f"{names[striker]} destroyed {lost:,}",
        f"{names[struck]} has {f'{troops - lost:,}' if troops > lost else 'none'} left",
        regions=(battlefield(board),),
        faces=(face,),
        figures={"lost": lost, "troops": troops - lost},
    )


def _end_war(board: Board, war: War) -> None:
    """End the war: the loser pays, and the winner has the square."""
    static, state, region = board.static, board.state, battlefield(board)
    square, place = state.squares[region], static.places[region]
    winner, loser = (state.player, war.defender) if war.attack else (war.defender, state.player)
    survivors = war.attack or war.defence
    earnings = survivors // static.tables.troops_per_dollar
    board.pay(winner, earnings)
    board.pay(loser, -earnings)
    chance = war.chance if war.attack else MILLION - war.chance
    debt = f"Now {dollars(-board.cash(loser))} in debt" if board.cash(loser) < 0 else ""
    text = f"{static.names[loser]} lost, and paid {dollars(earnings)}"
    board.add_event("defeat", loser, text, debt, figures={"chance": MILLION - chance})
    remarks = [f"{survivors:,} troops left, which earns {dollars(earnings)}"]
    if war.attack:
        deed = f"took {place}" if square.conquered else f"took the camp on {place}"
        if square.base:
            remarks.append(f"The base is {'captured' if square.conquered else 'destroyed'}")
        square.owner, square.base = winner, square.base and square.conquered
    else:
        deed = f"held {place}" if square.conquered else f"held {place}, now conquered"
        square.conquered = True
    state.phase, state.war = "act", None
    board.add_event(
        "war",
        winner,
        f"{static.names[winner]} {deed}",
        ". ".join(remarks),
        regions=(region,),
        figures={"chance": chance, "troops": survivors, "earnings": earnings},
    )
