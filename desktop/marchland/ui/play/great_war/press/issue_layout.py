"""Lays out an issue as HTML or PDF. It keeps to Qt's subset of HTML, so that all look alike."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter, QTextDocument

from marchland.engine.events import Event
from marchland.render.export.png_encoder import png_bytes
from marchland.rulesets.great_war.text.news import SECTIONS, PressSection
from marchland.rulesets.great_war.text.press_edition import lead_story, press_edition
from marchland.ui.play.great_war.press import battle_map
from marchland.ui.play.great_war.press.issues import PressIssue

PAPER, INK = "#fbf7ec", "#221f1a"
_STYLE = f"""
body {{ background: {PAPER}; color: {INK}; font-size: 14px;
  font-family: Georgia, 'Times New Roman', 'Noto Serif', 'DejaVu Serif', serif; }}
p {{ margin: 0 0 8px 0; }}
.name {{ font-size: 44px; font-weight: bold; margin: 0; }}
.lead {{ font-size: 26px; font-weight: bold; margin: 8px 0 4px 0; }}
.section {{ font-size: 12px; font-weight: bold; color: #7a2415; margin: 10px 0 4px 0; }}
.headline {{ font-size: 15px; font-weight: bold; margin: 0 0 2px 0; }}
.quiet {{ font-style: italic; color: #6b655a; }}
"""
_IN_A_BROWSER = "body { max-width: 780px; margin: auto; }"


def _text(words: str) -> str:
    return escape(words).replace("\n", "<br>")


def _story(event: Event, number: str = "") -> str:
    body = f"<p>{_text(event.detail)}</p>" if event.detail else ""
    gap = "" if body else ' style="margin-bottom: 8px"'
    return f'<p class="headline"{gap}>{number}{_text(event.text)}</p>{body}'


def _blocks(
    sections: dict[PressSection, list[Event]], lead: Event | None, battles: Sequence[Event]
) -> Iterator[str]:
    """Yield the blocks that stay in one column. A section's title is joined to its first story."""
    numbers = {id(event): f"{number}. " for number, event in enumerate(battles, 1)}
    for section, events in sections.items():
        stories = [
            _story(it, numbers.get(id(it), ""))
            for it in events
            if it is not lead or id(it) in numbers
        ]
        nothing = "See the lead story." if events else "Nothing to report."
        first, *rest = stories or [f'<p class="quiet">{nothing}</p>']
        yield f'<p class="section">{SECTIONS[section].upper()}</p>{first}'
        yield from rest


def _columns(blocks: list[str]) -> str:
    half, left = sum(map(len, blocks)) / 2, ""
    while blocks and len(left) + len(blocks[0]) / 2 < half:
        left += blocks.pop(0)
    return (
        f'<table width="100%" cellspacing="0"><tr><td width="48%" valign="top">{left}</td>'
        f'<td width="4%"></td><td width="48%" valign="top">{"".join(blocks)}</td></tr></table>'
    )


def html_file_of(issue: PressIssue) -> bytes:
    return html_of(issue, _IN_A_BROWSER).encode(errors="replace")


def html_of(issue: PressIssue, more_style: str = "") -> str:
    static, sections = issue.static, press_edition(issue.static, issue.events)
    stories = [event for events in sections.values() for event in events]
    lead = lead_story(static, stories)
    battles = [event for event in sections["battles"] if event.regions]
    parts = [
        f'<p class="name" align="center">{_text(static.tables.newspaper)}</p>',
        f'<p align="center">No. {issue.month} · {static.calendar.name(issue.month)}</p><hr>',
    ]
    if lead:
        parts.append(f'<p class="lead" align="center">{_text(lead.text)}</p>')
        if lead not in battles:
            parts.append(f'<p align="center">{_text(lead.detail)}</p>')
    if battles:
        picture = b64encode(png_bytes(battle_map.battle_map(issue, battles))).decode()
        parts.append(
            f'<p align="center"><img alt="Map of the battles" width="{battle_map.WIDTH}" '
            f'height="{battle_map.HEIGHT}" src="data:image/png;base64,{picture}"></p>'
        )
    parts += ["<hr>", _columns(list(_blocks(sections, lead, battles)))]
    head = f'<meta charset="utf-8"><title>{_text(issue.title)}</title><style>{_STYLE}{more_style}</style>'
    return f'<!DOCTYPE html><html lang="en"><head>{head}</head><body>{"".join(parts)}</body></html>'


def pdf_of(issue: PressIssue) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(issue.title)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(14, 14, 14, 14), QPageLayout.Unit.Millimeter)
    document, width = QTextDocument(), battle_map.WIDTH + 20
    document.setHtml(html_of(issue).replace(f"background: {PAPER};", "", 1))
    document.setPageSize(QSizeF(width, width * writer.height() / writer.width()))
    document.print_(writer)
    return bytes(buffer.data().data())
