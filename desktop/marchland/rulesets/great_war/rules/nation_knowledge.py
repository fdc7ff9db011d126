"""Builds what a nation may know. A view starts empty, so a new field is secret until listed here."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec.structs import replace

from marchland.rulesets.great_war.actions import Sheet, Story
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import spy_orders
from marchland.rulesets.great_war.rules.politics import exile
from marchland.rulesets.great_war.rules.sight import watched_zones
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.state_copy import sorted_copy
from marchland.rulesets.great_war.state import Insight, Leader, Nation, Report, Stack, State, View
from marchland.rulesets.great_war.tables.catalogue import counts_by_type

Key = TypeVar("Key")

_OF_THE_WORLD = (
    *("month", "interest", "prices", "owners", "holders", "factories", "shipyards", "forts"),
    *("stopped", "wars", "weather", "happened", "battles", "is_presided", "result"),
)
_OF_ANY_NATION = (
    *("government", "seat", "status", "is_captured", "is_looted", "has_capitulated"),
    *("has_resigned", "unrestricted_submarines", "controller", "standing", "grudges"),
    *("casus_belli", "truces", "bereaved", "overthrown", "captured_in"),
)
_OF_A_CLIENT = ("reserves", "journeys", "closed_seas", "derailed", "technologies")
_AT_THE_END = ("goals", "penalties")
# The figures in which a foreign force is estimated.
_ROUND_FIGURES = (1, 2, 4, 6, 9, 13, 20, 30, 45, 70, 100, 150, 250, 400, 600, 1000)


def view_of(static: StaticData, state: State, viewer: str | None) -> View:
    """Return a nation's view, or with no `viewer` the public one. It shares no object with the state."""
    if isinstance(state, View) and state.viewer == (viewer or ""):
        return state
    board, viewer = Board(static, state), viewer or ""
    own = state.nations.get(viewer)
    insights = own.insights if own else []
    sight = _Visibility(board, viewer, insights)
    read = {it.target for it in insights if it.focus == "diplomatic" and it.story == "truth"}
    view = View(
        **_fields(state, _OF_THE_WORLD),
        nations={id_: sight.of_nation(id_) for id_ in state.nations},
        treaties={
            key: treaty
            for key, treaty in state.treaties.items()
            if not treaty.secret or not {viewer, *read}.isdisjoint(treaty.parties)
        },
        sheets={id_: it if id_ == viewer else Sheet(it.month) for id_, it in state.sheets.items()},
        promises=[it for it in state.promises if viewer in (it.by, it.to)],
        viewer=viewer,
        reports=[_report(board, insight) for insight in insights],
        prisoners=spy_orders.prisoners(board, viewer) if own else {},
        hosts=sorted(exile.hosts(board, viewer)) if own else [],
    )
    return sorted_copy(view)


def _fields(holder: object, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(holder, name) for name in names}


def rough_morale(static: StaticData, morale: float) -> float:
    """Return one figure that stands for the whole band that a morale is in."""
    band = static.band(morale)
    top = min((it.over for it in static.bands if it.over > band.over), default=100)
    return float(max((band.over + top) / 2, top - 15))


@cache
def estimate_count(count: int) -> int:
    return min(_ROUND_FIGURES, key=lambda figure: max(figure / count, count / figure))


class _Visibility:
    def __init__(self, board: Board, viewer: str, insights: list[Insight]) -> None:
        self._board, self._viewer = board, viewer
        self._side = [viewer, *board.allies[viewer]] if viewer in board.nations else []
        self._stories = {it.target: it.story for it in insights if it.focus == "military"}
        self._watched = watched_zones(board, viewer)

    def of_nation(self, id_: str) -> Nation:
        board, real = self._board, self._board.nations[id_]
        is_placed = id_ in self._side or id_ in self._stories
        leaders = {
            name: Leader(it.branch, it.rank, it.zone if is_placed else "", captor=it.captor)
            for name, it in real.leaders.items()
        }
        if id_ == self._viewer:
            unaware = {
                number: replace(agent, case=0, is_turned=False, story="truth")
                for number, agent in real.agents.items()
            }
            morale = rough_morale(board.static, real.morale)
            return replace(real, leaders=leaders, morale=morale, agents=unaware, insights=[])
        known = _OF_ANY_NATION + _AT_THE_END * bool(board.state.result)
        known += _OF_A_CLIENT * (bool(self._viewer) and real.controller == self._viewer)
        stacks = ((zone, self._of_stack(id_, zone, it)) for zone, it in real.forces.items())
        return Nation(
            **_fields(real, known),
            leaders=leaders,
            forces={zone: stack for zone, stack in stacks if stack.units},
            morale=float(board.tables.morale.average),
        )

    def _of_stack(self, nation: str, zone: str, stack: Stack) -> Stack:
        """Return a stack as the viewer sees it.

        Merchant fleets are known everywhere, and submarines at sea only to friends and spies.
        """
        if nation in self._side:
            return stack
        static = self._board.static
        open_ = {it: n for it, n in stack.units.items() if static.type_of(it).role == "merchant"}
        if zone not in self._watched and nation not in self._stories:
            return Stack(open_)
        armed = {model: n for model, n in stack.units.items() if model not in open_}
        if story := self._stories.get(nation):
            return replace(stack, units=_distort(self._board, armed, story, least=1) | open_)
        seen = {
            unit: estimate_count(count)
            for unit, count in counts_by_type(armed).items()
            if zone in static.land or static.units[unit].role != "submarine"
        }
        return replace(stack, units=seen | open_, estimate=True) if seen else Stack(open_)


def _distortion(board: Board, story: Story) -> int:
    """Return the percentage by which a double agent's story changes a figure."""
    return board.tables.espionage.deception * {"weaker": -1, "stronger": 1}.get(story, 0)


def _distort(board: Board, figures: Mapping[Key, int], story: Story, least: int) -> dict[Key, int]:
    share = 100 + _distortion(board, story)
    return {key: max(least, n * share // 100) if n > 0 else n for key, n in figures.items()}


def _report(board: Board, insight: Insight) -> Report:
    target, report = board.nations[insight.target], Report(insight.target, insight.focus)
    slant = _distortion(board, insight.story)
    if insight.focus == "morale":
        shift = max(abs(target.morale), board.tables.morale.average) * slant / 100
        report.morale = round(max(-100.0, min(100.0, target.morale + shift)), 2)
    elif insight.focus == "general":
        report.stock = _distort(board, target.stock, insight.story, least=0)
        step, table = (slant > 0) - (slant < 0), board.static.technologies
        levels = {it: min(table[it].levels, n + step) for it, n in target.technologies.items()}
        report.technologies = {it: level for it, level in levels.items() if level > 0}
    return report
