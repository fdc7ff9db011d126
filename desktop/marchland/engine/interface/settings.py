"""Declares a setting once, on its field, and reads the declarations back.

Forms, the JSON Schemas, the rules page and the manual's reference tables follow from them:

    truce_months: Annotated[Months, supplied("Months of a truce")] = 6
"""

from collections.abc import Mapping
from functools import cache, partial
from string import Formatter
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from msgspec import Meta, Struct, structs

from marchland.engine.interface.rulebook import Rule, RuleSource
from marchland.text import pluralise


class RefersTo(NamedTuple):
    """Annotates a string field with the kind of thing that its id refers to."""

    what: str


class Setting(Struct, frozen=True, kw_only=True):
    """All that is declared about one field of a record, or about one option."""

    name: str = ""
    title: str
    # A remark short enough to stand under the title, and what else a tooltip or the manual says.
    help: str = ""
    detail: str = ""
    source: RuleSource | None = None
    default: Any = None
    is_required: bool = False
    # The annotation as it would be without the declaration.
    hint: Any = None
    holder: Literal["one", "list", "pair", "dict"] = "one"
    # The type and limits of the value, of a list's items, or of a dict's values.
    type: Any = str
    minimum: float | None = None
    maximum: float | None = None
    max_length: int | None = None
    is_nullable: bool = False
    is_colour: bool = False
    # The fixed words with their labels, or else the kind of id, of the value, items or keys.
    choices: Mapping[Any, str] = {}
    refers_to: str = ""
    # What each fixed word means, where that takes a table in the manual.
    meanings: Mapping[Any, str] = {}
    # What an empty value or 0 means.
    blank: str = ""
    # For a list of records: what one is called, and how many there can be.
    noun: str = ""
    max_rows: int | None = None
    # For a form: the step of a number, the least above 0, and the lines of a text.
    step: int = 0
    least_nonzero: int = 0
    lines: int = 1
    # Whether 0 in a dict is the same as no entry.
    omits_zero: bool = False

    @property
    def holds_records(self) -> bool:
        return isinstance(self.type, type) and issubclass(self.type, Struct)

    @property
    def description(self) -> str:
        return _as_sentences(self.help, self.detail)


def setting(title: str, help: str = "", **more: Any) -> Meta:
    """Return the annotation that declares a field. `more` are further members of `Setting`."""
    declared = Setting(title=title, help=help, **more)
    marks = {"setting": {"title": title, "help": help, **more}}
    return Meta(title=title, description=declared.description or None, extra=marks)


# A figure that the game's author gives, one that is Marchland's reading, and one that is our own.
written = partial(setting, source="written")
reading = partial(setting, source="reading")
supplied = partial(setting, source="supplied")


@cache
def settings_of(record: type[Struct]) -> dict[str, Setting]:
    """Return a record's fields in their stored order. An undeclared one is titled by its name."""
    hints, settings = get_type_hints(record, include_extras=True), {}
    for field in structs.fields(record):
        if field.name == "extra":
            continue
        hint, declared = _split_declaration(hints[field.name])
        default = field.default_factory() if callable(field.default_factory) else field.default
        found = {"title": title_of(field.name), **_type_facts(hint), **declared}
        settings[field.name] = Setting(
            name=field.name, hint=hint, default=default, is_required=field.required, **found
        )
    return settings


def rule_about(record: Struct, template: str, *names: str) -> Rule:
    """Return a rule that quotes settings as `{spread:g}`, or with a noun as `{loan_months:month}`.

    It has their source, and is supplied once the scenario changes one of them or of `names`.
    """
    text, quoted = "", [*names]
    for words, name, spec, _ in Formatter().parse(template):
        text += words
        if name:
            quoted.append(name)
            value, spec = getattr(record, name), spec or ""
            is_noun = len(spec) > 1 and spec[0].isalpha()
            text += pluralise(value, spec) if is_noun else format(value, spec)
    settings = [settings_of(type(record))[name] for name in quoted]
    sources = {
        it.source if getattr(record, it.name) == it.default else "supplied" for it in settings
    }
    if sources <= {"written", "reading"}:
        return Rule("reading" if "reading" in sources else "written", text)
    return Rule("supplied", text)


def title_of(word: str) -> str:
    """Return a key or an id such as `siege-gun` as `Siege gun`."""
    text = word.replace("-", " ").replace("_", " ")
    return text[:1].upper() + text[1:]


def _as_sentences(*texts: str) -> str:
    return " ".join(text.removesuffix(".") + "." for text in texts if text)


def _split_declaration(hint: Any) -> tuple[Any, dict[str, Any]]:
    """Return an annotation without the `setting` at its end, and what that declares."""
    if get_origin(hint) is Annotated:
        *rest, last = get_args(hint)
        if isinstance(last, Meta) and "setting" in (last.extra or {}):
            assert last.extra
            return Annotated[tuple(rest)] if len(rest) > 1 else rest[0], last.extra["setting"]
    return hint, {}


def _type_facts(hint: Any) -> dict[str, Any]:
    """Return the members of `Setting` that follow from an annotation."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        facts = _type_facts(parts[0])
        for mark in parts[1:]:
            if isinstance(mark, RefersTo):
                facts["refers_to"] = mark.what
            elif isinstance(mark, Meta):
                given = {
                    "title": mark.title,
                    "detail": mark.description,
                    "minimum": mark.ge,
                    "maximum": mark.le,
                    "max_rows" if "holder" in facts else "max_length": mark.max_length,
                    "is_colour": (mark.extra or {}).get("kind") == "colour" or None,
                }
                facts |= {key: it for key, it in given.items() if it is not None}
        return facts
    if origin is Literal:
        return {"choices": {word: title_of(str(word)) for word in parts}}
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return _type_facts(parts[0]) | {"is_nullable": True}
    if origin in (tuple, dict) and len(parts) == 2:
        first, second = map(_type_facts, parts)
        if origin is dict and "holder" not in second:
            keys = {"choices": first.get("choices", {}), "refers_to": first.get("refers_to", "")}
            return second | keys | {"holder": "dict"}
        if origin is tuple and "holder" not in first and parts[1] in (..., parts[0]):
            return first | {"holder": "list" if parts[1] is ... else "pair"}
    return {"type": hint}
