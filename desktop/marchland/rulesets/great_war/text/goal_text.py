"""How far a nation is from a goal, and what its victory points are made of."""

from collections.abc import Iterator

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import bank, production
from marchland.rulesets.great_war.rules.politics import conditions, goals
from marchland.rulesets.great_war.tables.nation_data import Condition, Goal
from marchland.text import join_words

PENALTIES = "Broken treaties and unpaid debt"


def score_lines(board: Board, nation: str) -> Iterator[tuple[str, int]]:
    """Yield each goal that came into force, and the penalties, with the points that they give now."""
    own = board.nations[nation]
    for id_, goal in board.static.goals[nation].items():
        if (status := own.goals.get(id_, "waiting")) != "waiting":
            yield goal.text or id_, goals.goal_points(board, goal, status)
    if own.penalties:
        yield PENALTIES, -own.penalties


def progress_text(board: Board, nation: str, goal: Goal) -> str:
    """Return what is still lacking for a goal, as far as the nation can count it."""
    unmet = (
        it
        for it in goal.needs
        if not (it.unless or it.of or conditions.condition_holds(board, nation, it))
    )
    return " ".join(filter(None, (_progress(board, nation, it) for it in unmet)))


def _progress(board: Board, nation: str, need: Condition) -> str:
    static, own = board.static, board.nations[nation]
    if zones := conditions.zones_asked(board, nation, need):
        side = (nation, *board.controlled_minors(nation))
        lacking = [static.the_zone(it) for it in zones if board.holder(it) not in side]
        held = f"You hold {len(zones) - len(lacking)} of the {need.amount or len(zones)} needed. "
        return held * (len(zones) > 1) + f"Not yours: {join_words(lacking, most=5)}."
    match need.test:
        case "money":
            return f"You have ${bank.wealth(own):,} of ${need.amount:,}."
        case "industry":
            count = production.industry(board, nation)
        case "gained-zones":
            count = conditions.count_gains(board, nation, need)
        case "units":
            count = conditions.count_units(board, nation, need.unit)
        case "technology":
            count = conditions.count_levels(board, nation, need)
        case _:
            return ""
    return f"You have {count} of {need.amount or 1}."
