"""The start screen."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from marchland.files.apart import RECORDS_FOLDER
from marchland.files.saving.backup_origins import origin_of
from marchland.files.shipped_files import shipped_files
from marchland.problems import MarchlandError
from marchland.rulesets import BUILT_IN_IDS
from marchland.text import quote_text
from marchland.ui.documents import orphaned_backups
from marchland.ui.shell.command_binding import Commands
from marchland.ui.start.card import ThumbnailCard
from marchland.ui.user_profile import Preview, Profile, shipped_preview
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    escape_mnemonics,
    framed,
    icon_button,
    in_scroll_area,
    label,
    replace_widgets,
    row,
    tooltip,
)
from marchland.ui.widgets.flow_layout import FlowLayout
from marchland.ui.widgets.notice import Notice

if TYPE_CHECKING:
    from marchland.files.apart.local_record import LocalRecord, LocalRecords
    from marchland.files.apart.turn_head import TurnHead

_FEW_GAMES, _FEW_FILES, _FEW_NEW_MAPS = 3, 6, 6
_POLL_MS = 3000
_GENERATED = {
    "continent": ("Random continent", "With seas and names"),
    "hexes": ("Hex grid", "Of any size"),
    "squares": ("Square grid", "Of any size"),
}


class StartScreen(QWidget):
    """Everything that can be played, continued or edited, as thumbnails."""

    went_back = Signal()
    file_chosen = Signal(object)
    game_chosen = Signal(object)
    turn_chosen = Signal(object)
    backup_chosen = Signal(object)

    def __init__(self, profile: Profile, notice: Notice, commands: Commands) -> None:
        super().__init__()
        self._profile, self._notice, self._commands = profile, notice, commands
        self._shows_all_games = self._shows_all_maps = False
        self._open_title: str | None = None
        # By autosave: why a game that is played apart waits for this computer.
        self._waiting: dict[Path, str] = {}
        self._invitations: dict[Path, TurnHead] = {}
        timer = QTimer(self, interval=_POLL_MS)
        timer.timeout.connect(self.look_for_turns)
        timer.start()
        self._sections = FlowLayout(spacing=24)
        self.back = button("", self.went_back.emit)
        self.open = button("Open a file…", commands["file.open"].trigger)
        motto = "Draw a map, play on it, and share it as one file. Drop a file here to open it."
        heading = column(label("Marchland", "banner"), label(motto, "muted"), spacing=2)
        self._welcome = framed(
            row(
                label("New here? Draw a map and play a turn in three minutes."),
                button("Take the tour", commands["help.tour"].trigger, "primary"),
                icon_button("close", "No tour, thanks. It stays under Help", self.hide_tour_offer),
                spacing=10,
                margin=8,
            ),
            "card",
        )
        page = column(
            row(heading, STRETCH, self._welcome, 6, self.back, self.open),
            framed(self._sections),
            STRETCH,
            spacing=22,
        )
        page.setContentsMargins(36, 20, 24, 20)
        self.setLayout(column(in_scroll_area(framed(page))))

    def refresh(self, open_title: str | None) -> None:
        """`open_title` names what is open behind this screen, if anything is."""
        self._open_title = open_title
        is_new = self._profile.choice("tour", "") != "offered"
        self._welcome.setVisible(is_new and open_title is None)
        self.back.setVisible(open_title is not None)
        self.back.setText(escape_mnemonics(f"Back to {quote_text(open_title or '')}"))
        self._waiting, self._invitations = self._waiting_games(), self._find_invitations()
        sections = {
            "Unsaved work, kept from before a crash": list(
                map(self._backup_card, orphaned_backups.find(self._profile))
            ),
            "Waiting for you": [
                *(self._game(path, why) for path, why in self._waiting.items()),
                *(self._invitation(path, head) for path, head in self._invitations.items()),
            ],
            "Continue": self._games(),
            "Recent files": list(map(self._recent, self._profile.recent_files()[:_FEW_FILES])),
            "Play a scenario": [self._shipped(path, "") for path in _scenarios()],
            "New map": self._new_maps(),
        }
        replace_widgets(
            self._sections, [_section(name, cards) for name, cards in sections.items() if cards]
        )

    def _records(self) -> "LocalRecords | None":
        """Return the records of games played apart, if any. Their reader slows the start."""
        if not (self._profile.folder / RECORDS_FOLDER).is_dir():
            return None
        from marchland.files.apart.local_record import LocalRecords

        return LocalRecords(self._profile.folder)

    def _all_records(self) -> "list[LocalRecord]":
        return records.all() if (records := self._records()) else []

    def _find_invitations(self) -> "dict[Path, TurnHead]":
        return records.invitations() if (records := self._records()) else {}

    def _waiting_games(self) -> dict[Path, str]:
        records = {it.autosave: it for it in self._all_records()}
        paths = [it for it in self._profile.autosaves() if it.name in records] if records else []
        return {path: why for path in paths if (why := records[path.name].why_waiting())}

    def look_for_turns(self) -> None:
        if self.isVisible() and (
            self._waiting_games() != self._waiting or self._find_invitations() != self._invitations
        ):
            self.refresh(self._open_title)

    def _invitation(self, path: Path, head: "TurnHead") -> ThumbnailCard:
        def decline() -> None:
            with suppress(MarchlandError):
                if records := self._records():
                    records.decline(head.apart)
            self.refresh(self._open_title)

        preview = Preview(head.title, f"Join as {head.addressee}", QImage())
        card = ThumbnailCard(preview, partial(self.turn_chosen.emit, path), "import")
        card.setToolTip(tooltip(str(path)))
        card.allow_removal("Take off this list; the file stays", decline)
        return card

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused, QAbstractButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def hide_tour_offer(self) -> None:
        self._profile.settings.setValue("tour", "offered")
        self._welcome.hide()

    def _new_maps(self) -> list[ThumbnailCard]:
        commands = self._commands
        cards = [
            ThumbnailCard(
                Preview("Blank map", "Draw your own", QImage()),
                commands["file.new"].trigger,
                "plus",
            ),
            ThumbnailCard(
                Preview("Trace a picture", "A scan or a photo", QImage()),
                commands["new.picture"].trigger,
                "picture",
            ),
            ThumbnailCard(
                Preview("From the atlas", "Any part of the world", QImage()),
                commands["new.atlas"].trigger,
                "globe",
            ),
            ThumbnailCard(
                Preview("Import a map", "SVG, picture, GIS file…", QImage()),
                commands["file.import"].trigger,
                "import",
            ),
        ]
        for name, (title, caption) in _GENERATED.items():
            preview = shipped_preview(name)._replace(title=title, caption=caption)
            cards.append(ThumbnailCard(preview, commands[f"new.{name}"].trigger))
        cards += [self._shipped(path, "Copy of ") for path in shipped_files("map").values()]
        if self._shows_all_maps:
            return cards
        more = shipped_preview("europe")._replace(
            title="More maps", caption="Squares, Europe, USA…"
        )
        return [*cards[:_FEW_NEW_MAPS], ThumbnailCard(more, self._show_all_maps)]

    def _show_all_maps(self) -> None:
        self._shows_all_maps = True
        self.refresh(self._open_title)

    def _shipped(self, path: Path, prefix: str) -> ThumbnailCard:
        preview = shipped_preview(path.name.partition(".")[0])
        return ThumbnailCard(
            preview._replace(title=prefix + preview.title), partial(self.file_chosen.emit, path)
        )

    def _games(self) -> list[ThumbnailCard]:
        paths = [it for it in self._profile.autosaves() if it not in self._waiting]
        shown = (
            paths if self._shows_all_games or len(paths) <= _FEW_GAMES + 1 else paths[:_FEW_GAMES]
        )
        captions = {it.autosave: it.caption for it in self._all_records()}
        cards = [self._game(it, captions.get(it.name, "")) for it in shown]
        if len(shown) < len(paths):
            more = Preview("Older games", f"{len(paths) - len(shown)} more", QImage())
            cards.append(ThumbnailCard(more, self._show_all_games, "start"))
        return cards

    def _game(self, path: Path, caption: str = "") -> ThumbnailCard:
        preview = Preview("Autosaved game", "", QImage())
        with suppress(MarchlandError):
            preview = self._profile.preview(path) or self._draw_preview(path)
        preview = preview._replace(caption=caption or preview.caption)
        card = ThumbnailCard(preview, partial(self.game_chosen.emit, path), date=_date_of(path))
        if file := origin_of(path).path:
            card.setToolTip(tooltip(file))
        card.allow_removal("Delete this game", partial(self._ask_to_delete_game, preview, path))
        return card

    def _ask_to_delete_game(self, preview: Preview, path: Path) -> None:
        is_hosted = any(it.is_host and it.autosave == path.name for it in self._all_records())
        caveat = " You are its host, so nobody could go on with it." * is_hosted
        self._ask_to_delete(preview, partial(self._profile.delete, path), caveat)

    def _backup_card(self, path: Path) -> ThumbnailCard:
        preview = Preview("Unsaved work", "Recover it", QImage())
        with suppress(MarchlandError):
            drawn = self._profile.preview(path, if_fresh=True) or self._draw_preview(path)
            preview = drawn._replace(caption=preview.caption)
        card = ThumbnailCard(preview, partial(self.backup_chosen.emit, path), date=_date_of(path))
        card.allow_removal(
            "Give up this work",
            partial(self._ask_to_delete, preview, partial(self._profile.delete, path)),
        )
        return card

    def _draw_preview(self, path: Path) -> Preview:
        # Only a start after a crash needs these so early.
        from marchland.files.saving.game_autosave import read_journal
        from marchland.files.storage import load
        from marchland.ui.start.thumbnails import preview_of

        content = read_journal(path) if path.suffix == ".journal" else load(path).content
        return self._profile.store_preview(path, preview_of(content))

    def _show_all_games(self) -> None:
        self._shows_all_games = True
        self.refresh(self._open_title)

    def _ask_to_delete(
        self, preview: Preview, delete: Callable[[], None], caveat: str = ""
    ) -> None:
        def carry_out() -> None:
            delete()
            self.refresh(self._open_title)

        self._notice.warn(
            f"Delete {quote_text(preview.title)} for good? ({preview.caption}){caveat}",
            {"Delete": carry_out},
        )

    def _recent(self, path: Path) -> ThumbnailCard:
        def forget() -> None:
            self._profile.remove_recent_file(path)
            self.refresh(self._open_title)

        preview = self._profile.preview(path) or Preview(path.stem, "", QImage())
        card = ThumbnailCard(
            preview._replace(caption=path.name), partial(self.file_chosen.emit, path)
        )
        card.setToolTip(tooltip(str(path)))
        card.allow_removal("Take off this list; the file stays", forget)
        return card


def _date_of(path: Path) -> str:
    """Return when the file was last written, such as `3 Mar 2026, 20:15`."""
    when = time.localtime(path.stat().st_mtime)
    return f"{when.tm_mday} {time.strftime('%b %Y, %H:%M', when)}"


def _scenarios() -> list[Path]:
    """In the order of their games. A shipped scenario's id begins with its game's."""
    found = shipped_files("scenario")
    return [path for game in BUILT_IN_IDS for id_, path in found.items() if id_.startswith(game)]


def _section(name: str, cards: Sequence[ThumbnailCard]) -> QWidget:
    flow = FlowLayout(spacing=10)
    for card in cards:
        flow.addWidget(card)
    return framed(column(label(name, "heading"), framed(flow), spacing=8))
