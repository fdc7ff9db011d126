"""The rules page of Districts, with a scenario's own numbers."""

from functools import partial

from marchland.engine.interface.rulebook import Chapter, Rule, reading, supplied, written
from marchland.engine.interface.settings import rule_about
from marchland.engine.scenario import Scenario
from marchland.rulesets.districts.options import WRITTEN_FLOOR
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.odds import chance_to_qualify, chance_to_take, percent
from marchland.rulesets.districts.rules.static_data import StaticData
from marchland.rulesets.districts.rules.turns import initial_state
from marchland.rulesets.districts.tables import MAX_DIGIT


def rulebook(scenario: Scenario) -> list[Chapter]:
    static = StaticData(scenario)
    return [
        _nations(static),
        _turns(static),
        _attacks(static),
        _ceasefires(static),
        _collapse(static),
        _crowd(static),
        *([Chapter("House rules in Districts", notes)] if (notes := _house_notes(static)) else []),
    ]


def _house_notes(static: StaticData) -> list[Rule]:
    """Return how the house rules that this scenario uses meet the game's own."""
    effects, events = static.house.effects, static.house.events
    notes = [
        (
            static.teams,
            "Team-mates have no ceasefires, and each has its own floors. The raised floor never "
            "fells a nation that is as rich as every rival. One that is out still wins with its team.",
        ),
        (
            effects.zones or effects.pays,
            "What zones and sites give counts towards your resources for as long as you hold them.",
        ),
        (effects.defence, "What terrain and sites add counts towards your total reserve too."),
        (
            any(event.money for event in events),
            "Resource points that an event gives or takes stay so for the rest of the game.",
        ),
        (
            any(event.forces for event in events),
            "An event changes a nation’s reserve only in a district that its side holds, and only "
            "until that district changes hands.",
        ),
        (
            any(event.neutral_forces for event in events),
            "A district in which neutral forces appear turns rebel, whoever holds it.",
        ),
        (
            any(event.forces or event.neutral_forces for event in events),
            f"No event raises a district’s reserve above {static.highest_takeable}.",
        ),
        (
            any(event.regions or event.neutral_forces for event in events),
            "A nation that loses its last district to an event is out.",
        ),
    ]
    return [supplied(text) for applies, text in notes if applies]


def _nations(static: StaticData) -> Chapter:
    board = Board(static, initial_state(static, list(static.names)))
    rules = [
        written("Outlast every other nation, and you win."),
        written("A nation has fixed attack points. Its districts give it reserve and resources."),
        reading("Its reserve and its resources are the sums over its districts as they stand."),
        supplied(
            "The original’s map is lost, so the scenario gives each district’s figures. "
            f"One with no reserve of its own has {static.tables.default_reserve}."
        ),
        supplied("Land that nobody holds at the start is rebel."),
    ]
    rows: list[list[str | int]] = [
        [
            static.names[player],
            static.attack[player],
            len(districts),
            board.reserve_gauge(player).total,
            board.resources[player],
        ]
        for player, districts in board.holdings.items()
    ]
    columns = ("Nation", "Attack", "Districts", "Reserve", "Resources")
    return Chapter("The nations", rules, columns, rows)


def _turns(static: StaticData) -> Chapter:
    rules = [
        written("In a round each nation makes one decision: attack, offer a ceasefire, or pass."),
        reading("Nations go in the order of their seats, and every duration counts whole rounds."),
        supplied("Lots are drawn once for the order.", static.options["turn_order"] == "drawn"),
        reading(
            "In hot-seat play the nation’s player decides, and an attack then draws its number."
        ),
    ]
    return Chapter("A round", rules)


def _attacks(static: StaticData) -> Chapter:
    tables = static.tables
    rule = partial(rule_about, tables)
    rules = [
        reading("Attack any district that borders one of yours or is linked to one."),
        supplied(
            "Districts that no land route joins are neighbours if they lie on the same sea.",
            static.options["ferries"],
        ),
        written("A post number stands in for dice: one of its digits is the strength of the blow."),
        reading("That digit is the second-last in rounds 1–9, and the last from round 10."),
        rule(
            "The blow is capped at your attack points. On a crit, which takes a third digit of "
            "{crit_from} or more, the excess counts too."
        ),
        reading("The third digit is counted from the right."),
        written("A blow greater than the district’s reserve takes it."),
        rule("A weaker blow comes off the reserve for this round and {damage_rounds:more round}."),
        reading(
            "An equal blow leaves a reserve of 0. Blows add up, each heals on its own, "
            "and any nation may make use of them."
        ),
        reading("A district changes hands at its full reserve."),
        reading("The table gives the chance that one blow takes a district in hot-seat play."),
    ]
    reserves = range(1, MAX_DIGIT + 1)
    rows = [
        [
            f"Attack {attack}",
            *(percent(chance_to_take(attack, r, tables.crit_from)) for r in reserves),
        ]
        for attack in sorted({nation.attack for nation in tables.nations})
    ]
    return Chapter("Attacking", rules, ("Reserve", *map(str, reserves)), rows)


def _ceasefires(static: StaticData) -> Chapter:
    rule = partial(rule_about, static.tables)
    rules = [
        written(
            "Offer one to any nation. It may accept on its own turn, and still make a decision."
        ),
        reading("An offer lapses if that turn goes by."),
        written("No nation has more than one ceasefire."),
        rule("A ceasefire runs for {ceasefire_rounds:round}."),
        reading("The round in which it is accepted is the first of them."),
        rule(
            "While the two share a border, every district of both has +{ceasefire_bonus} reserve."
        ),
        rule(
            "Attacking your partner costs you {penalty:resource point} "
            "for the next {penalty_rounds:round}."
        ),
        reading(
            "The ceasefire and its bonus end before that blow falls. The penalty starts at once, "
            "comes off your total and not off each district, and adds to any earlier one."
        ),
    ]
    return Chapter("Ceasefires", rules)


def _collapse(static: StaticData) -> Chapter:
    tables = static.tables
    floors = written if static.reserve_floor == static.resource_floor == WRITTEN_FLOOR else supplied
    pace = "every round" if tables.rise_every == 1 else f"every {tables.rise_every} rounds"
    rules = [
        floors(
            f"A nation below {static.reserve_floor} reserve or {static.resource_floor} resources "
            "has one turn to recover. If it fails, its districts turn rebel."
        ),
        reading("The original prints “>10” for the floors, but goes on to speak of being below."),
        reading(
            "You collapse if you begin your turn below either floor and end it below either. "
            "With no district left you are out at once."
        ),
        written("Rebels have no attack points."),
        reading("Rebel districts keep their reserve and resources, and can be taken."),
        supplied(
            f"After round {tables.calm_rounds} the resource floor rises by {static.rise or 1} {pace}. "
            "The raised floor never fells the richest nation, nor one that is level with it.",
            bool(static.rise),
        ),
        supplied("A nation that resigns turns rebel."),
    ]
    return Chapter("Collapse", rules)


def _crowd(static: StaticData) -> Chapter:
    rules = [
        written(
            "Anyone may post a proposal for the nation to move. The first post whose number ends "
            "in dubs (two equal digits) or matches the round decides."
        ),
        reading(
            "In rounds 1–9 the last digit must be the round. From round 10 the second-last must be "
            f"the round’s tens digit. {percent(chance_to_qualify(1))} of posts qualify."
        ),
        reading("The deciding post’s own number strikes the blow, which shifts the odds a little."),
        reading("Accepting a ceasefire is no decision, so it needs no post."),
        supplied("A bot posts its proposal again and again until it counts. So may anyone."),
    ]
    return Chapter(f"Crowd mode{'' if static.is_crowd else ' (not in use in this game)'}", rules)
