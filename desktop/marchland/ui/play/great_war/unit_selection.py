"""The units selected on the map, where they can go, and the odds of their attacks."""

from typing import Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import target_of
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import (
    AttackForecast,
    forecast_attacks,
    shown_percent,
)
from marchland.rulesets.great_war.rules.war.movement.columns import ForceColumn
from marchland.rulesets.great_war.rules.war.movement.deployment import why_not_redeploy
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.rules.war.movement.path_checks import check_sortie
from marchland.rulesets.great_war.rules.war.unit_groups import add_counts
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.text.battle_table import chance_text
from marchland.rulesets.great_war.text.news import capitalise
from marchland.rulesets.great_war.text.zone_text import unseen_help_text
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel

Way = Literal["march", "rail", "sea", "deploy", "scout", "bomb"]
MapOrder = o.Move | o.Deploy | o.Sortie
_TRAVEL: tuple[Way, ...] = ("march", "rail", "sea")


class OrderPreview(NamedTuple):
    """What a click on a zone would order, or why it would not."""

    order: MapOrder
    refusal: str = ""
    column: ForceColumn | None = None


def chance_of(attack: AttackForecast) -> str:
    return chance_text(shown_percent(attack.odds.chance))


def unaided_text(attack: AttackForecast) -> str:
    """Return a sentence on the chance without reinforcements, or "" if it rounds to the same."""
    chance = chance_text(shown_percent(attack.unaided))
    return f"{chance.capitalize()} if no reinforcements come." * (chance != chance_of(attack))


class UnitSelection(QObject):
    """The selected `zone`, whoever holds it, and the `units` and `leaders` picked to leave it."""

    changed = Signal()

    def __init__(self, model: OrderSheetModel) -> None:
        super().__init__(model)
        self._model, self._static = model, model.static
        self.zone, self.whose = "", model.nation
        self.way: Way = "march"
        self.units: dict[str, int] = {}
        self.leaders: list[str] = []
        self.has_plan = False
        self._previews: dict[tuple[str, Way], OrderPreview] = {}
        self._attack_odds: dict[str, AttackForecast] | None = None
        model.changed.connect(self._follow)

    @property
    def allocator(self) -> OrderAllocator:
        return self._model.draft.war.allocator

    @property
    def is_ready(self) -> bool:
        return bool(self.zone and (self.units or self.leaders))

    def commanded(self, zone: str) -> list[str]:
        """Return the nations in a zone whose forces this player may order."""
        board, nation = self._model.board, self._model.nation
        return [
            it
            for it in (nation, *board.controlled_minors(nation))
            if zone in board.nations[it].forces
            or zone in board.nations[it].reserves
            or any(leader.zone == zone for leader in board.nations[it].leaders.values())
        ]

    def free_units(self) -> dict[str, int]:
        free = self.allocator.free(self.whose, self.zone)
        if self.way == "deploy":
            free = add_counts(
                free, self._model.board.nations[self.whose].reserves.get(self.zone, {})
            )
        counts = counts_by_type(free)
        return {unit: counts[unit] for unit in self._static.units if unit in counts}

    def able_units(self) -> dict[str, int]:
        """Return the free units that can go the chosen way: on a sortie, those that fly or shell."""
        free = self.free_units()
        if self.way not in ("scout", "bomb"):
            return free
        roles = ("aircraft", "airship", *["siege-gun"] * (self.way == "bomb"))
        return {it: n for it, n in free.items() if self._static.units[it].role in roles}

    def free_leaders(self) -> list[str]:
        allocator, whose = self.allocator, self.whose
        found = (
            *allocator.free_leaders(whose, self.zone, "army"),
            *allocator.free_leaders(whose, self.zone, "navy"),
        )
        return [officer.name for officer in found]

    def ways(self) -> list[Way]:
        static, kinds = self._static, [self._static.units[it] for it in self.free_units()]
        is_own, is_land = self.whose == self._model.nation, self.zone in static.land
        possible: dict[Way, object] = {
            "march": True,
            "rail": self.zone in static.rails,
            "sea": is_land and static.coasts[self.zone],
            "scout": is_own and any(it.is_air for it in kinds),
            "bomb": is_own and any(it.is_air or it.role == "siege-gun" for it in kinds),
            "deploy": is_own and self._model.view.month == 1,
        }
        return [way for way, is_possible in possible.items() if is_possible]

    def choose(self, zone: str, whose: str = "") -> None:
        self.zone, self.has_plan, self.leaders = zone, False, []
        self.whose = whose or next(iter(self.commanded(zone)), self._model.nation)
        is_kept = self.way == "deploy" and "deploy" in self.ways()
        self.go_by("deploy" if is_kept else "march")

    def go_by(self, way: Way) -> None:
        """Set the way, and pick all that can go together: the troops if any, else the ships."""
        kept = self.way in _TRAVEL and way in _TRAVEL and way != self.way
        self.way = way
        kinds, free = self._static.units, self.able_units() if self.zone else {}
        if way in ("scout", "bomb"):
            self.units = free
        elif not kept:
            troops = {it: n for it, n in free.items() if not kinds[it].is_ship}
            fleet = {it: n for it, n in free.items() if kinds[it].role != "merchant"}
            self.units = troops or fleet or free
        self._renew()

    def set_count(self, unit: str, count: int) -> None:
        self.units = {it: n for it, n in (self.units | {unit: count}).items() if n}
        self._renew()

    def set_all(self, is_chosen: bool) -> None:
        self.units, self.leaders = self.able_units() if is_chosen else {}, []
        self._renew()

    def halve(self) -> None:
        self.units = {unit: (count + 1) // 2 for unit, count in self.units.items()}
        self._renew()

    def set_leader(self, name: str, goes: bool) -> None:
        self.leaders = [it for it in self.leaders if it != name] + [name] * goes
        self._renew()

    def set_plan(self, has_plan: bool) -> None:
        self.has_plan = has_plan
        self._renew()

    def _follow(self) -> None:
        self._attack_odds = None
        free, leaders = self.free_units(), self.free_leaders()
        self.units = {it: min(n, free[it]) for it, n in self.units.items() if it in free}
        self.leaders = [name for name in self.leaders if name in leaders]
        self._renew()

    def _renew(self) -> None:
        self._previews = {}
        self.changed.emit()

    def targets(self) -> list[str]:
        zones = self._static.places if self.is_ready else ()
        return [zone for zone in zones if not self._by(zone, self.way).refusal]

    def preview(self, zone: str, *, by_any_way: bool = False) -> OrderPreview:
        """Return what a click on `zone` would order. `by_any_way` also tries march, rail and sea."""
        first = self._by(zone, self.way)
        others = (self._by(zone, it) for it in _TRAVEL if by_any_way and self.way in _TRAVEL)
        return next((it for it in (first, *others) if not it.refusal), first)

    def _by(self, zone: str, way: Way) -> OrderPreview:
        if (zone, way) not in self._previews:
            order = self._order(zone, way)
            try:
                found = OrderPreview(order, "", self._check(order))
            except IllegalActionError as refusal:
                found = OrderPreview(order, capitalise(str(refusal)))
            self._previews[zone, way] = found
        return self._previews[zone, way]

    def _order(self, zone: str, way: Way) -> MapOrder:
        units, leaders = dict(self.units), tuple(self.leaders)
        match way:
            case "deploy":
                return o.Deploy(self.zone, zone, units, leaders)
            case "scout" | "bomb":
                return o.Sortie(self.zone, zone, units, way)
        client = "" if self.whose == self._model.nation else self.whose
        return o.Move(self.zone, zone, units, leaders, way, plan=self.has_plan, nation=client)

    def _check(self, order: MapOrder) -> ForceColumn | None:
        if isinstance(order, o.Move):
            return self.allocator.column(order)
        if isinstance(order, o.Sortie):
            if not order.units:
                raise IllegalActionError("Choose the units that are to go.")
            check_sortie(self.allocator.routes(self.whose), order, order.units)
        elif order.to == order.origin:
            raise IllegalActionError("They are there already.")
        elif why := why_not_redeploy(self._model.board, self.whose, order):
            raise IllegalActionError(why)
        return None

    @property
    def attack_odds(self) -> dict[str, AttackForecast]:
        """The odds of the attacks on the sheet, by the zone attacked."""
        if self._attack_odds is None:
            allocator = self.allocator
            self._attack_odds = forecast_attacks(
                allocator.board, allocator.columns, allocator.flights
            )
        return self._attack_odds

    def odds_with(self, column: ForceColumn) -> AttackForecast | None:
        allocator = self.allocator
        if not (target := target_of(allocator.board, column)):
            return None
        columns = [*allocator.columns, column]
        return forecast_attacks(allocator.board, columns, allocator.flights, target)[target]

    def attack_text(self, order: o.Order) -> str:
        column = next((it for it in self.allocator.columns if it.order == order), None)
        if not column:
            return ""
        led = [it.name for it in column.leaders if it.name not in column.order.leaders]
        words = [f"Under {', '.join(led)}."] * bool(led)
        board = self._model.board
        if attack := self.attack_odds.get(target := target_of(board, column)):
            words.append(f"{chance_of(attack).capitalize()} to take it, with all who attack there.")
            words += [unaided_text(attack), unseen_help_text(board, target, column.nation)]
        return " ".join(filter(None, words))
