"""Reports the Great War's land battles by their losses, its front-page news and its scores."""

from collections.abc import Hashable, Mapping, Sequence

from msgspec.structs import replace

from marchland.engine.events import Event
from marchland.engine.interface.reporter import Army, BattleReport, Reporter, Score
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import State, View
from marchland.rulesets.great_war.text.news import LOSS_FIGURES, nations_in
from marchland.rulesets.great_war.text.press_edition import front_page

# A story has these from the battles, the map and the result.
_TOLD_ELSEWHERE = ("battles.land", "military.occupation", "general.result")


class GreatWarReporter(Reporter[State]):
    """The press gives a battle's losses and not its armies, so those stand for its size."""

    score_name = "victory points"

    def __init__(self, static: StaticData) -> None:
        self._static = static

    def scores(self, view: State) -> Mapping[str, Score]:
        """Return victory points and zones; from a view, which lacks others' points, zones alone."""
        board = Board(self._static, view)
        if isinstance(view, View):
            return {it: (len(board.lands[it]),) for it in board.seated}
        return {it: (goals.victory_points(board, it), len(board.lands[it])) for it in board.seated}

    def battle_key(self, event: Event) -> Hashable | None:
        return id(event) if event.kind == "battles.land" and event.regions else None

    def summary(self, events: Sequence[Event]) -> Event:
        event = events[0]
        lost = sum(_losses(event)) * 1000
        detail = f"{lost:,} men were lost" if lost else "Losses were light"
        figures = {"taken": event.figures.get("taken", 0)}
        return Event("battle", event.player, event.text, detail, event.regions, figures=figures)

    def news(self, events: Sequence[Event]) -> Sequence[Event]:
        """Return the front page. A story whose author is withheld is the first named nation's."""
        return [
            replace(it, player=it.player or next(iter(nations_in(it)), ""))
            for it in front_page(self._static, events)
            if it.kind not in _TOLD_ELSEWHERE
        ]

    def report(self, events: Sequence[Event], before: State, after: State) -> BattleReport:
        event, zone = events[0], events[0].regions[-1]
        ours, theirs = _losses(event)
        holder = Board(self._static, before).holders.get(zone, "")
        armies = Army(event.player, ours), Army(holder, theirs)
        return BattleReport(zone, armies, (event,), size=ours + theirs)


def _losses(event: Event) -> tuple[int, int]:
    """Return the attackers' and the defenders' losses, in thousands."""
    attackers, defenders = (event.figures.get(key, 0) for key in LOSS_FIGURES)
    return attackers, defenders
