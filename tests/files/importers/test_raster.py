import contextlib

import numpy as np
import pytest
import shapely

from marchland.files.importers.raster.painted.find_areas import label_areas
from marchland.files.importers.raster.painted.find_lines import PictureLines
from marchland.files.importers.raster.painted.reader import read_raster
from marchland.files.importers.raster.pixel_operations import blur, connected_components
from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array
from marchland.geometry.topology.adjacency import bordering_pairs
from marchland.problems import MarchlandError

Y, X = np.mgrid[:600, :800] + 0.5
RADIUS = np.hypot(X - 400, Y - 300)
SLANT = (X - 400) * 0.8 + (Y - 300) * 0.6
BLACK, WHITE, BLUE = (0, 0, 0), (255, 255, 255), (160, 200, 235)
RED, GREEN = (220, 120, 110), (130, 190, 120)
HALF = np.pi * 250**2 / 2


def painted(ground, *layers):
    """Each layer is a colour and a depth: how far a pixel is inside it. Edges are anti-aliased."""
    picture = np.full((*X.shape, 3), ground, dtype=float)
    for colour, depth in layers:
        cover = np.clip(depth + 0.5, 0, 1)[..., None]
        picture += cover * (np.array(colour) - picture)
    return picture


def read(picture, alpha=255):
    pixels = np.dstack([picture.clip(0, 255), np.broadcast_to(alpha, picture.shape[:2])])
    return read_raster(pixels.astype(np.uint8), "Picture")


def halves(west=RED, east=GREEN):
    return (west, 250 - RADIUS), (east, np.minimum(250 - RADIUS, SLANT))


def outlines(width=3, colour=BLACK):
    divide = np.minimum(width / 2 - np.abs(SLANT), 250 - RADIUS)
    return (colour, width / 2 - np.abs(RADIUS - 250)), (colour, divide)


def word(x, y):
    return [(BLACK, 1.5 - np.abs(np.hypot(X - x - 26 * n, Y - y) - 10)) for n in range(3)]


def scanned(picture):
    light = 0.95 - 0.4 * X / 800 * Y / 600
    soft = blur(picture.astype(np.uint8)) * light[..., None] * (1, 0.96, 0.88)
    return soft + np.random.default_rng(1).normal(0, 6, picture.shape)


def assert_two_halves(source):
    shapes = [feature.shape for feature in source.features if feature.kind == "land"]
    assert [shape.area for shape in shapes] == pytest.approx([HALF, HALF], rel=0.015)
    assert is_coverage(as_array(feature.shape for feature in source.features))
    # A staircase would be 1.4 times as long.
    assert shapes[0].intersection(shapes[1]).length == pytest.approx(500, rel=0.03)


@pytest.mark.parametrize("width", [1, 3, 12])
def test_outlines_are_divided_between_their_sides(width):
    source = read(painted(WHITE, *outlines(width)))
    assert_two_halves(source)
    assert "background" in " ".join(source.notes)


def test_a_scan_with_ruling_breaks_and_lettering_gives_the_same():
    ruling = ((215, 220, 235), 0.6 - np.abs(Y % 30 - 15))
    breaks = [(WHITE, 3 - np.hypot(X - x, Y - y)) for x, y in [(400, 300), (150, 300)]]
    source = read(scanned(painted(WHITE, ruling, *outlines(), *breaks, *word(250, 220))))
    assert_two_halves(source)
    assert "lettering" in " ".join(source.notes)


@pytest.mark.parametrize("lines", [(), outlines(), outlines(8), outlines(3, WHITE)])
@pytest.mark.parametrize("finish", [np.asarray, scanned])
def test_flat_colours_with_or_without_lines(lines, finish):
    assert_two_halves(read(finish(painted(WHITE, *halves(), *lines, *word(250, 220)))))


def test_the_table_under_a_photographed_sheet_is_background():
    table = ((60, 45, 30), np.abs(X - 400 + (Y - 300) * 0.05) - 310)
    assert_two_halves(read(scanned(painted(WHITE, *outlines(), table))))


def test_chalk_on_a_blackboard_is_outlines():
    assert_two_halves(read(painted((20, 40, 30), *outlines(3, WHITE))))


def test_a_dithered_colour_is_one_area():
    mixed = np.where(((X + Y) % 2)[..., None], RED, (250, 160, 150))
    assert_two_halves(read(painted(WHITE, *halves(west=mixed))))


def test_blue_around_the_land_is_sea_and_so_is_a_lake():
    source = read(painted(BLUE, *halves(), (BLUE, 40 - np.hypot(X - 300, Y - 250))))
    assert sorted(feature.kind for feature in source.features) == ["land", "land", "sea", "sea"]


def test_a_textured_picture_is_doubted_and_a_flat_one_is_not():
    flat = painted(WHITE, *halves())
    heights = np.random.default_rng(1).random((60, 80)).repeat(10, 0).repeat(10, 1)
    hills = -130 * ((heights > 0.7) & (RADIUS < 350))[..., None]
    assert not read(flat).doubts
    assert "trace" in read(scanned(flat) + hills).doubts[0]


def test_one_blue_country_is_land():
    assert_two_halves(read(painted(WHITE, *halves(east=BLUE))))


def test_a_clear_ground_is_background():
    assert_two_halves(read(painted(BLACK, *halves(west=WHITE)), alpha=255 * (RADIUS < 250)))
    assert_two_halves(read(painted(BLACK), alpha=painted(BLACK, *outlines(3, WHITE))[..., 0]))


def test_a_frame_and_the_blank_inside_it_are_background():
    frame = (BLACK, 1.5 - np.abs(np.maximum(np.abs(X - 400) - 380, np.abs(Y - 300) - 280)))
    assert_two_halves(read(painted(WHITE, frame, *outlines())))


def test_a_caption_strip_and_its_legend_are_left_out():
    swatch = (RED, 12 - np.hypot(X - 50, Y - 582))
    assert_two_halves(read(painted(BLUE, *halves(), (WHITE, Y - 565), swatch)))


def test_a_narrow_neck_does_not_divide_an_area():
    depth = np.maximum(100 - np.hypot(np.abs(X - 400) - 150, Y - 300), 3 - np.abs(Y - 300))
    depth = np.minimum(depth, 250 - np.abs(X - 400))
    assert len(read(painted(WHITE, (BLACK, 1 - np.abs(depth)))).features) == 1


@pytest.mark.parametrize("width", [1, 2, 5, 9])
@pytest.mark.parametrize("margin", [0, 100])
def test_squares_of_a_grid_meet_only_along_their_sides(width, margin):
    outside = np.maximum(np.abs(X - 400) - 400, np.abs(Y - 300) - 300) + margin
    lines = width / 2 - np.minimum(np.abs((X + 50) % 100 - 50), np.abs((Y + 50) % 100 - 50))
    source = read(painted(WHITE, (BLACK, np.minimum(lines, width / 2 - outside))))
    shapes = [feature.shape for feature in source.features]
    columns, rows = (6, 4) if margin else (8, 6)
    assert len(shapes) == columns * rows
    assert len(bordering_pairs(shapes)) == 2 * columns * rows - columns - rows
    assert shapely.area(shapes) == pytest.approx(10_000, rel=0.04)


def test_patches_that_meet_at_a_corner_are_two():
    mask = np.array([[1, 0, 1, 0], [1, 1, 1, 0], [0, 0, 0, 1]], dtype=bool)
    assert connected_components(mask).tolist() == [[1, 0, 1, 0], [1, 1, 1, 0], [0, 0, 0, 2]]


@pytest.mark.parametrize(
    "picture",
    [painted(WHITE), painted(BLACK), scanned(painted(WHITE)), np.zeros((1, 900, 3))],
)
def test_a_picture_without_areas_is_refused(picture):
    with pytest.raises(MarchlandError, match=r"No areas|too small"):
        read(picture)


def test_a_coloured_area_needs_no_neighbour():
    colours, mask = painted(RED).astype(np.uint8), np.zeros(X.shape, dtype=bool)
    labels, _ = label_areas(PictureLines(colours=colours, mask=mask, contrast=10, is_outline=False))
    assert (labels == 1).all()


@pytest.mark.parametrize("seed", range(3))
def test_any_picture_gives_a_coverage_or_our_error(seed):
    rng = np.random.default_rng(seed)
    for _ in range(25):
        palette = rng.integers(0, 256, (rng.integers(1, 6), 4), dtype=np.uint8)
        blocks = palette[rng.integers(0, len(palette), rng.integers(1, 20, 2))]
        pixels = blocks.repeat(rng.integers(1, 14), axis=0).repeat(rng.integers(1, 14), axis=1)
        with contextlib.suppress(MarchlandError):
            source = read_raster(pixels, "Picture")
            assert is_coverage(as_array(feature.shape for feature in source.features))
