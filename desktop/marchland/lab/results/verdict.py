"""What a tally means, in plain words."""

import statistics
from collections.abc import Sequence
from typing import Literal, NamedTuple

from marchland.lab.results.tally import Tally
from marchland.lab.results.win_shares import WinShare, significantly_uneven
from marchland.text import join_words, pluralise

# With fewer wins than this to expect of a seat, “even” would say nothing.
_LEAST_WINS_A_SEAT = 10
# A seat within this part of an even share has an edge that players will hardly feel.
_SLIGHT = 0.2


class FairnessVerdict(NamedTuple):
    kind: Literal["unknown", "even", "slight", "uneven"]
    headline: str
    reason: str


def percent(share: float) -> str:
    """Format a share as a percentage. Only all is 100% and only none is 0%."""
    if 0 < share < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= share < 1 - 1e-9 else f"{share:.0%}"


def verdict_of(tally: Tally) -> FairnessVerdict:
    sides = tally.by_side()
    if tally.games and not tally.decided:
        reason = "No game had a winner. Allow more rounds, or see how the games ended."
        if tally.endings["stopped"] == tally.games:
            reason = (
                f"Every game was stopped after round {tally.simulation.max_rounds}, and a stopped "
                "game has no winner. Allow more rounds, or shorten the game in its options."
            )
        return FairnessVerdict("unknown", "No winners to compare", reason)
    even, odd = percent(sides[0].even), significantly_uneven(sides)
    if len(tally.by_bot()) > 1 and not tally.simulation.rotates:
        reason = "Wins tell of the bots as much as of the seats. Rotate them, or use one for all."
        return FairnessVerdict("unknown", "The seats have different bots", reason)
    if odd and tally.decided >= _LEAST_WINS_A_SEAT:
        reason = f"{_edges(odd)} An even share is {even}."
        if all(abs(side.rate - side.even) <= _SLIGHT * side.even for side in sides):
            return FairnessVerdict("slight", "Nearly fair", reason)
        return FairnessVerdict("uneven", "Not fair", reason)
    if tally.decided < _LEAST_WINS_A_SEAT * len(sides):
        reason = f"It takes about {_LEAST_WINS_A_SEAT * len(sides)} games with a winner to say."
        return FairnessVerdict("unknown", "Too early to tell", reason)
    best, worst = max(sides, key=_rate), min(sides, key=_rate)
    hidden = max(abs(end - side.even) for side in sides for end in side.interval())
    reason = (
        f"Wins run from {percent(worst.rate)} to {percent(best.rate)}, which is within chance "
        f"of an even {even}. A {tally.side_noun} could still be {hidden * 100:.0f} percentage points off; "
        "more games narrow that."
    )
    if tally.is_order_drawn and significantly_uneven(tally.by_place()):
        reason += " The draw for turn order does give an edge."
        return FairnessVerdict("even", f"The {tally.side_noun}s look fair", reason)
    return FairnessVerdict("even", "Looks fair", reason)


def _rate(share: WinShare) -> float:
    return share.rate


def _edges(odd: Sequence[WinShare]) -> str:
    def sentence(shares: list[WinShare], how: str) -> str:
        names = join_words([f"{share.name} ({percent(share.rate)})" for share in shares])
        return f"{names} {'wins' if len(shares) == 1 else 'win'} too {how}." if shares else ""

    ranked = sorted(odd, key=_rate, reverse=True)
    ahead = sentence([share for share in ranked if share.rate > share.even], "often")
    behind = sentence([share for share in ranked if share.rate < share.even], "seldom")
    return f"{ahead} {behind}".strip()


def order_remark(tally: Tally) -> str:
    if not (places := tally.by_place()):
        return "The players act at once, so there is no turn order." if tally.decided else ""
    if not tally.is_order_drawn:
        return (
            f"The same seat always begins, so turn order is part of each {tally.side_noun}’s wins."
        )
    if not (odd := significantly_uneven(places)) and tally.decided < _LEAST_WINS_A_SEAT * len(
        places
    ):
        return "It is too early to tell whether turn order matters."
    if not odd:
        return "Turn order makes no difference beyond chance."
    edges = [f"going {place.name} wins {percent(place.rate)}" for place in odd]
    return f"Turn order matters: {join_words(edges)}, against an even {percent(odd[0].even)}."


def length_remark(tally: Tally) -> str:
    if not (lengths := tally.lengths()):
        return ""
    short, long = lengths[len(lengths) // 10], lengths[-1 - len(lengths) // 10]
    usual = f"A game usually takes {pluralise(round(statistics.median(lengths)), 'round')}"
    return f"{usual}." if short == long else f"{usual}; most take from {short} to {long}."


def ending_remark(tally: Tally) -> str:
    stopped, failed = tally.endings["stopped"], tally.endings["failed"]
    drawn, of = tally.endings["finished"] - tally.decided, f"of {pluralise(tally.games, 'game')}"
    rounds = pluralise(tally.simulation.max_rounds, "round")
    remarks = [
        f"{stopped} {of} had not ended after {rounds}." if stopped else "",
        f"{drawn} {of} ended with no winner." if drawn else "",
        f"{failed} {of} failed through a fault in the rules or a bot." if failed else "",
    ]
    return " ".join(filter(None, remarks)) or ("Every game ended." if tally.games else "")


def map_remarks(tally: Tally) -> dict[str, str]:
    """Return a sentence for each heat map that has one, by its key in `TITLES`."""
    remarks = {}
    figures, regions = tally.regions(), tally.simulation.scenario.map.by_id
    fought = sorted(
        (id_ for id_ in figures if figures[id_].fights), key=lambda r: -figures[r].fights
    )
    if fought:
        remarks["fighting"] = (
            f"Most fighting is in {join_words([regions[id_].title for id_ in fought[:3]])}."
        )
    if idle := [regions[id_].title for id_ in figures if not figures[id_].visited]:
        remarks["unvisited"] = f"Nobody ever came to {join_words(idle, most=4)}."
    return remarks


def remarks_on(tally: Tally) -> list[str]:
    """Return every remark but the verdict."""
    remarks = [
        order_remark(tally),
        length_remark(tally),
        ending_remark(tally),
        *map_remarks(tally).values(),
    ]
    return list(filter(None, remarks))
