"""The single numbers of the rules, by subject."""

from typing import Annotated

from msgspec import Meta, field

from marchland.engine.interface.settings import reading, supplied, written
from marchland.record_types import Id, Record, added_in
from marchland.rulesets.great_war.tables.field_types import (
    Amount,
    Goods,
    MonthOfYear,
    Months,
    Morale,
    Percent,
    Rate,
    Ratio,
    Scale,
    Signed,
    Small,
    Some,
)
from marchland.rulesets.great_war.tables.ids import Good, Item

Rounds = Annotated[int, Meta(ge=1, le=10)]


# fmt: off
class Geography(Record, frozen=True, kw_only=True):
    """How the map is read. The `per_point` figures stand in for sites that a map has none of."""

    continents: Annotated[tuple[Id, ...], supplied("Zones that are continents",
        "For weather and long rail journeys")] = (
        "europe", "asia", "africa", "north-america", "south-america", "oceania")
    southern: Annotated[Id, supplied("Zone with reversed seasons")] = "southern-hemisphere"
    icebound: Annotated[Id, supplied("Zone of the seas that freeze")] = "icebound"
    ice_months: Annotated[tuple[MonthOfYear, ...], supplied("Months of ice")] = (12, 1, 2, 3)
    usual_climate: Annotated[Id, supplied("Climate where the map gives none",
        detail="For a region in no climate’s zone")] = "climate-temperate"
    industry_per_point: Annotated[Rate, supplied("Industry for each point",
        "On a map with no factories")] = 3
    population_per_point: Annotated[Rate, supplied("Millions of people for each point",
        "On a map with no population")] = 2
    oil_per_point: Annotated[Rate, supplied("Oil for each point", "On a map with no deposits")] = 0.3
    minerals_per_point: Annotated[Rate, supplied("Minerals for each point",
        "On a map with no deposits")] = 1.5
    shipyard_per_coast: Annotated[Amount, supplied("Shipbuilding of a coastal zone",
        "On a map with no shipyards")] = 5
    port_trade_per_coast: Annotated[Amount, supplied("Trade of a coastal zone, $",
        "On a map with no ports")] = 2


class Economy(Record, frozen=True, kw_only=True):
    """Settings for production, tax, men, upkeep and trade."""

    output_per_industry: Annotated[dict[Item, Rate], supplied(
        "Goods made by a point of industry")] = field(
        default_factory=lambda: {"steel": 0.3, "ammo": 0.25, "utilities": 3})
    minerals_per_industry: Annotated[Rate, supplied("Minerals that it burns")] = 0.3
    output_without_minerals: Annotated[Percent, supplied("Output when short of minerals, %",
        detail="Of the goods that industry makes, after a month short of them")] = 50
    food_grown: Annotated[Rate, supplied("Supplies grown by a million people")] = 1.1
    food_eaten: Annotated[Rate, supplied("Supplies eaten by a million people")] = 1
    harvest_under_blockade: Annotated[Percent, supplied("Harvest under a full blockade, %")] = 75
    occupied_output: Annotated[Percent, supplied("Output of occupied land, %")] = 50
    colonial_people: Annotated[Percent, supplied("People who count in the colonies, %",
        detail="Those outside the homeland who are taxed, fed and called up")] = 5
    client_output: Annotated[Percent, supplied("Share of a controlled minor’s output, %")] = 50
    disrupted_output: Annotated[Percent, supplied("Output in a crisis of government, %")] = 50
    tax_per_industry: Annotated[Rate, supplied("Taxable $ for a point of industry")] = 2
    tax_per_million: Annotated[Rate, supplied("Taxable $ for a million people")] = 1.5
    usual_tax: Annotated[Percent, supplied("Usual tax, %",
        detail="The starting rate, which leaves morale alone")] = 25
    men_per_million: Annotated[Rate, supplied("Recruits for a million people", "Thousands a month")] = 1
    men_months: Annotated[Some, supplied("Months of recruits that the pool holds")] = 6
    draft: Annotated[Percent, written("More men under a draft, %")] = 5
    reserve_upkeep: Annotated[Percent, supplied("Upkeep of a reserve unit, %")] = 25
    starting_months: Annotated[Small, supplied("Months of output in stock at the start")] = 3
    inland_trade: Annotated[Amount, supplied("Trade of a border zone with no port, $",
        detail="What a treaty partner’s zone pays")] = 2
    berths: Annotated[Some, supplied("Fleets of one nation that a port pays")] = 3
    conversion: Annotated[Amount, written("Making a transport in peace, $",
        detail="Out of a merchant fleet")] = 5
    depression_months: Annotated[Some, supplied("Months of deficit before troops desert")] = 3
    depression_desertion: Annotated[Percent, supplied("Troops that then desert, % a month")] = 4
    upgrade_cost: Annotated[Percent, supplied("Upgrade, % of a new unit’s cost")] = 20
    highest_fort: Annotated[Small, supplied("Highest level of a fort")] = 4


class Finance(Record, frozen=True, kw_only=True):
    """Settings for the World Bank and the World Market."""

    interest: Annotated[Percent, written("Interest at the start, % a month")] = 10
    least_interest: Annotated[Percent, supplied("Lowest interest, %")] = 6
    most_interest: Annotated[Percent, supplied("Highest interest, %")] = 16
    loan_months: Annotated[Some, written("Months of a loan")] = 12
    loan_per_industry: Annotated[Small, written("Credit for a point of industry, $")] = 10
    deposit_interest: Annotated[Percent, written("Interest on deposits, % a month")] = 5
    least_markup: Annotated[float, Meta(ge=1, le=10), written("The market’s best rate",
        detail="Either way")] = 1.1
    spread: Annotated[float, Meta(ge=1, le=10), supplied("The market’s spread",
        "It sells at worth times this", detail="It buys at worth divided by this")] = 1.3
    price_move: Annotated[Percent, supplied("Price move for a whole depth traded",
        detail="In points, when a good’s whole `depth` is bought or sold")] = 6
    shortage_price: Annotated[Percent, supplied("Price rise for each nation that is short",
        detail="In points")] = 3
    price_return: Annotated[Percent, supplied("Return to the usual price, % a month")] = 15
    overland_market: Annotated[Percent, supplied("Market that a blockade leaves, %")] = 15
    debt_points: Annotated[Small, added_in(2), supplied("Victory points lost by debt at the end",
        "For each sum as large as the nation’s industry",
        detail="Of what its money and deposit do not cover")] = 3
    most_debt_points: Annotated[Scale, added_in(2), supplied("Most points lost by debt")] = 60


class Research(Record, frozen=True, kw_only=True):
    """Settings for research points, facilities and advisors."""

    point: Annotated[Percent, supplied("Chance added by a research point, %")] = 2
    facility_cost: Annotated[Amount, written("A facility, $")] = 25
    most_facilities: Annotated[Small, supplied("Most facilities of one category")] = 10
    advisors: Annotated[Percent, supplied("Chance added by an ally’s advisors, %")] = 20
    advisors_cost: Annotated[Amount, supplied("Sending advisors, $")] = 10
    best_chance: Annotated[Percent, supplied("Highest chance, %")] = 95
    level_bonus: Annotated[Percent, supplied("Strength for each level of a unit, %")] = 15


class Diplomacy(Record, frozen=True, kw_only=True):
    """Settings for treaties, declarations of war and minor nations."""

    pact_morale: Annotated[Morale, written("Morale gained by a first pact")] = 3
    war_morale: Annotated[Morale, written("Morale lost by declaring war")] = 15
    further_war: Annotated[Percent, supplied("Of that, for war on an enemy’s friend, %")] = 20
    breach_morale: Annotated[Morale, supplied("Morale lost by breaking a treaty")] = 10
    breach_points: Annotated[Small, supplied("Victory points lost by it")] = 5
    veto_with_cause: Annotated[Percent, supplied("Veto that is left with casus belli, %",
        detail="Of a morale band’s `war_veto`")] = 20
    casus_belli_months: Annotated[Months, supplied("Months that casus belli lasts")] = 12
    truce_months: Annotated[Months, supplied("Months of a truce")] = 6
    courting_cost: Annotated[Amount, written("An envoy to a minor, $")] = 30
    courting_target: Annotated[Signed, written("Total that an envoy must roll")] = 9
    usual_standing: Annotated[Percent, supplied("Usual standing with a minor",
        detail="Where a nation’s data gives none")] = 50
    war_standing: Annotated[Percent, reading("Standing at which a minor goes to war")] = 5
    grudge: Annotated[Small, reading("Taken off a former enemy’s rolls")] = 3
    control_standing: Annotated[Percent, written("Standing at which it is controlled")] = 96
    release_standing: Annotated[Percent, written("Standing at which it breaks free")] = 20
    trade_standing: Annotated[Percent, supplied("Standing at which it trades")] = 40
    pact_standing: Annotated[Percent, supplied("Standing at which it signs a pact")] = 50
    alliance_standing: Annotated[Percent, supplied("Standing at which it allies")] = 85
    weary_months: Annotated[Months, supplied("Months before an unbeaten minor makes peace",
        detail="Counted in months of war")] = 6
    effectiveness_cost: Annotated[Amount, written("Trying to improve effectiveness, $")] = 30
    effectiveness_chance: Annotated[Percent, supplied("Chance of improving it, %")] = 30
    effectiveness_step: Annotated[Percent, supplied("Taken off for each point held, %")] = 4
    most_effectiveness: Annotated[Small, supplied("Highest effectiveness")] = 8
    minor_replacement: Annotated[Percent, supplied("A minor replaces a division, % a month",
        detail="The chance, for a lost division")] = 25
    pact_months: Annotated[Months, added_in(2), supplied("Shortest pact that raises morale, months",
        detail="A secret pact never does")] = 12
    pact_partners: Annotated[Small, added_in(2), supplied("Partners whose pacts raise morale",
        detail="Those at the start count toward it")] = 4


class Espionage(Record, frozen=True, kw_only=True):
    """Settings for agents, prisoners and counter-intelligence."""

    spy_cost: Annotated[Amount, written("A spy, $")] = 50
    spy_chance: Annotated[Percent, written("Success of a spy with a focus, %")] = 40
    general_spy_chance: Annotated[Percent, written("Success of a general spy, %")] = 30
    sabotage_cost: Annotated[Amount, written("A saboteur, $")] = 50
    sabotage_chance: Annotated[Percent, written("Success of a saboteur, %")] = 30
    assassin_cost: Annotated[Amount, written("An assassin, $")] = 100
    assassin_chance: Annotated[Percent, written("Success of an assassin, %")] = 20
    catch_chance: Annotated[Percent, written("An agent is caught, % a month")] = 10
    counter_cost: Annotated[int, Meta(ge=1, le=10_000), written(
        "A step of counter-intelligence, $")] = 50
    counter_effect: Annotated[Percent, written("What a step takes off agents’ chances, %")] = 5
    counter_months: Annotated[Some, written("Months that a step lasts")] = 6
    turning_cost: Annotated[Amount, written("Turning a spy, $")] = 50
    loyal_morale: Annotated[Morale, supplied("Morale at which spies cannot be turned")] = 60
    confession_chance: Annotated[Percent, supplied("A prisoner confesses, %",
        detail="Under interrogation")] = 50
    deception: Annotated[Percent, supplied("Error in a double agent’s figures, %")] = 50
    sabotage_months: Annotated[Small, supplied("Months that sabotage stops works",
        detail="Or the railways")] = 2
    sabotage_stocks: Annotated[Percent, supplied("Goods burnt by sabotage, %")] = 25
    terror_morale: Annotated[Morale, supplied("Morale lost to terror")] = 3
    assassination_morale: Annotated[Morale, supplied("Morale lost with a head of state")] = 10
    disruption_months: Annotated[Small, supplied("Months of crisis after his murder")] = 2
    coup_morale: Annotated[Morale, supplied("Morale at which a murder can bring a coup",
        detail="At or below it, the murder of a head of state can topple the government")] = 10
    coup_chance: Annotated[Percent, supplied("Chance of that coup, %")] = 50


class MoraleRules(Record, frozen=True, kw_only=True):
    """Settings for what moves morale, and for unrest."""

    average: Annotated[Morale, written("Average morale")] = 30
    drift: Annotated[Percent, supplied("Drift to the average, % a month",
        detail="Morale moves this much of the way")] = 3
    autocracy_cheer: Annotated[Percent, supplied("Gains that an autocracy feels, %")] = 60
    democracy_endurance: Annotated[Percent, supplied("Losses that a democracy feels, %",
        "In a just war")] = 60
    democracy_unrest: Annotated[Percent, supplied("Unrest in a democracy, %",
        detail="Of a band’s desertion, revolt and collapse")] = 50
    high_tax: Annotated[Rate, supplied("Lost for each 5% above the usual tax",
        detail="A high tax grows worse with each step")] = 0.2
    low_tax: Annotated[Rate, supplied("Gained for each 5% below it")] = 0.1
    depression: Annotated[Rate, supplied("Lost for each month in deficit",
        detail="It is multiplied by the months in deficit")] = 1
    shortage: Annotated[dict[Good, Rate], supplied("Most lost a month to a shortage")] = field(
        default_factory=lambda: {"supplies": 2.5, "minerals": 1, "utilities": 0.5, "oil": 0.2})
    winter_shortage: Annotated[Scale, supplied("Shortage of minerals in winter, %",
        detail="Of what that shortage otherwise costs")] = 200
    blockade: Annotated[Rate, supplied("Lost a month to a full blockade")] = 0.5
    draft: Annotated[Rate, supplied("Lost a month to a draft in war")] = 0.2
    peacetime_draft: Annotated[Rate, supplied("Lost a month to a draft in peace")] = 1.5
    weariness: Annotated[Rate, supplied("Lost a month to war with a seat")] = 0.2
    casualties: Annotated[Rate, supplied("Lost to casualties",
        "For a thousand men per million people")] = 0.4
    most_casualties: Annotated[Rate, supplied("Most lost a month to casualties")] = 2
    attacked: Annotated[Rate, supplied("Gained by being attacked")] = 8
    victory: Annotated[Rate, supplied("Gained by a victory")] = 0.5
    city: Annotated[Rate, supplied("Lost with an objective city")] = 3
    capital: Annotated[Rate, supplied("Lost with the capital")] = 12
    flight: Annotated[Rate, supplied("Lost by fleeing abroad")] = 10
    peace: Annotated[Rate, supplied("Gained by peace")] = 5
    liberation: Annotated[Rate, supplied("Gained by liberation")] = 20
    desertion: Annotated[Percent, supplied("Troops that desert at a time, %")] = 5
    revolt_months: Annotated[Small, supplied("Months that a revolt stops a zone")] = 3
    new_regime: Annotated[Morale, supplied("Morale after an overthrow")] = 20
    grace_months: Annotated[Small, supplied("Months with no further overthrow")] = 6
    overthrow_points: Annotated[Small, supplied("Victory points lost by an overthrow")] = 10
    failed_goal: Annotated[Percent, supplied("Cost of a failed goal, % of its points")] = 50
    relief_months: Annotated[Some, added_in(2), supplied("Months of war for the whole gain by peace",
        detail="A shorter war gives its share")] = 12


class Defeat(Record, frozen=True, kw_only=True):
    """Settings for loot, the destruction of stocks, and a dictated peace."""

    captured_money: Annotated[Percent, written("Money captured, %")] = 50
    captured_goods: Annotated[Percent, written("Goods captured, %")] = 40
    kept_money: Annotated[Percent, written("Money that the loser keeps, %")] = 10
    kept_goods: Annotated[Percent, written("Goods that the loser keeps, %")] = 20
    destruction: Annotated[int, Meta(ge=1, le=100_000), supplied(
        "Stock that can be wholly destroyed")] = 100
    captivity_months: Annotated[Months, added_in(2), supplied(
        "Months until a captured government signs", "0 is never")] = 6
    dictated_truce: Annotated[Months, added_in(2), supplied(
        "Truce after a peace by claims, months")] = 24
    claim_months: Annotated[Months, added_in(2), supplied(
        "Months of war that back a claim", detail="To land that the victor does not hold")] = 6


class Leadership(Record, frozen=True, kw_only=True):
    """Settings for leaders and military plans."""

    recruit_cost: Annotated[Amount, supplied("Recruiting a leader, $")] = 40
    recruit_chance: Annotated[Percent, supplied("Chance of finding one, %")] = 50
    most_leaders: Annotated[Small, supplied("Most leaders of a nation")] = 24
    promotion_cost: Annotated[Amount, supplied("A promotion, $")] = 25
    promotion_chance: Annotated[Percent, supplied("Chance that it succeeds, %")] = 60
    killed: Annotated[Percent, supplied("A leader is killed with his force, %",
        detail="When the force is destroyed")] = 25
    captured: Annotated[Percent, supplied("He is captured, %",
        detail="Until the peace. Otherwise he escapes")] = 50
    plan_rating: Annotated[Small, written("A plan adds to a leader’s ratings")] = 5
    plan_works: Annotated[Percent, written("A plan shifts trenches and forts, %",
        detail="In favour of the side with the plan")] = 25
    plan_artillery: Annotated[Small, written("A plan adds to the guns’ die")] = 1
    plan_escape: Annotated[Percent, written("A blockade catches a fleet with a plan, %")] = 50
    rating_spread: Annotated[int, Meta(ge=0, le=10), added_in(2), supplied("Ratings vary by up to",
        "0 plays them as they are given",
        detail="Either way, drawn for each game. Command varies twice as far")] = 2


class LandWar(Record, frozen=True, kw_only=True):
    """Settings for movement, battles and supply on land."""

    rail_men: Annotated[Amount, written("Men by rail for a point of capacity", "In thousands")] = 10
    derailed: Annotated[Percent, supplied("Railways left after sabotage, %")] = 25
    rounds: Annotated[Rounds, supplied("Rounds of a battle")] = 3
    line_base: Annotated[Scale, supplied("Fire of the line before its die, %",
        detail="The line rolls a d20 and adds its leader’s rating")] = 50
    line_pip: Annotated[Some, supplied("Added by each pip of that die, %")] = 5
    gun_base: Annotated[Scale, supplied("Fire of the guns before their die, %",
        detail="The guns roll a d6")] = 65
    gun_pip: Annotated[Small, supplied("Added by each pip of the guns’ die, %")] = 10
    breakthrough: Annotated[Ratio, supplied("Ratio of fire that takes a zone")] = 1.4
    called_off: Annotated[Rate, supplied("Ratio below which an attack is called off")] = 0.45
    lethality: Annotated[Rate, supplied("Units destroyed by 100 of fire")] = 0.9
    crowded: Annotated[Percent, supplied("Strength of units beyond the frontage, %",
        detail="Also of guns that outnumber the line")] = 10
    entrenchment: Annotated[Scale, supplied("Defence added by full trenches, %")] = 100
    digging: Annotated[Percent, supplied("Trenches dug in a month, %",
        detail="By troops at war that stand still")] = 25
    fort: Annotated[Scale, supplied("Defence added by a level of fort, %",
        detail="A fort that is stormed loses a level")] = 25
    fort_guns: Annotated[Rate, supplied("Guns of a level of fort")] = 2
    breach: Annotated[Scale, supplied("Works undone by a point of breach, %", "For each defender")] = 25
    most_breach: Annotated[Percent, supplied("Most that can be undone, %",
        detail="Storm tactics included")] = 60
    landing: Annotated[Percent, supplied("Strength of a landing, %")] = 60
    overreach: Annotated[Percent, supplied("Strength ahead of the railheads, %",
        detail="From conquered ground on which nobody has yet stood for a month")] = 60
    spotting: Annotated[Scale, supplied("Most that aircraft add to the guns, %",
        detail="By their share of the air strength")] = 25
    air_losses: Annotated[Percent, supplied("Aircraft lost over a battle, %",
        detail="By the two sides between them")] = 15
    unsupplied: Annotated[Percent, supplied("Strength without supply, %")] = 60
    without_ammo: Annotated[Percent, supplied("Strength without ammunition, %")] = 50
    pursuit: Annotated[Percent, supplied("Lost in a pursuit, %",
        detail="Unless the leader makes his command roll, and twice that to more cavalry")] = 5
    reaction: Annotated[Percent, supplied("Neighbouring troops that come to help, %",
        detail="Of a general’s idle troops, if he rolls his command or less on a d20")] = 50
    attrition: Annotated[Percent, supplied("Lost when cut off, % a month")] = 10
    siege_months: Annotated[Small, supplied("Months that a level of fort feeds troops")] = 2
    foragers: Annotated[Small, supplied("Units that can live off a home zone")] = 3


class SeaWar(Record, frozen=True, kw_only=True):
    """Settings for sea battles, blockade and submarines."""

    interception: Annotated[Percent, supplied("A fleet finds an enemy, %")] = 40
    blockade_interception: Annotated[Percent, supplied("A blockade catches ships leaving port, %",
        detail="Or leaving home waters")] = 90
    search_per_command: Annotated[Small, supplied("Added by a point of command, %")] = 2
    air_search: Annotated[Percent, supplied("Added by scouting aircraft, %")] = 15
    night: Annotated[Percent, supplied("Actions fought by night, %")] = 33
    night_guns: Annotated[Scale, supplied("Guns by night, %")] = 50
    night_torpedoes: Annotated[Scale, supplied("Torpedoes by night, %")] = 200
    initiative: Annotated[Scale, supplied("Opening fire with the initiative, %")] = 125
    rounds: Annotated[Rounds, supplied("Rounds of an action")] = 2
    lethality: Annotated[Rate, supplied("Damage a round, % of guns and torpedoes")] = 7
    short_range: Annotated[Small, written("Zones that ships make without fuel")] = 1
    convoy_losses: Annotated[Percent, supplied("Transports lost by the beaten side, %",
        detail="With the troops in them")] = 30
    raider: Annotated[Percent, supplied("Merchants sunk in a held sea, % a month")] = 25
    submarine: Annotated[Percent, supplied("A submarine sinks a merchant, % a month",
        detail="For each flotilla. It may sink a transport instead")] = 4
    unrestricted: Annotated[Scale, supplied("Effect of unrestricted submarine war, %",
        detail="On both sinkings and trade")] = 200
    ambush: Annotated[Scale, supplied("Submarines’ damage to warships, %",
        detail="Of a round’s damage")] = 50
    submarine_hunt: Annotated[Percent, supplied("An escort sinks a submarine, %")] = 3
    submarine_blockade: Annotated[Percent, supplied("Trade cut by each submarine flotilla, %",
        detail="In the enemy’s home waters")] = 2
    most_submarine_blockade: Annotated[Percent, supplied("Most trade that submarines cut, %")] = 60
    neutral_anger: Annotated[Small, supplied("Standing lost a month by unrestricted war",
        detail="With the minors on that sea")] = 2


class AirWar(Record, frozen=True, kw_only=True):
    """Settings for bombing raids."""

    bombing: Annotated[Percent, supplied("Chance of a hit for a point of bombs, %")] = 10
    raid_morale: Annotated[Rate, supplied("Morale lost to a hit on a city")] = 0.5
    raid_damage: Annotated[Goods, supplied("Goods burnt by a hit on industry",
        detail="One hit in three also stops it for a month")] = field(
        default_factory=lambda: {"utilities": 40, "steel": 4, "ammo": 4})
    shot_down: Annotated[Percent, supplied("An enemy wing downs a raider, %")] = 5
