"""The manual's pages as text: their groups, their sections, and what a search finds in them."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from marchland.resources import DOCS, README
from marchland.ui.shell.key_names import with_key_names

_LINK = re.compile(r"!?\[([^\]]*)\]\([^)]*\)")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)


class ManualLocation(NamedTuple):
    """A heading on a page, or with no `anchor` the top of the page."""

    page: Path
    anchor: str = ""


class ManualSection(NamedTuple):
    """A heading and the text under it."""

    place: ManualLocation
    title: str
    text: str


def anchor_of(heading: str) -> str:
    """Return a heading's anchor as GitHub makes it, so that a link works in both."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


@cache
def page_groups() -> dict[str, list[Path]]:
    """Return the pages that the README's "Manual" section lists, by its subheadings."""
    manual = README.read_text("utf-8").partition("\n## Manual\n")[2].partition("\n## ")[0]
    groups = (group.partition("\n") for group in manual.split("\n### ")[1:])
    return {
        title: [DOCS / name for name in re.findall(r"\]\(docs/(.+?\.md)\)", table)]
        for title, _, table in groups
    }


@cache
def pages() -> dict[Path, list[ManualSection]]:
    """Return each page's sections, in the README's order. The first section has the page's title."""
    return {page: sections_of(page) for group in page_groups().values() for page in group}


def text_of(page: Path) -> str:
    """Return the page's source without comments, and with keys named as this system names them."""
    text = page.read_text("utf-8")
    return with_key_names(_COMMENT.sub("", text)) if page.suffix == ".md" else text


def sections_of(page: Path) -> list[ManualSection]:
    """Return a page's headings, each with the text under it."""
    parts: list[tuple[str, list[str]]] = []
    is_code = False
    for line in text_of(page).splitlines():
        is_code ^= line.startswith("```")
        if line.startswith("#") and not is_code:
            parts.append((_LINK.sub(r"\1", line.lstrip("# ")).replace("`", ""), []))
        elif parts:
            parts[-1][1].append(_LINK.sub(r"\1", line))
    return [
        ManualSection(
            ManualLocation(page, anchor_of(title) if number else ""), title, " ".join(lines)
        )
        for number, (title, lines) in enumerate(parts)
    ]


def search(words: list[str]) -> list[ManualSection]:
    """The sections that have every word, those with most of them in the title first."""
    found = [
        section
        for sections in pages().values()
        for section in sections
        if all(word in f"{section.title} {section.text}".casefold() for word in words)
    ]
    return sorted(found, key=lambda it: -sum(word in it.title.casefold() for word in words))
