"""Each month's weather, by area, and the ice of winter (10.5 to 10.7)."""

from marchland.rulesets.great_war.month import Month
from marchland.words import listed


def roll_weather(month: Month) -> None:
    world, now = month.world, month.state.month
    before, month.state.weather = month.state.weather, {}
    for key, area in world.areas.items():
        season = world.calendar.season(now, area.is_southern)
        if faces := getattr(world.climates.get(area.climate), season, ()):
            rolled = month.pick(faces, f"weather {key}")
            if key.startswith("seas/") and world.weather[rolled].at_sea:
                rolled = world.weather[rolled].at_sea
            text = f"The weather in {area.name}"
            month.state.weather[key] = month.decide(
                f"weather {key}", text, rolled, [*world.weather]
            )
    _report(month, before)
    _report_ice(month)


def _report(month: Month, before: dict[str, str]) -> None:
    """Print a turn for the worse in the weather, but only where armies have just been fighting."""
    world = month.world
    bad: dict[str, list[str]] = {}
    for zone in filter(world.land.__contains__, month.state.battles):
        weather, was = month.weather(zone), world.weather.get(before.get(world.area_of[zone], ""))
        if weather.slows and not (was and was.slows):
            bad.setdefault(weather.name.lower(), []).append(world.at(zone))
    if bad:
        places = (f"{name} in {listed(zones, most=3)}" for name, zones in bad.items())
        text = f"The armies report {'; '.join(places)}."
        month.press("general", "weather", "", f"{listed([*bad])} at the front", text)


def _report_ice(month: Month) -> None:
    world, months = month.world, month.tables.geography.ice_months
    is_icy, was_icy = (world.calendar.of_year(month.state.month + it) in months for it in (1, 0))
    if world.icebound and is_icy != was_icy:
        trade = {
            sea: sum(world.land[it].port_trade for it in world.shores[sea])
            for sea in world.icebound
        }
        seas = sorted(trade, key=lambda sea: (-trade[sea], sea))
        names = listed([world.at(sea) for sea in seas], most=4)
        words = ("Ice is forming", "closed") if is_icy else ("The ice is breaking up", "open")
        text = f"From next month {names} will be {words[1]} to shipping."
        month.press("general", "ice", "", words[0], text)
