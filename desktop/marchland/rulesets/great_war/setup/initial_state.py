"""The state in which a game begins (3.1, 3.3)."""

from itertools import combinations

from marchland.engine.dice import ScriptedDice
from marchland.rulesets.great_war.rules.board import treaty_key
from marchland.rulesets.great_war.rules.diplomacy import minors
from marchland.rulesets.great_war.rules.economy import production
from marchland.rulesets.great_war.rules.economy.market import USUAL_PRICE
from marchland.rulesets.great_war.rules.economy.reserves import hold_back_half
from marchland.rulesets.great_war.rules.politics import goals
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.state import Leader, Nation, State, Treaty, War
from marchland.rulesets.great_war.tables.ids import GOODS, model_of
from marchland.rulesets.great_war.tables.nation_data import LeaderData


def initial_state(static: StaticData) -> State:
    nations = {id_: _nation(static, id_) for id_ in static.names}
    state = State(1, nations, static.tables.finance.interest, dict.fromkeys(GOODS, USUAL_PRICE))
    month = Month(static, state, ScriptedDice(()))
    _add_treaties_and_wars(month)
    for id_ in nations:
        _raise_forces(month, id_)
    for id_ in static.seats:
        _fill_stores(month, id_)
    for id_ in static.seats:
        for goal in static.goals[id_].values():
            status = goals.status_of(month, id_, goal)
            is_early = status == "failed" and goal.kind == "achieve"
            nations[id_].goals[goal.id] = "open" if is_early else status
    return state


def _nation(static: StaticData, id_: str) -> Nation:
    data = static.data[id_]
    return Nation(
        data.government,
        static.capitals[id_],
        casus_belli={other: 0 for other in data.casus_belli if other in static.names},
        morale=float(data.morale),
        effectiveness=data.effectiveness,
        tax=static.tables.economy.usual_tax,
        plans=data.plans,
        technologies={it: level for it, level in data.technologies.items() if level},
    )


def _add_treaties_and_wars(month: Month) -> None:
    """Add the scenario's treaties and wars, but not those of nations that it no longer has."""
    state, nations = month.state, month.nations
    for it in month.tables.treaties:
        for first, second in combinations(filter(nations.__contains__, it.between), 2):
            state.treaties[treaty_key(it.kind, first, second)] = Treaty(
                it.kind, (first, second), it.secret, it.months, dict(it.gives), dict(it.gets)
            )
            for nation, other in ((first, second), (second, first)):
                is_pact = it.kind != "trade" and month.is_seated(nation) and month.is_seated(other)
                if is_pact and other not in nations[nation].signed:
                    nations[nation].signed.append(other)
    for war in month.tables.wars:
        if war.attacker in nations and war.defender in nations:
            state.wars.setdefault(war.attacker, {})[war.defender] = War(0, is_justified=True)
    for minor in month.minors:
        nations[minor].controller = minors.controlling_power(month, minor)
    month.refresh()


def _raise_forces(month: Month, nation: str) -> None:
    static, data = month.static, month.static.data[nation]
    for zone, units in static.scenario.by_id[nation].forces.items():
        models = {model_of(unit, month.level_of(nation, unit)): n for unit, n in units.items()}
        month.put_units(nation, zone, models)
    for it in data.leaders:
        month.nations[nation].leaders[it.name] = Leader(
            it.branch, it.rank, _post(month, nation, it), it.offence, it.defence, it.command
        )
    if not data.mobilised and not month.enemies[nation]:
        hold_back_half(month, nation)


def _post(month: Month, nation: str, leader: LeaderData) -> str:
    roles = ("warship", "transport") if leader.branch == "navy" else ("infantry", "cavalry")
    sizes = {
        zone: sum(month.with_roles(nation, zone, *roles).values())
        for zone in month.nations[nation].forces
    }
    largest = max(filter(sizes.__getitem__, sizes), key=sizes.__getitem__, default="")
    return leader.zone or largest or month.static.capitals[nation]


def _fill_stores(month: Month, nation: str) -> None:
    own, months = month.nations[nation], month.tables.economy.starting_months
    made = production.output(month, nation)
    made["men"] = production.recruits(month, nation)
    made["money"] += production.tax_yield(month, nation, own.tax)
    own.stock = {item: amount * months for item, amount in made.items()}
    own.stock |= month.static.data[nation].stock
    if money := month.static.scenario.by_id[nation].money:
        own.stock["money"] = money
