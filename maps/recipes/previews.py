"""Draws the start screen's pictures of the shipped files and of the generated maps."""

from PySide6.QtGui import QImage

from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load
from marchland.render.offscreen import start_offscreen
from marchland.ui.start.generator_dialog import GENERATORS
from marchland.ui.start.thumbnails import preview_of
from marchland.ui.user_profile import SHIPPED_PREVIEWS

if __name__ == "__main__":
    start_offscreen()
    contents = {name: load(path).content for name, path in shipped_files().items()}
    for name, (_, make, fields) in GENERATORS.items():
        contents[name] = make(*(usual for _, usual, _ in fields.values()))
    SHIPPED_PREVIEWS.mkdir(exist_ok=True)
    for name, content in contents.items():
        image = preview_of(content).image.convertToFormat(QImage.Format.Format_RGB888)
        image.save(str(SHIPPED_PREVIEWS / f"{name}.png"), quality=0)
