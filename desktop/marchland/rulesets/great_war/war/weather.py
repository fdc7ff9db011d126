"""Each month's weather, by area, and the ice of winter (10.5 to 10.7)."""

from marchland.rulesets.great_war.month import Month
from marchland.words import listed


def roll_weather(month: Month) -> None:
    world, now = month.world, month.state.month
    month.state.weather = {}
    for key, area in world.areas.items():
        season = world.calendar.season(now, area.is_southern)
        if faces := getattr(world.climates.get(area.climate), season, ()):
            rolled = month.pick(faces, f"weather {key}")
            text = f"The weather in {area.name}"
            month.state.weather[key] = month.decide(
                f"weather {key}", text, rolled, [*world.weather]
            )
    _report(month)
    _report_ice(month)


def _report(month: Month) -> None:
    """Only weather that slows a march is news, and only where there has just been fighting."""
    world = month.world
    bad: dict[str, list[str]] = {}
    for key in dict.fromkeys(world.area_of[zone] for zone in month.state.battles):
        weather = world.weather.get(month.state.weather.get(key, ""))
        if weather and weather.slows:
            bad.setdefault(weather.name.lower(), []).append(world.areas[key].name)
    if bad:
        text = " ".join(f"Expect {name} in {listed(areas)}." for name, areas in bad.items())
        month.press("general", "weather", "", "Bad weather at the front", text)


def _report_ice(month: Month) -> None:
    world, months = month.world, month.tables.geography.ice_months
    is_icy, was_icy = (world.calendar.of_year(month.state.month + it) in months for it in (1, 0))
    if world.icebound and is_icy != was_icy:
        seas = sorted(world.icebound)
        names = listed([world.at(sea) for sea in seas], most=6)
        words = ("Ice is forming", "closed") if is_icy else ("The ice is breaking up", "open")
        text = f"From next month {names} will be {words[1]} to shipping."
        month.press("general", "ice", "", words[0], text)
