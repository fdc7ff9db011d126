"""The command line of both recipes."""

import argparse
import sys
from pathlib import Path

from cartography.recipe import RecipeError
from msgspec.structs import replace

from great_war.region_data import with_region_data
from great_war.region_shapes import MapLayout, draw_regions
from great_war.scenarios import scenario_on
from marchland.engine.scenario import Scenario
from marchland.files.storage import load, save
from marchland.resources import MAPS


def main(shipped_id: str, layout: MapLayout, setting: str) -> None:
    shipped = MAPS / f"{shipped_id}.scenario.yaml"
    parser = argparse.ArgumentParser(description=f"Rebuild {shipped.name}.")
    parser.add_argument("-o", "--output", type=Path, default=shipped, metavar="SCENARIO")
    parser.add_argument(
        "--keep-shapes", action="store_true", help="reuse the shipped outlines, which is quick"
    )
    arguments = parser.parse_args()
    try:
        if arguments.keep_shapes:
            old = load(shipped_id).content
            assert isinstance(old, Scenario)
            # Placed labels are rounded, and would shift the sites that are laid around them.
            bare = replace(old.map, regions=tuple(replace(r, label=None) for r in old.map.regions))
        else:
            bare = draw_regions(layout)
        save(scenario_on(with_region_data(bare, layout), setting), arguments.output)
    except (OSError, RecipeError) as error:
        sys.exit(str(error))
