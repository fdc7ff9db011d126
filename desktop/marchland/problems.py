"""What is wrong with a file, a map or a request, in words meant for the user."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

KeyPath = tuple[str | int, ...]


def one_line(text: str) -> str:
    """Replace the line breaks and escape codes that would garble a terminal with spaces."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", " ", text)


# Not a msgspec Struct, whose import would delay the first screen.
@dataclass(frozen=True, slots=True)
class Problem:
    """One finding. Checks give `path`, the keys that lead to it; the reader turns that into `line`."""

    message: str
    severity: Literal["error", "warning"] = "error"
    path: KeyPath = ()
    regions: tuple[str, ...] = ()
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return one_line(": ".join(part for part in (place, self.severity, self.message) if part))


def errors_in(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


class MarchlandError(Exception):
    """A refusal whose message can be shown as it is. Whatever raised it changed nothing."""


class EditError(MarchlandError):
    """An edit that cannot be made."""


class IllegalActionError(MarchlandError):
    """An action that the rules forbid."""


class ProblemsError(MarchlandError):
    """A file or scenario that cannot be used, with everything found wrong in it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))
