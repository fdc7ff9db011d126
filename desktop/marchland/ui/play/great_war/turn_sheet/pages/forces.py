"""The army and the navy, and their leaders."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import fronts
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.text import join_words, pluralise
from marchland.ui.play.great_war.list_items import item, with_heading
from marchland.ui.play.great_war.turn_sheet.pages.zone_card import ZoneCard
from marchland.ui.play.great_war.turn_sheet.section import SheetSection
from marchland.ui.widgets.factories import button


class ForcesSection(SheetSection):
    """The tab for the selected zone, military orders and fronts."""

    title = "Forces"
    departments = ("army", "navy")
    kinds = (o.Mobilise, o.Move, o.Deploy, o.Sortie, o.Defend, o.Disband)

    def is_offered(self, kind: type[o.Order]) -> bool:
        return kind is not o.Deploy or self.model.view.month == 1

    def controls(self) -> Iterable[QWidget]:
        self.card = ZoneCard(self.services)
        yield self.card

    def details(self) -> Iterable[QWidget]:
        board, static, allocator = self.model.board, self.static, self.services.selection.allocator
        own, active, waiting = board.nations[self.nation], Counter[str](), Counter[str]()
        for stack in own.forces.values():
            active.update(counts_by_type(stack.units))
        for units in self.model.own.reserves.values():
            waiting.update(counts_by_type(units))
        capacity = (
            f"The railways can take {max(0, allocator.rail_left(self.nation)) * 1000:,} more men."
        )
        totals = [
            item(
                static.describe_units(active),
                f"{capacity} {pluralise(allocator.plans_left, 'plan')} left.",
            )
        ]
        if waiting:
            call = {"Mobilise them all": partial(self.services.give, o.Mobilise())}
            is_called = self.model.find(o.Mobilise, zone="")
            totals.append(
                item(
                    f"In reserve: {static.describe_units(waiting)}",
                    actions=None if is_called else call,
                )
            )
        yield from with_heading("In all", totals)
        facing: dict[str, list[str]] = {}
        for front in fronts(board, self.nation):
            if board.holder(front.zone) == self.nation or front.zone in own.forces:
                facing.setdefault(front.zone, []).append(static.places[front.enemy_zone])
        yield from with_heading(
            "Fronts", (self._front(zone, foes) for zone, foes in facing.items())
        )

    def _front(self, zone: str, foes: list[str]) -> QWidget:
        units = self.model.board.units(self.nation, zone)
        return item(
            f"{self.static.places[zone]}, facing {join_words(foes, most=3)}",
            self.static.describe_units(units) if units else "None of your troops are here.",
            button("Show", partial(self.services.centre_on, zone), "chip"),
            tone="" if units else "doubtful",
        )


class LeadersSection(SheetSection):
    """The tab for recruiting and promoting leaders."""

    title = "Leaders"
    departments = ("army", "navy")
    kinds = (o.Recruit, o.Promote)

    def details(self) -> Iterable[QWidget]:
        leaders = self.model.board.nations[self.nation].leaders
        ranked = sorted(leaders, key=lambda name: -leaders[name].rank)
        for branch, title in (("army", "Generals"), ("navy", "Admirals")):
            rows = (self._leader(name) for name in ranked if leaders[name].branch == branch)
            yield from with_heading(title, rows, "None.")

    def _leader(self, name: str) -> QWidget:
        leader = self.model.board.nations[self.nation].leaders[name]
        if leader.captor or not leader.zone:
            fate = (
                f"A prisoner of {self.static.the_nation(leader.captor)}"
                if leader.captor
                else "At large"
            )
            return item(name, fate)
        show = button("Show", partial(self.services.centre_on, leader.zone), "chip")
        return item(name, f"Rank {leader.rank}, in {self.static.the_zone(leader.zone)}", show)
