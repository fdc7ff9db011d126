import argparse
from collections import Counter
from pathlib import Path

from marchland.cli.helpers import require_output_name, save_document, whole_number
from marchland.mapping.atlas.build_map import FEWEST_REGIONS, MOST_REGIONS, AtlasOptions, atlas_map
from marchland.mapping.atlas.data import YEARS
from marchland.mapping.atlas.map_extent import LonLatBox
from marchland.text import pluralise

HELP = "make a playable map of the world, continents or countries"
_USUAL_REGIONS = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "areas",
        nargs="*",
        metavar="AREA",
        help="world, a continent, a country, or a part such as Scandinavia or Texas",
    )
    parser.add_argument(
        "--box",
        nargs=4,
        type=float,
        metavar=("WEST", "SOUTH", "EAST", "NORTH"),
        help="in degrees, instead of AREA",
    )
    granularity = parser.add_mutually_exclusive_group()
    granularity.add_argument(
        "--regions",
        metavar="N",
        type=whole_number(FEWEST_REGIONS, MOST_REGIONS),
        help=f"about this many land regions ({_USUAL_REGIONS})",
    )
    granularity.add_argument("--by", choices=("countries", "provinces"), help="a region for each")
    for word in ("more", "less"):
        parser.add_argument(
            f"--{word}",
            action="append",
            default=[],
            metavar="COUNTRY",
            help=f"{word} detail in this country; repeat it for another country or another step",
        )
    parser.add_argument(
        "--keep-borders", action="store_true", help="let no region cross a country's border"
    )
    parser.add_argument(
        "--year", type=int, choices=YEARS, help="start from that year's borders, not today's"
    )
    parser.add_argument("-o", "--output", metavar="MAP", type=Path, required=True)


def run(arguments: argparse.Namespace) -> int:
    if bool(arguments.areas) == bool(arguments.box):
        arguments.usage_error("give either AREA or --box")
    if arguments.by and (arguments.more or arguments.less):
        arguments.usage_error("--more and --less go with a number of regions, not with --by")
    require_output_name(arguments, arguments.output, "map")
    area = LonLatBox(*arguments.box) if arguments.box else tuple(arguments.areas)
    detail = Counter(arguments.more)
    detail.subtract(arguments.less)
    options = AtlasOptions(detail, arguments.keep_borders, arguments.year)
    map_, remarks = atlas_map(area, arguments.by or arguments.regions or _USUAL_REGIONS, options)
    save_document(map_, arguments.output)
    kinds = [region.kind for region in map_.regions]
    land, seas = pluralise(kinds.count("land"), "land region"), pluralise(kinds.count("sea"), "sea")
    print(f"Wrote {arguments.output}: {map_.name}, {land} and {seas}")
    for remark in remarks:
        print(remark)
    return 0
