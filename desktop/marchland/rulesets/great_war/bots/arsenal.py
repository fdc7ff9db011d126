"""Decides what a bot builds and upgrades, and the goods that it must buy for that."""

from collections import Counter

from marchland.rulesets.great_war.bots import strength, treasury
from marchland.rulesets.great_war.bots.council import Council
from marchland.rulesets.great_war.catalogue import by_type
from marchland.rulesets.great_war.data.rows import UnitType
from marchland.rulesets.great_war.economy import building, market, production
from marchland.rulesets.great_war.names import GOODS, Good, Item
from marchland.rulesets.great_war.orders import Build, Buy, Deposit, Upgrade

# The army that it aims at, in units for each hundred divisions of infantry.
_ESTABLISHMENT = {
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
# Above this percentage of the usual price it buys shells only when it has hardly any.
_DEAR = 160


class Arsenal:
    """Fills a shopping list within the limits of money, factories and the market, and orders it."""

    def __init__(self, council: Council) -> None:
        self.council, self.board, self.world = council, council.month, council.world
        self.nation, self.own = council.nation, council.own
        self._list: Counter[tuple[str, str]] = Counter()
        self._used: Counter[Item] = Counter()
        self._work = building.work_left(self.board, self.nation)
        self._slips = building.slips_left(self.board, self.nation)
        self._kept = {good: treasury.wanted_stock(council, good) // 3 for good in GOODS}
        self._upkeep = float(council.upkeep.get("money", 0))
        self._have: Counter[str] = Counter()
        for units in (*(it.units for it in self.own.forces.values()), *self.own.reserves.values()):
            self._have.update(by_type(units))
        self._coming = Counter[str]()
        for arrival in self.own.arrivals.values():
            self._coming[arrival.unit] += arrival.count
        self._have += self._coming
        self._is_short_of_shells = self.own.stock.get("ammo", 0) < self._kept["ammo"]

    def run(self) -> None:
        council = self.council
        if saved := treasury.savings(council):
            council.plan(Deposit(saved))
        self._upgrade()
        self._used.update({good: council.set_aside(good) for good in GOODS})
        self._stock_shells()
        is_pressed = self._emergency()
        if not is_pressed:
            self._for_goals()
            self._works()
            self._ships()
        self._troops()
        for good in GOODS:
            offered = market.left_to_buy(self.board, self.nation, good)
            if (amount := min(offered, self._to_buy(self._used, good))) > 0:
                council.plan(Buy(good, amount))
        for (unit, zone), count in self._list.items():
            council.plan(Build(unit, count, zone))
        treasury.bank_the_rest(council)

    # The list

    def _to_buy(self, used: Counter[Item], good: Good) -> int:
        spare = max(0, self.own.stock.get(good, 0) - self._kept[good])
        return max(0, used[good] - spare)

    def _add(self, unit: str, zone: str = "") -> bool:
        if not unit:
            return False
        council, board, kind = self.council, self.board, self.world.units[unit]
        is_levy = kind.role == "infantry" and not any(it == unit for it, _ in self._list)
        work, used = kind.work * (not is_levy), self._used + Counter(kind.cost)
        burden = _WAR_BURDEN if council.enemies or council.aims.units[unit] else _PEACE_BURDEN
        upkeep = self._upkeep + kind.upkeep.get("money", 0)
        if (
            work > max(0, self._work)
            or kind.slips > max(0, self._slips)
            or council.view.month + kind.months > self.world.last_month
            or (kind.needs and not self.own.technologies.get(kind.needs))
            or (kind.cost.get("ammo", 0) > kind.men / 2 and self._is_short_of_shells)
            or used["men"] > self.own.stock.get("men", 0)
            or (upkeep > self._upkeep and upkeep > burden * council.income + self.own.deposit / 20)
            or any(good in self.own.shortages for good in kind.upkeep if good == kind.fuel)
        ):
            return False
        bought = {good: self._to_buy(used, good) for good in GOODS}
        bill = used["money"] + sum(market.charge(board, it, n) for it, n in bought.items() if n)
        is_sold = all(
            n <= market.left_to_buy(board, self.nation, it) for it, n in bought.items() if n
        )
        if bill > council.purse or not is_sold:
            return False
        self._list[unit, zone] += 1
        self._used, self._upkeep = used, upkeep
        self._work, self._slips = self._work - work, self._slips - kind.slips
        self._have[unit] += 1
        return True

    def _best(self, role: str) -> str:
        """Return the buildable unit of a role that has the most fire for the money."""

        def value(kind: UnitType) -> float:
            fire = kind.attack + kind.defence + kind.torpedoes + kind.size
            return fire / max(1, kind.cost.get("money", 0) + kind.cost.get("steel", 0))

        units = [
            id_
            for id_, kind in self.world.units.items()
            if kind.role == role and (not kind.needs or self.own.technologies.get(kind.needs))
        ]
        return max(units, key=lambda it: value(self.world.units[it]), default="")

    def _count(self, role: str) -> int:
        return sum(n for unit, n in self._have.items() if self.world.units[unit].role == role)

    # What goes on it

    def _upgrade(self) -> None:
        """Upgrade the largest stacks first. A level adds more fire for the money than a new unit."""
        board, nation, own = self.board, self.nation, self.own
        floor = self.council.purse * (0.4 if self.council.style.thorough else 0.75)
        for unit, kind in self.world.units.items():
            technology = self.world.technologies.get(kind.improved_by)
            if not (technology and technology.upgrades and board.level_of(nation, unit)):
                continue
            zones = (zone for zone in own.forces if board.is_friendly(zone, nation))
            old = {it: sum(building.outdated(board, nation, it, unit).values()) for it in zones}
            each = max(1, kind.cost.get("money", 0) * board.tables.economy.upgrade_cost / 100)
            for zone in sorted(old, key=lambda it: -old[it])[:3]:
                if (count := min(old[zone], int((self.council.purse - floor) / each))) > 0:
                    self.council.plan(Upgrade(zone, unit, count))

    def _stock_shells(self) -> None:
        council, board = self.council, self.board
        wanted, have = treasury.wanted_stock(council, "ammo"), self.own.stock.get("ammo", 0)
        lacking, is_dear = wanted - have, board.state.prices["ammo"] > _DEAR
        share = 0.5 if council.enemies and have < wanted / 3 else 0 if is_dear else 0.2
        affordable = int(council.purse * share / market.asking_price(board, "ammo"))
        offered = market.left_to_buy(board, self.nation, "ammo") * 3 // 4
        if (amount := min(lacking, affordable, offered)) > 0:
            self._used["ammo"] += amount + max(
                0, self.own.stock.get("ammo", 0) - self._kept["ammo"]
            )

    def _emergency(self) -> bool:
        """Add militia, which is cheap and quick, if the home fronts are thin. Return whether they are."""
        council, world, home = self.council, self.world, self.world.homelands[self.nation]
        if not council.great_enemies:
            return False
        fronts, forces = council.fronts, self.own.forces
        held = (
            strength.defence(world, self.nation, forces[it].units)
            for it in fronts.lines
            if it in forces
        )
        gap = sum(fronts.need(zone) for zone in fronts.lines if zone in home) - sum(held)
        gap += 15 * fronts.is_invaded
        for _ in range(min(5, int(gap / 5))):
            if self._count("militia") < self._count("infantry") / 2 + 2:
                self._add(self._best("militia"))
        return gap > 5

    def _for_goals(self) -> None:
        for unit, lacking in self.council.aims.units.items():
            if lacking > self._coming[unit]:
                self._add(unit)

    def _works(self) -> None:
        council, world, month = self.council, self.world, self.council.view.month
        is_great = production.industry(self.board, self.nation) >= 20
        plan = world.with_role("plan")
        lacks_plan = is_great and not self.own.plans + self._coming[plan]
        if lacks_plan and council.chance(0.5 if council.style.thorough else 0.15):
            self._add(plan)
        is_early = world.last_month - month > 36 and not council.great_enemies
        if (is_early or council.aims.industry) and council.chance(0.3):
            self._add(world.with_role("factory"))
        fronts, most = council.fronts, self.board.tables.economy.highest_fort
        wards = [
            zone
            for zone in fronts.lines
            if council.aims.wards[zone] > 3 and self.board.owner(zone) == self.nation
        ]
        wards = [zone for zone in wards if self.board.fort(zone) < most and fronts.need(zone) > 15]
        if wards and not self._coming[fort := world.with_role("fort")] and council.chance(0.3):
            self._add(fort, max(wards, key=fronts.need))

    def _ships(self) -> None:
        council, own = self.council, self.own
        if not self._slips:
            return
        is_island = not council.neighbours
        if self._count("transport") < (6 if is_island else 1) and council.chance(0.4):
            self._add(self._best("transport"))
        if own.blockade > 50:
            if council.chance(0.6):
                self._add(self._best("submarine"))
        elif self._count("merchant") < 4 + self._slips // 3 and council.chance(0.3):
            self._add(self._best("merchant"))
        elif council.chance(0.4 if is_island else 0.08):
            warships = [id_ for id_, it in self.world.units.items() if it.role == "warship"]
            if warships and own.blockade:
                self._add(max(warships, key=lambda it: self.world.units[it].escort))
            elif warships:
                self._add(council.random.choice(warships))

    def _troops(self) -> None:
        """Keep adding the arm that is furthest below its share. With no men left, that means machines."""
        arms = {role: unit for role in _ESTABLISHMENT if (unit := self._best(role))}
        for _ in range(_MOST_ITEMS):
            line = max(4, self._count("infantry"))
            filled = {it: (self._count(it) + 1) * 100 / line / _ESTABLISHMENT[it] for it in arms}
            role = min(filled, key=filled.__getitem__, default="")
            if not role or filled[role] > 2.5:
                return
            if not self._add(arms[role]):
                del arms[role]
