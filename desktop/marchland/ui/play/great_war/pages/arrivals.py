"""What is being built or is on its way, by the month in which it is ready."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.economy.building import sites
from marchland.rulesets.great_war.phrases import order_text
from marchland.rulesets.great_war.state import Arrival
from marchland.ui.play.great_war.parts import event_item, headed, item
from marchland.ui.play.great_war.section import Section
from marchland.ui.widgets.basic import button, label


class Arrivals(Section):
    """The page of coming units, where their place of arrival can be changed."""

    kinds = controlled = (o.Place,)

    def report(self) -> Iterable[QWidget]:
        world, office = self.world, self.office
        last = office.months[-2] if len(office.months) > 1 else ()
        came = (event_item(it, office.look_at) for it in last if it.kind == "note.arrival")
        yield from headed("Just arrived", came)
        journeys = self.paper.own.journeys
        yield from headed("On the railway", (item(order_text(world, it)) for it in journeys))
        arrivals = self.paper.board.nations[self.nation].arrivals
        in_order = sorted(arrivals.items(), key=lambda entry: entry[1].due)
        for due, entries in groupby(in_order, lambda entry: entry[1].due):
            yield from headed(world.calendar.name(due), (self._arrival(*it) for it in entries))
        if not arrivals:
            yield label(
                "Nothing is being built. Order units under Economic, Build.", "muted", wrap=True
            )

    def _arrival(self, number: int, arrival: Arrival) -> QWidget:
        world, kind = self.world, self.world.units[arrival.unit]
        places = sites(self.paper.board, self.nation, arrival.unit, is_bought=arrival.is_bought)
        zone = "" if kind.role == "plan" else arrival.zone or next(iter(places), "")
        is_new = number not in self.paper.own.arrivals
        facts = [f"In {world.at(zone)}." if zone else "", "Ordered on this sheet." * is_new]
        given = self.paper.find(o.Place, arrival=number)
        place = partial(self.office.open_form, o.Place, given, arrival=number, zone=zone)
        ends = [] if is_new or kind.is_works else [button("Elsewhere…", place, "chip")]
        return item(world.counted(arrival.unit, arrival.count), " ".join(facts).strip(), *ends)
