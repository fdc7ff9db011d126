"""Makes a new scenario from a position in a game."""

from collections import Counter

from msgspec.structs import replace

from marchland.engine.house_rule_model import MAX_STACK
from marchland.engine.scenario import Player, Scenario
from marchland.problems import EditError
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import bank
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.field_types import MAX_AMOUNT, MAX_MONTHS
from marchland.rulesets.great_war.tables.nation_data import (
    LeaderData,
    NationData,
    TreatyData,
    WarData,
)


def as_scenario(board: Board) -> Scenario:
    """Return a scenario that starts from this position.

    Occupied land becomes its holder's, and a nation with no land is left out. A scenario cannot say
    what is being built, agents, loans, trenches or works built in play.
    """
    static, state = board.static, board.state
    if isinstance(state, View):
        raise EditError("Much of this position is secret. Look at it as the game master.")
    present = [it for it in static.names if board.lands[it] and board.nations[it].status != "out"]
    treaties = (
        TreatyData(
            kind=it.kind,
            between=it.parties,
            secret=it.secret,
            months=it.until and max(1, min(MAX_MONTHS, it.until - state.month + 1)),
            gives=dict(it.gives),
            gets=dict(it.gets),
        )
        for it in state.treaties.values()
        if set(it.parties) <= set(present)
    )
    spent = (it for it in state.happened if static.events[it].once)
    tables = replace(
        static.tables,
        start=f"{static.calendar.year(state.month)}-{static.calendar.of_year(state.month):02}",
        nations={id_: _data(board, id_) for id_ in present},
        # The position's ratings were drawn already.
        leadership=replace(static.tables.leadership, rating_spread=0),
        treaties=tuple(treaties),
        wars=tuple(
            WarData(attacker=attacker, defender=defender)
            for attacker, wars in state.wars.items()
            for defender in wars
            if attacker in present and defender in present
        ),
        without=tuple(dict.fromkeys((*static.tables.without, *spent))),
        events={
            id_: it
            for id_, it in static.tables.events.items()
            if not (id_ in state.happened and static.events[id_].once)
        },
    )
    months = static.options["months"] and static.last_month - state.month + 1
    return replace(
        static.scenario,
        options=static.scenario.options | {"months": months},
        players=tuple(_player(board, id_) for id_ in present),
        tables=tables,
    )


def _player(board: Board, id_: str) -> Player:
    static, own, lands = board.static, board.nations[id_], board.lands[id_]
    home = board.home(id_) or lands[:1]
    forces: dict[str, Counter[str]] = {}
    for zone, units in (*((z, it.units) for z, it in own.forces.items()), *own.reserves.items()):
        is_welcome = zone in static.waters or board.is_friendly(zone, id_)
        if is_welcome:
            forces.setdefault(zone, Counter()).update(counts_by_type(units))
    return replace(
        static.scenario.by_id[id_],
        minor=not board.is_seated(id_),
        money=max(0, min(MAX_AMOUNT, bank.wealth(own))),
        headquarters=home[0],
        homeland=tuple(home),
        regions=tuple(zone for zone in lands if zone not in home),
        forces={
            zone: {unit: min(MAX_STACK, count) for unit, count in units.items()}
            for zone, units in forces.items()
        },
    )


def _data(board: Board, id_: str) -> NationData:
    own, data = board.nations[id_], board.static.data[id_]
    stock = own.stock | {"money": bank.wealth(own)} if board.is_seated(id_) else {}
    standing = data.standing | own.standing
    if own.controller:
        least = board.tables.diplomacy.control_standing
        standing = {power: min(n, least - 1) for power, n in standing.items()}
        standing[own.controller] = max(least, board.standing(id_, own.controller))
    return replace(
        data,
        government=own.government,
        morale=own.morale,
        effectiveness=max(-100, min(100, own.effectiveness)),
        mobilised=not own.reserves,
        stock={item: max(0, min(MAX_AMOUNT, amount)) for item, amount in stock.items()},
        technologies=dict(own.technologies),
        plans=min(100, own.plans),
        casus_belli=tuple(own.casus_belli),
        standing=standing,
        leaders=tuple(
            LeaderData(
                name=name,
                branch=it.branch,
                rank=it.rank,
                offence=it.offence,
                defence=it.defence,
                command=it.command,
                zone=it.zone,
            )
            for name, it in own.leaders.items()
            if not it.captor
        ),
        later_leaders=tuple(it for it in data.later_leaders if it.name not in own.leaders),
    )
