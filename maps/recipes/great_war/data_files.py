"""Reads the tables in `data`."""

from pathlib import Path
from typing import TypeVar

import msgspec
from cartography.recipe import RecipeError

from marchland.geometry.shapes import Point
from marchland.text import slug

_FOLDER = Path(__file__).parent / "data"
_Table = TypeVar("_Table")


def read(name: str, kind: type[_Table]) -> _Table:
    try:
        return msgspec.yaml.decode((_FOLDER / f"{name}.yaml").read_bytes(), type=kind)
    except msgspec.DecodeError as error:
        raise RecipeError(f"{name}.yaml: {error}") from error


def places(text: str) -> tuple[Point, ...]:
    """Parse `longitude latitude, longitude latitude`."""
    return tuple((float(x), float(y)) for x, y in map(str.split, text.split(",")))


def id_of(name: str) -> str:
    return slug(name, "")
