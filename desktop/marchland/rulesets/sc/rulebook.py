"""The rules page of the SC game, with a scenario's own units and options."""

from collections.abc import Iterator, Sequence

from marchland.engine.house_rules.region_effects import RegionEffects
from marchland.engine.house_rules.teams import Teams
from marchland.engine.interface.options import with_defaults
from marchland.engine.interface.rulebook import Chapter, Rule, reading, supplied, written
from marchland.engine.scenario import Scenario
from marchland.rulesets.sc.options import OPTIONS
from marchland.rulesets.sc.rules.odds import SIDES, highest_hit
from marchland.rulesets.sc.tables import ALL_UNITS, UnitType
from marchland.rulesets.sc.unit_traits import traits_of
from marchland.text import join_words, pluralise

_GOES = {"land": "By land", "sea": "By sea", "air": "By air"}


def rulebook(scenario: Scenario) -> list[Chapter]:
    units: Sequence[UnitType] = scenario.tables.units
    options = with_defaults(OPTIONS, scenario.options)
    chapters = [
        _winning(options["headquarters_to_win"], options["round_limit"]),
        Chapter("House rules in this game", list(_house_rules(scenario))),
        Chapter("The start", list(_start(scenario))),
        Chapter(
            "A round",
            [
                *_ROUND,
                _ordering(options["richest_first"]),
                _buying_first(options["buy_first_from"]),
            ],
        ),
        Chapter("Moving", _moving(scenario)),
        Chapter("Ships", _SHIPS if any(unit.kind == "sea" for unit in units) else ()),
        Chapter("Flying", _FLYING if any(unit.kind == "air" for unit in units) else ()),
        _fighting(),
        Chapter("Fight all", _FIGHT_ALL),
        _units(units),
        Chapter("Traits", list(_traits(units))),
    ]
    return [chapter for chapter in chapters if chapter.rules]


def _winning(needed: int, limit: int) -> Chapter:
    return Chapter(
        "Winning",
        [
            written("You win when you hold every headquarters that still stands."),
            reading("A homeland has one headquarters region. Who holds that holds the homeland."),
            reading(
                "A player with no homeland is out: the units leave the map and the land turns "
                "neutral."
            ),
            reading("The headquarters of a player who resigns is destroyed."),
            supplied(f"The first to hold {needed or 'enough'} headquarters wins.", bool(needed)),
            supplied(
                f"After the moves of {f'round {limit}' if limit else 'a set round'} the highest "
                "income wins. Equal incomes share the win.",
                bool(limit),
            ),
        ],
    )


def _ordering(is_on: bool) -> Rule:
    return supplied(
        "When all have collected, the order is set anew: the highest income first, the lowest last. "
        "Equal incomes keep their order.",
        is_on,
    )


def _buying_first(first: int) -> Rule:
    when = f"From round {first}, nobody" if first > 2 else "Nobody"
    return supplied(
        f"{when} buys at the end of a round. Each player buys at the start of their next turn, and "
        "may move the new units at once.",
        bool(first),
    )


def _start(scenario: Scenario) -> Iterator[Rule]:
    options = with_defaults(OPTIONS, scenario.options)
    yield written("Each player has a homeland and starting forces. Land is worth points.")
    if options["homelands"] == "chosen":
        yield written("The players choose their homelands.")
        yield reading(
            f"They take one region each in turn, up to {pluralise(options['homeland_size'], 'region')}"
            ", and every second time round goes backwards. The first is the headquarters, which "
            "keeps clear of the others if there is room. Each later one borders the homeland."
        )
    else:
        yield reading("This scenario fixes the homelands.")
    if options["placement"] == "chosen":
        yield reading(
            "In turn, each player places the starting units: troops on their own land, and ships "
            "in a sea beside it."
        )
    elif options["homelands"] == "chosen":
        yield reading("Troops start at the headquarters, and ships in a sea beside the homeland.")
    else:
        yield reading("This scenario places the starting units.")
    yield supplied("Enemies never start in one region. Ships with no free sea are paid out.")
    if options["turn_order"] == "drawn":
        yield written("Lots decide who goes first.")
    else:
        yield reading("The players go in the order of their seats.")


_ROUND = (
    written("Each player in turn moves and fights."),
    written("Then all collect the points of their regions and buy units. What is left is saved."),
    reading("Players buy in the order of play."),
    written("New troops appear in the homeland."),
    reading("They stand at the headquarters, even if it is contested."),
    written("You may move your headquarters to a homeland that you have captured."),
    reading("That is done while buying. If the headquarters falls, it moves by itself."),
)
_SHIPS = (
    reading("New ships appear in any sea that touches the homeland of the headquarters."),
    supplied("A landlocked homeland uses the nearest sea. A map with no sea has no ships."),
    supplied("Ships move and fight only at sea."),
    supplied("Boarding a ship takes a land unit’s move, so it lands on a later turn."),
    supplied("Landing takes its move too, and may be an attack."),
    supplied("Nobody boards or lands while an enemy is in that sea."),
    supplied("Passengers neither attack nor defend, and sink with their ship."),
)
_FLYING = (
    supplied("Flyers pass over land, sea and enemies, and capture nothing."),
    supplied("A flight ends on your own land, or in an attack."),
    supplied("A flyer that survives its attack returns to where it took off."),
    supplied("On the ground it defends like any other unit."),
)
_FIGHT_ALL = (
    supplied(
        "“Fight all” rolls every attack that is due in a region. The odds shown are its odds."
    ),
    supplied("The highest attack goes first, and of equals the cheapest."),
    supplied(
        "Each goes for a unit that it has a bonus against, or else for the highest defence that it "
        "can hit, and of equals the dearest. Mines come last, but sweepers take them first."
    ),
)


def _moving(scenario: Scenario) -> list[Rule]:
    undefended = "" if _has_neutrals(scenario) else "Neutral land has no defenders. "
    return [
        written("Units step across borders, never across a corner."),
        reading("A unit’s move is its steps a turn. It may take them in several goes."),
        written(f"{undefended}A region is yours once only your troops are in it."),
        reading("It is taken on entering, and stays yours when they leave. Nobody owns a sea."),
        reading("Meeting enemy units ends a unit’s move."),
        supplied("Straits and canals count as borders. Impassable regions are never entered."),
    ]


def _has_neutrals(scenario: Scenario) -> bool:
    rules = scenario.house_rules
    return bool(rules.neutral_forces) or any(event.neutral_forces for event in rules.events)


def _house_rules(scenario: Scenario) -> Iterator[Rule]:
    """Yield the finer points of the house rules that the scenario uses."""
    rules, effects = scenario.house_rules, RegionEffects(scenario)
    points = (
        (
            Teams(scenario),
            "A team’s headquarters count together, and so do its incomes at a round limit. Each "
            "player keeps its own land, points and transports.",
        ),
        (
            effects.zones or rules.victory,
            "A contested region still counts as held, for a zone’s bonus and for a way to win.",
        ),
        (effects.pays, "A site in a contested region pays nothing."),
        (
            effects.defence,
            "Terrain and sites add to the defence of each unit there, against duels and fire. "
            "Units in another side’s land get nothing until they have taken it.",
        ),
        (effects.stops, "Terrain does not stop flyers."),
        (
            effects.closed_to,
            "Units cannot enter or fly over terrain that is closed to them. Those that start or are "
            "built there may leave.",
        ),
        (
            effects.builds or effects.launches,
            "A site builds or launches while you hold its region and no enemy is in it. You choose "
            "the place when you buy.",
        ),
        (
            any(event.regions for event in rules.events),
            "When a region is handed over, enemy units in it withdraw to their nearest land, and "
            "neutral ones disband. A headquarters that is handed over counts as captured.",
        ),
        (
            any(event.forces or event.neutral_forces for event in rules.events),
            "Forces that an event brings take an empty region and contest an occupied one. Neutral "
            "forces never take a headquarters, but it pays nothing while they are there.",
        ),
    )
    return (supplied(text) for applies, text in points if applies)


def _fighting() -> Chapter:
    leads = range(-3, 4)
    return Chapter(
        "Fighting",
        [
            written("Enemies in one region fight. A unit attacks once a turn, and then stays."),
            written(
                "A duel is one die. It hits if the face minus 3 is at most the attack minus the "
                "defence. A hit destroys the defender, and a miss the attacker."
            ),
            reading("No face always hits or misses, so some attacks are sure and some hopeless."),
            reading("The attacker picks the order of the duels and their targets."),
            reading(
                "If both sides survive, the region is contested. It keeps its owner and pays nobody."
            ),
            reading("Units in a contested region cannot leave, and attack on their player’s turn."),
            reading("One that could hit none of the enemies there need not, and may withdraw."),
        ],
        (
            "Attack minus defence",
            *(f"{lead:+}".replace("-", "−") if lead else "0" for lead in leads),
        ),
        [
            ("Hits on at most", *(highest_hit(lead, 0) or "never" for lead in leads)),
            ("Chance", *(f"{highest_hit(lead, 0) / SIDES:.0%}" for lead in leads)),
        ],
    )


def _figures(unit: UnitType) -> tuple[int, int, int, int]:
    return unit.attack, unit.defence, unit.move, unit.price


def _units(units: Sequence[UnitType]) -> Chapter:
    original = {unit.id: _figures(unit) for unit in ALL_UNITS}
    own = [unit.titles for unit in units if original.get(unit.id) != _figures(unit)]
    rules = [
        written("Each unit has an attack, a defence, a move and a price. Players may change them.")
    ]
    if own:
        rules.append(supplied(f"This scenario has its own figures for: {join_words(own)}."))
    return Chapter(
        "Units",
        rules,
        ("Unit", "Goes", "Attack", "Defence", "Move", "Price"),
        [(unit.title, _GOES[unit.kind], *_figures(unit)) for unit in units],
    )


def _traits(units: Sequence[UnitType]) -> Iterator[Rule]:
    types = {unit.id: unit for unit in units}
    for unit in units:
        if traits := traits_of(unit, types):
            yield supplied(f"{unit.title}: {' '.join(trait.rule for trait in traits)}")
