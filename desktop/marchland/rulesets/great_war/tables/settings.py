"""The single numbers of the rules, by subject. docs/reference/great-war-files.md explains each."""

from typing import Annotated

from msgspec import Meta, field

from marchland.records import Id, Record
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


class Geography(Record, frozen=True, kw_only=True):
    """How the map is read. The `per_point` figures stand in for sites that a map has none of."""

    continents: tuple[Id, ...] = (
        "europe",
        "asia",
        "africa",
        "north-america",
        "south-america",
        "oceania",
    )
    southern: Id = "southern-hemisphere"
    icebound: Id = "icebound"
    ice_months: tuple[MonthOfYear, ...] = (12, 1, 2, 3)
    usual_climate: Id = "climate-temperate"
    industry_per_point: Rate = 3
    population_per_point: Rate = 2
    oil_per_point: Rate = 0.3
    minerals_per_point: Rate = 1.5
    shipyard_per_coast: Amount = 5
    port_trade_per_coast: Amount = 2


class Economy(Record, frozen=True, kw_only=True):
    """Settings for production, tax, men, upkeep and trade."""

    output_per_industry: dict[Item, Rate] = field(
        default_factory=lambda: {"steel": 0.3, "ammo": 0.25, "utilities": 3}
    )
    minerals_per_industry: Rate = 0.3
    output_without_minerals: Percent = 50
    food_grown: Rate = 1.1
    food_eaten: Rate = 1
    harvest_under_blockade: Percent = 75
    occupied_output: Percent = 50
    colonial_people: Percent = 5
    client_output: Percent = 50
    disrupted_output: Percent = 50
    tax_per_industry: Rate = 2
    tax_per_million: Rate = 1.5
    usual_tax: Percent = 25
    men_per_million: Rate = 1
    men_months: Some = 6
    draft: Percent = 5
    reserve_upkeep: Percent = 25
    starting_months: Small = 3
    inland_trade: Amount = 2
    berths: Some = 3
    conversion: Amount = 5
    depression_months: Some = 3
    depression_desertion: Percent = 4
    upgrade_cost: Percent = 20
    highest_fort: Small = 4


class Finance(Record, frozen=True, kw_only=True):
    """Settings for the World Bank and the World Market."""

    interest: Percent = 10
    least_interest: Percent = 6
    most_interest: Percent = 16
    loan_months: Some = 12
    loan_per_industry: Small = 10
    deposit_interest: Percent = 5
    least_markup: Annotated[float, Meta(ge=1, le=10)] = 1.1
    spread: Annotated[float, Meta(ge=1, le=10)] = 1.3
    price_move: Percent = 6
    shortage_price: Percent = 3
    price_return: Percent = 15
    overland_market: Percent = 15


class Research(Record, frozen=True, kw_only=True):
    """Settings for research points, facilities and advisors."""

    point: Percent = 2
    facility_cost: Amount = 25
    most_facilities: Small = 10
    advisors: Percent = 20
    advisors_cost: Amount = 10
    best_chance: Percent = 95
    level_bonus: Percent = 15


class Diplomacy(Record, frozen=True, kw_only=True):
    """Settings for treaties, declarations of war and minor nations."""

    pact_morale: Morale = 3
    war_morale: Morale = 15
    further_war: Percent = 20
    breach_morale: Morale = 10
    breach_points: Small = 5
    veto_with_cause: Percent = 20
    casus_belli_months: Months = 12
    truce_months: Months = 6
    courting_cost: Amount = 30
    courting_target: Signed = 9
    usual_standing: Percent = 50
    war_standing: Percent = 5
    grudge: Small = 3
    control_standing: Percent = 96
    release_standing: Percent = 20
    trade_standing: Percent = 40
    pact_standing: Percent = 50
    alliance_standing: Percent = 85
    weary_months: Months = 6
    effectiveness_cost: Amount = 30
    effectiveness_chance: Percent = 30
    effectiveness_step: Percent = 4
    most_effectiveness: Small = 8
    minor_replacement: Percent = 25


class Espionage(Record, frozen=True, kw_only=True):
    """Settings for agents, prisoners and counter-intelligence."""

    spy_cost: Amount = 50
    spy_chance: Percent = 40
    general_spy_chance: Percent = 30
    sabotage_cost: Amount = 50
    sabotage_chance: Percent = 30
    assassin_cost: Amount = 100
    assassin_chance: Percent = 20
    catch_chance: Percent = 10
    counter_cost: Annotated[int, Meta(ge=1, le=10_000)] = 50
    counter_effect: Percent = 5
    counter_months: Some = 6
    turning_cost: Amount = 50
    loyal_morale: Morale = 60
    confession_chance: Percent = 50
    deception: Percent = 50
    sabotage_months: Small = 2
    sabotage_stocks: Percent = 25
    terror_morale: Morale = 3
    assassination_morale: Morale = 10
    disruption_months: Small = 2
    coup_morale: Morale = 10
    coup_chance: Percent = 50


class MoraleRules(Record, frozen=True, kw_only=True):
    """Settings for what moves morale, and for unrest."""

    average: Morale = 30
    drift: Percent = 3
    autocracy_cheer: Percent = 60
    democracy_endurance: Percent = 60
    democracy_unrest: Percent = 50
    high_tax: Rate = 0.2
    low_tax: Rate = 0.1
    depression: Rate = 1
    shortage: dict[Good, Rate] = field(
        default_factory=lambda: {"supplies": 2.5, "minerals": 1, "utilities": 0.5, "oil": 0.2}
    )
    winter_shortage: Scale = 200
    blockade: Rate = 0.5
    draft: Rate = 0.2
    peacetime_draft: Rate = 1.5
    weariness: Rate = 0.2
    casualties: Rate = 0.4
    most_casualties: Rate = 2
    attacked: Rate = 8
    victory: Rate = 0.5
    city: Rate = 3
    capital: Rate = 12
    flight: Rate = 10
    peace: Rate = 5
    liberation: Rate = 20
    desertion: Percent = 5
    revolt_months: Small = 3
    new_regime: Morale = 20
    grace_months: Small = 6
    overthrow_points: Small = 10
    failed_goal: Percent = 50


class Defeat(Record, frozen=True, kw_only=True):
    """Settings for loot and the destruction of stocks."""

    captured_money: Percent = 50
    captured_goods: Percent = 40
    kept_money: Percent = 10
    kept_goods: Percent = 20
    destruction: Annotated[int, Meta(ge=1, le=100_000)] = 100


class Leadership(Record, frozen=True, kw_only=True):
    """Settings for leaders and military plans."""

    recruit_cost: Amount = 40
    recruit_chance: Percent = 50
    most_leaders: Small = 24
    promotion_cost: Amount = 25
    promotion_chance: Percent = 60
    killed: Percent = 25
    captured: Percent = 50
    plan_rating: Small = 5
    plan_works: Percent = 25
    plan_artillery: Small = 1
    plan_escape: Percent = 50


class LandWar(Record, frozen=True, kw_only=True):
    """Settings for movement, battles and supply on land."""

    rail_men: Amount = 10
    derailed: Percent = 25
    rounds: Rounds = 3
    line_base: Scale = 50
    line_pip: Some = 5
    gun_base: Scale = 65
    gun_pip: Small = 10
    breakthrough: Ratio = 1.4
    called_off: Rate = 0.45
    lethality: Rate = 0.9
    crowded: Percent = 10
    entrenchment: Scale = 100
    digging: Percent = 25
    fort: Scale = 25
    fort_guns: Rate = 2
    breach: Scale = 25
    most_breach: Percent = 60
    landing: Percent = 60
    overreach: Percent = 60
    spotting: Scale = 25
    air_losses: Percent = 15
    unsupplied: Percent = 60
    without_ammo: Percent = 50
    pursuit: Percent = 5
    reaction: Percent = 50
    attrition: Percent = 10
    siege_months: Small = 2
    foragers: Small = 3


class SeaWar(Record, frozen=True, kw_only=True):
    """Settings for sea battles, blockade and submarines."""

    interception: Percent = 40
    blockade_interception: Percent = 90
    search_per_command: Small = 2
    air_search: Percent = 15
    night: Percent = 33
    night_guns: Scale = 50
    night_torpedoes: Scale = 200
    initiative: Scale = 125
    rounds: Rounds = 2
    lethality: Rate = 7
    short_range: Small = 1
    convoy_losses: Percent = 30
    raider: Percent = 25
    submarine: Percent = 4
    unrestricted: Scale = 200
    ambush: Scale = 50
    submarine_hunt: Percent = 3
    submarine_blockade: Percent = 2
    most_submarine_blockade: Percent = 60
    neutral_anger: Small = 2


class AirWar(Record, frozen=True, kw_only=True):
    """Settings for bombing raids."""

    bombing: Percent = 10
    raid_morale: Rate = 0.5
    raid_damage: Goods = field(default_factory=lambda: {"utilities": 40, "steel": 4, "ammo": 4})
    shot_down: Percent = 5
