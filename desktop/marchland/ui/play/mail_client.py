"""The client of a player by mail, with his drafts and his orders file."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from PySide6.QtWidgets import QWidget

from marchland.engine.client import PacketClient
from marchland.engine.interface.mail import Packet
from marchland.files.mail.orders_file import orders_yaml
from marchland.files.mail.outgoing_files import player_file_stem
from marchland.files.saving.disk import digest, read_bytes, write_atomically
from marchland.problems import MarchlandError
from marchland.rulesets import rulesets
from marchland.ui import dialogs
from marchland.ui.shell.mode_context import ModeContext


class MailClient(PacketClient):
    """A packet's client that autosaves the draft, and plays by saving an orders file.

    The draft is stored by game and round, so that next round's packet finds it too.
    """

    def __init__(
        self, packet: Packet, path: Path | None, context: ModeContext, parent: QWidget
    ) -> None:
        super().__init__(rulesets()[packet.setting.ruleset], packet)
        self._context, self._parent = context, parent
        self._folder = context.profile.dialog_folder(path)
        self._orders_path: Path | None = None
        self._drafts = context.profile.folder / "drafts"
        self._name = digest(packet.game.encode(errors="replace"))[:16]
        self._is_failing = False

    def _draft_path(self, round_: int) -> Path:
        return self._drafts / f"{self._name}-{round_}.json"

    @property
    def draft(self) -> Any:
        """This round's saved draft, or else the latest before it, or None."""
        for round_ in range(self.round, 0, -1):
            with suppress(MarchlandError, msgspec.DecodeError):
                return msgspec.json.decode(read_bytes(self._draft_path(round_)))
        return None

    def save_draft(self, draft: object) -> None:
        was_failing, self._is_failing = self._is_failing, False
        try:
            self._drafts.mkdir(parents=True, exist_ok=True)
            write_atomically(self._draft_path(self.round), msgspec.json.encode(draft))
        except (OSError, MarchlandError):
            self._is_failing = True
            if not was_failing:
                save = {"Save the orders…": self._context.commands["file.save_as"].trigger}
                self._context.notice.warn("Your sheet cannot be autosaved on this disk.", save)

    def play(self, action: object) -> bool:
        return self.save_orders(action, ask=True)

    def save_orders(self, sheet: object, *, ask: bool) -> bool:
        """Write the orders file, and return whether it was written."""
        packet, notice = self.packet, self._context.notice
        if self.result:
            notice.tell("The game is over, so there are no orders to save.")
            return False
        stem = player_file_stem(packet.setting, packet.player, self.rules.round_name(self.round))
        path: Path | None = self._orders_path or self._folder / f"{stem}.orders.yaml"
        if path and (ask or not self._orders_path):
            path = dialogs.ask_where_to_save(self._parent, "Save the orders", path)
        if not path:
            return False
        try:
            write_atomically(path, orders_yaml(packet, sheet).encode())
        except MarchlandError as error:
            notice.warn(str(error), {"Save elsewhere…": lambda: self.play(sheet)})
            return False
        self._orders_path = path
        notice.tell(f"Saved {path.name}. Send it to the game master.", {"OK": lambda: None})
        return True
