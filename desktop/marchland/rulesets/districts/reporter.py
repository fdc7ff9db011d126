"""Reports the attacks of Districts, each a blow against a reserve, and its scores."""

from collections.abc import Hashable, Mapping, Sequence

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.interface.reporter import Army, BattleReport, Reporter, Score
from marchland.rulesets.districts.rules import combat
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State


class DistrictsReporter(Reporter[State]):
    """An attack is one number and no dice, so its report has no exchanges."""

    def __init__(self, static: StaticData) -> None:
        self._static = static

    def scores(self, view: State) -> Mapping[str, Score]:
        board = Board(self._static, view)
        return {it: (len(board.holdings[it]), board.resources[it]) for it in view.alive}

    def battle_key(self, event: Event) -> Hashable | None:
        is_attack = event.kind in combat.ATTACK_EVENT_KINDS and len(event.regions) == 2
        if is_attack and {"blow", "reserve"} <= event.figures.keys():
            # Each attack is a battle of its own.
            return id(event)
        return None

    def summary(self, events: Sequence[Event]) -> Event:
        figures = events[0].figures
        return replace(events[0], detail=combat.outcome_text(figures["blow"], figures["reserve"]))

    def report(self, events: Sequence[Event], before: State, after: State) -> BattleReport:
        event, district = events[0], events[0].regions[1]
        blow, reserve = event.figures["blow"], event.figures["reserve"]
        armies = Army(event.player, blow), Army(before.owners.get(district, ""), reserve)
        return BattleReport(district, armies, (event,), size=blow + min(blow, reserve))
