import pytest
import shapely

from marchland.mapping.atlas import catalogue, data


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("WORLD", "World"),
        ("north-america", "North America"),
        ("usa", "United States"),
        ("UK", "United Kingdom"),
        ("de", "Germany"),
        ("CHE", "Switzerland"),
        ("the Netherlands", "Netherlands"),
        ("türkiye", "Turkey"),
    ],
)
def test_names_aliases_and_codes_are_known(typed, name):
    assert catalogue.proper_name(typed) == name


def test_every_listed_name_stands_for_itself():
    names = catalogue.continents() + catalogue.countries()
    assert [catalogue.proper_name(name) for name in names] == names


def test_each_country_has_a_coarse_outline():
    outlines = dict(zip(catalogue.countries(), catalogue.outlines(), strict=True))
    assert outlines["Brazil"].contains(shapely.Point(-50, -10))
    assert shapely.get_num_coordinates(list(outlines.values())).sum() < 30_000


def test_the_data_is_small():
    assert sum(path.stat().st_size for path in data.FOLDER.iterdir()) < 12_000_000
