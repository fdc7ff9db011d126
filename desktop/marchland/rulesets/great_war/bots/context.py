"""The context that a bot's departments share while they write one sheet."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from random import Random

from marchland.rulesets.great_war.actions import CHECK_ORDER, Move, Order, Recruit, Withdraw
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.bots.military.fronts import Fronts
from marchland.rulesets.great_war.bots.military.sea_situation import SeaSituation
from marchland.rulesets.great_war.bots.profiles import BotProfile
from marchland.rulesets.great_war.bots.war_aims import Aims, aims_of
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import bank, production, trade, upkeep
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import Cost
from marchland.rulesets.great_war.rules.turns.sequence import HANDLERS
from marchland.rulesets.great_war.rules.war.leaders import appointment_fee
from marchland.rulesets.great_war.state import Nation, Promise, View
from marchland.rulesets.great_war.tables.ids import Item
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft

# It stores food for so many months of blockade, and counts as blockaded from this percentage.
_SIEGE, _BLOCKADED = 18, 60


class BotContext:
    """Holds the draft, a queue of planned orders, the budget and cached assessments.

    A draft is quick only when it is written in the sheet's order, so most orders wait in the queue,
    and the player's `given` orders too. `board` is the view as the orders entered so far leave it,
    and `proposed` are those of them that the bot gave. `pledged` and `new_promises` are what it
    has agreed to on this sheet, and `garrisons` the defence that its promises keep in each zone.
    """

    def __init__(
        self,
        static: StaticData,
        view: View,
        profile: BotProfile,
        random: Random,
        given: Sequence[Order] = (),
    ) -> None:
        self.static, self.view, self.nation = static, view, view.viewer
        self.profile, self.random = profile, random
        self.draft = SheetDraft(static, view, self.nation)
        self.board = Board(static, view)
        self.proposed: list[Order] = []
        lines = SheetDraft(static, view, self.nation, given).lines if given else ()
        self._queue = [(line.order, line.cost, False) for line in lines]
        self.pledged: Counter[Item] = Counter()
        self.new_promises: list[Promise] = []
        self.garrisons: dict[str, float] = {}
        self._armies: dict[str, float] = {}
        self._borders: dict[str, dict[str, None]] = {}

    @property
    def own(self) -> Nation:
        return self.board.nations[self.nation]

    def plan(self, order: Order) -> None:
        """Queue an order and set its cost aside. If it is refused in its turn, it is dropped."""
        cost: Cost = {}
        if isinstance(order, Recruit):
            cost = {"money": appointment_fee(self.board, order)}
        elif isinstance(self.board, Month) and type(order) in HANDLERS:
            cost = HANDLERS[type(order)].cost(self.board, self.nation, order)
        self._queue.append((order, cost, True))

    def is_planned(self, order: Order) -> bool:
        return any(order == queued for queued, _, _ in self._queue)

    def give(self, order: Order) -> bool:
        """Enter an order now, and return whether it was accepted."""
        self.enter_up_to(type(order))
        if isinstance(order, Move) and self._strips_garrison(order):
            return False
        is_accepted = not self.draft.attempt(order)
        self.proposed += [order] * is_accepted
        return is_accepted

    def _strips_garrison(self, move: Move) -> bool:
        """Return whether a move takes promised troops from a zone, or the last general with them."""
        if move.origin not in self.garrisons or move.nation:
            return False
        allocator, measure = (
            self.draft.war.allocator,
            partial(strength.defence, self.static, self.nation),
        )
        generals = [it.name for it in allocator.free_leaders(self.nation, move.origin, "army")]
        if generals and set(generals) <= set(move.leaders):
            return True
        leaving = measure(self.board.best_units(self.nation, move.origin, move.units))
        left = measure(allocator.free(self.nation, move.origin)) - leaving
        return leaving > 0 and left < self.garrisons[move.origin]

    def enter_up_to(self, kind: type[Order]) -> None:
        """Enter the queued orders of this kind and of those before it on the sheet."""
        due = [it for it in self._queue if CHECK_ORDER[type(it[0])] <= CHECK_ORDER[kind]]
        self._queue = [it for it in self._queue if CHECK_ORDER[type(it[0])] > CHECK_ORDER[kind]]
        for order, _, is_own in sorted(due, key=lambda it: (CHECK_ORDER[type(it[0])], it[2])):
            if not self.draft.attempt(order) and is_own:
                self.proposed.append(order)

    def start_spending(self) -> None:
        """Advance the board so that it shows this month's wars, production and upkeep."""
        self.enter_up_to(Withdraw)
        self.board = self.draft.month
        self.__dict__.pop("fronts", None)

    @property
    def month(self) -> Month:
        return self.draft.month

    def set_aside(self, item: Item) -> int:
        return sum(cost.get(item, 0) for _, cost, _ in self._queue)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    # Money

    @cached_property
    def income(self) -> int:
        """Return a month's income before upkeep."""
        board, nation = self.board, self.nation
        made = production.output(board, nation)["money"]
        by_sea = trade.sea_trade(board, nation)
        traded = sum((trade.land_trade(board, nation) | by_sea).values())
        traded -= sum(by_sea.values()) * self.own.blockade // 100
        return made + traded + production.tax_yield(board, nation, self.own.tax)

    @cached_property
    def upkeep(self) -> dict[str, int]:
        return dict(upkeep.monthly_upkeep(self.board, self.nation).items())

    @cached_property
    def food_reserve(self) -> int:
        """Return the food that would see it through a blockade, if it suffers or must expect one."""
        board, nation, blockade = self.board, self.nation, self.own.blockade
        side = (nation, *board.allies[nation])
        foes = [it for it in board.seated if any(board.are_natural_enemies(it, us) for us in side)]
        foremost = max((*side, *foes), key=partial(production.shipbuilding, board))
        if foremost in side and blockade < _BLOCKADED:
            return 0
        left = board.tables.economy.harvest_under_blockade / 100
        harvest = production.output(board, nation)["supplies"] / (1 - (1 - left) * blockade / 100)
        months = min(_SIEGE, self.static.last_month - self.view.month)
        return round(months * max(0, self.upkeep.get("supplies", 0) - left * harvest))

    @property
    def cash_reserve(self) -> int:
        """Return the money that is kept against a bad month."""
        return 5 + self.upkeep.get("money", 0) // 3 + bank.debt(self.own)

    @property
    def spendable(self) -> int:
        return max(0, self.own.stock.get("money", 0) - self.set_aside("money") - self.cash_reserve)

    def affords(self, share: float, cost: int) -> int:
        """Return how many a share of the budget buys. A fraction is a chance, so small nations act too."""
        if self.enemies and self.fronts.is_invaded:
            share /= 2
        spendable, cost = self.spendable, max(1, cost)
        return min(spendable // cost, int(share * spendable / cost + self.random.random()))

    # The situation

    @cached_property
    def aims(self) -> Aims:
        return aims_of(self.board, self.nation)

    @cached_property
    def fronts(self) -> Fronts:
        return Fronts(self.board, self.nation, self.aims, self.profile)

    @cached_property
    def waters(self) -> SeaSituation:
        return SeaSituation(self.board, self.nation)

    @cached_property
    def neighbours(self) -> dict[str, None]:
        """Return the nations that hold land beside its homeland."""
        board, overland = self.board, self.static.overland
        near = (board.holder(it) for zone in board.home(self.nation) for it in overland[zone])
        return {other: None for other in near if other and other != self.nation}

    def borders(self, nation: str) -> dict[str, None]:
        """Return the nations that border a nation, its colonies included."""
        if nation not in self._borders:
            self._borders[nation] = self.board.bordering(nation)
        return self._borders[nation]

    @property
    def enemies(self) -> dict[str, None]:
        return self.board.enemies[self.nation]

    @property
    def major_enemies(self) -> list[str]:
        """Return the enemies that are a real danger."""
        least = self.army_strength(self.nation) / 4
        free = (it for it in self.enemies if self.board.nations[it].status == "free")
        return [it for it in free if self.army_strength(it) > least]

    def army_strength(self, nation: str) -> float:
        """Return an army's strength: counted for itself and allies, else guessed from what is seen."""
        if nation not in self._armies:
            found = self.board.nations[nation]
            forces = (*(it.units for it in found.forces.values()), *found.reserves.values())
            seen = sum(strength.attack(self.static, nation, units) for units in forces)
            guess = strength.expected_army(self.board, nation) * (nation != self.nation)
            if nation in self.neighbours and self.board.is_seated(nation):
                # A neighbour of its own size is thought to be armed much as it is itself.
                usual = strength.expected_army(self.board, self.nation)
                if 0.8 * usual < guess < 1.25 * usual:
                    guess *= max(0.4, self.army_strength(self.nation) / usual)
            self._armies[nation] = max(seen, guess if nation in self.static.seats else guess / 3)
        return self._armies[nation]
