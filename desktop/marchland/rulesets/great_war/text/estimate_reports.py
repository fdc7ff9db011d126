"""Tells an attacker how a battle differed from the estimate on his sheet."""

from collections.abc import Iterator, Mapping

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.nation_knowledge import view_of
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import target_of
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import (
    AttackForecast,
    forecast_attacks,
    shown_percent,
)
from marchland.rulesets.great_war.rules.war.combat.land_battle import LandBattle
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.rules.war.unit_groups import GROUND, bodies_in, unit_count
from marchland.rulesets.great_war.text.battle_table import chance_text
from marchland.text import pluralise

# The least change in the worth of each defender that is mentioned.
_NOTABLE = 1.1
_HINDRANCES = {"shells": "short of shells", "supplies": "short of supplies"}


class ShownEstimates:
    """The estimates that the seats saw on their sheets. It is made before anything moves."""

    def __init__(self, month: Month, allocators: Mapping[str, OrderAllocator]) -> None:
        self._month = month
        self._shown: dict[tuple[str, str], tuple[AttackForecast, int]] = {}
        for seat in filter(allocators.__contains__, month.seated):
            sheet, allocator = month.sheets.get(seat), allocators[seat]
            # The moves that its minors make by themselves were not on the sheet.
            ordered = [it for it in allocator.columns if sheet and it.order in sheet.moves]
            if not any(target_of(month, it) for it in ordered):
                continue
            found = forecast_attacks(self._as_known_to(seat), ordered, allocator.flights)
            for zone, forecast in found.items():
                foes = month.enemies[forecast.attackers[0].nation]
                garrison = unit_count(bodies_in(month, zone, foes, *GROUND))
                self._shown[seat, zone] = forecast, garrison

    def _as_known_to(self, seat: str) -> Board:
        """Return what the seat saw as the month opened, with this month's wars and its own stocks."""
        month = self._month
        view = view_of(month.static, month.opening, seat)
        own, now = view.nations[seat], month.nations[seat]
        view.wars, own.stock, own.shortages = month.state.wars, now.stock, now.shortages
        return Board(month.static, view)

    def report(self, battle: LandBattle) -> None:
        month, zone = self._month, battle.zone
        commands = (month.nations[it.nation].controller or it.nation for it in battle.attackers)
        for seat in dict.fromkeys(commands):
            if not (shown := self._shown.pop((seat, zone), None)):
                continue
            forecast, garrison = shown
            percent = shown_percent(forecast.odds.chance)
            text = f"The estimate for {month.static.the_zone(zone)} was {chance_text(percent)}"
            changes = " ".join(_changes(month, forecast, garrison, battle))
            detail = changes or "The forces met as they were seen."
            month.notify(
                seat, "estimate", text, detail, regions=[zone], figures={"estimate": percent}
            )


def _changes(
    month: Month, forecast: AttackForecast, garrison: int, battle: LandBattle
) -> Iterator[str]:
    seen, met = forecast.sides, battle.matchup
    if garrison != seen.defender.units:
        yield f"The defenders were {garrison}, and not the {seen.defender.units} that you counted on."
    if came := met.defender.units - garrison:
        moved = "reinforced the defence" if came > 0 else "of the defence had gone"
        yield f"{pluralise(abs(came), 'unit')} {moved}."
    if (joined := met.attacker.units - seen.attacker.units) > 0:
        yield f"{pluralise(joined, 'more unit')} joined the attack."
    elif joined:
        yield f"Only {met.attacker.units} of the {seen.attacker.units} attacking units got there."
    if (weather := month.weather(battle.zone)).attack < 100:
        yield f"{weather.name} took {100 - weather.attack}% off the attack."
    if seen.defender.units and (assumed := _worth(seen.defence_parts) / seen.defender.units):
        ratio = _worth(met.defence_parts) / met.defender.units / assumed
        if not 1 / _NOTABLE < ratio < _NOTABLE:
            word = "stronger" if ratio > 1 else "weaker"
            yield f"Unit for unit, the defenders were {abs(ratio - 1):.0%} {word} than assumed."
    for who, before, after in (
        ("attack", seen.attack_parts, met.attack_parts),
        ("defence", seen.defence_parts, met.defence_parts),
    ):
        for part, words in _HINDRANCES.items():
            if after.get(part) and not before.get(part):
                yield f"The {who} was {words}."
    if met.defender.gun_bonus:
        yield "The defence had a plan."


def _worth(parts: Mapping[str, float]) -> float:
    return parts.get("base", 0) + parts.get("quality", 0)
