"""What the workbook tells a player of his economy, his forces and the other nations."""

from collections.abc import Iterator
from typing import get_args

from marchland.engine.forms import Entry, Report
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.economy import bank, building, market, research
from marchland.rulesets.great_war.mail.vocabulary import Vocabulary
from marchland.rulesets.great_war.names import GOODS, Category
from marchland.rulesets.great_war.phrases import (
    BUSINESS,
    STORIES,
    amount,
    amounts,
    order_text,
    terms,
)
from marchland.rulesets.great_war.politics import minors
from marchland.rulesets.great_war.sheet.draft import Draft
from marchland.rulesets.great_war.sheet.order_kinds import field_title, word_title
from marchland.rulesets.great_war.tidings import agent_task, relations
from marchland.rulesets.great_war.zone_facts import forces_in, ground_of
from marchland.words import listed, slug

Rows = list[list[Entry]]


class Reports:
    """Builds the workbook's read-only tables for one nation.

    `draft` has no orders: its month is what production and upkeep leave to work with. No text in
    the first columns begins with a digit: LibreOffice would complete a typed number to it.
    """

    def __init__(self, board: Board, draft: Draft, vocabulary: Vocabulary) -> None:
        self._board, self._world, self._view = board, board.world, draft.view
        self._month, self._vocabulary = draft.month, vocabulary
        self._nation, self._own = draft.nation, draft.view.nations[draft.nation]
        self._places, self._names = vocabulary.zones.titles, vocabulary.nations.titles

    def policy(self) -> Report:
        own = self._own
        rows: Rows = [["Tax, %", own.tax]]
        for switch in ("draft", "buy_shortfalls", "unrestricted_submarines"):
            rows.append([field_title(switch), "Yes" if getattr(own, switch) else "No"])
        return Report("Policy in force", (), rows)

    def units(self) -> Report:
        world, month, nation = self._world, self._month, self._nation
        rows: Rows = [
            [world.unit_name(id_), it.months, it.work or "", it.slips or "", amounts(it.cost)]
            for id_, it in world.units.items()
            if not it.needs or self._own.technologies.get(it.needs)
        ]
        work, slips = building.work_left(month, nation), building.slips_left(month, nation)
        rows.append(["Free this month", "", max(0, work), max(0, slips), ""])
        return Report("What you can build", ("Unit", "Months", "Industry", "Yards", "Cost"), rows)

    def technologies(self) -> Report:
        board, nation = self._board, self._nation
        rows: Rows = []
        for id_, it in self._world.technologies.items():
            level = f"Level {self._own.technologies.get(id_, 0)} of {it.levels}"
            why = research.why_closed(board, nation, id_)
            chance = "" if why else research.chance(board, nation, id_)
            about = why or f"{it.summary} {amounts(it.cost)} a month."
            rows.append(
                [self._world.technology_name(id_), it.category.title(), level, chance, about]
            )
        points = [
            f"{research.points_left(self._month, nation, it)} for {it}" for it in get_args(Category)
        ]
        rows.append(["Points to add", "", "", "", listed(points)])
        return Report(
            "Technologies", ("Technology", "Category", "Known", "Chance, %", "About"), rows
        )

    def market(self) -> Report:
        board = self._board
        rows: Rows = [
            [
                good.capitalize(),
                f"${market.asking_price(board, good):.2f}",
                f"${market.bid_price(board, good):.2f}",
                market.access(board, self._nation, good),
                "",
            ]
            for good in GOODS
        ]
        return Report("World Market", ("Good", "Buy at", "Sell at", "At most", ""), rows)

    def bank(self) -> Report:
        own, name = self._own, self._world.calendar.name
        rows: Rows = [
            ["Deposit", amount("money", own.deposit)],
            ["Credit", amount("money", bank.credit(self._month, self._nation))],
            ["Interest, % a month", self._view.interest],
        ]
        rows += [["Loan", f"{amount('money', it.owed)}, due in {name(it.due)}"] for it in own.loans]
        return Report("World Bank", (), rows)

    def forces(self) -> Report:
        return Report(
            "Your forces", ("Zone", "Number", "Forces of", "State", "Units"), [*self._forces()]
        )

    def _forces(self) -> Iterator[list[Entry]]:
        board, numbers = self._board, self._vocabulary.zone_numbers
        for whose in (self._nation, *board.clients(self._nation)):
            nation = board.nations[whose]
            found = [
                (zone, "Cut off" if it.cut_off else f"Dug in {it.dug}%" * bool(it.dug), it.units)
                for zone, it in nation.forces.items()
            ]
            found += [(zone, "In reserve", units) for zone, units in nation.reserves.items()]
            for zone, state, units in sorted(found, key=lambda it: self._places[it[0]]):
                force = self._vocabulary.force(units)
                yield [self._places[zone], numbers[zone], self._names[whose], state, force]

    def leaders(self) -> Report:
        board = self._board
        rows: Rows = [
            [
                name,
                it.branch.title(),
                it.rank,
                f"Prisoner of {self._world.the(it.captor)}"
                if it.captor
                else self._places.get(it.zone, ""),
            ]
            for whose in (self._nation, *board.clients(self._nation))
            for name, it in board.nations[whose].leaders.items()
        ]
        if self._own.plans:
            rows.append(["Military plans in hand", "", self._own.plans, ""])
        return Report("Your leaders", ("Leader", "Branch", "Rank", "Place"), rows)

    def foreign_forces(self) -> Report:
        board, own = self._board, self._names[self._nation]
        rows: Rows = []
        for zone in sorted(board.stacks, key=self._places.__getitem__):
            lines = forces_in(board, zone, self._nation)
            others = [it for it in lines if not it.startswith((f"{own}:", "Reserves of"))]
            rows += [[self._places[zone], self._vocabulary.zone_numbers[zone], it] for it in others]
        return Report("Other forces that you know of", ("Zone", "Number", "Force"), rows)

    def zones(self) -> Report:
        world, places = self._world, self._places
        rows: Rows = [
            [
                places[zone],
                self._vocabulary.zone_numbers[zone],
                f"{ground_of(self._board, zone)}. "
                f"Beside {', '.join(places[it] for it in world.neighbours[zone]) or 'nothing'}.",
            ]
            for zone in sorted(places, key=lambda it: slug(places[it], ""))
        ]
        return Report(
            "All zones", ("Zone", "Number", "Holder, ground, weather and neighbours"), rows
        )

    def offers(self) -> Report:
        the = self._world.the
        rows: Rows = [
            [
                self._names[sender],
                word_title("kind", offer.kind),
                f"{'In secret. ' * offer.secret}{terms(self._world, sender, offer)}",
            ]
            for sender, offers in self._own.offers.items()
            for offer in offers
        ]
        rows += [
            [
                self._names[it.ally],
                "Call to arms",
                f"Declare war on {the(it.enemy)}, or break the alliance.",
            ]
            for it in self._own.calls
        ]
        return Report("Waiting for your answer", ("From", "Kind", "Terms"), rows)

    def powers(self) -> Report:
        board, nation = self._board, self._nation
        rows: Rows = [
            [self._names[it], relations(board, nation, it)] for it in board.seated if it != nation
        ]
        return Report("The powers", (), rows)

    def treaties(self) -> Report:
        name = self._world.calendar.name
        rows: Rows = []
        for it in sorted(
            self._view.treaties.values(), key=lambda it: self._nation not in it.parties
        ):
            first, second = (self._names[party] for party in it.parties)
            facts = [("secret " * it.secret + BUSINESS[it.kind]).capitalize()]
            facts += [f"until {name(it.until)}"] * bool(it.until)
            for giver, goods in ((first, it.gives), (second, it.gets)):
                facts += [f"{giver} gives {amounts(goods)} a month"] * any(goods.values())
            rows.append([first, second, "; ".join(facts)])
        return Report("Treaties that you know of", (), rows)

    def minors(self) -> Report:
        board, nation = self._board, self._nation
        rows: Rows = [
            [
                self._names[it],
                board.standing(it, nation),
                minors.courting_chance(board, nation, it),
                relations(board, nation, it),
            ]
            for it in sorted(board.minors, key=lambda it: -board.standing(it, nation))
        ]
        return Report("Minor nations", ("Nation", "Standing", "Courting, %", "Relations"), rows)

    def agents(self) -> Report:
        the = self._world.the
        rows: Rows = [
            [f"Agent {number}", f"{it.kind.title()} in {the(it.target)}: {agent_task(it)}"]
            for number, it in self._own.agents.items()
        ]
        for case, it in self._view.prisoners.items():
            fate = (
                f"He is to {STORIES[it.story]}." if it.is_turned else "Unless turned, he is shot."
            )
            rows.append([f"Prisoner {case}", f"A spy of {the(it.sender)}. {fate}"])
        return Report("Agents and prisoners", (), rows)

    def arrivals(self) -> Report:
        world, own = self._world, self._own
        rows: Rows = [
            [
                number,
                world.calendar.name(it.due),
                self._places.get(it.zone, "The usual place"),
                world.counted(it.unit, it.count),
            ]
            for number, it in sorted(own.arrivals.items(), key=lambda entry: entry[1].due)
        ]
        rows += [["On the railway", "", "", order_text(world, it)] for it in own.journeys]
        return Report("Being built or on the way", ("Arrival", "Ready in", "Place", "What"), rows)
