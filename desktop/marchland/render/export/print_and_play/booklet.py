"""The printed rules of a scenario: what is in the set, the rulebook, and the starting position."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from html import escape

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QTextCursor, QTextDocument, QTextFormat

from marchland.engine.house_rule_model import Forces
from marchland.engine.house_rules.rulebook import full_rulebook
from marchland.engine.interface.map_position import Piece
from marchland.engine.interface.rulebook import Chapter
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Player, Scenario
from marchland.render.export.pdf import MILLIMETRE, Paper, PdfPage
from marchland.render.export.print_and_play.counter_mix import pieces_by_id
from marchland.render.styles.fonts import font
from marchland.render.styles.theme import LIGHT

_STYLE = f"""
body {{ color: #000000 }}
h1 {{ margin-bottom: 2px }}
h2 {{ margin-top: 20px; margin-bottom: 4px }}
h3 {{ margin-top: 14px; margin-bottom: 2px }}
p {{ margin-top: 6px; margin-bottom: 6px }}
ul {{ margin-top: 0; margin-bottom: 0 }}
li {{ margin-bottom: 3px }}
table {{ border-collapse: collapse; margin-top: 6px }}
td, th {{ font-size: 13px; padding: 2px 5px; border-bottom: 1px solid {LIGHT.rule} }}
th {{ background: {LIGHT.sunken} }}
.note {{ color: {LIGHT.muted} }}
"""
_INSET = 8 * MILLIMETRE
# In pixels. A heading with less room than this under it starts the next page.
_LEAST_UNDER_HEADING = 110
_MOST_COLUMNS = 8
_NEW_PAGE = ' style="page-break-before: always"'


def booklet_pages(
    scenario: Scenario, ruleset: Ruleset, paper: Paper, contents: Sequence[str]
) -> list[PdfPage]:
    """Return the pages of rules. `contents` are sentences on the other pages of the set."""
    area = paper.area.adjusted(_INSET, _INSET / 2, -_INSET, -_INSET / 2)
    document = QTextDocument()
    document.setDefaultFont(font(15))
    document.setDefaultStyleSheet(_STYLE)
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setIndentWidth(18)
    document.setHtml(booklet_html(scenario, ruleset, contents))
    document.setPageSize(area.size())
    _keep_headings_with_text(document)
    count = document.pageCount()
    return [
        PdfPage(
            paper,
            partial(_paint_page, document, area, number),
            f"{scenario.title}: rules, page {number + 1} of {count}.",
        )
        for number in range(count)
    ]


def booklet_html(scenario: Scenario, ruleset: Ruleset, contents: Sequence[str]) -> str:
    credits = [ruleset.name, scenario.author and f"Scenario by {scenario.author}", ruleset.credit]
    parts = [
        f"<h1>{escape(scenario.title)}</h1>",
        f'<p class="note">{escape(" · ".join(filter(None, credits)))}</p>',
        *(f"<p>{escape(line)}</p>" for line in scenario.briefing.splitlines() if line.strip()),
        f"<h2>This set</h2>{_list(contents)}",
        *map(_chapter, full_rulebook(scenario, ruleset)),
        _region_numbers(scenario, ruleset),
        *_starting_position(scenario, ruleset),
    ]
    return f"<body>{''.join(parts)}</body>"


def _list(lines: Sequence[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>" if lines else ""


def _table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    head = "".join(f'<th align="left">{escape(name)}</th>' for name in columns)
    lines = ("".join(f"<td>{escape(str(cell))}</td>" for cell in cells) for cells in rows)
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table width="100%"><thead><tr>{head}</tr></thead>{body}</table>' if rows else ""


def _chapter(chapter: Chapter) -> str:
    """Return a chapter without the rules that this scenario does not use."""
    rules = _list([rule.text for rule in chapter.rules if rule.is_on])
    text = rules + _table(chapter.columns, chapter.rows)
    return text and f"<h2>{escape(chapter.title)}</h2>{text}"


def _region_numbers(scenario: Scenario, ruleset: Ruleset) -> str:
    """Return a table of the numbers that the rules read from regions, which the board has no room for."""
    land = sorted((it for it in scenario.map.regions if it.kind == "land"), key=lambda it: it.title)
    used = [it for it in ruleset.region_numbers if any(it.key in each.numbers for each in land)]
    rows = [
        [it.title, *(f"{it.numbers[n.key]:g}" if n.key in it.numbers else "" for n in used)]
        for it in land
        if any(number.key in it.numbers for number in used)
    ]
    columns = ["Region", *(it.label for it in used)]
    # A narrow table goes on beside itself.
    abreast = max(1, _MOST_COLUMNS // len(columns))
    height = -(-len(rows) // abreast)
    rows = [[cell for row in rows[line::height] for cell in row] for line in range(height)]
    return _chapter(Chapter("The regions", (), columns * abreast, rows))


def _starting_position(scenario: Scenario, ruleset: Ruleset) -> Iterator[str]:
    """Yield each player's start. Those with secrets come last, each on a page of its own."""
    pieces, public = pieces_by_id(scenario, ruleset), ruleset.public_scenario(scenario, None)
    facts, names = ruleset.starting_facts(scenario), scenario.map.title_of

    def start(player: Player) -> str:
        pairs = [
            *facts[player.id],
            ("Team", player.team),
            ("Headquarters", player.headquarters and names(player.headquarters)),
            ("Homeland", ", ".join(map(names, player.homeland))),
            ("Other land" if player.homeland else "Land", ", ".join(map(names, player.regions))),
        ]
        lines = "<br>".join(f"<b>{escape(key)}:</b> {escape(text)}" for key, text in pairs if text)
        forces = _forces(scenario, pieces, player.forces)
        return f"<p>{lines}</p>{forces}" if lines or forces else "<p>Starts with nothing.</p>"

    whole = {player.id: start(player) for player in scenario.players}
    secret = [
        it for it in scenario.players if ruleset.has_secret_orders or public.by_id[it.id] != it
    ]
    yield "<h2>The starting position</h2>"
    if secret:
        yield (
            "<p>A start that holds secrets has a page of its own at the end. Hand those pages out"
            " unread, or leave them with a game master.</p>"
        )
    for player in scenario.players:
        if player not in secret:
            yield f"<h3>{escape(player.title)}</h3>{whole[player.id]}"
    if neutral := _forces(scenario, pieces, scenario.house_rules.neutral_forces):
        yield f"<h3>Neutral forces</h3>{neutral}"
    for player in (it for it in secret if not it.minor):
        yield f"<h2{_NEW_PAGE}>Secret: the start of {escape(player.title)}</h2>{whole[player.id]}"
    if minors := [it for it in secret if it.minor]:
        yield f"<h2{_NEW_PAGE}>Secret: the minor nations, for the game master</h2>"
        yield from (f"<h3>{escape(it.title)}</h3>{whole[it.id]}" for it in minors)


def _forces(scenario: Scenario, pieces: Mapping[str, Piece], forces: Forces) -> str:
    rows = []
    for region, units in forces.items():
        counts = (f"{pieces[it].name} {n}" for it, n in units.items() if n and it in pieces)
        rows.append([scenario.map.title_of(region), ", ".join(counts)])
    return _table(["Region", "Units"], rows)


def _keep_headings_with_text(document: QTextDocument) -> None:
    height, block = document.pageSize().height(), document.begin()
    while block.isValid():
        format_ = block.blockFormat()
        if format_.headingLevel():
            # This finishes the layout. Asked for a block's place before that, Qt loses later blocks.
            document.pageCount()
            top = document.documentLayout().blockBoundingRect(block).top()
            if height - top % height < _LEAST_UNDER_HEADING:
                format_.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
                QTextCursor(block).setBlockFormat(format_)
        block = block.next()


def _paint_page(document: QTextDocument, area: QRectF, number: int, painter: QPainter) -> None:
    top = number * area.height()
    painter.translate(area.left(), area.top() - top)
    document.drawContents(painter, QRectF(0, top, area.width(), area.height()))
