"""Dates such as `1914-08`, and the calendar that numbers and names a game's months."""

import re

MONTH_NAMES = (
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
)
_SEASONS = ("winter", "spring", "summer", "autumn")


def parse_month(date: str) -> int | None:
    """Return `1914-08` as months since the year 0, or None if it is no date."""
    found = re.fullmatch(r"([0-9]{1,4})-(0?[1-9]|1[0-2])", date.strip())
    return int(found[1]) * 12 + int(found[2]) - 1 if found else None


class Calendar:
    """Converts between dates and the months of a game, of which the first is 1."""

    def __init__(self, start: str) -> None:
        self._before = (parse_month(start) or 0) - 1

    def month_of(self, date: str) -> int:
        return (parse_month(date) or 0) - self._before

    def year(self, month: int) -> int:
        return (self._before + month) // 12

    def of_year(self, month: int) -> int:
        return (self._before + month) % 12 + 1

    def season(self, month: int, is_southern: bool = False) -> str:
        return _SEASONS[(self.of_year(month) + 6 * is_southern) % 12 // 3]

    def name(self, month: int) -> str:
        return f"{MONTH_NAMES[self.of_year(month) - 1]} {self.year(month)}"
