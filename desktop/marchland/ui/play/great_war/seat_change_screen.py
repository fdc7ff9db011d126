"""Between seats: who has handed in, and who sits down next. It shows nothing that is secret."""

from collections.abc import Iterator
from functools import partial
from typing import cast

from PySide6.QtWidgets import QWidget

from marchland.engine.client import PlayerClient
from marchland.engine.events import GAME_MASTER
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.game_master import Preside
from marchland.rulesets.great_war.rules.game_rules import GreatWarRules
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.goal_text import score_lines
from marchland.text import pluralise
from marchland.ui.play.display.result_text import winner_text
from marchland.ui.play.great_war.list_items import chips, item, with_heading
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    number_label,
    replace_widgets,
    row,
    set_style_property,
)


def people_to_act(client: PlayerClient) -> list[str]:
    here = client.people_here + [GAME_MASTER] * (not client.is_guest)
    return [it for it in client.to_act if it in here]


def _score(board: Board, nation: str) -> QWidget:
    """Return what a nation's victory points are made of."""
    lines = column(spacing=2)
    lines.setContentsMargins(30, 0, 0, 6)
    for text, points in score_lines(board, nation):
        figure = number_label(f"{points:+}".replace("-", "−") if points else "0", 34, "total")
        set_style_property(figure, "bad" if points < 0 else "good", bool(points))
        cells = row(label(text, "muted", wrap=True), figure)
        cells.setStretch(0, 1)
        lines.addLayout(cells)
    return framed(lines)


class Curtain(QWidget):
    """The panel shown while nobody is seated: each nation's status and a button to sit down."""

    def __init__(self, client: PlayerClient) -> None:
        super().__init__()
        self._client = client
        self._rows = column(spacing=8)
        self.setLayout(column(in_scroll_area(framed(column(self._rows, STRETCH, margin=16)))))

    @property
    def _static(self) -> StaticData:
        return cast(GreatWarRules, self._client.rules).static

    def refresh(self) -> None:
        replace_widgets(self._rows, self._parts())

    def _parts(self) -> Iterator[QWidget]:
        client = self._client
        board = Board(self._static, client.view)
        seats = [client.scenario.by_id[it] for it in board.seated]
        if client.result:
            yield label(winner_text(client), "banner", wrap=True)
            yield label(client.result.reason, wrap=True)
            seats.sort(key=lambda seat: -goals.victory_points(board, seat.id))
            scores = (
                part for it in seats for part in (self._seat(board, it.id), _score(board, it.id))
            )
            yield from with_heading("The nations and their goals", scores)
        else:
            yield label(self._static.calendar.name(board.state.month), "banner")
            if len(client.people_here) > 1 or not client.elsewhere:
                yield label(
                    "The others look away while a nation writes its orders.", "muted", wrap=True
                )
            yield from with_heading(
                "People", (self._seat(board, it.id) for it in seats if not it.bot)
            )
            yield from with_heading("Bots", (self._seat(board, it.id) for it in seats if it.bot))
        if client.is_guest:
            return
        if board.state.is_presided:
            desk = item("The game master publishes each month.", "", self._sit_button(GAME_MASTER))
        else:
            take = chips({"Take the game master’s desk": self._preside})
            desk = framed(column(label("There is none, so Marchland referees.", "muted"), take))
        if board.state.is_presided or not client.result:
            yield from with_heading("Game master", [desk])
        if not client.result and not any(not it.bot for it in seats):
            yield label("To play a nation, use Game > Who plays.", "muted", wrap=True)

    def _seat(self, board: Board, nation: str) -> QWidget:
        client, name = self._client, self._static.names[nation]
        last, is_in = client.history[-1], nation in board.state.sheets
        status, ends = "Handed in" if is_in else "Writing", []
        if client.result:
            status = pluralise(goals.victory_points(board, nation), "victory point")
        elif client.scenario.by_id[nation].bot:
            status = "With the host" if client.is_guest else status
        elif nation in client.elsewhere:
            status = "Handed in" if is_in or nation == client.viewer else "Away"
        elif not is_in:
            status, ends = "Has not handed in", [self._sit_button(nation)]
        elif last.player == nation and client.can_undo:
            ends = [button("Take it back", partial(self._take_back, nation), "chip")]
        mark = emblem_label(player_styles_of(client.scenario.players)[nation])
        return item(name, status, *ends, lead=mark)

    def _sit_button(self, person: str) -> QWidget:
        sit = button("Sit down", partial(self._client.sit, person))
        sit.setAccessibleName(f"Sit down as {self._name(person)}")
        return sit

    def _name(self, person: str) -> str:
        return "the game master" if person == GAME_MASTER else self._static.the_nation(person)

    def _take_back(self, nation: str) -> None:
        self._client.take_back()
        self._client.sit(nation)

    def _preside(self) -> None:
        self._client.sit(GAME_MASTER)
        self._client.play(Preside())

    def prompt(self) -> Prompt:
        month = self._static.calendar.name(self._client.round)
        if not (waiting := people_to_act(self._client)):
            return Prompt(month, "The bots are writing their orders", "")
        name = self._name(waiting[0])
        return Prompt(month, f"Pass the laptop to {name}", f"Sit down as {name}")

    def proceed(self) -> None:
        if waiting := people_to_act(self._client):
            self._client.sit(waiting[0])
