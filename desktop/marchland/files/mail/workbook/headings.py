"""The words by which a workbook's reader finds what its writer put there."""

from marchland.engine.interface.turn_sheet_form import FormTable, OrderTable

GAME, VERSION = "Game", "Version"


def heading_of(part: FormTable) -> str:
    return f"{'Orders' if isinstance(part, OrderTable) else 'Report'}: {part.title}"
