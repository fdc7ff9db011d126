"""The base of every value that people may type into a file, and the field types they share."""

from typing import Annotated, Any

from msgspec import Meta, Struct

Id = Annotated[str, Meta(min_length=1, max_length=200)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$", extra={"kind": "colour"})]


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An immutable value. `extra` keeps the keys that this version does not know, for saving."""

    extra: dict[str, Any] = {}


class Titled(Record, frozen=True, kw_only=True):
    """What every file may say about itself."""

    name: str = ""
    author: str = ""
    description: str = ""
    license: str = ""
