"""Each month's weather, by area, and the ice of winter (10.5 to 10.7)."""

from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.tables.rows import Weather
from marchland.text import join_words


def possible_weather(board: Board, zone: str) -> list[Weather]:
    """Return this month's possible weathers in a land zone, all equally likely."""
    static = board.static
    area = static.areas[static.area_of[zone]]
    season = static.calendar.season(board.state.month, area.is_southern)
    faces = getattr(static.climates.get(area.climate), season, ())
    return [static.weather[it] for it in faces] or [Weather()]


def roll_weather(month: Month) -> None:
    static, now = month.static, month.state.month
    before, month.state.weather = month.state.weather, {}
    for key, area in static.areas.items():
        season = static.calendar.season(now, area.is_southern)
        if faces := getattr(static.climates.get(area.climate), season, ()):
            rolled = month.pick(faces, f"weather {key}")
            if key.startswith("seas/") and static.weather[rolled].at_sea:
                rolled = static.weather[rolled].at_sea
            text = f"The weather in {area.name}"
            month.state.weather[key] = month.decide(
                f"weather {key}", text, rolled, [*static.weather]
            )
    _report(month, before)
    _report_ice(month)


def _report(month: Month, before: dict[str, str]) -> None:
    """Print a turn for the worse in the weather, but only where armies have just been fighting."""
    static = month.static
    bad: dict[str, list[str]] = {}
    for zone in filter(static.land.__contains__, month.state.battles):
        weather, was = month.weather(zone), static.weather.get(before.get(static.area_of[zone], ""))
        if weather.slows and not (was and was.slows):
            bad.setdefault(weather.name.lower(), []).append(static.the_zone(zone))
    if bad:
        places = (f"{name} in {join_words(zones, most=3)}" for name, zones in bad.items())
        text = f"The armies report {'; '.join(places)}."
        month.print_news("general", "weather", "", f"{join_words([*bad])} at the front", text)


def _report_ice(month: Month) -> None:
    static, months = month.static, month.tables.geography.ice_months
    is_icy, was_icy = (static.calendar.of_year(month.state.month + it) in months for it in (1, 0))
    if static.icebound and is_icy != was_icy:
        trade = {
            sea: sum(static.land[it].port_trade for it in static.shores[sea])
            for sea in static.icebound
        }
        seas = sorted(trade, key=lambda sea: (-trade[sea], sea))
        names = join_words([static.the_zone(sea) for sea in seas], most=4)
        words = ("Ice is forming", "closed") if is_icy else ("The ice is breaking up", "open")
        text = f"From next month {names} will be {words[1]} to shipping."
        month.print_news("general", "ice", "", words[0], text)
