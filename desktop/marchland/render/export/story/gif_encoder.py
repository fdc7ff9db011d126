"""Encodes pictures as an animated GIF, which Qt can read but not write."""

import struct
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

Pixels = NDArray[np.uint8]

# The last entry of the palette leaves a pixel as the frame before had it.
_UNCHANGED = 255
_CLEAR, _END, _MOST_CODES = 256, 257, 4096
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
# Colours are counted in cells of 6 bits a channel.
_CELLS = (64, 64, 64)


def gif_bytes(frames: Sequence[QImage], milliseconds: Sequence[int]) -> bytes:
    """Return frames of one size as a looping GIF with one palette. Each stores only what changed."""
    counts = sum(np.bincount(_cells(it).ravel(), minlength=64**3) for it in frames)
    palette, index_of = _palette(np.asarray(counts))
    size = struct.pack("<HH", frames[0].width(), frames[0].height())
    parts = [b"GIF89a", size, b"\xf7\0\0", palette.tobytes(), _LOOP_FOR_EVER]
    before = None
    for frame, time in zip(frames, milliseconds, strict=True):
        pixels = index_of[_cells(frame)]
        changes = pixels if before is None else np.where(pixels == before, _UNCHANGED, pixels)
        parts += [struct.pack("<4BHBx", 0x21, 0xF9, 4, 0b101, time // 10, _UNCHANGED)]
        parts += [b",\0\0\0\0", size, b"\0\x08"]
        data, before = _lzw(changes.tobytes()), pixels
        blocks = (data[start : start + 255] for start in range(0, len(data), 255))
        parts += [*(bytes([len(block)]) + block for block in blocks), b"\0"]
    return b"".join([*parts, b";"])


def _cells(image: QImage) -> NDArray[np.uint32]:
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    rgb = np.frombuffer(image.constBits(), np.uint32)
    return (rgb >> 6 & 0x3F000 | rgb >> 4 & 0xFC0 | rgb >> 2 & 0x3F).astype(np.uint32)


def _palette(counts: NDArray[np.int64]) -> tuple[Pixels, Pixels]:
    """Return 256 colours and each cell's index among them, by splitting the most varied group."""
    used = np.flatnonzero(counts)
    colours = np.column_stack(np.unravel_index(used, _CELLS)) * (255 / 63)
    # By their root, so that a counter's colour holds its own against a whole sea.
    weights = np.sqrt(counts[used])

    def group_of(members: NDArray[np.intp]) -> tuple[float, NDArray[np.intp], NDArray[np.bool_]]:
        offsets = colours[members] - np.average(colours[members], 0, weights[members])
        errors = weights[members] @ offsets**2
        return errors.sum(), members, offsets[:, errors.argmax()] > 0

    groups = [group_of(np.arange(len(used)))]
    while len(groups) < min(_UNCHANGED, len(used)):
        _, members, is_upper = groups.pop(int(np.argmax([it[0] for it in groups])))
        groups += [group_of(members[is_upper]), group_of(members[~is_upper])]
    palette, index_of = np.zeros((256, 3), np.uint8), np.zeros(len(counts), np.uint8)
    for index, (_, members, _) in enumerate(groups):
        palette[index] = np.average(colours[members], 0, counts[used[members]]).round()
        index_of[used[members]] = index
    return palette, index_of


def _lzw(data: bytes) -> bytes:
    table: dict[int, int] = {}
    codes, widths, prefix = [_CLEAR], [9], data[0]
    for byte in data[1:]:
        if (longer := table.get(key := prefix << 8 | byte)) is not None:
            prefix = longer
            continue
        free = _END + 1 + len(table)
        codes.append(prefix)
        widths.append((free - 1).bit_length())
        table[key], prefix = free, byte
        if free == _MOST_CODES - 2:
            codes.append(_CLEAR)
            widths.append(12)
            table.clear()
    codes += [prefix, _END]
    widths += [(_END + len(table) + more).bit_length() for more in (0, 1)]
    places = np.arange(12)
    bits = (np.array(codes)[:, None] >> places & 1)[places < np.array(widths)[:, None]]
    return np.packbits(bits.astype(np.uint8), bitorder="little").tobytes()
