"""Writes docs/reference/, a page of options and settings for each game, from their declarations."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
import yaml

from marchland.engine.interface.options import as_setting
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.interface.settings import Setting, settings_of, title_of
from marchland.resources import DOCS
from marchland.rulesets import BUILT_IN_IDS, built_in_ruleset
from marchland.text import join_words

FOLDER = DOCS / "reference"
_KINDS = (
    "A figure is **written** if the game’s author gives it, a **reading** if the text is unclear,\n"
    "and **supplied** if it is Marchland’s own."
)


def pages() -> dict[str, str]:
    """Return the text of each page, by file name."""
    return {f"{id_}.md": "\n\n".join(_page(built_in_ruleset(id_))) + "\n" for id_ in BUILT_IN_IDS}


def _page(ruleset: Ruleset) -> Iterator[str]:
    yield f"# {ruleset.name}: options and tables"
    yield "[//]: # (Written by packaging/reference_pages.py from the declarations in the source.)"
    yield (
        "The keys under `options` and `tables` in a [scenario](file-formats.md) with\n"
        f"`ruleset: {ruleset.id}`. A file gives only what differs from the default."
    )
    yield "## Options"
    yield "A house rule departs from the written game unless it has its default."
    yield _table(
        ("Key", "Default", "Values", "Meaning", "House rule"),
        ((*_cells(as_setting(it)), "yes" * it.is_house_rule) for it in ruleset.options),
    )
    yield "## Tables"
    if any(it.source for it in settings_of(ruleset.tables_type).values()):
        yield _KINDS
    yield from _record(ruleset.tables_type, ruleset.default_tables(), {})


def _record(record: Any, defaults: Any, anchors: dict[Any, str]) -> Iterator[str]:
    """Yield a record's table, then a section for each kind of record in it that has none yet."""
    settings = list(settings_of(record).values())
    if defaults:
        settings = [
            msgspec.structs.replace(it, default=getattr(defaults, it.name), is_required=False)
            for it in settings
        ]
    inner = []
    for it in settings:
        if it.holds_records and it.type not in anchors:
            anchors[it.type] = f"{it.noun}s" if it.noun else it.name
            inner.append(it)
    columns = 5 if any(it.source for it in settings) else 4
    yield _table(
        ("Key", "Default", "Values", "Meaning", "Kind")[:columns],
        ((*_cells(it, anchors.get(it.type, "")), it.source or "")[:columns] for it in settings),
    )
    for it in settings:
        if it.meanings:
            rows = ((f"`{word}`", text) for word, text in it.meanings.items())
            yield _table((f"`{it.name}`", "Meaning"), rows)
    for it in inner:
        yield f"### {title_of(anchors[it.type])}"
        yield from _record(it.type, None, anchors)


def _table(columns: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    head, *body = (f"| {' | '.join(cells)} |" for cells in (columns, *rows))
    return "\n".join((head, "|" + "---|" * len(columns), *body))


def _cells(it: Setting, anchor: str = "") -> tuple[str, ...]:
    meaning = f"{it.title}. {it.description}".strip()
    return f"`{it.name}`", _default(it), _values(it, anchor), meaning


def _default(it: Setting) -> str:
    if it.is_required:
        return "required"
    if it.holds_records:
        return ", ".join(f"`{row.id}`" for row in it.default) if it.holder == "list" else ""
    if not it.default and not isinstance(it.default, int | float):
        return it.blank
    data = [msgspec.to_builtins(it.default)]
    text = yaml.safe_dump(data, default_flow_style=True, width=999, sort_keys=False)
    return f"`{text.strip()[1:-1]}`"


def _values(it: Setting, anchor: str) -> str:
    words = join_words([f"`{word}`" for word in it.choices], "or")
    ids = "see below" if it.meanings else words or (it.refers_to and f"{it.refers_to} id")
    is_list = it.holder in ("list", "pair")
    if is_list and (it.refers_to or it.max_length):
        ids = f"{it.refers_to} ids".strip()
    if anchor:
        value = f"[{anchor if it.holder != 'one' else 'these keys'}](#{anchor})"
    elif it.type is bool:
        value = "`true` or `false`"
    elif it.type in (int, float):
        value = _range(it)
    elif it.is_colour:
        value = "a colour such as `#2580bd`"
    else:
        value = ids or "text" + (f", up to {it.max_length:,} characters" if it.max_length else "")
    if it.holder == "dict":
        return f"{value}, by {ids or 'id'}"
    return {"one": "", "list": "a list of ", "pair": "a list of two "}[it.holder] + value


def _range(it: Setting) -> str:
    least, zero = it.minimum, f"0 ({it.blank.lower()})" if it.blank else "0"
    if it.blank or it.least_nonzero > 1:
        return f"{zero}, or {it.least_nonzero} to {it.maximum:,}"
    return f"{least:,} to {it.maximum:,}".replace("-", "−") + " with decimals" * (it.type is float)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, page in pages().items():
        (FOLDER / name).write_text(page, "utf-8", newline="\n")
