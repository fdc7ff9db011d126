"""The base of every value that people may type into a file, and the field types they share."""

from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

Id = Annotated[str, Meta(min_length=1, max_length=200)]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Colour = Annotated[str, Meta(pattern="^#[0-9a-f]{6}$", extra={"kind": "colour"})]


def added_in(version: int) -> Meta:
    """Mark a field as a key that files have from this `version` on.

    For example: `rivers: Annotated[tuple[River, ...], added_in(2)] = ()`. Reading and writing
    follow from the mark, as `files/yaml/version_keys.py` describes. The field needs a default.
    """
    return Meta(extra={"added_in": version})


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An immutable value. `extra` keeps the keys that this version does not know, for saving.

    A subclass with a `short_key` may be typed as the bare value of that key.
    """

    short_key: ClassVar[str] = ""

    extra: dict[str, Any] = {}


class TitledRecord(Record, frozen=True, kw_only=True):
    """What every file may say about itself."""

    name: str = ""
    author: str = ""
    description: str = ""
    license: str = ""
