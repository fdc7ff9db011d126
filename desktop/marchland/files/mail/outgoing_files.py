"""Writes a player's packet and workbook into a folder."""

import io
import zipfile
from collections.abc import Callable
from pathlib import Path

from marchland.engine.game import Game
from marchland.engine.interface.mail import Packet
from marchland.engine.interface.turn_sheet_form import MapPicture
from marchland.engine.scenario import Scenario
from marchland.files.mail.packets import packet_for
from marchland.files.saving.backups import keep_backup
from marchland.files.saving.disk import file_error, read_bytes
from marchland.files.saving.replaced_files import write_keeping_copy
from marchland.files.storage import document_bytes, write_document
from marchland.text import slug, unique_id

# The zip file's comment, which every spreadsheet program drops when it saves.
_UNTOUCHED = b"As Marchland wrote it."


def player_file_stem(scenario: Scenario, player: str, round_name: str) -> str:
    """Return what a player's files of a round are called, such as `germany-august-1914`."""
    names: dict[str, str] = {}
    for seat in scenario.seats:
        names[seat.id] = unique_id(slug(seat.id, "player"), names.values())
    return f"{names[player]}-{slug(round_name, 'round')}"


def write_player_files(
    game: Game,
    player: str,
    folder: Path,
    on_replaced: Callable[[Path], object] = lambda _: None,
    draw: Callable[[Packet, MapPicture], bytes] | None = None,
) -> list[Path]:
    """Write a player's files. Return the packet, the workbook, and any backup of a filled-in one.

    `on_replaced` is given the kept copy of each file that made way. `draw` draws the maps.
    """
    # openpyxl takes long to import.
    from marchland.files.mail.workbook.write import workbook_bytes

    stem = player_file_stem(
        game.scenario, player, game.rules.round_name(game.rules.round(game.state))
    )
    paths = [folder / f"{stem}.packet.yaml", folder / f"{stem}.xlsx"]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("make", folder, error) from None
    packet = packet_for(game, player)
    workbook = io.BytesIO(workbook_bytes(packet, draw))
    with zipfile.ZipFile(workbook, "a") as packed:
        packed.comment = _UNTOUCHED
    copies = [write_document(document_bytes(packet, paths[0]), paths[0], keep_copy=True).copy]
    if paths[1].is_file() and not read_bytes(paths[1]).endswith(_UNTOUCHED):
        paths.append(keep_backup(paths[1]))
    copies.append(write_keeping_copy(paths[1], workbook.getvalue()))
    for copy in filter(None, copies):
        on_replaced(copy)
    return paths
