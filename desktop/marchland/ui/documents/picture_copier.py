"""Edit > Copy picture: puts the map on screen on the clipboard, as the public may see it."""

from msgspec.structs import replace
from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QImage

from marchland.engine.interface.mail import Packet
from marchland.problems import MarchlandError
from marchland.render.export.formats import ExportFormat, export_picture
from marchland.rulesets import rulesets
from marchland.ui.documents.export_source import content_on_screen, drawing_on_screen
from marchland.ui.shell.workspace import Workspace
from marchland.ui.tasks import Task
from marchland.ui.widgets.notice import Notice
from marchland.ui.widgets.pending_input import commit_pending_input

# In pixels. A chat shrinks a wider picture until its names cannot be read.
_WIDTH = 1200


def public_packet(packet: Packet) -> Packet:
    """Return a packet without what its player knows and an onlooker does not."""
    ruleset = rulesets()[packet.setting.ruleset]
    view = ruleset.rules(packet.setting).view(packet.view, None)
    return replace(
        packet, view=view, news=(), setting=ruleset.public_scenario(packet.setting, None)
    )


class PictureCopier(QObject):
    """Draws the picture in a process, which ends when it is done."""

    def __init__(self, workspace: Workspace, notice: Notice) -> None:
        super().__init__(workspace)
        self._workspace, self._notice = workspace, notice
        self.task = Task(self, "process")
        self.task.succeeded.connect(self._put_on_clipboard)
        self.task.failed.connect(notice.warn)
        self.task.stopped.connect(self.task.cancel)

    def copy(self) -> None:
        commit_pending_input()
        try:
            content = content_on_screen(self._workspace)
        except MarchlandError as error:
            self._notice.warn(str(error))
            return
        if isinstance(content, Packet):
            content = public_packet(content)
        self._notice.tell("Drawing the picture…")
        format_ = ExportFormat("png", _WIDTH, drawing=drawing_on_screen(self._workspace))
        self.task.restart(export_picture, content, format_)

    def _put_on_clipboard(self, png: bytes) -> None:
        QGuiApplication.clipboard().setImage(QImage.fromData(png))
        self._notice.tell("Copied the picture. You can paste it into a chat or a mail.")
