"""The rules page's chapters on leaders, movement and combat."""

from functools import partial

from marchland.engine.interface.rulebook import Chapter, reading, supplied, written
from marchland.engine.interface.settings import rule_about
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.war.combat.odds import GUN_DIE, LINE_DIE
from marchland.rulesets.great_war.text.order_text import goods_text
from marchland.text import pluralise


def chapters(static: StaticData) -> list[Chapter]:
    return [
        chapter(static) for chapter in (_leaders, _movement, _weather, _land, _supply, _sea, _air)
    ]


def _leaders(static: StaticData) -> Chapter:
    it, plan = static.tables.leadership, static.units.get(static.with_role("plan"))
    rule = partial(rule_about, it)
    rules = [
        written(
            "A leader is a general or an admiral. He has a rank, and ratings for offence, defence "
            "and command that not even his own nation is told."
        ),
        supplied(
            "Ratings are drawn for each game about the scenario’s figures: offence and defence "
            f"within {it.rating_spread}, and command within {2 * it.rating_spread}.",
            is_on=bool(it.rating_spread),
        ),
        written(
            "Troops need a general to move or attack outside their homeland. Surface ships need an "
            "admiral outside the seas that touch it; submarines need none."
        ),
        reading(
            "Forces abroad with no leader may still head home. A move that needs a leader and "
            "names none takes the most senior who is free."
        ),
        written(
            "Of the leaders whose nation has at least half the force, the most senior commands."
        ),
        supplied(
            f"Each month you may try to recruit one leader (${it.recruit_cost}, "
            f"{it.recruit_chance}%) or to promote one (${it.promotion_cost}, {it.promotion_chance}%)."
        ),
        supplied(
            f"A leader whose force is destroyed is killed ({it.killed}%), is captured until the "
            f"peace ({it.captured}%), or escapes."
        ),
    ]
    if plan:
        rules += [
            written(
                f"A military plan costs {goods_text(plan.cost)}, takes {pluralise(plan.months, 'month')} "
                "and serves for one battle in which you have a leader."
            ),
            rule(
                "On land it adds {plan_rating} to his ratings and {plan_artillery} to the "
                "guns' die, and shifts the worth of trenches and forts {plan_works}% your way."
            ),
            rule(
                "At sea it adds {plan_rating} to his ratings, brings on a day action, gives an "
                "attacker the initiative, and leaves a blockade a {plan_escape}% chance to intercept."
            ),
        ]
    return Chapter("Leaders and plans", rules)


def _movement(static: StaticData) -> Chapter:
    land, sea = static.tables.land, static.tables.sea
    rules = [
        supplied(
            "A column marches as many steps as its slowest unit, and always at least one zone. It "
            "may cross its own land and that of its allies and of its enemies' enemies."
        ),
        supplied("Entering enemy land is an attack and ends the march. Only cavalry rides on."),
        rule_about(
            land,
            f"Railways carry {land.rail_men * 1000:,} men for each point of infrastructure, any "
            "distance through friendly land. Troops on trains can only defend. Leaders ride free.",
            "rail_men",
        ),
        reading(
            "Every zone on a railway has a station. A journey between continents takes two months."
        ),
        supplied(
            "Troops go by sea from coast to coast, in transports that lie in or off the zone they "
            "leave. Warships named in the order escort them."
        ),
        rule_about(
            sea,
            "Without oil, aircraft and tanks cannot move. Without minerals no trains run, troops go "
            "unsupplied, and ships make only {short_range:sea zone}.",
        ),
        supplied("A strait or canal is shut to the enemies of whoever holds its shore."),
    ]
    rows: list[list[str | int]] = [
        [name.title(), it.steps, f"+{it.cover}%", it.frontage]
        for name, it in static.terrain.items()
    ]
    return Chapter("Movement", rules, ("Terrain", "Steps", "Defence", "Units on a border"), rows)


def _weather(static: StaticData) -> Chapter:
    rules = [
        written("The weather is rolled for each region every month, after orders are in."),
        supplied("In winter the icebound seas freeze: no ship enters, leaves or fights in them."),
    ]
    rows: list[list[str | int]] = [
        [it.name or id_, it.slows, f"{it.attack}%", f"{it.search}%", "Yes" if it.can_fly else "No"]
        for id_, it in static.weather.items()
    ]
    return Chapter(
        "Weather", rules, ("Weather", "Steps lost", "Attack", "Search at sea", "Flying"), rows
    )


def _land(static: StaticData) -> Chapter:
    it = static.tables.land
    texts = (
        f"A battle lasts up to {pluralise(it.rounds, 'round')}. Each side rolls a d{LINE_DIE}, adds its "
        f"leader's rating, and fires at {it.line_base}% plus {it.line_pip}% a point. Its guns roll a "
        f"d{GUN_DIE} and fire at {it.gun_base}% plus {it.gun_pip}% a point.",
        f"The zone falls if the attack's fire is {it.breakthrough:g} times the defence's. Below "
        f"{it.called_off:g} times, the attack is called off. Every 100 of fire destroys "
        f"{it.lethality:g} units.",
        "Fire depends on quality, morale and technology; an attack's also on the weather. Units "
        f"beyond a border's room, and guns that outnumber the line, count {it.crowded}%.",
        f"Troops at war that stand for a month dig {it.digging}% in. Full trenches add "
        f"{it.entrenchment}% to the defence and each level of fort {it.fort}%. Tanks, gas, long-range "
        f"guns and storm tactics undo up to {it.most_breach}% of that.",
        f"Battles use ammunition. With none, fire falls to {it.without_ammo}%. A landing attacks at "
        f"{it.landing}%.",
        f"An attack from conquered ground on which no troops have yet stood for a month has outrun "
        f"its railheads, and fires at {it.overreach}%.",
        f"A leader next to an attacked zone who rolls his command rating or less on a d20 sends "
        f"{it.reaction}% of his idle troops to it.",
        f"Beaten defenders retreat, losing {it.pursuit}% unless their leader makes his command roll, "
        "and twice that to superior cavalry. With nowhere to go they surrender.",
    )
    return Chapter("Battles on land", [*map(supplied, texts)])


def _supply(static: StaticData) -> Chapter:
    it = static.tables.land
    texts = (
        "Supply comes from a friendly government or home industry, over friendly land and over seas "
        "that the enemy does not hold. It crosses a shore at a port, or where friendly ships lie.",
        f"Troops cut off fight at {it.unsupplied}% and lose {it.attrition}% a month. Up to "
        f"{pluralise(it.foragers, 'unit')} can live off a zone of their own nation.",
        f"Each level of fort holds stores for a siege of {pluralise(it.siege_months, 'month')}.",
    )
    return Chapter("Supply and sieges", [*map(supplied, texts)])


def _sea(static: StaticData) -> Chapter:
    it = static.tables.sea
    texts = (
        f"A fleet finds an enemy in its sea {it.interception}% of the time, and more often with a good "
        "admiral, scouts and wireless. One with less than half the enemy's power does not try. Ships "
        f"that leave port or home waters past a blockade are caught "
        f"{it.blockade_interception}% of the time.",
        f"An action lasts {pluralise(it.rounds, 'round')}, and {it.night}% are by night, when guns count "
        f"{it.night_guns}% and torpedoes {it.night_torpedoes}%. The side with the initiative opens "
        f"fire at {it.initiative}%.",
        f"The weaker side then runs for port, losing {it.convoy_losses}% of its transports with the "
        "troops in them.",
        f"A sea is held by the side whose warships there are stronger. Its enemies lose {it.raider}% of "
        "their merchant fleets in it each month. Ports that cannot reach the world's trade are blockaded.",
        f"Each submarine flotilla has a {it.submarine}% chance a month of sinking a merchant fleet or "
        f"transport in its sea, and in the enemy's home waters cuts {it.submarine_blockade}% of his trade. "
        f"Unrestricted war raises both to {it.unrestricted}% of that, and angers neutrals.",
        f"Submarines also torpedo warships. Each escort has a {it.submarine_hunt}% chance of sinking one.",
    )
    return Chapter("War at sea", [*map(supplied, texts)])


def _air(static: StaticData) -> Chapter:
    it, land = static.tables.air, static.tables.land
    texts = (
        f"Aircraft in a battle, or scouting over it, add up to {land.spotting}% to the guns, by their "
        "share of the air strength there. A scouted zone's forces are seen next month.",
        f"Each point of bombs gives a raid a {it.bombing}% chance. A hit on industry burns "
        f"{goods_text(it.raid_damage)}, and one in three stops it for a month. "
        "A hit on a city shakes morale.",
        f"Each enemy wing in the zone has about a {it.shot_down}% chance of downing a raider.",
    )
    return Chapter("War in the air", [*map(supplied, texts)])
