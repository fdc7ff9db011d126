"""Puts a file's points and lines on the imported map, as sites and links."""

from collections.abc import Sequence

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.files.importers.coverage.to_map_units import Move
from marchland.files.importers.feature_collector import tidy_name
from marchland.files.importers.source import ImportSource
from marchland.geometry.shapes import Point, as_array, to_grid
from marchland.mapping.model import Link, Map, Region, Site
from marchland.text import pluralise

# As shares of the map's longer side: how far off a region a site, or the end of a route, may lie.
_SITE_REACH, _ROUTE_REACH = 0.005, 0.025


def with_sites_and_routes(map_: Map, source: ImportSource, move: Move, report: list[str]) -> Map:
    """Return the map with the source's sites and routes, and add to `report` what became of them."""
    sites, links = _sites(map_, source, move, report), _links(map_, source, move, report)
    return replace(map_, sites=(*map_.sites, *sites), links=(*map_.links, *links))


def _sites(map_: Map, source: ImportSource, move: Move, report: list[str]) -> list[Site]:
    sites = []
    points = _moved([site.at for site in source.sites], move)
    regions = _nearest(map_, points, _SITE_REACH, map_.regions)
    for site, point, region in zip(source.sites, points, regions, strict=True):
        if region:
            at = point if shapely.contains_xy(region.shape, *point) else region.anchor.point
            name = tidy_name(site.name)
            sites.append(Site(kind=site.kind, name=name, region=region.id, at=to_grid(at)))
    if lost := len(source.sites) - len(sites):
        report.append(f"Left out {pluralise(lost, 'site')} outside the regions.")
    return sites


def _links(map_: Map, source: ImportSource, move: Move, report: list[str]) -> list[Link]:
    points = _moved([end for route in source.routes for end in route], move)
    land = [region for region in map_.regions if region.kind == "land"]
    ends = _nearest(map_, points, _ROUTE_REACH, land)
    links: dict[frozenset[str], Link] = {}
    lost = 0
    for first, second in zip(ends[::2], ends[1::2], strict=True):
        if not first or not second:
            lost += 1
        elif first is not second and second.id not in map_.neighbours[first.id]:
            links.setdefault(frozenset((first.id, second.id)), Link(between=(first.id, second.id)))
    if links:
        report.append(f"Made {pluralise(len(links), 'link')} of the routes.")
    if lost:
        report.append(f"Left out {pluralise(lost, 'route')} with an end far from land.")
    return list(links.values())


def _moved(points: list[Point], move: Move) -> list[Point]:
    if not points:
        return []
    with np.errstate(all="ignore"):
        moved = np.nan_to_num(move(np.array(points, dtype=float)), nan=1e9).clip(-1e9, 1e9)
    return [to_grid((x, y)) for x, y in moved.tolist()]


def _nearest(
    map_: Map, points: list[Point], reach: float, regions: Sequence[Region]
) -> list[Region | None]:
    """Return for each point the one of `regions` that holds it or is nearest, if within `reach`."""
    if not points or not map_.bounds:
        return [None] * len(points)
    left, top, right, bottom = map_.bounds
    tree = shapely.STRtree(as_array(region.shape for region in regions))
    pairs = tree.query_nearest(
        shapely.points(points), reach * max(right - left, bottom - top), all_matches=False
    )
    found = {point: regions[region] for point, region in pairs.T.tolist()}
    return [found.get(number) for number in range(len(points))]
