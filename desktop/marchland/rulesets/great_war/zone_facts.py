"""Text for one zone as a view shows it: its holder, terrain, figures and forces."""

from collections.abc import Iterator

from marchland.rulesets.great_war.board import Board


def ground_of(board: Board, zone: str) -> str:
    world = board.world
    facts = [board.weather(zone).name.lower()]
    if not (land := world.land.get(zone)):
        return ", ".join(["Frozen sea" if board.is_frozen(zone) else "Sea", *facts])
    holder, owner = board.holder(zone), board.owner(zone)
    whose = world.names.get(holder, "Unclaimed")
    if owner and owner != holder:
        whose += f", taken from {world.the(owner)}"
    figures = {
        "industry": board.industry(zone),
        "yards": board.shipyard(zone),
        "fort": board.fort(zone),
    }
    figures |= {good: round(amount) for good, amount in land.deposits.items()}
    facts = [world.scenario.map.by_id[zone].terrain, *facts, "port" * land.is_port]
    facts += [f"{name} {figure}" for name, figure in figures.items() if figure]
    return f"{whose}: {', '.join(filter(None, facts))}"


def forces_in(board: Board, zone: str, counted_elsewhere: str = "") -> Iterator[str]:
    world = board.world
    for nation, stack in board.stacks.get(zone, {}).items():
        state = [f"dug in {stack.dug}%"] * bool(stack.dug) + ["cut off"] * bool(stack.cut_off)
        units = "about " * stack.estimate + world.described(stack.units)
        if facts := [units] * (nation != counted_elsewhere) + state:
            yield f"{world.names[nation]}: {'; '.join(facts)}"
    for nation, found in board.nations.items():
        if waiting := found.reserves.get(zone):
            yield f"Reserves of {world.the(nation)}: {world.described(waiting)}"
