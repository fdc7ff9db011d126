"""What land is worth to a bot, in victory points, and so what a peace would cost it."""

from msgspec.structs import replace

from marchland.rulesets.great_war.actions import Offer
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy.peace import side_of
from marchland.rulesets.great_war.rules.economy import market
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.politics.conditions import all_hold
from marchland.rulesets.great_war.tables.ids import GOODS

# The points at which it values its whole economy, and the most for the yield of any one zone.
_ECONOMY, _RICHEST = 60, 12
# What a zone of the homeland and an objective city there are worth besides their yield.
_HOMELAND, _CITY = 2, 2
# With this many months left or more, occupied land is as likely to be freed as to be kept.
_UNDECIDED = 12


def zone_yield(board: Board, nation: str, zone: str) -> float:
    """Return the dollars a month that a zone's industry, people and deposits would bring a nation."""
    rules, data = board.tables.economy, board.static.land[zone]
    people = data.population
    if zone not in board.static.homelands[nation]:
        people *= rules.colonial_people / 100
    taxable = rules.tax_per_industry * board.industry(zone) + rules.tax_per_million * people
    goods = sum(data.deposits.get(good, 0) * market.mid_price(board, good) for good in GOODS)
    return board.industry(zone) + taxable * rules.usual_tax / 100 + goods


def zone_worth(board: Board, nation: str, zone: str, economy: float) -> float:
    """Return a zone's worth apart from goals, to a nation whose land yields `economy` in all."""
    worth = min(_RICHEST, _ECONOMY * zone_yield(board, nation, zone) / max(1, economy))
    if zone in board.static.homelands[nation]:
        worth += _HOMELAND + _CITY * bool(board.static.land[zone].city)
    return worth


def peace_price(context: BotContext, other: str, offer: Offer) -> float:
    """Return the points that the land terms of a peace offered by `other` would cost the bot.

    Fighting on is valued between the front as it stands and the old frontiers, and nearer to the
    front as the game nears its end.
    """
    board, nation, static = context.board, context.nation, context.static
    ours, theirs = side_of(board, nation), side_of(board, other)
    restored = {
        zone: board.owner(zone)
        for zone, holder in board.state.holders.items()
        if (holder in ours and board.owner(zone) in theirs)
        or (holder in theirs and board.owner(zone) in ours)
    }
    agreed = {
        zone: owner
        for zone, owner in restored.items()
        if not offer.keep_ground or zone == static.capitals[owner]
    }
    for zones, giver, taker in ((offer.cedes, other, nation), (offer.takes, nation, other)):
        for zone in zones:
            # A third nation that occupies a ceded zone stays there.
            if zone in restored or board.holder(zone) == giver:
                agreed[zone] = taker
    standing = max(0.5, 1 - (static.last_month - context.view.month) / (2 * _UNDECIDED))
    at_war = standing * _position(context, {}) + (1 - standing) * _position(context, restored)
    abandoned = sum(_HOMELAND for zone in offer.takes if zone not in agreed)
    return at_war - _position(context, agreed) + abandoned


def _position(context: BotContext, changes: dict[str, str]) -> float:
    """Return the worth of the bot's land and goals if these zones had these holders."""
    now, nation, static = context.board, context.nation, context.static
    board = Board(static, replace(now.state, holders=now.state.holders | changes))
    economy = sum(zone_yield(now, nation, zone) for zone in static.scenario.by_id[nation].owned)
    worth = sum(zone_worth(now, nation, zone, economy) for zone in board.lands[nation])
    for goal in static.goals[nation].values():
        is_waiting = goal.when and context.own.goals.get(goal.id, "waiting") == "waiting"
        if not is_waiting and not goals.is_settled(now, nation, goal):
            is_met = all_hold(board, nation, goal.needs)
            worth += goals.goal_points(board, goal, "met" if is_met else "failed")
    return worth
