"""The command line that every recipe shares."""

import argparse
import sys
from pathlib import Path

from cartography.build_map import map_from
from cartography.recipe import RecipeError, read_recipe
from marchland.files.storage import save

PROVINCES = "provinces-10m.geojson"


def main(recipe: Path) -> None:
    shipped = recipe.parent.parent / f"{recipe.stem}.map.yaml"
    parser = argparse.ArgumentParser(description=f"Rebuild {shipped.name} from {recipe.name}.")
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER", help=f"holds {PROVINCES}")
    parser.add_argument("-o", "--output", type=Path, default=shipped, metavar="MAP")
    arguments = parser.parse_args()
    try:
        save(map_from(read_recipe(recipe), arguments.data / PROVINCES), arguments.output)
    except (OSError, RecipeError) as error:
        sys.exit(str(error))
