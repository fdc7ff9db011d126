"""The army and the navy, and their leaders."""

from collections import Counter
from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.catalogue import by_type
from marchland.rulesets.great_war.war.outlook import fronts
from marchland.ui.play.great_war.pages.zone_card import ZoneCard
from marchland.ui.play.great_war.parts import headed, item
from marchland.ui.play.great_war.section import Section
from marchland.ui.widgets.basic import button
from marchland.words import counted, listed


class Forces(Section):
    """The tab for the selected zone, military orders and fronts."""

    title = "Forces"
    departments = ("army", "navy")
    kinds = (o.Mobilise, o.Move, o.Deploy, o.Sortie, o.Defend, o.Disband)

    def is_offered(self, kind: type[o.Order]) -> bool:
        return kind is not o.Deploy or self.paper.view.month == 1

    def controls(self) -> Iterable[QWidget]:
        self.card = ZoneCard(self.office)
        yield self.card

    def report(self) -> Iterable[QWidget]:
        board, world, staff = self.paper.board, self.world, self.office.muster.staff
        own, active, waiting = board.nations[self.nation], Counter[str](), Counter[str]()
        for stack in own.forces.values():
            active.update(by_type(stack.units))
        for units in self.paper.own.reserves.values():
            waiting.update(by_type(units))
        capacity = (
            f"The railways can take {max(0, staff.rail_left(self.nation)) * 1000:,} more men."
        )
        totals = [
            item(world.described(active), f"{capacity} {counted(staff.plans_left, 'plan')} left.")
        ]
        if waiting:
            call = {"Mobilise them all": partial(self.office.give, o.Mobilise())}
            is_called = self.paper.find(o.Mobilise, zone="")
            totals.append(
                item(f"In reserve: {world.described(waiting)}", actions=None if is_called else call)
            )
        yield from headed("In all", totals)
        facing: dict[str, list[str]] = {}
        for front in fronts(board, self.nation):
            if board.holder(front.zone) == self.nation or front.zone in own.forces:
                facing.setdefault(front.zone, []).append(world.places[front.enemy_zone])
        yield from headed("Fronts", (self._front(zone, foes) for zone, foes in facing.items()))

    def _front(self, zone: str, foes: list[str]) -> QWidget:
        units = self.paper.board.units(self.nation, zone)
        return item(
            f"{self.world.places[zone]}, facing {listed(foes, most=3)}",
            self.world.described(units) if units else "None of your troops are here.",
            button("Show", partial(self.office.look_at, zone), "chip"),
            tone="" if units else "doubtful",
        )


class Leaders(Section):
    """The tab for recruiting and promoting leaders."""

    title = "Leaders"
    departments = ("army", "navy")
    kinds = (o.Recruit, o.Promote)

    def report(self) -> Iterable[QWidget]:
        leaders = self.paper.board.nations[self.nation].leaders
        ranked = sorted(leaders, key=lambda name: -leaders[name].rank)
        for branch, title in (("army", "Generals"), ("navy", "Admirals")):
            rows = (self._leader(name) for name in ranked if leaders[name].branch == branch)
            yield from headed(title, rows, "None.")

    def _leader(self, name: str) -> QWidget:
        leader = self.paper.board.nations[self.nation].leaders[name]
        if leader.captor or not leader.zone:
            fate = f"A prisoner of {self.world.the(leader.captor)}" if leader.captor else "At large"
            return item(name, fate)
        show = button("Show", partial(self.office.look_at, leader.zone), "chip")
        return item(name, f"Rank {leader.rank}, in {self.world.at(leader.zone)}", show)
