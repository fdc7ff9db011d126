"""Reads a pasted thread: the number, the author and the proposal of each post."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import NamedTuple

from marchland.rulesets.districts.actions import Attack, Decision, Offer, Pass
from marchland.rulesets.districts.rules import combat, diplomacy
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.crowd_mode import describe_decision
from marchland.text import join_words

# The ways to head a post, in the order in which they are tried: an imageboard's "No.123456789", a
# forum's "#1234" or "Post 1234", and a list typed by hand with a number at the start of each line.
_HEADERS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"^(?!>)(?P<before>.*?)(?<![^\W\d])(?:No\.|№)\s*(?P<number>[0-9]{3,20})(?P<after>.*)",
        r"^(?!>)(?P<before>.*?)(?:#|\bPost\s+#?)(?P<number>[0-9]{3,20})\b(?P<after>.*)",
        r"^(?P<before>)(?P<number>[0-9]{3,20})\b(?![-/.:][0-9])(?P<after>.*)",
    )
]
_DATE_OR_ID = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|\d{1,2}:\d\d|\(?\bID:")
_BOARD_NUMBER = re.compile(r"No\.\s*[0-9]{6}")
_REPLY_LINK = re.compile(r">>+\d+")
_VERBS = {
    "attack": r"attack\w*|atk|invad\w+|take|conquer|hit|strike|annex|captur\w+",
    "offer": r"cease ?fire|truce|peace|diplomacy|ally|alliance",
    "pass": r"pass|skip|do nothing",
}
_VERB = re.compile("|".join(rf"\b(?P<{name}>{words})\b" for name, words in _VERBS.items()))
_NEGATION = re.compile(r"\b(?:don ?t|not|never|no)(?: \w+)? $")


class ThreadPost(NamedTuple):
    """A post with its `proposal` for the nation to move, or else the `problem` with it."""

    number: int
    author: str
    text: str
    proposal: Decision | None
    problem: str


def read_thread(board: Board, thread: str) -> list[ThreadPost]:
    """Return the posts of a thread, in its order and each once. Quoted lines are left out."""
    reader = _ProposalReader(board)
    posts: dict[int, tuple[str, str]] = {}
    for number, author, text in _split(thread):
        posts.setdefault(number, (author, text))
    return [ThreadPost(n, author, text, *reader.read(text)) for n, (author, text) in posts.items()]


def _split(thread: str) -> Iterator[tuple[int, str, str]]:
    lines = []
    for line in thread.lstrip("\ufeff").splitlines():
        # A copy may have lost its line breaks.
        cuts = [found.start() for found in _BOARD_NUMBER.finditer(line)][1:]
        lines += [line[start:end].strip() for start, end in pairwise([0, *cuts, len(line)])]
    header = next((it for it in _HEADERS if any(map(it.match, lines))), _HEADERS[0])
    starts = [(index, found) for index, line in enumerate(lines) if (found := header.match(line))]
    ends = [index for index, _ in starts[1:]] + [len(lines)]
    for (start, found), end in zip(starts, ends, strict=False):
        body = (
            _REPLY_LINK.sub("", line).strip() for line in (found["after"], *lines[start + 1 : end])
        )
        said = [line for line in body if not line.startswith((">", "File:"))]
        author = _DATE_OR_ID.split(found["before"])[0].strip(" \t-–—:,·|")
        yield int(found["number"]), author, "\n".join(filter(None, said)).lstrip("▶:-–— \n")


def _plain(text: str) -> str:
    """Return text in small letters without accents, with one space for all else between words."""
    letters = (it for it in unicodedata.normalize("NFKD", text) if not unicodedata.combining(it))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters).casefold()))


def _named_in(text: str, names: Mapping[str, list[str]]) -> list[str]:
    """Return the ids that are named. A name within a longer one, as in West Virginia, is not."""
    found, rest = list[str](), f" {text} "
    for name in sorted((it for it in names if f" {it} " in rest), key=len, reverse=True):
        if f" {name} " in rest:
            found += names[name]
            rest = rest.replace(f" {name} ", " | ")
    return list(dict.fromkeys(found))


def _by_plain_name(titles: Mapping[str, str]) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    for id_, title in titles.items():
        for name in {_plain(title), _plain(id_)} - {""}:
            names.setdefault(name, []).append(id_)
    return names


class _ProposalReader:
    """Finds the one decision that a text proposes. It never guesses between several."""

    def __init__(self, board: Board) -> None:
        self._board, static = board, board.static
        self._districts = _by_plain_name({it: static.places[it] for it in static.points})
        self._nations = _by_plain_name(static.names)

    def read(self, text: str) -> tuple[Decision | None, str]:
        clauses = [_plain(it) for it in re.split(r"[\n,;!?]|(?<=\w{3})\.", text)]
        found = dict.fromkeys(it for clause in clauses for it in self._proposals(clause))
        if not found and (districts := self._districts.get(_plain(text))):
            found = dict.fromkeys(map(Attack, districts))
        legal = [it for it in found if not self._why_not(it)]
        if len(legal) == 1:
            return legal[0], ""
        if legal:
            return None, f"Unclear: {join_words([self._word(it) for it in legal], 'or', most=4)}?"
        return None, self._why_not(next(iter(found))) if found else "No proposal"

    def _proposals(self, clause: str) -> Iterator[Decision]:
        # A verb within a name, as in Khyber Pass, is none.
        masked, player = f" {clause} ", self._board.state.player
        for name in (it for it in self._districts if " " in it and f" {it} " in masked):
            masked = masked.replace(name, "_" * len(name))
        verbs = list(_VERB.finditer(masked[1:]))
        for index, verb in enumerate(verbs):
            if _NEGATION.search(clause, 0, verb.start()):
                continue
            end = verbs[index + 1].start() if index + 1 < len(verbs) else len(clause)
            after = re.split(r" (?:from|not|instead of) ", clause[verb.end() : end])[0].strip()
            if verb.lastgroup == "attack":
                yield from map(Attack, _named_in(after, self._districts))
            elif verb.lastgroup == "offer":
                nations = _named_in(after, self._nations) or _named_in(clause, self._nations)
                yield from (Offer(nation) for nation in nations if nation != player)
            elif not _named_in(after, self._districts):
                yield Pass()

    def _why_not(self, decision: Decision) -> str:
        board = self._board
        match decision:
            case Attack(district):
                return combat.why_not_attack(board, board.state.player, district)
            case Offer(other):
                return diplomacy.why_not_offer(board, board.state.player, other)
        return ""

    def _word(self, decision: Decision) -> str:
        return describe_decision(self._board.static, decision)
