"""Copies of files that a save is about to replace, where the save would lose something."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path

import yaml

from marchland.files.saving.disk import read_bytes, write_atomically
from marchland.files.text_decoding import decode_text
from marchland.files.yaml.parse import Loader, with_colours_masked
from marchland.problems import ProblemsError

_OWN_COMMENT = re.compile(r"# A Marchland \w+\. To open it, [^\n]*")
_HASH = re.compile(r"#(?<!\S#)")


def has_comments(path: Path) -> bool:
    """Return whether a person wrote comments in this YAML file. Marchland's own first line is not one."""
    try:
        if _is_as_written(data := read_bytes(path)):
            return False
        text, _ = with_colours_masked(decode_text(data))
    except ProblemsError:
        return False
    own = _OWN_COMMENT.match(text)
    hashes = [found.start() for found in _HASH.finditer(text, own.end() if own else 0)]
    hashes.reverse()
    # A # inside a text is no comment, and only the scanner knows where texts are.
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, Loader=Loader):
            if not hashes or hashes[-1] < token.start_mark.index:
                break
            if getattr(token, "style", None) in ("|", ">"):
                opening = text.find("\n", token.start_mark.index)
                if hashes[-1] < opening:
                    break
            while hashes and hashes[-1] < token.end_mark.index:
                hashes.pop()
    return bool(hashes)


def _is_as_written(data: bytes) -> bool:
    """Return whether every # after Marchland's own line opens a quoted colour. Decoding is slow."""
    own = _OWN_COMMENT.match(data[:200].decode(errors="replace"))
    at = 0 if own else -1
    while at >= 0 and (at := data.find(b"#", at + 1)) > 0:
        if data[at - 1] not in b"'\"":
            return False
    return bool(own)


def keep_backup(path: Path) -> Path:
    """Copy `mine.map.yaml` to `mine (backup).map.yaml`, or to the next such name that is free."""
    stem, dot, endings = path.name.partition(".")
    names = (f"{stem} (backup{f' {n}' * (n > 1)}){dot}{endings}" for n in count(1))
    backup = next(path.with_name(name) for name in names if not path.with_name(name).exists())
    write_atomically(backup, read_bytes(path))
    return backup
