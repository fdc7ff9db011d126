from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from marchland.files.storage import load, shipped
from marchland.ui.filing import Filing
from marchland.ui.profile import Preview, Profile
from marchland.ui.start.card import Card
from marchland.ui.widgets.basic import (
    STRETCH,
    button,
    column,
    framed,
    label,
    literal,
    refill,
    row,
    scrolling,
    tooltip,
)
from marchland.ui.widgets.flow import FlowLayout
from marchland.ui.widgets.notice import Notice
from marchland.words import quoted

_FEW_GAMES = 4


class StartScreen(QWidget):
    """Everything that can be played, continued or edited, as thumbnails."""

    went_back = Signal()

    def __init__(self, profile: Profile, filing: Filing, notice: Notice) -> None:
        super().__init__()
        self._profile, self._filing, self._notice = profile, filing, notice
        self._shows_all_games = False
        self._open_title: str | None = None
        # Cards whose files are still to be read; one is drawn at a time, with the window already up.
        self._undrawn: list[tuple[Card, Path, str]] = []
        self._drawer = QTimer(self, interval=20)
        self._drawer.timeout.connect(self._draw_next)
        self._sections = FlowLayout(spacing=30)
        self.back = button("", self.went_back.emit)
        self.open = button("Open a file…", filing.ask_and_open, "primary")
        heading = column(
            label("Marchland", "banner"),
            label(
                "Draw a map, play on it, and share it as one file. Drop a file here to open it.",
                "muted",
            ),
            spacing=2,
        )
        page = column(
            row(heading, STRETCH, self.back, self.open), framed(self._sections), STRETCH, spacing=26
        )
        page.setContentsMargins(48, 24, 40, 24)
        self.setLayout(column(scrolling(framed(page))))

    def refresh(self, open_title: str | None) -> None:
        """`open_title` names what is open behind this screen, if anything is."""
        self._open_title, self._undrawn = open_title, []
        self.back.setVisible(open_title is not None)
        self.back.setText(literal(f"Back to {quoted(open_title or '')}"))
        blank = Card(Preview("Blank map", "Draw your own", QImage()), self._filing.new_map, "plus")
        sections = {
            "Play a scenario": [self._shipped(path, "") for path in shipped("scenario").values()],
            "New map": [
                blank,
                *(self._shipped(path, "Copy of ") for path in shipped("map").values()),
            ],
            "Continue": self._games(),
            "Recent files": list(map(self._recent, self._profile.recent_files())),
        }
        refill(self._sections, [_section(name, cards) for name, cards in sections.items() if cards])
        self._drawer.start()

    def _shipped(self, path: Path, prefix: str) -> Card:
        card = Card(
            Preview(path.name.partition(".")[0], "", QImage()),
            partial(self._filing.open_path, path),
        )
        if preview := self._profile.preview(path, if_fresh=True):
            card.show_preview(preview._replace(title=prefix + preview.title))
        else:
            self._undrawn.append((card, path, prefix))
        return card

    def _draw_next(self) -> None:
        if not self._undrawn:
            self._drawer.stop()
            return
        card, path, prefix = self._undrawn.pop(0)
        preview = self._profile.store_preview(path, load(path).content)
        card.show_preview(preview._replace(title=prefix + preview.title))

    def _games(self) -> list[Card]:
        paths, cards = self._profile.autosaves(), []
        shown = (
            paths if self._shows_all_games or len(paths) <= _FEW_GAMES else paths[: _FEW_GAMES - 1]
        )
        for path in shown:
            preview = self._profile.preview(path) or Preview("Autosaved game", "", QImage())
            cards.append(Card(preview, partial(self._filing.resume, path)))
            cards[-1].allow_removal("Delete this game", partial(self._ask_to_delete, path, preview))
        if len(shown) < len(paths):
            more = Preview("Older games", f"{len(paths) - len(shown)} more", QImage())
            cards.append(Card(more, self._show_all_games, "start"))
        return cards

    def _show_all_games(self) -> None:
        self._shows_all_games = True
        self.refresh(self._open_title)

    def _ask_to_delete(self, path: Path, preview: Preview) -> None:
        def delete() -> None:
            self._profile.delete_autosave(path)
            self.refresh(self._open_title)

        self._notice.warn(
            f"Delete this game of {quoted(preview.title)} for good? {preview.caption}.",
            {"Delete": delete},
        )

    def _recent(self, path: Path) -> Card:
        def forget() -> None:
            self._profile.forget_file(path)
            self.refresh(self._open_title)

        preview = self._profile.preview(path) or Preview(path.stem, "", QImage())
        card = Card(preview._replace(caption=path.name), partial(self._filing.open_path, path))
        card.setToolTip(tooltip(str(path)))
        card.allow_removal("Take off this list; the file stays", forget)
        return card


def _section(name: str, cards: Sequence[Card]) -> QWidget:
    flow = FlowLayout(spacing=12)
    for card in cards:
        flow.addWidget(card)
    return framed(column(label(name, "heading"), framed(flow), spacing=8))
