"""The words by which a workbook's reader finds what its writer put there."""

from marchland.engine.forms import Orders, Part

GAME, VERSION = "Game", "Version"


def heading_of(part: Part) -> str:
    return f"{'Orders' if isinstance(part, Orders) else 'Report'}: {part.title}"
