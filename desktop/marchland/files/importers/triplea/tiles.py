"""Puts a TripleA map's art together from its base tiles and the relief tiles that lie on them."""

import math
import re

import numpy as np
from numpy.typing import NDArray

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.source import DecodePicture, SourcePicture
from marchland.problems import MarchlandError

_TILE = 256
_MOST_TILES = 4000
# A board is kept at fewer pixels than this, so a larger one is halved as it is put together.
_LONGEST_SIDE = 6000


def tile_names(archive: FileArchive, folder: str) -> dict[str, tuple[int, int]]:
    """Return the column and the row of each tile in a folder."""
    pattern = re.compile(re.escape(folder) + r"/([0-9]{1,3})_([0-9]{1,3})\.png", re.IGNORECASE)
    found = filter(None, map(pattern.fullmatch, archive.names))
    return {match[0]: (int(match[1]), int(match[2])) for match in found}


def assemble_tiles(
    archive: FileArchive,
    tiles: dict[str, tuple[int, int]],
    size: tuple[int, int],
    decode: DecodePicture,
) -> SourcePicture:
    """Paint the tiles in their order on a board of `size`, or raise `MarchlandError`."""
    width, height = size
    tiles = {
        name: (x, y) for name, (x, y) in tiles.items() if x * _TILE < width and y * _TILE < height
    }
    step = 2 ** max(0, math.ceil(math.log2(max(size) / _LONGEST_SIDE)))
    if len(tiles) > _MOST_TILES or step > _TILE:
        raise MarchlandError("It has too many tiles.")
    board = np.full((math.ceil(height / step), math.ceil(width / step), 4), 255, dtype=np.uint8)
    side = _TILE // step
    for (column, row), data in zip(tiles.values(), archive.read_each(tiles), strict=True):
        tile = decode(data)
        if max(tile.shape) > _TILE:
            raise MarchlandError(f"A tile is larger than {_TILE} pixels.")
        _paint(board[row * side :, column * side :], tile, step)
    return SourcePicture(board, (0, 0, board.shape[1] * step, board.shape[0] * step))


def _paint(board: NDArray[np.uint8], tile: NDArray[np.uint8], step: int) -> None:
    """Lay a tile on the top left of `board`, with each square of `step` pixels averaged into one."""
    pixels = tile.astype(np.float32)
    pixels[..., 3] /= 255
    pixels[..., :3] *= pixels[..., 3:]
    if step > 1:
        padding = [(0, -length % step) for length in tile.shape[:2]]
        pixels = np.pad(pixels, [*padding, (0, 0)], "edge")
        pixels = pixels.reshape(len(pixels) // step, step, -1, step, 4).mean(axis=(1, 3))
    pixels = pixels[: board.shape[0], : board.shape[1]]
    under = board[: pixels.shape[0], : pixels.shape[1], :3]
    under[:] = np.rint(pixels[..., :3] + under * (1 - pixels[..., 3:]))
