"""The application controller. It is imported after the start screen is shown."""

from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.ui import help as help_sheets
from marchland.ui.canvas import wheel
from marchland.ui.commands import Commands
from marchland.ui.filing import Filing
from marchland.ui.profile import Profile
from marchland.ui.start.atlas import AtlasDialog
from marchland.ui.start.generator import GENERATORS, GeneratorDialog
from marchland.ui.tour import Tour
from marchland.ui.widgets.notice import Notice
from marchland.ui.workspace import Workspace


class Studio:
    """Builds the workspace, file handling and tour, and binds the File and Help commands."""

    def __init__(
        self, window: QWidget, commands: Commands, profile: Profile, notice: Notice
    ) -> None:
        self._profile = profile
        self.workspace = Workspace(commands, profile, notice)
        self.filing = Filing(window, self.workspace, profile, notice)
        self.tour = Tour(self.workspace, commands)
        self.filing.opened.connect(self.tour.end)
        self._bind(window, commands)
        self.workspace.restore_layout()

    def _bind(self, window: QWidget, commands: Commands) -> None:
        bind, filing, saving = commands.bind, self.filing, self.filing.saving
        bind("file.new", filing.new_map)
        bind("file.open", filing.ask_and_open)
        bind("file.save", partial(saving.save, ask=False))
        bind("file.save_as", partial(saving.save, ask=True))
        bind("file.export", saving.export)
        bind("file.export_map", saving.export_map)
        bind("file.export_as", saving.export_as)
        bind("file.import", filing.ask_and_import)
        bind("file.import_folder", filing.ask_and_import_folder)
        bind("new.atlas", partial(AtlasDialog, window, filing.new_map))
        bind("new.picture", filing.ask_and_trace)
        for name, generator in GENERATORS.items():
            bind(f"new.{name}", partial(GeneratorDialog, window, generator, filing.new_map))
        for mode in wheel.MODES:
            bind(f"wheel.{mode}", partial(self._choose_wheel_mode, commands, mode))
        self._choose_wheel_mode(commands, self._profile.choice("wheel", "auto"))
        bind("help.manual", lambda: help_sheets.show_manual(window))
        bind("help.palette", lambda: help_sheets.show_palette(window, commands))
        bind("help.keys", lambda: help_sheets.show_keys(window, commands))
        bind("help.about", lambda: help_sheets.show_about(window))

    def _choose_wheel_mode(self, commands: Commands, mode: str) -> None:
        self.workspace.canvas.wheel.mode = mode = mode if mode in wheel.MODES else "auto"
        self._profile.settings.setValue("wheel", mode)
        commands[f"wheel.{mode}"].setChecked(True)

    def close(self) -> bool:
        """Ask about unsaved work and shut down. Return False if the user cancels."""
        if not self.filing.saving.may_discard():
            return False
        self.tour.end()
        self.workspace.enter(None)
        self.workspace.play.close()
        self.workspace.editor.lab.stop()
        self.workspace.document.history.setClean()
        self.filing.close()
        self._profile.chores.finish()
        self.workspace.remember_layout()
        return True
