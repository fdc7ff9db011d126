"""The pages of the workbook."""

from collections.abc import Iterator, Sequence

from marchland.engine.events import Event
from marchland.engine.interface.turn_sheet_form import (
    FormTable,
    OrderTable,
    ReportTable,
    TotalsTable,
    TurnSheetForm,
)
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.mail.workbook_choices import OrderChoices
from marchland.rulesets.great_war.mail.workbook_columns import OrderColumns, version_adding
from marchland.rulesets.great_war.mail.workbook_costs import order_costs
from marchland.rulesets.great_war.mail.workbook_forces import MilitaryReports
from marchland.rulesets.great_war.mail.workbook_notes import notes_page
from marchland.rulesets.great_war.mail.workbook_reports import WorkbookReports
from marchland.rulesets.great_war.mail.workbook_vocabulary import Vocabulary
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.ids import ITEMS
from marchland.rulesets.great_war.text.order_titles import ORDER_TITLES
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from marchland.rulesets.great_war.turn_sheet.validation import standing_sheet

_SPARE_ROWS = {o.Move: 25, o.Deploy: 8, o.Build: 8, o.Research: 4, o.Message: 4, o.Answer: 4}
_SINGLE = (
    *(o.Policy, o.Withdraw, o.Borrow, o.Repay, o.Deposit, o.DestroyStocks, o.Flee, o.Recruit),
    *(o.Promote, o.ImproveDiplomacy, o.CounterIntelligence, o.Resignation),
)
_MAP_KEY = (
    "Orders take a zone's number or its name. On a counter, ~ marks an estimate and a star a leader; "
    "a shield counts your reserves. Shaded zones are out of your sight, and may hold anything."
)
_UNITS = "Write units as “3 inf, 1 art”, “all inf” or “all”."
# What only a workbook needs to be told.
_HINTS = {
    o.Policy: "A blank leaves that part as it is.",
    o.Build: "A blank count is 1.",
    **dict.fromkeys((o.Sell, o.Repay, o.Withdraw), "The amount may be “all”."),
    o.Move: f"{_UNITS} “All” is what your other rows leave. A blank way is a march. "
    "Fill a row from the left: “To” lists where the whole force can go, and fast units go farther. "
    "To attack a nation on which this sheet declares war, type the zone.",
    o.Deploy: _UNITS,
    o.Sortie: _UNITS,
    o.Disband: _UNITS,
    o.Mobilise: "Choose “Everywhere” to call up all of them.",
    o.Answer: "A blank answer accepts.",
    o.Offer: "Write goods as “20 oil, 50 money”. Land is for peace, and units are for a sale.",
    o.Request: "An attack or a front needs a place, goods are written as “20 oil”, and a war needs "
    "whom it is against. An attack is made in the month after their reply.",
    o.Reply: "A blank reply agrees. For a war or terms, just declare it or offer peace below.",
    o.Message: "Put commas between nations.",
    o.Assassinate: "With no leader, he goes for the head of state.",
}


def workbook_form(
    static: StaticData, view: View, months: Sequence[Sequence[Event]]
) -> TurnSheetForm:
    """Return a nation's workbook, filled in with its handed-in sheet or else its standing orders."""
    board, nation = Board(static, view), view.viewer
    vocabulary, idle = Vocabulary(board), SheetDraft(static, view, nation)
    choices, tariffs = OrderChoices(idle), order_costs(board, view)
    columns = OrderColumns(board, view, vocabulary, choices)
    sheet = view.sheets.get(nation) or standing_sheet(static, view)
    report, war = WorkbookReports(board, idle, vocabulary), MilitaryReports(board, idle, vocabulary)

    def tables(*kinds: type[o.Order]) -> Iterator[OrderTable]:
        for kind in kinds:
            given = getattr(sheet, o.SHEET_FIELDS[kind])
            yield OrderTable(
                key=o.SHEET_FIELDS[kind],
                kind=kind,
                title="Build" if kind is o.Build else ORDER_TITLES[kind].title,
                help=f"{ORDER_TITLES[kind].help} {_HINTS.get(kind, '')}".strip(),
                columns=columns.of(kind),
                given=given,
                spare_rows=1 if kind in _SINGLE else _SPARE_ROWS.get(kind, 2),
                tariffs=tariffs.get(kind, ()),
                why_closed="" if given else choices.of(kind).why_closed,
                added_in=version_adding(o.Sheet, o.SHEET_FIELDS[kind]),
            )

    pages: dict[str, list[FormTable]] = {
        "Nation Notes": [
            *notes_page(board, SheetDraft(static, view, nation, sheet.orders()), months)
        ],
        "Economic": [
            report.policy(),
            *tables(o.Policy, o.Build),
            report.units({it.unit for it in choices.of(o.Build).orders if isinstance(it, o.Build)}),
            *tables(o.Upgrade, o.Convert),
            report.market(),
            *tables(o.Buy, o.Sell),
            report.bank(),
            *tables(
                o.Borrow, o.Repay, o.Deposit, o.Withdraw, o.Research, o.Facility, o.SendAdvisors
            ),
            report.technologies(),
            *tables(o.DestroyStocks),
            _totals(SheetDraft(static, view, nation)),
        ],
        "Military": [
            war.forces(),
            war.leaders(),
            war.means(),
            war.attacks(),
            *tables(o.Mobilise, o.Move, o.Sortie, o.Defend, o.Recruit, o.Promote, o.Disband),
            *tables(*[o.Deploy] * (view.month == 1)),
            war.foreign_forces(),
            war.railways(),
            war.units(),
        ],
        "Map": [ReportTable("How to read it", (), [[_MAP_KEY]]), *war.maps()],
        "Zones": [war.zones()],
        "Diplomatic": [
            report.offers(),
            *tables(o.Answer, o.Reply),
            report.promises(),
            report.powers(),
            *tables(o.DeclareWar),
            report.wars(),
            *tables(o.Offer, o.Request, o.Renounce, o.Message, o.Announce),
            *tables(o.Court, o.ImproveDiplomacy, o.Shelter, o.Flee),
            report.agents(),
            *tables(o.SendSpy, o.DirectSpy, o.Sabotage, o.Assassinate, o.CounterIntelligence),
            *tables(o.Interrogate, o.TurnAgent),
            report.minors(),
            report.treaties(),
            *tables(o.Resignation),
        ],
        "Arrivals": [report.arrivals(), *tables(o.Place)],
    }
    return TurnSheetForm(pages)


def _totals(idle: SheetDraft) -> TotalsTable:
    forecast = idle.forecast()
    rows = [
        ("In stock", forecast.opening),
        *((it.capitalize(), by) for it, by in forecast.changes.items()),
    ]
    return TotalsTable(
        "Running totals",
        {item: "Men, 1000s" if item == "men" else item.capitalize() for item in ITEMS},
        [(title, {str(item): n for item, n in figures.items()}) for title, figures in rows],
        "If nobody interferes. The game master checks industry, yards, credit and the rest.",
    )
