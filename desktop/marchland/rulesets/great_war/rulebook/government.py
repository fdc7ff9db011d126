"""The chapters on the month, morale, treaties, surrender, agents and minor nations."""

from functools import partial

from marchland.engine.interface.rulebook import Chapter, reading, supplied, written
from marchland.engine.interface.settings import rule_about
from marchland.rulesets.great_war.actions import HOLD_MONTHS
from marchland.rulesets.great_war.rules.diplomacy.reach import POWER_RANGE
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.text import pluralise


def opening_chapters(static: StaticData) -> list[Chapter]:
    return [_month(static), _morale(static), _treaties(static), _minors(static), _agents(static)]


def closing_chapters(static: StaticData) -> list[Chapter]:
    return [_surrender(static), _events(static), _master()]


def _month(static: StaticData) -> Chapter:
    last, failed = static.calendar.name(static.last_month), static.tables.morale.failed_goal
    return Chapter(
        "The month",
        [
            written(
                f"A turn is a month, from {static.calendar.name(1)}. Every nation writes a sheet of "
                "orders in secret, and then all are carried out together."
            ),
            reading(
                "The order is: treaties and declarations, production, trade, upkeep, bank and "
                "market, building, research, agents, minor nations, weather, movement, battles, "
                "surrender, events, morale, goals, press. Who hands in first never matters."
            ),
            reading(
                "An invalid order is refused while you write it. One that has become impossible "
                "by the time it is carried out is trimmed, and Nation Notes says so."
            ),
            written(
                "Each nation has its own goals. Meeting one raises morale and earns victory "
                "points; failing one costs both."
            ),
            supplied(
                f"A failed goal costs {failed}% of its points. Whoever has the most points at the "
                f"end of {last} wins."
            ),
            reading(
                "Land, alliances, control of minors and money count as they stand at the end, or "
                "at a goal’s deadline. Any other goal to achieve stays met once it is met."
            ),
            written(
                "Half of all infantry, cavalry and artillery start in reserve. All ships are active."
            ),
            reading(
                "An odd unit is active. Reserves that you call up can march next month. Before "
                "the first month you may set your forces up elsewhere."
            ),
            supplied(
                "Forces that you set up elsewhere cannot attack, bomb or sail to war in the first "
                "month, so that others can meet them."
            ),
            supplied(
                "Tax, the draft, shelter and spies stand until you change them. Dealings on the "
                "market, unfinished research and unfinished courting carry over to the next sheet."
            ),
            supplied(
                "You see your own and your allies’ forces, estimates in and beside your side’s "
                "zones and where you scouted, every merchant fleet, and what your spies report. "
                "Submarines at sea are not seen."
            ),
            written(
                "You may write to any nation, confer with your allies, and make announcements in "
                "the press. Only a treaty on a sheet binds anybody."
            ),
        ],
    )


def _morale(static: StaticData) -> Chapter:
    it = static.tables.morale
    rule = partial(rule_about, it)
    return Chapter(
        "Government and morale",
        [
            rule(
                "Morale runs from −100 to 100, and {average:g} is average. It affects output "
                "and troops. Near 0 come desertion, revolt and surrender. You are told only its band."
            ),
            written(
                "A democracy’s parliament may reject a war or a treaty, but its people take good "
                "news better and bear a just war longer. An autocracy does as it likes, and can "
                "be overthrown."
            ),
            supplied(
                f"An autocracy gains {it.autocracy_cheer}% as much from good news. A democracy "
                f"that began no war without cause loses {it.democracy_endurance}% as much from bad, "
                f"and has {it.democracy_unrest}% of the table’s desertion, revolt and collapse. "
                f"With casus belli, a veto is {static.tables.diplomacy.veto_with_cause}% as likely."
            ),
            supplied(
                f"Each month morale moves {it.drift}% of the way to the average. It falls with high "
                "taxes, shortages, deficits, the draft, blockade, casualties and a long war. An "
                f"objective city costs {it.city:g} and the capital {it.capital:g}; their captor "
                f"gains half. Being attacked rallies a nation by {it.attacked:g}."
            ),
            supplied(
                f"A revolt stops a zone’s output for {pluralise(it.revolt_months, 'month')}. An "
                f"overthrow brings the other kind of government, with morale {it.new_regime:g}, "
                f"and costs {it.overthrow_points} points; no other follows within "
                f"{pluralise(it.grace_months, 'month')}. A nation that collapses must make "
                "a peace by claims."
            ),
        ],
        (
            "Morale",
            "Above",
            "Output %",
            "Combat %",
            "War veto %",
            "Treaty veto %",
            "Peace veto %",
            "Desertion %",
            "Revolt %",
            "Overthrow %",
            "Collapse %",
        ),
        [
            (
                *(band.name, f"{band.over:g}", band.output, band.combat, band.war_veto),
                *(
                    band.treaty_veto,
                    band.peace_veto,
                    band.desertion,
                    band.revolt,
                    band.overthrow,
                    band.collapse,
                ),
            )
            for band in static.bands
        ],
    )


def _treaties(static: StaticData) -> Chapter:
    it, morale = static.tables.diplomacy, static.tables.morale
    rule = partial(rule_about, it)
    return Chapter(
        "Treaties, war and peace",
        [
            written(
                "Members of a military alliance join each other’s every war, and those of a "
                "defensive alliance only when one is attacked. Two nations have one kind or the other."
            ),
            written(
                "A non-aggression pact needs a way to attack. A trade treaty exchanges goods and "
                "money each month, and opens ports and borders. Any treaty may be secret."
            ),
            reading(
                "An offer is answered in the next month, and two equal offers that cross are "
                "signed at once. A call to arms must be honoured in the next month, or the alliance breaks."
            ),
            reading(
                "An ally who is attacked while in a war that it declared struck first. Refusing "
                "to defend it ends a defensive alliance, and costs no morale or points. A military "
                "alliance binds all the same."
            ),
            supplied(
                "A call reaches only an ally that can fight: its government is free, and the enemy "
                f"lies within {POWER_RANGE[0]} seas (one, with no navy) and {POWER_RANGE[1]} "
                "friendly zones of its land or forces. Otherwise the alliance simply stands."
            ),
            rule(
                "A pact gives {pact_morale:g} morale and declaring war costs {war_morale:g}. "
                "Casus belli halves the cost, and a natural enemy halves both."
            ),
            reading(
                "The halves multiply. A call to arms counts as casus belli. "
                "Only the first pact between two nations raises morale."
            ),
            supplied(
                "It must be open, and last for ever or for at least "
                f"{pluralise(it.pact_months, 'month')}. A nation cheers only its first "
                f"{pluralise(it.pact_partners, 'partner')}, counting those that it starts with."
            ),
            supplied(
                "War on an enemy's friend, or on a nation that an enemy guarantees, costs "
                f"{it.further_war}% as much. A broken treaty "
                f"costs {it.breach_morale:g} morale and {it.breach_points} victory points. A new "
                f"casus belli lasts {pluralise(it.casus_belli_months, 'month')}."
            ),
            supplied(
                "You may ask a seated nation to attack a zone with you, hold a front, send goods, "
                "join a war or name its terms. It replies in the next month. Goods then come at "
                f"once, a front is held for {HOLD_MONTHS} months, and an attack is made in the "
                "month after the reply. A promise binds nobody, but both learn who stayed away."
            ),
            supplied(
                "Peace needs both sides, may move land, goods and money, and brings a truce of "
                f"{pluralise(it.truce_months, 'month')}. It gives {morale.peace:g} morale after "
                f"{pluralise(morale.relief_months, 'month')} of war, and less after a shorter one."
            ),
        ],
    )


def _minors(static: StaticData) -> Chapter:
    it = static.tables.diplomacy
    rule = partial(rule_about, it)
    return Chapter(
        "Minor nations",
        [
            rule(
                "You may court each minor once a month, for ${courting_cost}. If a d10, your "
                "political effectiveness and its attitude come to {courting_target} or more, it "
                "moves a d10 toward you, or away from the power that you named."
            ),
            rule(
                "At standing {control_standing} you control it, until you fall to "
                "{release_standing}. A minor at war hears nobody."
            ),
            rule(
                "At standing {war_standing} or less it goes to war with that power, which "
                "after the peace rolls at −{grudge}."
            ),
            supplied(
                "A controlled minor fights those of your enemies that come near its land or its "
                "forces, takes your orders and pays you "
                f"{static.tables.economy.client_output}% of its revenue and raw materials."
            ),
            supplied(
                f"A minor signs a fair trade treaty at standing {it.trade_standing}, a pact at "
                f"{it.pact_standing} and an alliance at {it.alliance_standing}. It delivers no more "
                "in a month than its land yields. It makes peace when "
                f"you hold some of its land, or after {pluralise(it.weary_months, 'month')}, but not while "
                "it has its capital and a guarantor of it still fights you."
            ),
            rule("An attempt to raise your political effectiveness costs ${effectiveness_cost}."),
            supplied(
                f"It succeeds {it.effectiveness_chance}% of the time, less {it.effectiveness_step} "
                f"for each point that you have, up to {it.most_effectiveness} points."
            ),
        ],
    )


def _agents(static: StaticData) -> Chapter:
    it = static.tables.espionage
    rule = partial(rule_about, it)
    return Chapter(
        "Spies, saboteurs and assassins",
        [
            rule(
                "An agent takes a month to set up, and each month has a {catch_chance}% chance "
                "of being noticed. Noticed and unsuccessful, he is caught; noticed but successful, "
                "he gets away. Only spies stay in place, and they may lie dormant."
            ),
            reading("One who is setting up or dormant is caught whenever he is noticed."),
            rule(
                "Each ${counter_cost} of counter-intelligence takes {counter_effect} points "
                "off every mission against you for {counter_months:month}."
            ),
            rule(
                "A captured spy can be interrogated, or turned for ${turning_cost} unless his "
                "nation’s morale is high."
            ),
            supplied(
                f"High is {it.loyal_morale:g} or more. He gives away his fellows "
                f"{it.confession_chance}% of the time. A double agent tells the truth, keeps silent, "
                f"or makes you {it.deception}% weaker or stronger, as you choose."
            ),
            written(
                "Only an autocracy may murder a head of state. Anyone may try for a military "
                "leader, but must name the zone where he is."
            ),
            supplied("A saboteur or assassin who is noticed gives his target casus belli."),
        ],
        ("Agent", "Cost $", "Chance %", "A success"),
        [
            ("General spy", it.spy_cost, it.general_spy_chance, "Shows technology and stocks"),
            ("Military spy", it.spy_cost, it.spy_chance, "Shows forces, leaders and orders"),
            ("Diplomatic spy", it.spy_cost, it.spy_chance, "Shows messages and secret treaties"),
            ("Morale spy", it.spy_cost, it.spy_chance, "Shows exact morale, even your own"),
            (
                *("Saboteur", it.sabotage_cost, it.sabotage_chance),
                f"Stops a zone or the railways for {pluralise(it.sabotage_months, 'month')}, burns "
                f"{it.sabotage_stocks}% of stocks, or costs {it.terror_morale:g} morale",
            ),
            (
                *("Assassin", it.assassin_cost, it.assassin_chance),
                f"Kills a leader; or costs {it.assassination_morale:g} morale, cuts output for "
                f"{pluralise(it.disruption_months, 'month')} and may topple a weak government",
            ),
        ],
    )


def _surrender(static: StaticData) -> Chapter:
    it = static.tables.defeat
    rule = partial(rule_about, it)
    return Chapter(
        "Surrender and exile",
        [
            written(
                "A nation surrenders when the enemy holds its capital, all its home factories and "
                "most of its objective cities. If its government is captured too, it is out."
            ),
            reading("Most is half, rounded down, plus one."),
            supplied(
                "A government is captured while the enemy holds its seat. Its army fights on and "
                "its works run, but it declares no war, signs nothing but peace, changes no policy, "
                "borrows nothing and sends no envoy or agent."
            ),
            supplied(
                f"If it is not freed within {pluralise(it.captivity_months, 'month')}, it makes a "
                "peace by claims.",
                is_on=it.captivity_months > 0,
            ),
            supplied(
                "In a peace by claims the loser leaves its alliances and pays "
                f"{it.captured_money}% of its money. A zone goes to the enemy that once owned it, "
                "or else whose goals name it, or else that holds it as a colony or beside its own "
                "land. All other land goes back, and the capital always does. For "
                f"{pluralise(it.dictated_truce, 'month')} there is a truce, and the loser may not "
                "ally with the victors’ enemies."
            ),
            supplied(
                f"To get a zone that it does not hold, a victor must have fought for "
                f"{pluralise(it.claim_months, 'month')}, and the zone must be occupied or lie at "
                "its front. The land of a nation that is out is shared by the same claims."
            ),
            written(
                "A government that fled in time to a city of a willing host fights on in exile, "
                "until its capital is freed."
            ),
            supplied(
                f"Fleeing abroad costs {static.tables.morale.flight:g} morale, "
                "and leaving the capital half that."
            ),
            rule(
                "The captor of a capital takes {captured_money}% of the money and "
                "{captured_goods}% of the goods. The loser keeps {kept_money}% and "
                "{kept_goods}%, rounded up, and its bank deposit. Stocks can be destroyed first."
            ),
            supplied(
                f"Up to {it.destruction} of a good are destroyed outright, and ever less of more."
            ),
            written(
                "On surrender each unit checks morale. Those that pass make for the exiled "
                "government; ships that fail are handed over, interned or scuttled."
            ),
        ],
    )


def _events(static: StaticData) -> Chapter:
    choice = static.options["events"]
    return Chapter(
        "Random events",
        [
            written("A month has no random events, or one to six. They are printed in the press."),
            supplied(
                f"Events are drawn in {static.tables.event_chance}% of months, from a table of "
                f"{len(static.events)}. Some need a war, a season or a kind of government.",
                is_on=choice != "none",
            ),
            supplied(
                "Historical events such as Sarajevo can happen once, when their time has come.",
                is_on=choice == "all",
            ),
        ],
    )


def _master() -> Chapter:
    return Chapter(
        "The game master",
        [
            written("A game master sees everything, and his decisions are final."),
            reading(
                "He is optional: wherever he would decide, a table does. He may overrule it, "
                "change any value or take a month back, and the history records each time."
            ),
        ],
    )
