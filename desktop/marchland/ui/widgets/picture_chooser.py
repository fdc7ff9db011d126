"""Asks for a picture file to use as a unit's symbol or a player's flag."""

from collections.abc import Collection

from PySide6.QtWidgets import QWidget

from marchland.engine.picture_data import MAX_PICTURES, TOO_MANY_PICTURES
from marchland.problems import MarchlandError
from marchland.render.styles.picture_import import SYMBOL_ENDINGS, import_picture
from marchland.ui import dialogs
from marchland.ui.widgets.factories import label


def choose_picture(parent: QWidget, title: str, in_use: Collection[str]) -> str:
    """Return the picture that the user chooses, or nothing. Says why if one cannot be used."""
    # With no folder given, the dialog starts where the last one ended.
    if not (path := dialogs.ask_for_picture(parent, None, title, SYMBOL_ENDINGS)):
        return ""
    try:
        picture = import_picture(path)
        if picture not in in_use and len(in_use) >= MAX_PICTURES:
            raise MarchlandError(f"{TOO_MANY_PICTURES} Remove one first.")
    except MarchlandError as error:
        dialogs.InfoDialog(
            parent.window(),
            "The picture was not used",
            label(str(error), wrap=True),
            size=(460, 150),
        )
        return ""
    return picture
