import json
from pathlib import Path

from marchland.files.storage import load


def test_ambiguous_points_are_remarked_on_until_the_decimal_mark_is_given(run):
    features = [
        {
            "type": "Feature",
            "properties": {"points": text},
            "geometry": {"type": "Polygon", "coordinates": [[[x, 0], [x + 1, 0], [x, 1], [x, 0]]]},
        }
        for x, text in enumerate(["3.000", "7"])
    ]
    Path("a.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": features}))
    for option, points in (("", [3000, 7]), ("--decimal-mark point", [3, 7])):
        ran = run(f"import a.geojson -o a.map.yaml {option}")
        assert [region.points for region in load("a.map.yaml").content.regions] == points
        assert ("are ambiguous" in ran.err) == (not option)
