"""The shipped unit symbols by group, and the symbol that a unit's name suggests."""

import re
from collections.abc import Container

from marchland.text import without_accents

# Each symbol with the other words that suggest it. Any symbol that is not here is a modern one.
OLDER_SYMBOLS = {
    "spearman": "spear pike pikeman hoplite phalanx halberdier levy peasant",
    "archer": "bow bowman longbow longbowman crossbow crossbowman ranger elf elves slinger",
    "swordsman": "sword warrior legion legionary samurai footman guard gladiator",
    "axeman": "axe viking barbarian berserker huscarl",
    "knight": "paladin templar crusader champion hero",
    "horseman": "horse rider lancer hussar dragoon cuirassier cossack chariot centaur unicorn",
    "musketeer": "musket rifle rifleman fusilier grenadier arquebusier redcoat",
    "cannon": "bombard culverin mortar",
    "catapult": "trebuchet onager ballista mangonel siege",
    "elephant": "mammoth",
    "galley": "trireme bireme longship longboat boat dromon",
    "sailing-ship": "ship galleon frigate caravel carrack cog sloop brig pirate",
    "castle": "fort fortress keep tower citadel stronghold",
    "king": "queen emperor prince princess lord general",
}
FANTASY_SYMBOLS = {
    "dragon": "drake wyrm wyvern",
    "wizard": "mage witch sorcerer sorceress warlock druid necromancer shaman",
    "orc": "ork goblin hobgoblin demon",
    "giant": "ogre troll golem cyclops titan",
    "dwarf": "dwarves gnome",
    "skeleton": "skull undead zombie lich",
    "ghost": "wraith spirit spectre specter phantom",
    "wolf": "wolves warg werewolf hound dog beast",
    "griffin": "gryphon griffon eagle pegasus hippogriff",
    "sea-monster": "serpent kraken leviathan hydra",
}
_MODERN_WORDS = {
    "infantry": "soldier marine paratrooper",
    "tank": "armour armor panzer",
    "artillery": "gun howitzer",
    "fighter": "plane jet aircraft",
    "airship": "zeppelin",
    "submarine": "u-boat sub",
    "battleship": "dreadnought",
    "missile": "rocket",
}
_BY_WORD = {
    word: symbol
    for symbol, words in (OLDER_SYMBOLS | FANTASY_SYMBOLS | _MODERN_WORDS).items()
    for word in words.split()
}


def suggested_symbol(name: str, symbols: Container[str]) -> str:
    """Return the one of `symbols` that a name suggests, or nothing. Its last words count most."""
    words = re.findall("[a-z]+", without_accents(name).lower())
    for end in range(len(words), 0, -1):
        for start in range(max(0, end - 3), end):
            phrase = "-".join(words[start:end])
            for word in (phrase, re.sub("s$", "", phrase), re.sub("men$", "man", phrase)):
                if (symbol := _BY_WORD.get(word, word)) in symbols:
                    return symbol
    return ""
