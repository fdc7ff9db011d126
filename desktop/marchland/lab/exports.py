"""The results of a simulation as HTML, CSV or JSON."""

from marchland.lab.figures import results_csv, results_json
from marchland.lab.fixing import Fix
from marchland.lab.report import results_html
from marchland.lab.tally import Tally

ENDINGS = (".html", ".csv", ".json")


def export_bytes(tally: Tally, fix: Fix | None, ending: str) -> bytes:
    """Return the results in the format of one of `ENDINGS`. The tally must have games."""
    if ending == ".csv":
        return results_csv(tally)
    return (results_json if ending == ".json" else results_html)(tally, fix)
