"""The results of a simulation as HTML, CSV or JSON."""

from marchland.lab.fix_search import Fix
from marchland.lab.results.html_report import results_html
from marchland.lab.results.json_csv import results_csv, results_json
from marchland.lab.results.tally import Tally

ENDINGS = (".html", ".csv", ".json")


def export_bytes(tally: Tally, fix: Fix | None, ending: str) -> bytes:
    """Return the results in the format of one of `ENDINGS`. The tally must have games."""
    if ending == ".csv":
        return results_csv(tally)
    return (results_json if ending == ".json" else results_html)(tally, fix)
