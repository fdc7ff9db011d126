"""What a nation makes in a month: revenue, tax, goods and men (7.1, 7.2, 7.4–7.6, 7.19)."""

from collections import defaultdict
from collections.abc import Iterator

from marchland.rulesets.great_war.actions import Policy
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import OrderHandler, require
from marchland.rulesets.great_war.tables.ids import MONEY_AND_GOODS, Item

TAX_STEP = 5


def _productive_zones(board: Board, nation: str) -> Iterator[tuple[str, float]]:
    """Yield the zones that work for a nation, each with the share of its output that the nation gets."""
    rules, state = board.tables.economy, board.state
    for zone in board.lands[nation]:
        if state.stopped.get(zone, 0) < state.month:
            yield zone, 1 if board.owner(zone) == nation else rules.occupied_output / 100


def industry(board: Board, nation: str) -> int:
    """Return a nation's industrial capacity."""
    return int(
        sum(board.industry(zone) * share for zone, share in _productive_zones(board, nation))
    )


def shipbuilding(board: Board, nation: str) -> int:
    yards = sum(board.shipyard(zone) * share for zone, share in _productive_zones(board, nation))
    return int(yards * (100 + board.effect(nation, "shipbuilding")) / 100)


def population(board: Board, nation: str) -> float:
    """Return the millions whom it taxes, feeds and calls up.

    Few in the colonies count, and no conquered.
    """
    home, colonial = board.static.homelands[nation], board.tables.economy.colonial_people / 100
    return sum(
        board.static.land[zone].population * (1 if zone in home else colonial)
        for zone in board.lands[nation]
        if board.owner(zone) == nation
    )


def efficiency(board: Board, nation: str) -> float:
    """Return the share of output that morale and a crisis in the government leave."""
    is_disrupted = board.nations[nation].disrupted >= board.state.month
    left = board.tables.economy.disrupted_output if is_disrupted else 100
    return board.band(nation).output * left / 10_000


def tax_yield(board: Board, nation: str, rate: int) -> int:
    rules = board.tables.economy
    base = rules.tax_per_industry * industry(board, nation)
    base += rules.tax_per_million * population(board, nation)
    return int(base * rate * board.static.data[nation].wealth / 10_000 * efficiency(board, nation))


def recruits(board: Board, nation: str) -> int:
    """Return the thousands of men who join the pool each month."""
    rules = board.tables.economy
    men = (
        population(board, nation) * rules.men_per_million * board.static.data[nation].manpower / 100
    )
    men += board.static.data[nation].production.get("men", 0)
    men *= 1 + board.effect(nation, "men") / 100
    return round(men * (1 + board.nations[nation].draft * rules.draft / 100))


def output(board: Board, nation: str) -> dict[Item, int]:
    """Return a month's revenue and goods, before tax. Morale does not change the harvest."""
    rules, own = board.tables.economy, board.nations[nation]
    capacity, pace = industry(board, nation), efficiency(board, nation)
    made = raw_materials(board, nation)
    if board.lands[nation]:
        for item, amount in board.static.data[nation].production.items():
            made[item] += amount
    made["money"] += capacity
    fuel = rules.output_without_minerals / 100 if "minerals" in own.shortages else 1
    for item, rate in rules.output_per_industry.items():
        made[item] += capacity * rate * fuel
    made["supplies"] += population(board, nation) * rules.food_grown
    harvest = 1 - own.blockade * (100 - rules.harvest_under_blockade) / 10_000
    scaled: dict[Item, int] = {}
    for item in MONEY_AND_GOODS:
        share = harvest if item == "supplies" else pace
        scaled[item] = int(made[item] * share * (100 + board.effect(nation, item)) / 100 + 1e-9)
    return scaled


def raw_materials(board: Board, nation: str) -> defaultdict[Item, float]:
    found: defaultdict[Item, float] = defaultdict(float)
    for zone, share in _productive_zones(board, nation):
        for good, amount in board.static.land[zone].deposits.items():
            found[good] += amount * share
    return found


def minor_means(board: Board, minor: str) -> defaultdict[Item, float]:
    """Return the most that a minor, which keeps no stocks, can give in a month: what its land yields."""
    means = raw_materials(board, minor)
    means["money"] += industry(board, minor)
    return means


def tribute(board: Board, nation: str) -> dict[Item, int]:
    """Return a nation's share of the revenue and raw materials of the minors that it controls."""
    found: defaultdict[Item, float] = defaultdict(float)
    for client in board.controlled_minors(nation):
        for item, amount in minor_means(board, client).items():
            found[item] += amount
    share = board.tables.economy.client_output / 100
    return {item: int(amount * share) for item, amount in found.items()}


def produce(month: Month, nation: str) -> None:
    own = month.nations[nation]
    month.book(nation, "production", output(month, nation))
    month.book(nation, "tax", {"money": tax_yield(month, nation, own.tax)})
    month.book(nation, "controlled minors", tribute(month, nation))
    men = recruits(month, nation)
    room = men * month.tables.economy.men_months - own.stock.get("men", 0)
    month.book(nation, "recruits", {"men": max(0, min(men, room))})


def _check_policy(month: Month, nation: str, order: Policy) -> None:
    require(not (order.tax or 0) % TAX_STEP, f"The tax rate goes in steps of {TAX_STEP}%.")
    is_new_draft = order.draft and not month.nations[nation].draft
    require(not is_new_draft or month.enemies[nation], "Only a nation at war can call a draft.")


def _set_policy(month: Month, nation: str, order: Policy) -> None:
    own, name = month.nations[nation], month.static.the_nation(nation)
    if order.draft and not own.draft:
        month.print_news(
            "military",
            "draft",
            nation,
            "Conscription in",
            "More classes are called.",
            ending=nation,
        )
    if order.unrestricted_submarines not in (None, own.unrestricted_submarines):
        if order.unrestricted_submarines:
            headline, text = "proclaims", "Any ship bound for an enemy port may be sunk unwarned."
        else:
            headline, text = "gives up", "Its commanders are again to stop and search."
        headline = f"{name} {headline} unrestricted submarine war"
        month.print_news("military", "submarines", nation, headline, text)
    for field in Policy.__struct_fields__:
        if (value := getattr(order, field)) is not None:
            setattr(own, field, value)


POLICY = OrderHandler(kind=Policy, check=_check_policy, enter=_set_policy)
