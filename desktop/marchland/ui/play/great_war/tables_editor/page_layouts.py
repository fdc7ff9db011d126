"""The order and the headings of fields in the editor's forms, and the columns of its tables."""

from marchland.engine.interface.settings import Setting, settings_of
from marchland.record_types import Record
from marchland.rulesets.great_war.tables import nation_data, rows
from marchland.rulesets.great_war.tables.model import Tables

# The fields under each heading, where a form departs from the stored order. The rest follow.
SECTIONS: dict[type[Record], dict[str, str]] = {
    Tables: {"": "start newspaper event_chance without nations treaties wars common_goals"},
    nation_data.NationData: {
        "": "briefing camp adjective head",
        "Government": "government may_assassinate morale effectiveness",
        "Friends and enemies": "enemies casus_belli guarantors standing attitude",
        "Economy": "infrastructure research wealth manpower production stock technologies",
        "Army": "quality mobilised plans",
    },
    nation_data.Goal: {"": "text kind points morale by needs when"},
    nation_data.TreatyData: {"": "name"},
    rows.UnitType: {
        "": "name plural role symbol",
        "Building": "cost months work slips upkeep needs improved_by",
        "Movement": "speed reach fuel size",
        "Combat": "attack",
    },
    rows.Band: {"": "name over output combat war_veto peace_veto"},
    rows.RandomEvent: {
        "": "headline text",
        "When and to whom": "weight chance once is_historical nations befalls_all others when",
        "Effects": "morale gains democracy autocracy",
    },
}

# The fields that a table shows beside each row's title.
COLUMNS: dict[type[Record], tuple[str, ...]] = {
    nation_data.NationData: ("camp", "government", "morale", "enemies"),
    nation_data.Goal: ("kind", "points", "morale", "by"),
    nation_data.LeaderData: ("branch", "rank", "offence", "defence", "command", "zone"),
    nation_data.TreatyData: ("kind", "secret"),
    nation_data.WarData: (),
    nation_data.Passage: ("held_from", "opens"),
    rows.UnitType: ("months", "speed", "attack", "defence", "cost"),
    rows.Technology: ("category", "levels", "chance", "year", "cost"),
    rows.Terrain: ("cover", "frontage", "steps"),
    rows.Weather: ("slows", "attack", "search", "can_fly"),
    rows.Climate: ("winter", "summer"),
    rows.Band: ("over", "output", "combat", "war_veto", "revolt", "collapse"),
    rows.Market: ("worth", "depth"),
    rows.RandomEvent: ("weight", "chance", "morale", "nations"),
}


def form_settings(record: type[Record]) -> list[Setting]:
    """Return every field of a record, in the order of its form."""
    settings, first = settings_of(record), " ".join(SECTIONS.get(record, {}).values()).split()
    return [settings[name] for name in dict.fromkeys((*first, *settings))]


def headings(record: type[Record]) -> dict[str, str]:
    """Return each heading of a record's form, by the field that it stands above."""
    return {names.split()[0]: heading for heading, names in SECTIONS.get(record, {}).items()}


def has_page(setting: Setting) -> bool:
    """Whether a field holds records, other than the conditions that a form shows in place."""
    return setting.holds_records and setting.type is not nation_data.Condition
