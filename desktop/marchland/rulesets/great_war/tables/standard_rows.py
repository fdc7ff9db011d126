"""The standard terrain, weather, morale bands, market and common goals."""

from marchland.rulesets.great_war.tables.ids import Good
from marchland.rulesets.great_war.tables.nation_data import Condition, Goal
from marchland.rulesets.great_war.tables.rows import Band, Climate, Market, Terrain, Weather

TERRAIN = {
    "plains": Terrain(),
    "forest": Terrain(cover=15, frontage=24),
    "hills": Terrain(cover=20, frontage=24),
    "mountains": Terrain(cover=50, frontage=12, steps=2),
    "desert": Terrain(frontage=12, steps=2),
    "marsh": Terrain(cover=30, frontage=12, steps=2),
    "tundra": Terrain(cover=10, frontage=10, steps=2),
    "jungle": Terrain(cover=35, frontage=8, steps=2),
}

WEATHER = {
    "fair": Weather(name="Fair"),
    "rain": Weather(name="Rain", attack=90, search=80),
    "mud": Weather(name="Mud", slows=1, attack=75, search=80, at_sea="rain"),
    "snow": Weather(name="Snow", slows=1, attack=75, search=70),
    "storms": Weather(name="Storms", slows=2, attack=55, search=40, can_fly=False),
    "heat": Weather(name="Great heat", slows=1, attack=85),
}


def _climate(winter: str, spring: str, summer: str, autumn: str) -> Climate:
    """Return a climate from four seasons of six faces, each the first two letters of a weather."""
    by_letters = {weather[:2]: weather for weather in WEATHER}

    def faces(season: str) -> tuple[str, ...]:
        return tuple(by_letters[letters] for letters in season.split())

    return Climate(
        winter=faces(winter), spring=faces(spring), summer=faces(summer), autumn=faces(autumn)
    )


CLIMATES = {
    "climate-arctic": _climate(
        "sn sn sn st st st", "mu mu sn sn sn st", "fa fa fa ra mu mu", "ra mu sn sn sn st"
    ),
    "climate-cold": _climate(
        "sn sn sn sn st st", "fa fa ra mu mu mu", "fa fa fa fa fa ra", "fa fa ra mu mu mu"
    ),
    "climate-temperate": _climate(
        "fa ra mu sn sn st", "fa fa fa ra ra mu", "fa fa fa fa fa ra", "fa fa fa ra mu mu"
    ),
    "climate-mediterranean": _climate(
        "fa fa ra ra mu st", "fa fa fa fa fa ra", "fa fa fa fa he he", "fa fa fa fa ra ra"
    ),
    "climate-arid": _climate(
        "fa fa fa fa fa ra", "fa fa fa fa he st", "fa he he he he st", "fa fa fa fa he he"
    ),
    "climate-tropical": _climate(
        "fa fa fa fa ra he", "fa fa ra ra he he", "ra ra mu mu mu st", "fa ra ra mu he st"
    ),
}

BANDS = {
    "jubilant": Band(
        name="Jubilant", over=70, output=110, combat=110, war_veto=10, peace_veto=25, holds_out=80
    ),
    "high": Band(
        name="High", over=45, output=105, combat=105, war_veto=25, peace_veto=10, holds_out=65
    ),
    "average": Band(name="Average", over=25, war_veto=45, treaty_veto=5),
    "low": Band(
        name="Low",
        over=12,
        output=93,
        combat=93,
        war_veto=65,
        treaty_veto=10,
        revolt=2,
        holds_out=40,
    ),
    "critical": Band(
        name="Critical",
        over=0,
        output=85,
        combat=85,
        war_veto=85,
        treaty_veto=20,
        desertion=15,
        revolt=8,
        overthrow=3,
        holds_out=25,
    ),
    "broken": Band(
        name="Broken",
        output=70,
        combat=70,
        war_veto=95,
        treaty_veto=30,
        desertion=60,
        revolt=25,
        overthrow=15,
        collapse=15,
        holds_out=10,
    ),
}

MARKET: dict[Good, Market] = {
    "oil": Market(worth=1.1, depth=60),
    "minerals": Market(worth=0.8, depth=100),
    "steel": Market(worth=1.1, depth=50),
    "ammo": Market(worth=1.1, depth=50),
    "utilities": Market(worth=0.1, depth=300),
    "supplies": Market(worth=0.7, depth=100),
}

COMMON_GOALS = (
    Goal(
        id="homeland",
        text="Keep every zone of the homeland.",
        kind="maintain",
        morale=2,
        needs=(Condition(test="holds-homeland"),),
    ),
    Goal(
        id="independence",
        text="Do not surrender.",
        kind="maintain",
        points=20,
        morale=0,
        needs=(Condition(test="surrendered", unless=True),),
    ),
)
