"""A tally as a file, of the kind that the file's ending says."""

from pathlib import Path

from marchland.files.disk import write_atomically
from marchland.lab.figures import csv_of, json_of
from marchland.lab.fixing import Fix
from marchland.lab.report import html_of
from marchland.lab.tally import Tally

ENDINGS = (".html", ".csv", ".json")


def export(tally: Tally, fix: Fix | None, path: Path, ending: str = "") -> None:
    """The tally must have games."""
    ending = ending or path.suffix.lower()
    data = (
        csv_of(tally)
        if ending == ".csv"
        else (json_of if ending == ".json" else html_of)(tally, fix)
    )
    write_atomically(path, data)
