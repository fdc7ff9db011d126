"""The two maps' layouts: the world, and Europe with the shores of the Mediterranean."""

from cartography.recipe import Detail

from great_war.region_shapes import MapLayout
from marchland.mapping.atlas.map_extent import LonLatBox, MapExtent, world_extent
from marchland.mapping.model import Projection

WORLD = MapLayout(
    world_extent(south=-60, north=80),
    Detail(
        narrowest_water=1.1,
        narrowest_land=0.4,
        smallest_island=22,
        tolerance=0.6,
        channel_width=1.3,
        shortest_border=4,
    ),
    smallest_lake=200,
    focus=LonLatBox(west=-12, south=29, east=48, north=62),
    far_tolerance=1.7,
)

EUROPE = MapLayout(
    MapExtent(
        Projection(
            crs="+proj=laea +lat_0=48 +lon_0=18 +datum=WGS84 +units=m",
            scale=2000,
            origin=(-2_500_000, 2_060_000),
        ),
        meridian=18,
        width=2660,
        height=2026,
    ),
    Detail(
        narrowest_water=3.2,
        narrowest_land=1.0,
        smallest_island=110,
        tolerance=2.1,
        channel_width=5,
        shortest_border=12,
    ),
    smallest_lake=1200,
    scenery=(
        *("Tobolsk", "Kirghiz Steppe", "Bukhara and Transcaspia", "Northern Norway", "Sahara"),
        *("Tehran", "Tabriz", "Arabistan", "Kuwait", "Nejd", "Jabal Shammar", "Hejaz"),
        *("Senegal and Mauritania", "Red Sea", "Persian Gulf", "White Sea"),
    ),
)
