"""What is being built or is on its way, by the month in which it is ready."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy.construction import arrival_zones
from marchland.rulesets.great_war.state import Arrival
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.ui.play.great_war.list_items import event_item, item, with_heading
from marchland.ui.play.great_war.turn_sheet.section import SheetSection
from marchland.ui.widgets.factories import button, label


class ArrivalsSection(SheetSection):
    """The page of coming units, where their place of arrival can be changed."""

    kinds = controlled = (o.Place,)

    def details(self) -> Iterable[QWidget]:
        static, services = self.static, self.services
        last = services.months[-2] if len(services.months) > 1 else ()
        came = (event_item(it, services.centre_on) for it in last if it.kind == "note.arrival")
        yield from with_heading("Just arrived", came)
        journeys = self.model.own.journeys
        yield from with_heading("On the railway", (item(order_text(static, it)) for it in journeys))
        arrivals = self.model.board.nations[self.nation].arrivals
        in_order = sorted(arrivals.items(), key=lambda entry: entry[1].due)
        for due, entries in groupby(in_order, lambda entry: entry[1].due):
            yield from with_heading(
                static.calendar.name(due), (self._arrival(*it) for it in entries)
            )
        if not arrivals:
            yield label(
                "Nothing is being built. Order units under Economic, Build.", "muted", wrap=True
            )

    def _arrival(self, number: int, arrival: Arrival) -> QWidget:
        static, kind = self.static, self.static.units[arrival.unit]
        places = arrival_zones(
            self.model.board, self.nation, arrival.unit, is_bought=arrival.is_bought
        )
        zone = "" if kind.role == "plan" else arrival.zone or next(iter(places), "")
        is_new = number not in self.model.own.arrivals
        facts = [f"In {static.the_zone(zone)}." if zone else "", "Ordered on this sheet." * is_new]
        given = self.model.find(o.Place, arrival=number)
        place = partial(self.services.open_form, o.Place, given, arrival=number, zone=zone)
        ends = [] if is_new or kind.is_works else [button("Elsewhere…", place, "chip")]
        return item(static.count_text(arrival.unit, arrival.count), " ".join(facts).strip(), *ends)
