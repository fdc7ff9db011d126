"""Battle reports: for the press, for those who fought, and with every figure for the game master.

Fire after the dice would give away a leader's rating, so players read it as under average leaders.
"""

import math
from collections.abc import Mapping

from marchland.engine.events import GAME_MASTER
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.combat.land_battle import LandBattle
from marchland.rulesets.great_war.rules.war.combat.odds import (
    LINE_DIE,
    BattleSide,
    Volley,
    battle_odds,
    replay_fire,
)
from marchland.rulesets.great_war.rules.war.combat.sea_battle import Fleet, SeaBattle
from marchland.rulesets.great_war.rules.war.command import Officer
from marchland.rulesets.great_war.rules.war.unit_groups import (
    GROUND,
    Body,
    Units,
    add_counts,
    adjective,
    count_roles,
    men,
    unit_count,
)
from marchland.rulesets.great_war.text.battle_table import SIDES, parts_text, whole_parts
from marchland.rulesets.great_war.text.news import capitalise
from marchland.text import join_words

# Both sides together, in units, for the press to call a battle great.
_GREAT = 50


def _peoples(static: StaticData, bodies: list[Body]) -> str:
    largest = sorted(bodies, key=lambda it: -unit_count([it]))
    return join_words(
        [adjective(static, it) for it in dict.fromkeys(it.nation for it in largest)], most=3
    )


def _under(chief: Officer | None) -> str:
    return f" under {chief.name}" if chief else ""


def _readers(month: Month, bodies: list[Body]) -> list[str]:
    return [it for body in bodies for it in (body.nation, month.nations[body.nation].controller)]


def _toll(static: StaticData, lost: Units) -> str:
    return f"{men(static, lost) * 1000:,} men" if men(static, lost) else "few men"


def _land_story(month: Month, battle: LandBattle) -> tuple[str, str]:
    static, place = month.static, month.static.the_zone(battle.zone)
    ours, theirs = _peoples(static, battle.attackers), _peoples(static, battle.defenders)
    starts = list(dict.fromkeys(static.the_zone(it.zone) for it in battle.attackers))
    is_landing = all(it.zone in static.waters for it in battle.attackers)
    is_pair = " and " in place
    is_great = unit_count(battle.attackers) + unit_count(battle.defenders) >= _GREAT
    lead, blow = adjective(static, battle.attacker), "offensive" if is_great else "attack"
    lost = add_counts(battle.defender_lost, battle.prisoners)
    is_wiped_out = sum(lost.values()) >= unit_count(battle.defenders)
    if battle.is_taken and month.owner(battle.zone) in month.friends(battle.attacker):
        headline = f"{lead} troops win back {place}"
    elif battle.is_taken:
        headline = (
            f"{place} {'fall' if is_pair else 'falls'} to {static.the_nation(battle.attacker)}"
        )
    elif is_landing:
        headline = f"{lead} landing in {place} is thrown back"
    elif len(battle.fight.rounds) == 1:
        headline = f"{lead} {blow} in {place} breaks down"
    else:
        headline = f"{place} {'hold' if is_pair else 'holds'} against {lead} {blow}"
    weather = month.weather(battle.zone)
    sky = f" in {weather.name.lower()}" * (weather.attack < 100)
    verb = "came ashore" if is_landing else "advanced"
    ending = "gave way" if battle.is_taken else "stood firm"
    if is_wiped_out:
        ending = "laid down their arms" if battle.prisoners else "were destroyed"
    # A list of names such as "Shansi and Shensi" could not be read.
    is_tangled = len(starts) > 1 and any(" and " in it for it in starts)
    origin = "several sides" if is_tangled else join_words(starts)
    text = (
        f"{capitalise(ours)} troops{_under(battle.attacking)} {verb} from {origin}{sky}. "
        f"The {theirs} defenders{_under(battle.defending)} {ending}."
    )
    if not battle.attacker_lost and not lost:
        return headline, f"{text} Losses were light."
    tolls = _toll(static, battle.attacker_lost), _toll(static, lost)
    prisoners = men(static, battle.prisoners)
    share = "all" if prisoners == men(static, lost) else f"{prisoners * 1000:,}"
    taken = f", {share} of them prisoners" * bool(prisoners)
    return headline, f"{text} The attackers lost {tolls[0]} and the defenders {tolls[1]}{taken}."


def _throw(volley: Volley) -> str:
    return f"{volley.line_face}" + f" (guns {volley.gun_face})" * bool(volley.gun_face)


def report_land_battle(month: Month, battle: LandBattle) -> None:
    static, zone, sides, rounds = month.static, battle.zone, battle.matchup, battle.fight.rounds
    regions = (battle.attackers[0].zone, zone)
    lost = add_counts(battle.defender_lost, battle.prisoners)
    tolls = {"attacker_men": men(static, battle.attacker_lost), "defender_men": men(static, lost)}
    words = _land_story(month, battle)
    figures = tolls | {"taken": int(battle.is_taken)}
    month.print_news(
        "battles",
        "land",
        battle.attacker,
        *words,
        regions=regions,
        figures=figures,
        about=[battle.attacker] * battle.is_taken,
    )

    def force(bodies: list[Body], parts: Mapping[str, float], gone: Units) -> str:
        units = static.describe_units(add_counts(*(it.units for it in bodies)))
        return f"{units}, of strength {parts_text(parts)}, losing {static.describe_units(gone)}"

    needed = f"{month.tables.land.breakthrough:g} to 1 breaks through."
    detail = (
        f"Attack: {force(battle.attackers, sides.attack_parts, battle.attacker_lost)}. "
        f"Defence: {force(battle.defenders, sides.defence_parts, lost)}. "
        f"Dice: {'; '.join(f'{_throw(a)} against {_throw(d)}' for a, d in rounds)}. {needed}"
    )
    chance = round(100 * battle_odds(month.tables.land, *_unrated(month, battle)).chance)
    text = f"The battle for {static.the_zone(zone)}: {'taken' if battle.is_taken else 'held'}"
    month.notify(
        _readers(month, battle.attackers + battle.defenders),
        "battle",
        text,
        detail,
        regions=regions,
        faces=[volley.line_face for pair in rounds for volley in pair],
        figures={"sides": LINE_DIE} | _gamble(month, battle, chance) | _table(month, battle),
    )
    ratings = f"Ratings {sides.attacker.rating:+} against {sides.defender.rating:+}."
    fire = "; ".join(f"{a.fire:.1f} against {d.fire:.1f}" for a, d in rounds)
    month.notify(GAME_MASTER, "battle", text, f"{ratings} Fire: {fire}. {needed}", regions=regions)


def _unrated(month: Month, battle: LandBattle) -> tuple[BattleSide, BattleSide]:
    """Return the two sides as they would be under average leaders."""
    plan = month.tables.leadership.plan_rating
    attacker, defender = (
        it._replace(rating=plan * bool(it.gun_bonus)) for it in battle.matchup[:2]
    )
    return attacker, defender


def _table(month: Month, battle: LandBattle) -> dict[str, int]:
    """Return the figures that `battle_rows` reads."""
    sides, ratio = battle.matchup, month.tables.land.breakthrough
    figures = {
        f"attack/by {battle.attacker}": 1,
        f"defence/by {battle.defender}": 1,
        "ratio": round(100 * ratio),
        "needed": math.ceil(round(ratio * round(sides.defender.fire), 6)),
        "breakthrough": int(battle.fight.is_taken),
        f"weather/{month.state.weather.get(month.static.area_of[battle.zone], '')}": 1,
    }
    fire = list(replay_fire(month.tables.land, *_unrated(month, battle), battle.fight))
    losses = battle.attacker_lost, add_counts(battle.defender_lost, battle.prisoners)
    for at, (side, parts) in enumerate(
        ((sides.attacker, sides.attack_parts), (sides.defender, sides.defence_parts))
    ):
        lost = count_roles(month.static, losses[at], *GROUND)
        plan = month.tables.leadership.plan_rating * bool(side.gun_bonus)
        cells = whole_parts(parts) | {"units": side.units, "lost": lost, "plan": plan}
        for number, volleys in enumerate(battle.fight.rounds, 1):
            cells[f"line {number}"], cells[f"guns {number}"], _ = volleys[at]
            cells[f"fire {number}"] = round(fire[number - 1][at])
        figures |= {f"{SIDES[at]}/{name}": n for name, n in cells.items() if n}
    return figures


def _gamble(month: Month, battle: LandBattle, chance: int) -> dict[str, int]:
    """Return the chance and outcome for the first reader, who is an attacker if a seat is."""
    if any(it in month.static.seats for it in _readers(month, battle.attackers)):
        return {"chance": chance, "won": int(battle.is_taken)}
    return {"chance": 100 - chance, "won": int(not battle.is_taken)}


def report_sea_battle(month: Month, battle: SeaBattle) -> None:
    static, sea, winner, loser = month.static, battle.sea, battle.winner, battle.loser
    ours, theirs = adjective(static, winner.nation), adjective(static, loser.nation)
    is_convoy = not loser.volleys
    if is_convoy:
        headline = f"{theirs} transports caught in {static.the_zone(sea)}"
    elif loser.lost or winner.lost:
        headline = f"{ours} fleet wins the battle of {static.the_zone(sea)}"
    else:
        headline = f"Shots exchanged in {static.the_zone(sea)}"
    fate = "made for port" if unit_count(loser.bodies) else "were all sunk"
    text = (
        f"{capitalise(ours)} ships{_under(winner.chief)} met the enemy by "
        f"{'night' if battle.is_night else 'day'}. The {theirs} ships{_under(loser.chief)} {fate}."
    )
    for fleet in (loser, winner):
        if fleet.lost:
            text += (
                f" {capitalise(static.the_nation(fleet.nation))} "
                f"lost {static.describe_units(fleet.lost)}."
            )
    month.print_news("battles", "sea", battle.attacker.nation, headline, text, regions=[sea])

    def force(fleet: Fleet) -> str:
        edges = ["the initiative"] * (fleet is battle.first) + ["a plan"] * fleet.has_plan
        having = f", with {join_words(edges)}" * bool(edges)
        dice = f", rolling {join_words([str(face) for face, _ in fleet.volleys])}" * (not is_convoy)
        loss = f"It lost {static.describe_units(fleet.lost)}" if fleet.lost else "It lost no ship"
        return f"{static.names[fleet.nation]}: {static.describe_units(fleet.began)}{having}{dice}. {loss}."

    fleets = battle.attacker, battle.defender
    title = f"The action in {static.the_zone(sea)}: won by {static.the_nation(winner.nation)}"
    faces = [face for fleet in fleets for face, _ in fleet.volleys]
    readers, detail = _readers(month, winner.bodies + loser.bodies), " ".join(map(force, fleets))
    if winner.power(static) > loser.power(static):
        detail += " The fleet with more guns and torpedoes left afloat holds the sea."
    elif winner.power(static) == loser.power(static) and winner is battle.defender:
        detail += " The fleets ended level, so the defender holds the sea."
    month.notify(
        readers, "battle", title, detail, regions=[sea], faces=faces, figures={"sides": LINE_DIE}
    )
    if not is_convoy:
        pairs = zip(*(fleet.volleys for fleet in fleets), strict=True)
        damage = "; ".join(f"{a:.1f} against {d:.1f}" for (_, a), (_, d) in pairs)
        ratings = fleets[0].rating(month, "offence"), fleets[1].rating(month, "defence")
        detail = f"Ratings {ratings[0]:+} against {ratings[1]:+}. Damage to hulls: {damage}."
        month.notify(GAME_MASTER, "battle", title, detail, regions=[sea])


def report_occupations(month: Month, occupied: Mapping[str, list[str]]) -> None:
    static = month.static
    for nation, zones in occupied.items():
        if zones:
            places = join_words([static.the_zone(it) for it in dict.fromkeys(zones)], most=4)
            headline = f"{adjective(static, nation)} troops enter {places}"
            text = "They met no resistance."
            month.print_news("military", "occupation", nation, headline, text, regions=zones)
