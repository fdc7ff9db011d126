"""The application controller. It is imported after the start screen is shown."""

from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from marchland.ui.canvas import wheel
from marchland.ui.documents.opener import DocumentOpener
from marchland.ui.documents.picture_copier import PictureCopier
from marchland.ui.help import help_dialogs
from marchland.ui.help.tour import Tour
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.workspace import Workspace
from marchland.ui.start.atlas_dialog import AtlasDialog
from marchland.ui.start.generator_dialog import GENERATORS, GeneratorDialog
from marchland.ui.user_profile import Profile
from marchland.ui.widgets.notice import Notice


class AppController:
    """Builds the workspace, file handling and tour, and binds the File and Help commands."""

    def __init__(
        self, screens: QStackedWidget, commands: Commands, profile: Profile, notice: Notice
    ) -> None:
        window = screens.window()
        self._profile = profile
        self.workspace = Workspace(commands, profile, notice, screens)
        screens.addWidget(self.workspace)
        self.opener = DocumentOpener(window, self.workspace, profile, notice)
        self.picture_copier = PictureCopier(self.workspace, notice)
        self.tour = Tour(self.workspace, commands)
        self.opener.opened.connect(self.tour.end)
        self._bind(window, commands)
        self.workspace.restore_layout()

    def _bind(self, window: QWidget, commands: Commands) -> None:
        bind, opener, saver = commands.bind, self.opener, self.opener.saver
        bind("file.new", opener.new_map)
        bind("file.open", opener.ask_and_open)
        bind("file.save", partial(saver.save, ask=False))
        bind("file.save_as", partial(saver.save, ask=True))
        bind("file.export", saver.export)
        bind("file.export_map", saver.export_map)
        bind("file.export_as", saver.export_as)
        bind("file.export_story", saver.export_story)
        bind("edit.copy_picture", self.picture_copier.copy)
        bind("file.print_and_play", saver.print_and_play)
        bind("file.import", opener.ask_and_import)
        bind("file.import_folder", opener.ask_and_import_folder)
        bind("new.atlas", partial(AtlasDialog, window, opener.new_map))
        bind("new.picture", opener.ask_and_trace)
        for name, generator in GENERATORS.items():
            bind(f"new.{name}", partial(GeneratorDialog, window, generator, opener.new_map))
        for mode in wheel.MODES:
            bind(f"wheel.{mode}", partial(self._choose_wheel_mode, commands, mode))
        self._choose_wheel_mode(commands, self._profile.choice("wheel", "auto"))
        bind("help.manual", lambda: help_dialogs.show_manual(window))
        bind("help.palette", lambda: help_dialogs.show_palette(window, commands))
        bind("help.keys", lambda: help_dialogs.show_keys(window, commands))
        bind("help.about", lambda: help_dialogs.show_about(window))

    def _choose_wheel_mode(self, commands: Commands, mode: str) -> None:
        self.workspace.canvas.wheel.mode = mode = mode if mode in wheel.MODES else "auto"
        self._profile.settings.setValue("wheel", mode)
        commands[f"wheel.{mode}"].setChecked(True)

    def close(self) -> bool:
        """Ask about unsaved work and shut down. Return False if the user cancels."""
        apart = self.workspace.play.apart
        if (apart and not apart.confirm_close()) or not self.opener.saver.confirm_discard():
            return False
        self.tour.end()
        self.picture_copier.task.cancel()
        self.workspace.enter(None)
        self.workspace.play.close()
        self.workspace.editor.lab.stop()
        self.workspace.document.history.setClean()
        self.opener.close()
        self._profile.idle_tasks.finish()
        self.workspace.remember_layout()
        return True
