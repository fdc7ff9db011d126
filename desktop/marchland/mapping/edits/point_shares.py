"""Keeps regions' whole points near their exact shares when land changes hands."""

from collections.abc import Mapping
from typing import TypeVar

_Key = TypeVar("_Key")


def points_after_giving(
    points: Mapping[str, int], exact: Mapping[str, float], taker: str
) -> dict[str, int]:
    """Return the points once the others have given `taker` those that bring all nearer to `exact`.

    Nobody gives away a last point.
    """
    result = dict(points)

    def surplus(id_: str) -> float:
        return result[id_] - exact[id_]

    for giver in sorted(result.keys() - {taker}, key=lambda id_: (-surplus(id_), id_)):
        given = max(0, min(result[giver] - 1, round((surplus(giver) - surplus(taker)) / 2)))
        result[giver] -= given
        result[taker] += given
    return result


def with_a_point_each(points: Mapping[_Key, int]) -> dict[_Key, int]:
    """Return the points with at least one each, taken from the richest while any has one to spare.

    If all have none, they stay so.
    """
    result = dict(points)
    for id_ in [id_ for id_, it in points.items() if not it] if any(points.values()) else ():
        richest = max(result, key=result.__getitem__)
        result[richest] = max(1, result[richest] - 1)
        result[id_] = 1
    return result
