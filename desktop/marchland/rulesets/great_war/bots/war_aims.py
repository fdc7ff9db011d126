"""A bot's war aims: the zones, nations, units and technologies that its goals ask for."""

from collections import Counter
from dataclasses import dataclass, field

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.politics.conditions import condition_holds, count_units
from marchland.rulesets.great_war.rules.politics.goals import is_settled
from marchland.rulesets.great_war.tables.nation_data import Condition


@dataclass
class Aims:
    """Targets, each with the victory points that hang on it. `units` are the numbers lacking.

    `prizes` are zones to take and `keep` zones to keep. `victims` are nations to fight, `protected`
    nations that must not surrender, `partners` allies and `clients` minors to win.
    `if_at_war` has the points of the goals that a war with a nation would bring into play.
    """

    prizes: Counter[str] = field(default_factory=Counter)
    keep: Counter[str] = field(default_factory=Counter)
    victims: Counter[str] = field(default_factory=Counter)
    protected: Counter[str] = field(default_factory=Counter)
    partners: Counter[str] = field(default_factory=Counter)
    clients: Counter[str] = field(default_factory=Counter)
    if_at_war: Counter[str] = field(default_factory=Counter)
    units: Counter[str] = field(default_factory=Counter)
    technologies: Counter[str] = field(default_factory=Counter)
    industry: int = 0

    def claim_on(self, board: Board, other: str) -> int:
        """Return the points that a war against it could win."""
        land = sum(points for zone, points in self.prizes.items() if board.holder(zone) == other)
        return land + self.victims[other]


def aims_of(board: Board, nation: str) -> Aims:
    aims, statuses = Aims(), board.nations[nation].goals
    for id_, goal in board.static.goals.get(nation, {}).items():
        status = statuses.get(id_, "waiting")
        if goal.when and status == "waiting":
            for when in goal.when:
                if when.test == "at-war" and when.of in ("", nation) and not when.unless:
                    aims.if_at_war.update(dict.fromkeys(when.nations, goal.points))
        elif not is_settled(board, nation, goal):
            for need in goal.needs:
                _read(board, nation, need, goal.points, aims)
    return aims


def _read(board: Board, nation: str, need: Condition, points: int, aims: Aims) -> None:
    static, subject = board.static, need.of or nation
    named = [it for it in need.nations if it in board.nations and it != nation]
    if subject not in board.nations:
        return
    if subject != nation or need.unless:
        if need.test in ("surrendered", "blockaded") and subject != nation:
            (aims.protected if need.unless else aims.victims)[subject] += points
        elif need.test == "holds" and need.unless and subject != nation:
            for zone in need.zones:
                is_lost = board.holder(zone) == subject
                (aims.prizes if is_lost else aims.keep)[zone] += points // len(need.zones)
        return
    match need.test:
        case "holds":
            _hold(board, nation, need.zones, need.amount, points, aims)
        case "holds-homeland":
            _hold(board, nation, tuple(static.homelands[nation]), need.amount, points, aims)
        case "gained-zones" if condition_holds(board, nation, need):
            gained = (it for it in board.lands[nation] if static.first_owners.get(it) != nation)
            aims.keep.update(dict.fromkeys(gained, points // max(1, min(need.amount, 3))))
        case "gained-zones":
            near = (it for zone in board.lands[nation] for it in static.overland[zone])
            for zone in dict.fromkeys(near):
                holder = board.holder(zone)
                if holder not in board.friends(nation) and (not named or holder in named):
                    aims.prizes[zone] += max(1, points // max(3, need.amount))
        case "at-war" | "surrendered":
            aims.victims.update(dict.fromkeys(named, points))
        case "allied" if not board.allies[nation].keys() & named:
            aims.partners.update(dict.fromkeys(named, points))
        case "controls" | "standing":
            aims.clients.update(dict.fromkeys(named, points))
        case "units" if need.unit:
            aims.units[need.unit] = max(0, need.amount - count_units(board, nation, need.unit))
        case "outnumbers" if need.unit:
            aims.units[need.unit] = max(aims.units[need.unit], 2)
        case "technology" if need.technology:
            aims.technologies[need.technology] += points
        case "industry":
            aims.industry += points


def _hold(
    board: Board, nation: str, zones: tuple[str, ...], amount: int, points: int, aims: Aims
) -> None:
    side = (nation, *board.controlled_minors(nation))
    held = [zone for zone in zones if board.holder(zone) in side]
    aims.keep.update(dict.fromkeys(held, points // max(1, min(len(zones), 3))))
    if (lacking := (amount or len(zones)) - len(held)) > 0:
        for zone in zones:
            aims.prizes[zone] += 0 if zone in held else points // lacking
    aims.prizes = +aims.prizes
