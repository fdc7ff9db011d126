"""Reports the SC game's battles unit by unit, and its scores."""

from collections.abc import Callable, Hashable, Mapping, Sequence

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.interface.map_position import Counter
from marchland.engine.interface.reporter import Army, BattleReport, Exchange, Reporter, Score
from marchland.rulesets.sc.rules import combat
from marchland.rulesets.sc.rules.battle_order import attack_strength
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.static_data import StaticData
from marchland.rulesets.sc.state import State
from marchland.rulesets.sc.tables import symbol_of

_KINDS = {"duel": "duel", "sweep": "duel", "fire": "fire", "flak": "flak"}
_VERBS = {"duel": "attacked", "fire": "fired into", "flak": "fired at flyers over"}


def _hits(event: Event) -> bool:
    return bool(event.figures.get("hit", event.kind == "sweep"))


def _costs_attacker(event: Event) -> bool:
    return bool(event.figures.get("spent")) or (event.kind == "duel" and not _hits(event))


class ScReporter(Reporter[State]):
    """Events name no units, so who fell to which die is read from the states around a step."""

    score_name = "income"

    def __init__(self, static: StaticData) -> None:
        self._static = static

    def scores(self, view: State) -> Mapping[str, Score]:
        board = Board(self._static, view)
        return {it: (board.income(it), len(board.held_homelands(it))) for it in view.powers}

    def battle_key(self, event: Event) -> Hashable | None:
        if event.kind in _KINDS and event.regions and event.regions[0] in self._static.places:
            return _KINDS[event.kind], event.player, event.regions
        return None

    def summary(self, events: Sequence[Event]) -> Event:
        first, static = events[0], self._static
        kind, hits = _KINDS[first.kind], sum(map(_hits, events))
        text = f"{static.name_of(first.player)} {_VERBS[kind]} {static.places[first.regions[0]]}"
        if kind == "duel":
            detail = f"{hits} destroyed, {sum(map(_costs_attacker, events))} lost"
        else:
            detail = f"{hits} {'shot down' if kind == 'flak' else 'destroyed'}, "
            detail += f"{len(events) - hits} missed"
        return Event("battle", first.player, text, detail, first.regions)

    def report(self, events: Sequence[Event], before: State, after: State) -> BattleReport | None:
        board, first = Board(self._static, before), events[0]
        attackers, defenders = _sides(board, after, first)
        if not (attackers and defenders):
            return None
        battle = combat.ordered_battle(board, attackers, defenders)
        exchanges = _exchanges(board, after, battle, events)
        fallen = {number for exchange in exchanges for number in exchange.fallen}
        is_ready = any(n in after.units and not after.units[n].attacked for n in attackers)
        return BattleReport(
            first.regions[0],
            (_army(board, battle.attackers), _army(board, battle.defenders)),
            tuple(events),
            exchanges,
            is_over=first.kind in ("fire", "flak") or not is_ready or fallen >= set(defenders),
            size=len(attackers) + len(defenders),
        )

    def without_fallen(self, view: State, report: BattleReport) -> State:
        fallen = {number for exchange in report.exchanges for number in exchange.fallen}
        return replace(view, units={n: it for n, it in view.units.items() if n not in fallen})


def _sides(board: Board, after: State, first: Event) -> tuple[list[int], list[int]]:
    """Return the attackers and the defenders of the battle that an event begins."""
    units, player, region = board.state.units, first.player, first.regions[0]
    if first.kind == "flak":
        guns = [n for n in board.own(region, player) if board.type_of(n).anti_air]
        flyers = [
            number
            for number in board.units_of(board.state.player)
            if board.type_of(number).kind == "air" and units[number] != after.units.get(number)
        ]
        return guns, flyers
    if first.kind == "fire":
        guns = [n for n in board.units_of(player) if _has_attacked(board.state, after, n)]
        return guns, board.enemies(region, player)
    ready = combat.ready_attackers(board, region, player)
    return ready, board.enemies(region, player)


def _has_attacked(before: State, after: State, number: int) -> bool:
    unit = after.units.get(number)
    return not before.units[number].attacked and (unit is None or unit.attacked)


def _exchanges(
    board: Board, after: State, battle: combat.Battle, events: Sequence[Event]
) -> tuple[Exchange, ...]:
    """Give each roll the first attacker and target, in the order of battle, that fit its figures."""
    is_flak = events[0].kind == "flak"
    waiting = [n for n in battle.attackers if is_flak or _has_attacked(board.state, after, n)]
    targets, defence = list(battle.defenders), board.type_of if is_flak else board.defender

    def exchange(event: Event) -> Exchange:
        hits, is_lost, figures = _hits(event), _costs_attacker(event), event.figures
        target = _best(
            targets,
            lambda n: (
                not hits or n not in after.units,
                defence(n).defence == figures.get("defence", defence(n).defence),
                event.kind != "sweep" or defence(n).mine,
            ),
        )
        against = defence(target[0] if target else battle.defenders[0])
        attacker = _best(
            waiting,
            lambda n: (
                is_lost == (n not in after.units),
                attack_strength(board.type_of(n), against, event.kind != "duel")
                == figures.get("attack"),
            ),
        )
        fallen = attacker * is_lost + target * hits
        targets[:] = [number for number in targets if number not in fallen]
        # A gun may fire at each flyer, so it goes to the back of the queue.
        waiting[:] = [n for n in waiting if n not in attacker] + list(attacker * is_flak)
        changes = -len(attacker) * is_lost, -len(target) * hits
        return Exchange(event, 0, changes, fallen, attacker + target)

    return tuple(map(exchange, events))


def _best(units: Sequence[int], fit: Callable[[int], tuple[bool, ...]]) -> tuple[int, ...]:
    return (max(units, key=fit),) if units else ()


def _army(board: Board, numbers: Sequence[int]) -> Army:
    units = board.state.units
    counters = {n: Counter(units[n].owner, symbol_of(board.type_of(n)), 1) for n in numbers}
    return Army(units[numbers[0]].owner, len(numbers), counters)
