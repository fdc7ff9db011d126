"""Reports World War X's wars roll by roll, and its scores."""

from collections.abc import Hashable, Mapping, Sequence

from marchland.engine.events import Event
from marchland.engine.interface.reporter import Army, BattleReport, Exchange, Reporter, Score
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.static_data import StaticData
from marchland.rulesets.world_war_x.state import State

_KINDS = frozenset({"muster", "mine", "blow", "defeat", "war"})


class WorldWarReporter(Reporter[State]):
    """A war's armies begin at nothing, and grow as they are mustered."""

    score_name = "conquered squares"

    def __init__(self, static: StaticData) -> None:
        self._static = static

    def scores(self, view: State) -> Mapping[str, Score]:
        board = Board(self._static, view)
        return {player: board.score(player) for player in board.survivors}

    def battle_key(self, event: Event) -> Hashable | None:
        # A move always lies between two wars.
        return "war" if event.kind in _KINDS else None

    def summary(self, events: Sequence[Event]) -> Event:
        first, last, static = events[0], events[-1], self._static
        mustered = {it.player: it.figures.get("troops", 0) for it in events if it.kind == "muster"}
        sizes = " against ".join(f"{troops:,}" for troops in mustered.values())
        if last.kind == "war":
            detail = ". ".join(filter(None, (sizes, last.detail)))
            return Event("battle", last.player, last.text, detail, last.regions)
        place = static.places.get(first.regions[0], "") if first.regions else ""
        return Event("battle", first.player, f"The war for {place}", sizes, first.regions)

    def report(self, events: Sequence[Event], before: State, after: State) -> BattleReport | None:
        if not (war := before.war):
            return None
        attacker, troops, exchanges = before.player, [war.attack, war.defence], []
        mustered = [0, 0]
        for event in events:
            if event.kind in ("muster", "mine", "blow"):
                side, earlier = int(event.player != attacker), tuple(troops)
                troops[side if event.kind == "muster" else 1 - side] = event.figures.get(
                    "troops", 0
                )
                changes = troops[0] - earlier[0], troops[1] - earlier[1]
                exchanges.append(Exchange(event, side, changes))
                mustered = list(map(max, mustered, troops))
        return BattleReport(
            before.powers[attacker].pawn,
            (Army(attacker, war.attack), Army(war.defender, war.defence)),
            tuple(events),
            tuple(exchanges),
            is_over=after.war is None,
            size=sum(mustered),
        )
