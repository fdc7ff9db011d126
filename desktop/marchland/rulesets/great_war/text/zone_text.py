"""Text for one zone as a view shows it: its holder, terrain, figures and forces."""

from collections.abc import Iterator

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.sight import unseen_zones
from marchland.text import join_words


def zone_summary(board: Board, zone: str) -> str:
    static = board.static
    facts = [board.weather(zone).name.lower()]
    if not (land := static.land.get(zone)):
        return ", ".join(["Frozen sea" if board.is_frozen(zone) else "Sea", *facts])
    holder, owner = board.holder(zone), board.owner(zone)
    whose = static.names.get(holder, "Unclaimed")
    if owner and owner != holder:
        whose += f", taken from {static.the_nation(owner)}"
    figures = {
        "industry": board.industry(zone),
        "yards": board.shipyard(zone),
        "fort": board.fort(zone),
    }
    figures |= {good: round(amount) for good, amount in land.deposits.items()}
    facts = [static.scenario.map.by_id[zone].terrain, *facts, "port" * land.is_port]
    facts += [f"{name} {figure}" for name, figure in figures.items() if figure]
    return f"{whose}: {', '.join(filter(None, facts))}"


def force_lines(board: Board, zone: str, counted_elsewhere: str = "") -> Iterator[str]:
    static = board.static
    for nation, stack in board.stacks.get(zone, {}).items():
        state = [f"dug in {stack.dug}%"] * bool(stack.dug) + ["cut off"] * bool(stack.cut_off)
        units = "about " * stack.estimate + static.describe_units(stack.units)
        if facts := [units] * (nation != counted_elsewhere) + state:
            yield f"{static.names[nation]}: {'; '.join(facts)}"
    if zone in unseen_zones(board):
        yield "Out of sight: there may be forces here."
    for nation, found in board.nations.items():
        leaders = [name for name, it in found.leaders.items() if it.zone == zone and not it.captor]
        if leaders and nation != counted_elsewhere:
            yield f"Leaders of {static.the_nation(nation)}: {join_words(leaders)}"
        if waiting := found.reserves.get(zone):
            yield f"Reserves of {static.the_nation(nation)}: {static.describe_units(waiting)}"


def unseen_help_text(board: Board, zone: str, attacker: str) -> str:
    """Return a warning of the zones out of sight from which help could reach a defender, or "".

    His allies and guarantors count, as they may declare war in the same month.
    """
    static, unseen, defender = board.static, unseen_zones(board), board.holder(zone)
    side = {*board.enemies[attacker], *board.friends(defender), *static.data[defender].guarantors}
    near = [it for it in static.overland[zone] if it in unseen and board.holder(it) in side]
    if not near:
        return ""
    places = join_words([static.the_zone(it) for it in near], most=3)
    return f"Unseen armies in {places} may join the defence, and are not counted."
