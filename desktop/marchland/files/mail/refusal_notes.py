"""Private notes that tell each player what was refused of the files that they sent."""

from collections.abc import Iterator, Sequence

from marchland.engine.game import Game
from marchland.engine.interface.mail import PlayerAction
from marchland.files.mail.packets import mail_of
from marchland.files.mail.returned_sheets import ReturnedSheet
from marchland.files.mail.typed_sheet import ReadingProblem
from marchland.problems import one_line

# A note is one cell of a workbook, whose height is limited.
_LINES_A_NOTE, _LONGEST_LINE = 6, 500
_MOST_LINES = 120


def refusal_notes(game: Game, returns: Sequence[ReturnedSheet]) -> list[PlayerAction]:
    """Return the moves that write the notes. Play them before the sheets, which may end the round.

    A file that is taken in twice is reported once, and a later sheet cancels an earlier report.
    """
    mail, moves = mail_of(game.rules), []
    lead = f"Your orders for {game.rules.round_name(game.rules.round(game.state))}"
    replaced = f"{lead}: a later sheet was taken instead, so the refusals before this do not count."
    for seat in mail.active_players(game.state):
        if not (own := [it for it in returns if it.sender == seat]):
            continue
        earlier = [it for it in mail.notes_to(game.history, seat) if it.startswith(lead)]
        notes = [note for it in own for note in _notes(lead, it)]
        latest = notes or [replaced]
        if earlier[-len(latest) :] == latest:
            continue
        if earlier and any(it.player for it in own):
            notes.insert(0, replaced)
        moves += [mail.note(seat, text) for text in notes]
    return moves


def _notes(lead: str, returned: ReturnedSheet) -> Iterator[str]:
    name = _printable(returned.path.name)
    verdict = f"these were refused in {name}" if returned.player else f"{name} was refused whole"
    lines = [_line(it) for it in returned.refused[:_MOST_LINES]]
    if rest := len(returned.refused) - len(lines):
        lines.append(f"And {rest:,} more.")
    for start in range(0, len(lines), _LINES_A_NOTE):
        yield "\n".join([f"{lead}: {verdict}.", *lines[start : start + _LINES_A_NOTE]])


def _line(remark: ReadingProblem) -> str:
    return _printable(f"{remark} ({remark.order})" if remark.order else str(remark))


def _printable(text: str) -> str:
    return one_line(text).encode(errors="replace").decode()[:_LONGEST_LINE]
