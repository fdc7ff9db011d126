"""Decides what a bot builds and upgrades, and the goods that it must buy for that."""

from collections import Counter

from marchland.rulesets.great_war.actions import Build, Buy, Deposit, Upgrade
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.economy import finance
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.rules.economy import construction, market, production
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.ids import GOODS, Good, Item
from marchland.rulesets.great_war.tables.rows import UnitType

# The army that it aims at, in units for each hundred divisions of infantry.
_ARMY_MIX = {
    "infantry": 100,
    "artillery": 24,
    "tank": 12,
    "gas": 6,
    "cavalry": 5,
    "aircraft": 5,
    "siege-gun": 1,
    "airship": 1,
}
# Upkeep may take this share of its income, in peace and in war.
_PEACE_BURDEN, _WAR_BURDEN = 0.5, 0.9
_MOST_ITEMS = 40
# It saves up to this many times the price of a unit for a goal, since it may have to buy goods too.
_SAVINGS = 3
# Above this percentage of the usual price it buys shells only when it has hardly any.
_DEAR = 160


class BuildPlanner:
    """Fills a shopping list within the limits of money, factories and the market, and orders it."""

    def __init__(self, context: BotContext) -> None:
        self.context, self.board, self.static = context, context.month, context.static
        self.nation, self.own = context.nation, context.own
        self._list: Counter[tuple[str, str]] = Counter()
        self._used: Counter[Item] = Counter()
        self._work = construction.work_left(self.board, self.nation)
        self._slips = construction.slips_left(self.board, self.nation)
        self._kept = {good: finance.wanted_stock(context, good) // 3 for good in GOODS}
        self._upkeep = float(context.upkeep.get("money", 0))
        self._have: Counter[str] = Counter()
        for units in (*(it.units for it in self.own.forces.values()), *self.own.reserves.values()):
            self._have.update(counts_by_type(units))
        self._coming = Counter[str]()
        for arrival in self.own.arrivals.values():
            self._coming[arrival.unit] += arrival.count
        self._have += self._coming
        self._is_short_of_shells = self.own.stock.get("ammo", 0) < self._kept["ammo"]
        # In war, new infantry may draw on the shells in store, or a blockade would end all recruiting.
        self._shells_for_infantry = self.own.stock.get("ammo", 0) // 4 * bool(context.enemies)

    def run(self) -> None:
        context = self.context
        if saved := finance.savings(context):
            context.plan(Deposit(saved))
        self._upgrade()
        self._used.update({good: context.set_aside(good) for good in GOODS})
        self._stock_food()
        self._stock_shells()
        is_pressed = self._emergency()
        is_saving = not is_pressed and self._for_goals()
        if not is_pressed and not is_saving:
            self._works()
            self._ships()
        if not is_saving:
            self._troops()
        for good in GOODS:
            offered = market.left_to_buy(self.board, self.nation, good)
            if (amount := min(offered, self._to_buy(self._used, good))) > 0:
                context.plan(Buy(good, amount))
        for (unit, zone), count in self._list.items():
            context.plan(Build(unit, count, zone))
        if not is_saving:
            finance.bank_the_rest(context)

    # The list

    def _to_buy(self, used: Counter[Item], good: Good) -> int:
        spare = max(0, self.own.stock.get(good, 0) - self._kept[good])
        return max(0, used[good] - spare)

    def _add(self, unit: str, zone: str = "") -> bool:
        if not unit:
            return False
        context, board, kind = self.context, self.board, self.static.units[unit]
        is_levy = kind.role == "infantry" and not any(it == unit for it, _ in self._list)
        work, used = kind.work * (not is_levy), self._used + Counter(kind.cost)
        drawn = min(self._shells_for_infantry, kind.cost.get("ammo", 0)) * (kind.role == "infantry")
        used["ammo"] -= drawn
        burden = _WAR_BURDEN if context.enemies or context.aims.units[unit] else _PEACE_BURDEN
        upkeep = self._upkeep + kind.upkeep.get("money", 0)
        if (
            work > max(0, self._work)
            or kind.slips > max(0, self._slips)
            or context.view.month + kind.months > self.static.last_month
            or (kind.needs and not self.own.technologies.get(kind.needs))
            or (kind.cost.get("ammo", 0) > kind.men / 2 and self._is_short_of_shells)
            or used["men"] > self.own.stock.get("men", 0)
            or (upkeep > self._upkeep and upkeep > burden * context.income + self.own.deposit / 20)
            or any(good in self.own.shortages for good in kind.upkeep if good == kind.fuel)
        ):
            return False
        bought = {good: self._to_buy(used, good) for good in GOODS}
        bill = used["money"] + sum(
            market.purchase_cost(board, it, n) for it, n in bought.items() if n
        )
        # What the rest of the list already lacks is no reason to go without this unit.
        more = (it for it, n in bought.items() if n and used[it] > self._used[it])
        is_sold = all(bought[it] <= market.left_to_buy(board, self.nation, it) for it in more)
        if bill > context.spendable or not is_sold:
            return False
        self._list[unit, zone] += 1
        self._used, self._upkeep = used, upkeep
        self._work, self._slips = self._work - work, self._slips - kind.slips
        self._have[unit] += 1
        self._shells_for_infantry -= drawn
        return True

    def _best(self, role: str) -> str:
        """Return the buildable unit of a role that has the most fire for the money."""

        def value(kind: UnitType) -> float:
            fire = kind.attack + kind.defence + kind.torpedoes + kind.size
            return fire / max(1, kind.cost.get("money", 0) + kind.cost.get("steel", 0))

        units = [
            id_
            for id_, kind in self.static.units.items()
            if kind.role == role and (not kind.needs or self.own.technologies.get(kind.needs))
        ]
        return max(units, key=lambda it: value(self.static.units[it]), default="")

    def _count(self, role: str) -> int:
        return sum(n for unit, n in self._have.items() if self.static.units[unit].role == role)

    # What goes on it

    def _upgrade(self) -> None:
        """Upgrade the largest stacks first. A level adds more fire for the money than a new unit."""
        board, nation, own = self.board, self.nation, self.own
        floor = self.context.spendable * (0.4 if self.context.profile.thorough else 0.75)
        for unit, kind in self.static.units.items():
            technology = self.static.technologies.get(kind.improved_by)
            if not (technology and technology.upgrades and board.level_of(nation, unit)):
                continue
            zones = (zone for zone in own.forces if board.is_friendly(zone, nation))
            old = {
                it: sum(construction.outdated_units(board, nation, it, unit).values())
                for it in zones
            }
            each = max(1, kind.cost.get("money", 0) * board.tables.economy.upgrade_cost / 100)
            for zone in sorted(old, key=lambda it: -old[it])[:3]:
                if (count := min(old[zone], int((self.context.spendable - floor) / each))) > 0:
                    self.context.plan(Upgrade(zone, unit, count))

    def _stock_food(self) -> None:
        """Buy food against a blockade. The least shortage of it weakens the whole army."""
        self._stock_up("supplies", self.context.food_reserve, 0.4 if self.own.blockade else 0.15)

    def _stock_shells(self) -> None:
        wanted, have = finance.wanted_stock(self.context, "ammo"), self.own.stock.get("ammo", 0)
        is_dear = self.board.state.prices["ammo"] > _DEAR
        share = 0.5 if self.context.enemies and have < wanted / 3 else 0 if is_dear else 0.2
        self._stock_up("ammo", wanted, share)

    def _stock_up(self, good: Good, wanted: int, share: float) -> None:
        """Buy toward a wanted stock, with at most a share of the budget."""
        have = self.own.stock.get(good, 0)
        affordable = int(self.context.spendable * share / market.asking_price(self.board, good))
        offered = market.left_to_buy(self.board, self.nation, good) * 3 // 4
        if (amount := min(wanted - have, affordable, offered)) > 0:
            self._used[good] += amount + max(0, have - self._kept[good])

    def _emergency(self) -> bool:
        """Add militia, which is cheap and quick, if the home fronts are thin. Return whether they are."""
        context, static, home = self.context, self.static, self.static.homelands[self.nation]
        if not context.major_enemies:
            return False
        fronts, forces = context.fronts, self.own.forces
        held = (
            strength.defence(static, self.nation, forces[it].units)
            for it in fronts.lines
            if it in forces
        )
        gap = sum(fronts.need(zone) for zone in fronts.lines if zone in home) - sum(held)
        gap += 15 * fronts.is_invaded
        for _ in range(min(5, int(gap / 5))):
            if self._count("militia") < self._count("infantry") / 2 + 2:
                self._add(self._best("militia"))
        return gap > 5

    def _for_goals(self) -> bool:
        """Add the units that its goals ask for, or first a shipyard. Return whether to save for one."""
        context, static = self.context, self.static
        yard, is_saving = static.with_role("shipyard"), False
        for unit, lacking in context.aims.units.items():
            kind = static.units[unit]
            if (
                lacking <= self._coming[unit]
                or context.view.month + kind.months > static.last_month
            ):
                continue
            if kind.slips > self._slips:
                if not yard or self._coming[yard] or context.major_enemies:
                    continue
                unit, kind = yard, static.units[yard]
            is_dear = context.spendable < _SAVINGS * kind.cost.get("money", 0)
            is_saving |= not self._add(unit) and is_dear and not context.major_enemies
        return is_saving

    def _works(self) -> None:
        context, static, month = self.context, self.static, self.context.view.month
        is_great = production.industry(self.board, self.nation) >= 20
        plan = static.with_role("plan")
        lacks_plan = is_great and not self.own.plans + self._coming[plan]
        if lacks_plan and context.chance(0.5 if context.profile.thorough else 0.15):
            self._add(plan)
        is_early = static.last_month - month > 36 and not context.major_enemies
        if (is_early or context.aims.industry) and context.chance(0.3):
            self._add(static.with_role("factory"))
        fronts, most = context.fronts, self.board.tables.economy.highest_fort
        keep = [
            zone
            for zone in fronts.lines
            if context.aims.keep[zone] > 3 and self.board.owner(zone) == self.nation
        ]
        keep = [zone for zone in keep if self.board.fort(zone) < most and fronts.need(zone) > 15]
        if keep and not self._coming[fort := static.with_role("fort")] and context.chance(0.3):
            self._add(fort, max(keep, key=fronts.need))

    def _ships(self) -> None:
        context, own = self.context, self.own
        if not self._slips:
            return
        is_island = not context.neighbours
        if self._count("transport") < (6 if is_island else 1) and context.chance(0.4):
            self._add(self._best("transport"))
        if own.blockade > 50:
            if context.chance(0.6):
                self._add(self._best("submarine"))
        elif self._count("merchant") < 4 + self._slips // 3 and context.chance(0.3):
            self._add(self._best("merchant"))
        elif context.chance(0.4 if is_island else 0.08):
            warships = [id_ for id_, it in self.static.units.items() if it.role == "warship"]
            if warships and own.blockade:
                self._add(max(warships, key=lambda it: self.static.units[it].escort))
            elif warships:
                self._add(context.random.choice(warships))

    def _troops(self) -> None:
        """Keep adding the arm that is furthest below its share. With no men left, that means machines."""
        arms = {role: unit for role in _ARMY_MIX if (unit := self._best(role))}
        for _ in range(_MOST_ITEMS):
            line = max(4, self._count("infantry"))
            filled = {it: (self._count(it) + 1) * 100 / line / _ARMY_MIX[it] for it in arms}
            role = min(filled, key=filled.__getitem__, default="")
            if not role or filled[role] > 2.5:
                return
            if not self._add(arms[role]):
                del arms[role]
