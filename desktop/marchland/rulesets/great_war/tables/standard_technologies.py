"""The standard technologies."""

from typing import Any

from marchland.rulesets.great_war.tables.ids import Category
from marchland.rulesets.great_war.tables.rows import Technology


def _row(category: Category, name: str, summary: str, money: int, **more: Any) -> Technology:
    """Return a technology whose attempts take a little oil and minerals besides their money."""
    cost: Any = {"money": money, "oil": max(1, money // 15), "minerals": money // 5}
    return Technology(name=name, summary=summary, category=category, cost=cost, **more)


def _arms(name: str, summary: str, money: int, **more: Any) -> Technology:
    return _row("military", name, summary, money, **more)


def _industry(name: str, summary: str, money: int, **more: Any) -> Technology:
    return _row("economic", name, summary, money, **more)


def _other(name: str, summary: str, money: int, **more: Any) -> Technology:
    return _row("other", name, summary, money, **more)


TECHNOLOGIES = {
    "machine-guns": _arms(
        "Machine guns", "Stronger infantry.", 30, levels=3, step=2, upgrades=True
    ),
    "heavy-artillery": _arms(
        "Heavy artillery", "Stronger guns.", 30, levels=3, step=2, upgrades=True
    ),
    "poison-gas": _arms("Poison gas", "Gas regiments.", 25, levels=3, year=1915, upgrades=True),
    "gas-masks": _arms(
        "Gas masks", "Enemy gas does less.", 15, levels=2, year=1915, effects={"gas-defence": 35}
    ),
    "tanks": _arms("Tanks", "Tank brigades.", 40, levels=3, step=2, year=1916, needs="engines"),
    "long-range-guns": _arms(
        "Long-range guns", "Guns that shell distant cities.", 35, needs="heavy-artillery"
    ),
    "field-works": _arms(
        "Field works", "Troops dig in faster.", 15, levels=2, effects={"digging": 35}
    ),
    "storm-tactics": _arms(
        "Storm tactics",
        "Attacks slip past trenches and forts.",
        30,
        levels=2,
        step=2,
        year=1917,
        needs="machine-guns",
        effects={"breach": 12},
    ),
    "aviation": _arms("Aviation", "Stronger aircraft.", 20, levels=4, upgrades=True),
    "airships": _arms("Airships", "Airships, which scout and bomb from afar.", 20, levels=2),
    "fire-control": _arms(
        "Fire control", "Stronger dreadnoughts and cruisers.", 30, levels=2, upgrades=True
    ),
    "torpedoes": _arms("Torpedoes", "Stronger destroyers.", 20, levels=2, upgrades=True),
    "submarines": _arms("Submarines", "Stronger submarines.", 25, levels=3),
    "convoys": _arms(
        "Convoys",
        "Fewer merchant fleets are sunk.",
        20,
        levels=2,
        year=1916,
        effects={"convoy": 30},
    ),
    "assembly-lines": _industry(
        "Assembly lines",
        "More revenue and utilities.",
        40,
        levels=3,
        step=2,
        effects={"money": 5, "utilities": 10},
    ),
    "steelmaking": _industry("Steelmaking", "More steel.", 20, levels=2, effects={"steel": 20}),
    "munitions": _industry("Munitions", "More ammunition.", 20, levels=3, effects={"ammo": 30}),
    "fertilisers": _industry("Fertilisers", "More food.", 25, levels=2, effects={"supplies": 6}),
    "mining": _industry(
        "Mining and drilling",
        "More minerals and oil.",
        20,
        levels=2,
        effects={"minerals": 15, "oil": 15},
    ),
    "engines": _industry(
        "Engines", "Lorries relieve the railways.", 20, levels=2, effects={"rail": 20}
    ),
    "standard-hulls": _industry(
        "Standard hulls", "More shipbuilding capacity.", 20, levels=2, effects={"shipbuilding": 25}
    ),
    "medicine": _other(
        "Field medicine",
        "Fewer losses on land, and more men fit to serve.",
        20,
        levels=2,
        effects={"medicine": 8, "men": 5},
    ),
    "wireless": _other(
        "Wireless",
        "Better spotting for guns, and fleets find the enemy.",
        20,
        levels=2,
        effects={"spotting": 8, "interception": 10},
    ),
    "ciphers": _other(
        "Ciphers",
        "Your agents succeed more often, and theirs less.",
        20,
        levels=2,
        effects={"espionage": 5, "counter-intelligence": 5},
    ),
    "propaganda": _other(
        "Propaganda",
        "The people bear the war better, and neutrals listen.",
        20,
        levels=2,
        effects={"propaganda": 12, "diplomacy": 1},
    ),
    "laboratories": _other(
        "State laboratories", "More research points.", 25, levels=2, effects={"research": 2}
    ),
}
