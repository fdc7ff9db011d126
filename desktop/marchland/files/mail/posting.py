"""Writes a player's packet and workbook into a folder."""

import io
import zipfile
from pathlib import Path

from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.files.backups import keep_backup
from marchland.files.disk import failure, read_bytes, write_atomically
from marchland.files.mail.packets import packet_for
from marchland.files.storage import save
from marchland.words import slug, unused

# The zip file's comment, which every spreadsheet program drops when it saves.
_UNTOUCHED = b"As Marchland wrote it."


def stem_of(scenario: Scenario, player: str, round_name: str) -> str:
    """What a player's files of a round are called, such as `germany-august-1914`."""
    names: dict[str, str] = {}
    for seat in scenario.seats:
        names[seat.id] = unused(slug(seat.id, "player"), names.values())
    return f"{names[player]}-{slug(round_name, 'round')}"


def post(game: Game, player: str, folder: Path) -> list[Path]:
    """The packet, the workbook, and a backup if it replaced a workbook that somebody had saved."""
    # openpyxl takes long to import.
    from marchland.files.mail.workbook_writing import workbook_of

    stem = stem_of(game.scenario, player, game.rules.round_name(game.rules.round(game.state)))
    paths = [folder / f"{stem}.packet.yaml", folder / f"{stem}.xlsx"]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise failure("make", folder, error) from None
    packet = packet_for(game, player)
    workbook = io.BytesIO(workbook_of(packet))
    with zipfile.ZipFile(workbook, "a") as packed:
        packed.comment = _UNTOUCHED
    save(packet, paths[0])
    if paths[1].is_file() and not read_bytes(paths[1]).endswith(_UNTOUCHED):
        paths.append(keep_backup(paths[1]))
    write_atomically(paths[1], workbook.getvalue())
    return paths
