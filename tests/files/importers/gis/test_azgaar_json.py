from contextlib import suppress
from random import Random

import pytest

from marchland.problems import MarchlandError
from tests.files.importers.sample_files import imported, written
from tests.files.importers.test_detect_format import scrambled

# Four cells in a column, of which the last is sea.
EXPORT = {
    "info": {"description": "Azgaar's Fantasy Map Generator output", "mapName": "Orbis"},
    "pack": {
        "vertices": [{"p": [x, 200 * y]} for y in range(5) for x in (0, 200)],
        "cells": [
            {
                "v": [2 * n, 2 * n + 1, 2 * n + 3, 2 * n + 2],
                "h": h,
                "state": 1,
                "province": province,
            }
            for n, (h, province) in enumerate([(30, 1), (30, 1), (25, 2), (5, 0)])
        ],
        "states": [{"i": 0, "name": "Neutrals"}, {"i": 1, "name": "Vale", "color": "#66C2A5"}],
        "provinces": [0, {"i": 1, "name": "Char"}, {"i": 2, "name": "Char"}],
        "burgs": [{}, {"i": 1, "name": "Keep", "x": 100, "y": 100, "capital": 1}],
    },
}


def test_the_full_export_names_its_provinces_states_and_capitals(tmp_path):
    map_, _ = imported(written(tmp_path, EXPORT, "a.json"))
    assert [(it.name, it.kind, it.shape.bounds[3]) for it in map_.regions] == [
        ("Char", "land", 400),
        ("Char 2", "land", 600),
        ("Sea 1", "sea", 800),
    ]
    assert [(zone.name, zone.colour) for zone in map_.zones] == [("Vale", "#66c2a5")]
    assert (map_.name, [(it.name, it.region) for it in map_.sites]) == ("Orbis", [("Keep", "char")])


def test_the_minimal_export_says_which_to_take(tmp_path):
    with pytest.raises(MarchlandError, match="Export the full JSON"):
        imported(written(tmp_path, EXPORT | {"pack": {"states": []}}))


def test_a_scrambled_export_gives_a_map_or_a_refusal(tmp_path):
    for seed in range(30):
        with suppress(MarchlandError):
            imported(written(tmp_path, scrambled(EXPORT, Random(seed))))
