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
        ("scandinavia", "Scandinavia"),
        ("Low Countries", "Benelux"),
        ("texas", "Texas"),
    ],
)
def test_names_aliases_and_codes_are_known(typed, name):
    assert catalogue.area_named(typed).name == name


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("south korea", ["South Korea"]),
        ("north korea south korea japan", ["North Korea", "South Korea", "Japan"]),
        ("bosnia and herzegovina", ["Bosnia and Herzegovina"]),
        ("spain, france and the netherlands", ["Spain", "France", "Netherlands"]),
        ("papua new guinea guinea bissau", ["Papua New Guinea", "Guinea-Bissau"]),
    ],
)
def test_names_need_no_quotes(typed, names):
    assert [area.name for area in catalogue.areas_named(typed.split())] == names


def test_a_search_puts_the_likeliest_first():
    assert catalogue.search_areas("uk")[:2] == ["United Kingdom", "Ukraine"]
    assert catalogue.search_areas("ger")[0] == "Germany"
    assert catalogue.area_named(catalogue.search_areas("georgia")[0]).kind == "country"


def test_a_search_forgives_a_misspelling():
    assert catalogue.search_areas("swizerland")[0] == "Switzerland"
    assert catalogue.search_areas("Phillipines")[0] == "Philippines"
    assert catalogue.search_areas("qqqq") == []


def test_every_listed_name_stands_for_itself():
    names = catalogue.continents() + catalogue.countries() + catalogue.groups()
    assert [catalogue.area_named(name).name for name in names] == names


def test_each_country_has_a_coarse_outline():
    outlines = dict(zip(catalogue.countries(), catalogue.outlines(), strict=True))
    assert outlines["Brazil"].contains(shapely.Point(-50, -10))
    assert shapely.get_num_coordinates(list(outlines.values())).sum() < 30_000


def test_the_data_is_small():
    assert sum(path.stat().st_size for path in data.FOLDER.iterdir()) < 12_000_000
