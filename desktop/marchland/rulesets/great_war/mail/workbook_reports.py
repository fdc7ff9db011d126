"""What the workbook tells a player of his economy and of the other nations."""

from collections.abc import Collection
from typing import get_args

from marchland.engine.interface.turn_sheet_form import CellValue, ReportTable
from marchland.rulesets.great_war.actions import DeclareWar
from marchland.rulesets.great_war.mail.workbook_vocabulary import Vocabulary
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import minors
from marchland.rulesets.great_war.rules.economy import bank, construction, market, research
from marchland.rulesets.great_war.tables.ids import GOODS, Category
from marchland.rulesets.great_war.text.order_text import (
    OFFER_NAMES,
    STORIES,
    amount_text,
    goods_text,
    order_text,
    request_text,
    terms_text,
)
from marchland.rulesets.great_war.text.order_titles import field_title, word_title
from marchland.rulesets.great_war.text.promise_text import promise_lines
from marchland.rulesets.great_war.text.report_text import agent_mission_text, relations_text
from marchland.rulesets.great_war.text.war_text import (
    declaration_text,
    occupied_land_text,
    staying_out_text,
)
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from marchland.text import join_words

Rows = list[list[CellValue]]


class WorkbookReports:
    """Builds the workbook's read-only tables for one nation.

    `draft` has no orders: its month is what production and upkeep leave to work with. No text in
    the first columns begins with a digit: LibreOffice would complete a typed number to it.
    """

    def __init__(self, board: Board, draft: SheetDraft, vocabulary: Vocabulary) -> None:
        self._board, self._static, self._view = board, board.static, draft.view
        self._month, self._vocabulary = draft.month, vocabulary
        self._nation, self._own = draft.nation, draft.view.nations[draft.nation]
        self._places, self._names = vocabulary.zones.titles, vocabulary.nations.titles

    def policy(self) -> ReportTable:
        own = self._own
        rows: Rows = [["Tax, %", own.tax]]
        for switch in ("draft", "buy_shortfalls", "unrestricted_submarines"):
            rows.append([field_title(switch), "Yes" if getattr(own, switch) else "No"])
        return ReportTable("Policy in force", (), rows)

    def units(self, allowed: Collection[str]) -> ReportTable:
        static, month, nation = self._static, self._month, self._nation
        rows: Rows = [
            [static.unit_name(id_), it.months, it.work or "", it.slips or "", goods_text(it.cost)]
            for id_, it in static.units.items()
            if id_ in allowed
        ]
        work, slips = construction.work_left(month, nation), construction.slips_left(month, nation)
        rows.append(
            [
                "Free this month",
                "",
                max(0, work),
                max(0, slips),
                "One infantry division a month takes no industry.",
            ]
        )
        return ReportTable(
            "What you can build", ("Unit", "Months", "Industry", "Yards", "Cost"), rows
        )

    def technologies(self) -> ReportTable:
        board, nation = self._board, self._nation
        rows: Rows = []
        for id_, it in self._static.technologies.items():
            level = f"Level {self._own.technologies.get(id_, 0)} of {it.levels}"
            why = research.why_unavailable(board, nation, id_)
            chance = "" if why else research.success_chance(board, nation, id_)
            about = why or f"{it.summary} {goods_text(it.cost)} a month."
            rows.append(
                [self._static.technology_name(id_), it.category.title(), level, chance, about]
            )
        shared = research.general_points(self._month, nation)
        own = {
            it: research.points_left(self._month, nation, it) - shared for it in get_args(Category)
        }
        points = [f"{shared} in all, to share out"]
        points += [f"{n} more for {it} research" for it, n in own.items() if n]
        rows.append(["Points to add", "", "", "", join_words(points)])
        return ReportTable(
            "Technologies", ("Technology", "Category", "Known", "Chance, %", "About"), rows
        )

    def market(self) -> ReportTable:
        board = self._board
        rows: Rows = [
            [
                good.capitalize(),
                f"${market.asking_price(board, good):.2f}",
                f"${market.bid_price(board, good):.2f}",
                market.monthly_limit(board, self._nation, good),
                "",
            ]
            for good in GOODS
        ]
        return ReportTable("World Market", ("Good", "Buy at", "Sell at", "At most", ""), rows)

    def bank(self) -> ReportTable:
        own, name = self._own, self._static.calendar.name
        rows: Rows = [
            ["Deposit", amount_text("money", own.deposit)],
            ["Credit", amount_text("money", bank.credit_left(self._month, self._nation))],
            ["Interest, % a month", self._view.interest],
        ]
        rows += [
            ["Loan", f"{amount_text('money', it.owed)}, due in {name(it.due)}"] for it in own.loans
        ]
        return ReportTable("World Bank", (), rows)

    def offers(self) -> ReportTable:
        board, nation, the_nation = self._board, self._nation, self._static.the_nation
        rows: Rows = [
            [
                self._names[sender],
                word_title("kind", offer.kind),
                f"{'In secret. ' * offer.secret}{terms_text(self._static, sender, offer)} "
                f"{occupied_land_text(board, nation, sender, offer)}".strip(),
            ]
            for sender, offers in self._own.offers.items()
            for offer in offers
        ]
        rows += [
            [
                self._names[it.ally],
                "Call to arms",
                f"Declare war on {the_nation(it.enemy)}. {staying_out_text(board, nation, it)}",
            ]
            for it in self._own.calls
        ]
        rows += [
            [
                self._names[sender],
                word_title("kind", it.kind),
                f"It asks you to {request_text(self._static, it, self._board.state.month)}.",
            ]
            for sender, requests in self._own.requests.items()
            for it in requests
        ]
        return ReportTable("Waiting for your answer", ("From", "Kind", "Terms"), rows)

    def promises(self) -> ReportTable:
        rows: Rows = [[*line] for line in promise_lines(self._board, self._nation)]
        return ReportTable("Agreed", (), rows)

    def powers(self) -> ReportTable:
        board, nation = self._board, self._nation
        rows: Rows = [
            [self._names[it], relations_text(board, nation, it)]
            for it in board.seated
            if it != nation
        ]
        return ReportTable("The powers", (), rows)

    def wars(self) -> ReportTable:
        """Return what it would cost to declare war on each power and neighbour."""
        board, nation = self._board, self._nation
        called = (it.enemy for it in self._own.calls)
        rows: Rows = [
            [self._names[it], declaration_text(board, nation, it)]
            for it in dict.fromkeys((*called, *board.seated, *sorted(board.bordering(nation))))
            if it != nation
            and not SheetDraft(self._static, self._view, nation, [DeclareWar(it)]).refused
        ]
        return ReportTable("If you declare war", (), rows)

    def treaties(self) -> ReportTable:
        name = self._static.calendar.name
        rows: Rows = []
        for it in sorted(
            self._view.treaties.values(), key=lambda it: self._nation not in it.parties
        ):
            first, second = (self._names[party] for party in it.parties)
            facts = [("secret " * it.secret + OFFER_NAMES[it.kind]).capitalize()]
            facts += [f"until {name(it.until)}"] * bool(it.until)
            for giver, goods in ((first, it.gives), (second, it.gets)):
                facts += [f"{giver} gives {goods_text(goods)} a month"] * any(goods.values())
            rows.append([first, second, "; ".join(facts)])
        return ReportTable("Treaties that you know of", (), rows)

    def minors(self) -> ReportTable:
        board, nation = self._board, self._nation
        rows: Rows = [
            [
                self._names[it],
                board.standing(it, nation),
                minors.courting_chance(board, nation, it),
                relations_text(board, nation, it),
            ]
            for it in sorted(board.minors, key=lambda it: -board.standing(it, nation))
        ]
        return ReportTable(
            "Minor nations", ("Nation", "Standing", "Courting, %", "Relations"), rows
        )

    def agents(self) -> ReportTable:
        the_nation = self._static.the_nation
        rows: Rows = [
            [
                f"Agent {number}",
                f"{it.kind.title()} in {the_nation(it.target)}: {agent_mission_text(it)}",
            ]
            for number, it in self._own.agents.items()
        ]
        for case, it in self._view.prisoners.items():
            fate = (
                f"He is to {STORIES[it.story]}." if it.is_turned else "Unless turned, he is shot."
            )
            rows.append([f"Prisoner {case}", f"A spy of {the_nation(it.sender)}. {fate}"])
        return ReportTable("Agents and prisoners", (), rows)

    def arrivals(self) -> ReportTable:
        static, own = self._static, self._own
        rows: Rows = [
            [
                number,
                static.calendar.name(it.due),
                self._places.get(it.zone, "The usual place"),
                static.count_text(it.unit, it.count),
            ]
            for number, it in sorted(own.arrivals.items(), key=lambda entry: entry[1].due)
        ]
        rows += [["On the railway", "", "", order_text(static, it)] for it in own.journeys]
        return ReportTable(
            "Being built or on the way", ("Arrival", "Ready in", "Place", "What"), rows
        )
