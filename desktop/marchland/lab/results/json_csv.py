"""A tally as data for other programs: JSON and CSV."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from marchland.files.data_export import csv_bytes
from marchland.lab.fix_search import Fix
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import remarks_on, verdict_of
from marchland.lab.results.win_shares import WinShare

_DECIMALS = 4


def share_figures(shares: Sequence[WinShare]) -> dict[str, dict[str, Any]]:
    return {
        share.id: {
            "wins": round(share.wins, _DECIMALS),
            "share": round(share.rate, _DECIMALS),
            "interval": [round(end, _DECIMALS) for end in share.interval()],
            "even": round(share.even, _DECIMALS),
        }
        for share in shares
    }


def tally_figures(tally: Tally) -> dict[str, Any]:
    """Return what `simulate --json` prints."""
    verdict = verdict_of(tally)
    return asdict(tally.summary()) | {
        "stopped": tally.endings["stopped"],
        "failed": tally.endings["failed"],
        "verdict": verdict.kind,
        "remarks": [f"{verdict.headline}. {verdict.reason}", *remarks_on(tally)],
        "by_side": share_figures(tally.by_side()),
        "by_seat": share_figures(tally.by_seat()),
        "by_bot": share_figures(tally.by_bot()),
        "by_turn_order": share_figures(tally.by_place()),
        "failures": [
            {"game": number, "error": lost.failure, "saved": lost.saved and str(lost.saved)}
            for number, lost in tally.failures()
        ],
    }


def fix_figures(fix: Fix) -> dict[str, Any]:
    return {
        "changes": list(fix.changes),
        "holds": fix.holds,
        "fair": fix.is_fair,
        "remark": fix.remark,
        "games_searched": fix.searched,
        "games_checked": fix.after.games,
        "failed": len(fix.failures),
        "gap_before": round(fix.gaps[0], _DECIMALS),
        "gap_after": round(fix.gaps[1], _DECIMALS),
        "before": share_figures(fix.before.by_side()),
        "after": share_figures(fix.after.by_side()),
    }


def game_rows(tally: Tally) -> list[dict[str, Any]]:
    simulation = tally.simulation
    return [
        {
            "game": number + 1,
            "seed": outcome.seed,
            "ending": outcome.ending,
            "rounds": outcome.rounds,
            "winners": list(outcome.result.winners) if outcome.result else [],
            "reason": outcome.result.reason if outcome.result else outcome.failure,
            "turn_order": list(outcome.order),
            "bots": list(simulation.bots_of(number).values()),
        }
        for number, outcome in enumerate(tally.outcomes, simulation.first)
    ]


def results_json(tally: Tally, fix: Fix | None = None) -> bytes:
    simulation = tally.simulation
    run = {
        "scenario": simulation.scenario.title,
        "ruleset": simulation.scenario.ruleset,
        "options": simulation.scenario.options,
        "seed": simulation.seed,
        "max_rounds": simulation.max_rounds,
        "bots": dict(simulation.bots),
        "rotated": simulation.rotates,
    }
    regions = {
        region: {
            "held": {player: round(part, _DECIMALS) for player, part in figures.held.items()},
            "fights": round(figures.fights, _DECIMALS),
            "visited": round(figures.visited, _DECIMALS),
        }
        for region, figures in tally.regions().items()
    }
    data = run | tally_figures(tally) | {"regions": regions, "each_game": game_rows(tally)}
    return f"{json.dumps(data | ({'fix': fix_figures(fix)} if fix else {}), indent=2)}\n".encode()


def results_csv(tally: Tally) -> bytes:
    """Return a row for each game."""
    rows = game_rows(tally)
    return csv_bytes([rows[0], *(row.values() for row in rows)])
