"""Every shape edit with random arguments, both careless and spitefully exact."""

import math
from typing import NamedTuple

import shapely

from marchland.geometry.shapes import GRID
from marchland.geometry.topology.gaps import gaps_in
from marchland.mapping.atlas.real_provinces import area_around, place_of, real_provinces
from marchland.mapping.edits import (
    draw_land_and_sea,
    even_split,
    move_copy_paste,
    real_borders,
    region_edits,
    reshape,
    sea_zones,
    simplify_smooth_roughen,
    vertices,
    zone_sets,
    zones,
)
from marchland.mapping.lint import lint_map
from marchland.problems import EditError


class Attempt(NamedTuple):
    """`area` is what may become of the map's area: "same", "more", "less" or "any"."""

    edit: object
    arguments: tuple
    area: str
    keeps_regions: bool = False


def transform_regions(map_, ids, matrix):
    edit = move_copy_paste.transform_regions(map_, ids, matrix)
    factor = abs(matrix[0] * matrix[3] - matrix[1] * matrix[2])
    for region in ids:
        old, new = map_.by_id[region].shape, edit.map.by_id[region].shape
        assert abs(new.area - old.area * factor) <= 2 * GRID * max(old.length, new.length)
    return edit


class RandomEditor:
    """Makes up gestures on a map."""

    def __init__(self, random, map_, field):
        self.random, self.map, self.field = random, map_, field
        self.size = (field[2] - field[0]) / 5

    def attempt(self):
        if len(self.map.regions) < 3:
            return self.draw()
        if len(self.map.regions) > 120:
            return self.merge()
        if self.map.projection and self.random.random() < 0.3:
            return self.random.choice([self.paint, self.paint, self.split_along_borders])()
        return getattr(self, self.random.choice(GESTURES))()

    def point(self):
        left, top, right, bottom = self.field
        x = self.random.uniform(left, right)
        if self.map.wrap and self.random.random() < 0.4:
            x = self.map.wrap.left + self.random.gauss(0, self.size / 3)
            x += self.random.choice([0, self.map.wrap.right - self.map.wrap.left])
        return x, self.random.uniform(top, bottom)

    def ring(self):
        shape = self.random.choice(self.map.shapes)
        return self.random.choice(list(shapely.get_rings(shapely.get_parts(shape))))

    def vertex(self):
        return self.random.choice(list(self.ring().coords))

    def on_border(self):
        return self.ring().interpolate(self.random.random(), normalized=True).coords[0]

    def near(self, point, reach):
        return tuple(value + self.random.uniform(-reach, reach) for value in point)

    def snapped(self, point):
        """Often on a vertex or a border, or a hair beside one, where rounding goes wrong."""
        if not self.map.regions or self.random.random() < 0.6:
            return point
        spot = shapely.Point(point)
        border = self.map.shapes[self.map.tree.nearest(spot)].boundary
        target = self.random.choice([border, shapely.extract_unique_points(border)])
        exact = shapely.shortest_line(target, spot).coords[0]
        return self.near(exact, self.random.choice([0, 0, 0.01, 0.03]))

    def outline(self):
        (x, y), corners = self.point(), self.random.randint(3, 12)
        size = self.size * self.random.choice([0.1, 0.4, 1])
        points = []
        for corner in range(corners):
            radius, angle = size * self.random.uniform(0.3, 1), math.tau * corner / corners
            points.append(
                self.snapped((x + radius * math.cos(angle), y + radius * math.sin(angle)))
            )
        if self.random.random() < 0.1:
            self.random.shuffle(points)
        return points

    def ids(self, most=3):
        first = self.random.choice(self.map.regions).id
        others = self.random.choice([self.map.neighbours[first], list(self.map.by_id)])
        return [first, *self.random.sample(others, min(len(others), self.random.randrange(most)))]

    def offset(self):
        if self.random.random() < 0.2:
            (x1, y1), (x2, y2) = self.vertex(), self.vertex()
            return x2 - x1, y2 - y1
        return self.near((0, 0), self.random.choice([0.03, self.size / 10, self.size * 2]))

    def draw(self):
        edit = self.random.choice([draw_land_and_sea.draw_land, draw_land_and_sea.draw_sea])
        return Attempt(edit, (self.outline(),), "more")

    def cut(self):
        stroke = [self.point()]
        for _ in range(self.random.randint(1, 4)):
            stroke.append(self.near(stroke[-1], self.size * 1.5))
        return Attempt(region_edits.cut_regions, (list(map(self.snapped, stroke)),), "same")

    def merge(self):
        return Attempt(region_edits.merge_regions, (self.ids(4),), "same")

    def delete(self):
        return Attempt(region_edits.delete_regions, (self.ids(1),), "less")

    def move(self):
        matrix = (1, 0, 0, 1, *self.offset())
        ids = list(self.map.by_id) if self.map.wrap and self.random.random() < 0.1 else self.ids()
        return Attempt(transform_regions, (ids, matrix), "any", True)

    def turn(self):
        ids = self.ids()
        x, y = self.map.by_id[ids[0]].shape.centroid.coords[0]
        angle = self.random.choice([0, 1e-4, math.pi / 2, self.random.uniform(0, math.tau)])
        scale = self.random.choice([1, 1, 0.01, self.random.uniform(0.5, 1.5)])
        cos, sin = scale * math.cos(angle), scale * math.sin(angle)
        matrix = (cos, -sin, sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)
        return Attempt(transform_regions, (ids, matrix), "any", True)

    def paste(self):
        clip = move_copy_paste.copy_regions(self.map, self.ids())
        return Attempt(move_copy_paste.paste, (clip, self.offset()), "more")

    def move_vertex(self):
        old = self.vertex()
        new = self.snapped(self.near(old, self.size * self.random.choice([0.005, 0.05, 0.4])))
        return Attempt(vertices.pull_vertex, (old, new), "any", True)

    def insert_vertex(self):
        def insert_vertex(map_, point):
            edit, vertex = vertices.insert_vertex(map_, point)
            assert list(vertex) in shapely.get_coordinates(edit.map.shapes).tolist()
            return edit

        return Attempt(insert_vertex, (self.near(self.on_border(), 1),), "same", True)

    def delete_vertex(self):
        return Attempt(vertices.delete_vertex, (self.vertex(),), "any", True)

    def redraw(self):
        ring = self.ring()
        start, length = self.random.random(), self.random.uniform(0.05, 0.3)
        wobble = ring.length * length * self.random.choice([0.02, 0.1, 0.3])
        spots = [ring.interpolate((start + length * n / 6) % 1, normalized=True) for n in range(7)]
        stroke = [self.snapped(self.near(spot.coords[0], wobble)) for spot in spots]
        return Attempt(reshape.redraw_border, (stroke,), "any", True)

    def island(self):
        return Attempt(reshape.add_island, (self.ids()[0], self.outline()), "more", True)

    def detach(self):
        point = shapely.Polygon(self.ring()).point_on_surface().coords[0]
        return Attempt(reshape.detach_part, (point,), "same")

    def enclave(self):
        return Attempt(draw_land_and_sea.carve_land, (self.outline(),), "same")

    def lake(self):
        return Attempt(reshape.draw_lake, (self.outline(),), "same")

    def fill_gap(self):
        gaps = gaps_in(self.map.shapes, self.map.seam)
        point = self.random.choice(gaps).point_on_surface().coords[0] if gaps else self.point()
        return Attempt(reshape.fill_gap, (point, "land"), "more")

    def split(self):
        how = self.random.randint(2, 5), self.random.random() < 0.5, self.random.randrange(100)
        return Attempt(even_split.split_evenly, (self.ids()[0], *how), "same")

    def real(self):
        return real_provinces(place_of(self.map)._replace(bounds=self.field))

    def paint(self):
        real, start, provinces = self.real(), self.vertex(), set()
        reach = self.random.choice(["province", "province", "district", "country"])
        for _ in range(self.random.randint(1, 5)):
            if (number := real.province_at(self.near(start, self.size / 8))) is not None:
                provinces |= area_around(number, reach).provinces
        land = [region.id for region in self.map.regions if region.kind == "land"]
        into = self.random.choice([None, self.random.choice(land)])
        renames = self.random.random() < 0.3
        return Attempt(real_borders.paint_provinces, (real, provinces, into, renames), "same")

    def split_along_borders(self):
        into = self.random.choice(["countries", "provinces", self.random.randint(2, 6)])
        return Attempt(real_borders.split_along_borders, (self.real(), self.ids(), into), "same")

    def fill_seas(self):
        return Attempt(
            sea_zones.fill_seas, (self.random.randint(1, 6), self.random.randrange(100)), "more"
        )

    def finish(self):
        edit = self.random.choice(
            [
                simplify_smooth_roughen.simplify_borders,
                simplify_smooth_roughen.smooth_borders,
                simplify_smooth_roughen.roughen_borders,
            ]
        )
        return Attempt(edit, (self.ids(), self.random.random()), "any", True)

    def paint_zone(self):
        def paint_zone(map_, ids, name, zone_set):
            edit = zones.put_in_zone(map_, ids, name, zone_set)
            sets = {zone.id: zone.set for zone in edit.map.zones if zone.set.startswith("Set")}
            for region in edit.map.regions:
                own = [sets[zone] for zone in region.zones if zone in sets]
                assert len(own) == len(set(own))
            return edit

        names = f"Zone {self.random.randrange(5)}", self.random.choice(["", "Set 1", "Set 2"])
        return Attempt(paint_zone, (self.ids(4), *names), "same", True)

    def zone_set(self):
        name = self.random.choice(["", "Set 1", "Set 2"])
        edit = self.random.choice([zone_sets.colour_zone_set, zone_sets.remove_zone_set])
        return Attempt(edit, (name,), "same", True)

    def renew_ids(self):
        return Attempt(region_edits.ids_from_names, (self.ids(4),), "same")

    def mend(self):
        def mend(map_, choice):
            if not (fixes := [advice.fix for advice in lint_map(map_) if advice.fix]):
                raise EditError("There is nothing to mend.")
            return fixes[int(choice * len(fixes))](map_)

        return Attempt(mend, (self.random.random(),), "more")


GESTURES = [
    *("paint_zone", "paint_zone", "zone_set", "renew_ids"),
    *("draw", "draw", "cut", "merge", "merge", "delete", "move", "turn", "paste"),
    *("move_vertex", "move_vertex", "insert_vertex", "delete_vertex", "redraw", "island"),
    *("detach", "enclave", "lake", "fill_gap", "mend", "split", "fill_seas", "finish"),
]
