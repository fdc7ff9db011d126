"""Each nation's figures at the start, as the printed rules list them."""

from collections.abc import Iterator

from marchland.engine.scenario import Scenario
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.setup.initial_state import initial_state
from marchland.rulesets.great_war.text.order_text import goods_text
from marchland.rulesets.great_war.text.report_text import goal_lines


def starting_facts(scenario: Scenario) -> dict[str, list[tuple[str, str]]]:
    static = StaticData(scenario)
    board = Board(static, initial_state(static))
    return {nation: list(_facts(board, nation)) for nation in static.names}


def _facts(board: Board, nation: str) -> Iterator[tuple[str, str]]:
    static, own, names = board.static, board.nations[nation], board.static.names
    data, zone_name = static.data[nation], static.scenario.map.title_of
    yield "Briefing", data.briefing
    yield "Government", f"{own.government.replace('-', ' ')}; morale {own.morale:g}"
    yield "At war with", ", ".join(names[it] for it in names if it in board.enemies[nation])
    yield (
        "Treaties",
        "; ".join(
            f"{'secret ' * it.secret}{it.kind.replace('-', ' ')} with {names[other]}"
            for it in board.state.treaties.values()
            if nation in it.parties
            for other in it.parties
            if other != nation
        ),
    )
    if board.is_minor(nation):
        yield "Led by", names.get(own.controller, "")
        return
    yield (
        "Figures",
        (
            f"political effectiveness {own.effectiveness}; railway capacity {data.infrastructure};"
            f" research points {data.research}; troop quality {data.quality}%; tax yield {data.wealth}%;"
            f" recruits {data.manpower}%; military plans {own.plans}"
        ),
    )
    yield "Stocks", goods_text(own.stock)
    yield "Extra production", goods_text(data.production) if data.production else ""
    yield (
        "Technology",
        ", ".join(
            f"{static.technology_name(it)} {level}" for it, level in own.technologies.items()
        ),
    )
    yield (
        "Leaders",
        "; ".join(
            f"{name} ({it.branch}, rank {it.rank}, offence {it.offence}, defence {it.defence},"
            f" command {it.command}) in {zone_name(it.zone)}"
            for name, it in own.leaders.items()
        ),
    )
    yield (
        "Of its forces, in reserve",
        "; ".join(
            f"{zone_name(zone)}: {static.describe_units(units)}"
            for zone, units in own.reserves.items()
        ),
    )
    for text, worth, _ in goal_lines(board, nation):
        yield "Goal", f"{text} ({worth})"
