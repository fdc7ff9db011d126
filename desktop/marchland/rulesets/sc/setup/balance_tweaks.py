"""Small changes to a seat's start, among which the balance lab searches."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.interface.ruleset import BalanceTweak
from marchland.engine.player_edits import add_units
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.edits.region_edits import change_regions
from marchland.rulesets.sc.bots.analysis.unit_roles import UnitRoles
from marchland.rulesets.sc.tables import UnitType
from marchland.text import pluralise

_STEPS = (1, 2, 4)
# A point of income is worth about this many points of savings over a game's first rounds.
_ROUNDS = 6


def balance_tweaks(scenario: Scenario, player_id: str, *, stronger: bool) -> list[BalanceTweak]:
    """Return changes of savings, units and points for one seat, the smallest first."""
    player, sign = scenario.by_id[player_id], 1 if stronger else -1
    found = [
        change
        for step in _STEPS
        for kind in (_savings, _units, _points)
        for change in kind(scenario, player, sign * step)
    ]
    found.sort(key=lambda change: change[0])
    # A seat that has little to lose gives the same tweak for several steps.
    return list({tweak.text: tweak for _, tweak in found}.values())


_Sized = Iterator[tuple[int, BalanceTweak]]


def _savings(scenario: Scenario, player: Player, step: int) -> _Sized:
    money = max(0, player.money + 4 * step)
    if money != player.money:
        text = f"{player.title}: savings {player.money} → {money}"
        changed = scenario.with_player(replace(player, money=money))
        yield abs(money - player.money), BalanceTweak(text, changed)


def _units(scenario: Scenario, player: Player, step: int) -> _Sized:
    """Add the usual attacker, or remove the dearest troops but never the last at the headquarters."""
    types: dict[str, UnitType] = {unit.id: unit for unit in scenario.tables.units}
    if step > 0:
        place = player.headquarters or next(iter(player.forces), "")
        kind, count = UnitRoles(list(types.values())).striker, step
    else:
        stacks = [
            (
                types[id_],
                min(size, Counter(units).total() - (region == player.headquarters)),
                region,
            )
            for region, units in player.forces.items()
            for id_, size in units.items()
            if id_ in types and types[id_].can_conquer
        ]
        if not stacks:
            return
        kind, size, place = max(stacks, key=lambda stack: stack[0].price * min(stack[1], -step))
        count = -min(size, -step)
    if place and count:
        noun = kind.noun if abs(count) == 1 else kind.nouns
        what = f"{abs(count)} {'more' if count > 0 else 'fewer'} {noun}"
        text = f"{player.title}: {what} in {scenario.map.title_of(place)}"
        changed = add_units(scenario, place, player.id, kind.id, count)
        yield abs(count) * kind.price, BalanceTweak(text, changed)


def _points(scenario: Scenario, player: Player, step: int) -> _Sized:
    """Add points to a seat's poorest regions, or take them from its richest, one at a time."""
    if scenario.options.get("homelands") == "chosen" or not player.owned:
        return
    map_ = scenario.map
    before = {region: map_.by_id[region].points for region in player.owned}
    # Where regions are rich, a step is a tenth of the seat's income.
    size = abs(step) * max(1, round(sum(before.values()) / 10))
    after = dict(before)
    for _ in range(size):
        region = (min if step > 0 else max)(after, key=after.__getitem__)
        if step > 0 or after[region] > 1:
            after[region] += 1 if step > 0 else -1
    if changed := {region: points for region, points in after.items() if points != before[region]}:
        parts = [f"{map_.title_of(r)} {before[r]} → {points}" for r, points in changed.items()]
        total = abs(sum(after.values()) - sum(before.values()))
        text = f"{player.title}: points of {', '.join(parts)}"
        if len(parts) > 3:
            more = "more" if step > 0 else "fewer"
            text = f"{player.title}: {total} {more} points over {pluralise(len(parts), 'region')}"
        edit = change_regions(map_, {r: {"points": points} for r, points in changed.items()})
        yield total * _ROUNDS, BalanceTweak(text, scenario.after(edit))
