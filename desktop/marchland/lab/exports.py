"""The results of a simulation as HTML, CSV or JSON."""

from marchland.lab.figures import csv_of, json_of
from marchland.lab.fixing import Fix
from marchland.lab.report import html_of
from marchland.lab.tally import Tally

ENDINGS = (".html", ".csv", ".json")


def export_bytes(tally: Tally, fix: Fix | None, ending: str) -> bytes:
    """Return the results in the format of one of `ENDINGS`. The tally must have games."""
    if ending == ".csv":
        return csv_of(tally)
    return (json_of if ending == ".json" else html_of)(tally, fix)
