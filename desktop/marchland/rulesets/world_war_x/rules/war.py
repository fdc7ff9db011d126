"""A war: the muster, the mine, blows in turn, and the spoils."""

from marchland.engine.dice import Dice
from marchland.rulesets.world_war_x.house_rule_support import TROOPS_PER_POINT
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.odds import SIDES, Odds, mustered_odds, war_odds
from marchland.rulesets.world_war_x.state import NEUTRAL, Square, War
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import possessive

MILLION = 1_000_000


def defending_troops(board: Board, region: str) -> int:
    """Return the defender's extra troops: its nation's, and those of terrain, sites and armies."""
    static, nation = board.static, board.static.nations.get(board.defender(region))
    points = static.house.effects.defence.get(region, 0) + board.state.armies.get(region, 0)
    troops = points * TROOPS_PER_POINT + (nation.troops if nation else 0)
    return min(troops, static.tables.largest_bonus)


def why_defended(board: Board, region: str) -> str:
    """Return what house rules add to a square's defence, such as “mountains +2,000”, or nothing."""
    effects, armies = board.static.house.effects, board.state.armies.get(region, 0)
    garrison = "neutral forces" if board.is_neutral(region) else "garrison"
    causes = [
        f"{garrison} +{armies * TROOPS_PER_POINT:,}" if armies else "",
        effects.why_defended(region, TROOPS_PER_POINT),
    ]
    if any(causes) and defending_troops(board, region) == board.static.tables.largest_bonus:
        causes.append(f"at most {board.static.tables.largest_bonus:,} in all")
    return ", ".join(filter(None, causes))


def odds_of_attack(board: Board, player: str, region: str) -> Odds:
    """Return the odds of attacking a square as the player knows them, without a hidden mine."""
    static = board.static
    return war_odds(
        static.tables,
        static.nations[player].attack_troops,
        defending_troops(board, region),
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
    bonuses = static.nations[attacker].attack_troops, defending_troops(board, region)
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
    tables, name = board.static.tables, board.static.name_of(player)
    region = battlefield(board)
    again = f" again, level at {tied_at:,}" if tied_at else ""
    faces = tuple(
        dice.roll(SIDES, f"{name} musters troops{again}: die {number + 1} of {tables.muster_dice}")
        for number in range(tables.muster_dice)
    )
    if player == board.state.player:
        bonus, causes = board.static.nations[player].attack_troops, ""
    else:
        bonus, causes = defending_troops(board, region), why_defended(board, region)
    troops = (tied_at or bonus) + sum(faces) * tables.troops_per_pip
    detail = f"With its extra {bonus:,}{f' ({causes})' if causes else ''}" if bonus else ""
    board.add_event(
        "muster",
        player,
        f"{name} mustered {troops:,}",
        f"Rolling again after a tie at {tied_at:,}" if tied_at else detail,
        regions=(region,),
        faces=faces,
        figures={"troops": troops},
    )
    return troops


def _strike(board: Board, war: War, dice: Dice) -> None:
    name_of, attacker = board.static.name_of, board.state.player
    striker, struck = (war.defender, attacker) if war.defender_is_next else (attacker, war.defender)
    troops = war.attack if war.defender_is_next else war.defence
    purpose = f"{name_of(striker)} strikes at {possessive(name_of(struck))} {troops:,} troops"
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
        f"{name_of(striker)} destroyed {lost:,}",
        f"{name_of(struck)} has {f'{troops - lost:,}' if troops > lost else 'none'} left",
        regions=(battlefield(board),),
        faces=(face,),
        figures={"lost": lost, "troops": troops - lost},
    )


def _end_war(board: Board, war: War) -> None:
    """End the war: the loser pays, and the winner has the square.

    Neutral forces pay from the bank and into it, and their square counts as a conquered one.
    """
    static, state, region = board.static, board.state, battlefield(board)
    square = state.squares.get(region) or Square(NEUTRAL, conquered=True)
    place = static.places[region]
    winner, loser = (state.player, war.defender) if war.attack else (war.defender, state.player)
    survivors = war.attack or war.defence
    earnings = survivors // static.tables.troops_per_dollar
    for player, amount in ((winner, earnings), (loser, -earnings)):
        if player != NEUTRAL:
            board.pay(player, amount)
    chance = war.chance if war.attack else MILLION - war.chance
    if loser == NEUTRAL:
        detail = "The money comes from the bank"
    else:
        detail = f"Now {dollars(-board.cash(loser))} in debt" if board.cash(loser) < 0 else ""
    text = f"{static.name_of(loser)} lost, and paid {dollars(earnings)}"
    board.add_event("defeat", loser, text, detail, figures={"chance": MILLION - chance})
    remarks = [f"{survivors:,} troops left, which earns {dollars(earnings)}"]
    if war.attack:
        deed = f"took {place}" if square.conquered else f"took the camp on {place}"
        if square.base:
            remarks.append(f"The base is {'captured' if square.conquered else 'destroyed'}")
        square.owner, square.base = winner, square.base and square.conquered
        state.squares[region] = square
        state.armies.pop(region, None)
    else:
        deed = f"held {place}" if square.conquered else f"held {place}, now conquered"
        square.conquered = True
    state.phase, state.war = "act", None
    board.add_event(
        "war",
        winner,
        f"{static.name_of(winner)} {deed}",
        ". ".join(remarks),
        regions=(region,),
        figures={"chance": chance, "troops": survivors, "earnings": earnings},
    )
