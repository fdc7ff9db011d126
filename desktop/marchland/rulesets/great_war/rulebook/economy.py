"""The chapters on production, trade, the bank, building and research."""

from functools import partial

from marchland.engine.interface.rulebook import Chapter, reading, supplied, written
from marchland.engine.interface.settings import rule_about
from marchland.rulesets.great_war.rules.economy.production import TAX_STEP
from marchland.rulesets.great_war.rules.economy.upkeep import SHORTAGES
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.text.order_text import goods_text
from marchland.text import join_words, pluralise


def chapters(static: StaticData) -> list[Chapter]:
    return [it(static) for it in (_production, _trade, _finance, _building, _research)]


def _production(static: StaticData) -> Chapter:
    it = static.tables.economy
    rule = partial(rule_about, it)
    made = join_words([f"{rate:g} {item}" for item, rate in it.output_per_industry.items()])
    return Chapter(
        "Production and upkeep",
        [
            written(
                "Each month you collect $1 for each point of industrial capacity, and produce "
                "goods. What you do not use is stockpiled. Morale raises or lowers output."
            ),
            supplied(
                f"A point of industry burns {it.minerals_per_industry:g} minerals and makes "
                f"{made or 'nothing else'}. A million people grow {it.food_grown:g} supplies and eat "
                f"{it.food_eaten:g}. Occupied land yields {it.occupied_output}%."
            ),
            written(
                f"Tax runs from 0 to 100% in steps of {TAX_STEP}. A high rate angers the people, "
                "the more so if morale is low."
            ),
            supplied(
                f"It is levied on ${it.tax_per_industry:g} a point of industry and "
                f"${it.tax_per_million:g} a million people. {it.usual_tax}% is borne without complaint."
            ),
            written(
                "You cannot spend more than you have. If upkeep leaves the treasury in deficit, "
                "morale falls faster each month, and at length the troops desert."
            ),
            supplied(
                f"They do after {pluralise(it.depression_months, 'month')}. Reserves cost "
                f"{it.reserve_upkeep}% of their upkeep. Unless you forbid it, goods that upkeep "
                "lacks are bought on the market."
            ),
            rule(
                "At war you may call a draft, for {draft}% more men a month. It costs morale "
                "each month, and much more in peacetime."
            ),
            supplied(
                f"A million people give {it.men_per_million * 1000:,.0f} men a month, and the pool "
                f"holds those of {pluralise(it.men_months, 'month')}."
            ),
        ],
        ("Short of", "Morale a month, at worst", "Effect"),
        [
            (good.title(), f"{-static.tables.morale.shortage.get(good, 0) or 0:g}", effect)
            for good, effect in SHORTAGES.items()
        ],
    )


def _trade(static: StaticData) -> Chapter:
    it = static.tables.economy
    rule = partial(rule_about, it)
    return Chapter(
        "Trade",
        [
            written(
                "Each merchant fleet collects the trade value of every port on its sea whose "
                "holder has a trade treaty with you, if a chain of your fleets leads to a home "
                "port that is neither blockaded nor besieged."
            ),
            supplied(f"A port pays at most {pluralise(it.berths, 'fleet')} of one nation."),
            written("A treaty partner’s zones along your border pay the same by land."),
            supplied(f"One with no port pays ${it.inland_trade}."),
            written(
                "Goods change hands only over a common border or along a chain of fleets, in any amount."
            ),
            rule(
                "A merchant fleet becomes a troop transport for ${conversion}, or for nothing "
                "at war, and cannot change back. There are no trade cartels."
            ),
        ],
    )


def _finance(static: StaticData) -> Chapter:
    it, ceiling = static.tables.finance, static.options["deposit_ceiling"]
    rule = partial(rule_about, it)
    return Chapter(
        "The World Bank and the World Market",
        [
            rule(
                "The bank lends up to {loan_per_industry} times your industry, for "
                "{loan_months:month}, at a rate that starts at {interest}% and "
                "changes monthly. A defaulter gets no more, and the bank takes his money "
                "until it is repaid."
            ),
            reading("Interest runs every month, on all debt."),
            supplied(f"The rate stays between {it.least_interest}% and {it.most_interest}%."),
            rule(
                "At the end of the game all debt falls due. Of what your money and deposit do not "
                "cover, each sum as large as your industry costs {debt_points:victory point}, up to "
                "{most_debt_points}."
            ),
            rule("A deposit earns {deposit_interest}% a month, and cannot be captured."),
            supplied(
                f"Nothing is earned on a deposit beyond {ceiling or 'so many'} times your industry.",
                is_on=bool(ceiling),
            ),
            rule(
                "The market never charges less than ${least_markup:.2f} a unit, nor pays more "
                "than $1 for {least_markup:g}. Purchases, sales and shortages move its prices."
            ),
            supplied(
                f"It sells at {it.spread:g} times a good’s worth and buys at as much below. A "
                f"blockade cuts what you can deal in, to no less than {it.overland_market}%."
            ),
        ],
        ("Good", "Usual worth $", "Most a month"),
        [(good.title(), f"{row.worth:.2f}", row.depth) for good, row in static.market.items()],
    )


def _building(static: StaticData) -> Chapter:
    return Chapter(
        "Building",
        [
            written(
                "New units arrive in the capital unless you name another place. Shipbuilding "
                "capacity is not saved from month to month."
            ),
            written("You can always build one infantry division, even with no factory."),
            reading("It is still paid for."),
            written("Militia is raised only at war, and stands down with the peace."),
            supplied(
                "An order takes industrial or shipbuilding capacity in the month it is given. "
                "Ships arrive at a shipyard. Disbanded men go back to the pool."
            ),
        ],
        ("Unit", "Cost", "Capacity", "Months", "Upkeep a month", "Speed", "Attack", "Defence"),
        [
            (
                *(static.unit_name(id_), goods_text(it.cost), it.work or it.slips, it.months),
                ", ".join(
                    f"${n:.2f}" if item == "money" else f"{n:g} {item}"
                    for item, n in it.upkeep.items()
                ),
                *(("", "", "") if it.is_works else (it.speed, f"{it.attack:g}", f"{it.defence:g}")),
            )
            for id_, it in static.units.items()
        ],
    )


def _research(static: StaticData) -> Chapter:
    it = static.tables.research
    rule = partial(rule_about, it)
    return Chapter(
        "Research",
        [
            written(
                "Each attempt costs money and goods, and makes the next likelier. Levels come in "
                "order, at most one a month."
            ),
            rule(
                "Research points raise the chance. A facility costs ${facility_cost} and gives "
                "one more a month in its category."
            ),
            supplied(
                f"A point adds {it.point}%, up to a chance of {it.best_chance}%. You can have "
                f"{it.most_facilities} facilities of each kind."
            ),
            written(
                "Advisors sent to an ally let it research what you know, and with a better chance."
            ),
            supplied(f"They cost ${it.advisors_cost} and add {it.advisors}%."),
            written(
                "Units under construction take up a discovery from the next month. Some "
                "technologies let you upgrade old units. All but infantry and cavalry "
                "can be sold or given."
            ),
            supplied(
                f"Each level makes a unit {it.level_bonus}% stronger. An upgrade costs "
                f"{static.tables.economy.upgrade_cost}% of a new unit."
            ),
        ],
        ("Technology", "Category", "Levels", "An attempt", "Chance %", "Needs", "Gives"),
        [
            (
                *(static.technology_name(id_), row.category, row.levels, goods_text(row.cost)),
                f"{row.chance}, then +{row.step}",
                join_words(
                    [
                        it
                        for it in (
                            row.needs and static.technology_name(row.needs),
                            str(row.year or ""),
                        )
                        if it
                    ]
                ),
                row.summary,
            )
            for id_, row in static.technologies.items()
        ],
    )
