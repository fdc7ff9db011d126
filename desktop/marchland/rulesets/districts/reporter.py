"""Reports the attacks of Districts, each a blow against a reserve, and its scores."""

from collections.abc import Hashable, Mapping, Sequence

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.interface.reporter import Army, BattleReport, Exchange, Reporter, Score
from marchland.rulesets.districts.rules import combat
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.forum_post_dice import as_digits
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.state import State


class DistrictsReporter(Reporter[State]):
    """An attack is two exchanges: the number gives a blow, and that falls on the reserve."""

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
        owner, lost = before.owners.get(district, ""), min(blow, reserve)
        number = replace(event, text=f"No. {as_digits(event.figures.get('number', 0))}")
        return BattleReport(
            district,
            (Army(event.player, 0), Army(owner, reserve, symbol="reserve" if owner else "rebel")),
            (event,),
            (Exchange(number, 0, (blow, 0)), Exchange(number, 0, (0, -lost))),
            size=blow + lost,
            nobody="Rebels",
        )
