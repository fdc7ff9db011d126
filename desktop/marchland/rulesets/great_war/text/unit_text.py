"""What a kind of unit or work is good for, in a line."""

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war.unit_groups import level_factor
from marchland.rulesets.great_war.tables.ids import model_of

_REMARKS = {
    "infantry": ". One a month takes no industry",
    "merchant": ". Earns by trade, and sails any distance",
}


def unit_values_text(board: Board, nation: str, unit: str) -> str:
    """Return the values of a unit as this nation would build it, with its technology."""
    kind, tables = board.static.units[unit], board.tables
    works = {
        "factory": f"Adds {kind.size} industry",
        "shipyard": f"Adds {kind.size} yards",
        "fort": f"Adds {kind.size * tables.land.fort}% to a zone’s defence",
        "plan": f"Adds {tables.leadership.plan_rating} to the d20 in one battle",
    }
    if kind.is_works:
        return works[kind.role]
    factor = level_factor(board.static, model_of(unit, board.level_of(nation, unit)))
    first, second = ("guns", "hull") if kind.is_ship else ("attack", "defence")
    values = {
        first: kind.attack * factor,
        second: kind.defence * factor,
        **{it: getattr(kind, it) * factor for it in ("torpedoes", "escort", "breach", "bombs")},
        "carries": kind.size * (kind.role == "transport"),
        "reach": kind.reach,
        "speed": kind.speed * (kind.role != "merchant"),
    }
    found = (f"{name}\N{NO-BREAK SPACE}{round(n, 1):g}" for name, n in values.items() if n)
    return ", ".join(found).capitalize() + _REMARKS.get(kind.role, "")
