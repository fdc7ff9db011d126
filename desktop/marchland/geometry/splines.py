"""Smooth curves through points, and outlines of strokes that vary in width."""

import numpy as np

from marchland.geometry.array_types import Floats


def spline_through(points: Floats, steps: int = 8) -> Floats:
    """Return a smooth curve through every point, with `steps` segments from each to the next.

    A tangent is no longer than the segments beside it, so that the curve makes no loops.
    """
    points = points[np.append(True, np.diff(points, axis=0).any(axis=1))]
    if len(points) < 3:
        return np.linspace(points[0], points[-1], steps * (len(points) - 1) + 1)
    chords = np.diff(points, axis=0)
    lengths = np.hypot(*chords.T)[:, None]
    ways, sides = (np.concatenate([it[:1], it, it[-1:]]) for it in (chords / lengths, lengths))
    tangents = (ways[:-1] + ways[1:]) / 2
    leaving = tangents[:-1] * np.minimum(lengths, 3 * sides[:-2])
    arriving = tangents[1:] * np.minimum(lengths, 3 * sides[2:])
    t = np.arange(steps)[:, None] / steps
    curve = (
        points[:-1, None]
        + chords[:, None] * t * t * (3 - 2 * t)
        + leaving[:, None] * t * (1 - t) ** 2
        - arriving[:, None] * t * t * (1 - t)
    )
    return np.concatenate([curve.reshape(-1, 2), points[-1:]])


def shares_along(points: Floats) -> Floats:
    """Return how far along a line each of its points is, from 0 to 1."""
    distances = np.append(0, np.cumsum(np.hypot(*np.diff(points, axis=0).T)))
    return np.asarray(distances / (distances[-1] or 1))


def stroke_outline(points: Floats, widths: Floats) -> Floats:
    """Return the ring around a line that has a width at each point. Fill it by the winding rule."""
    ways = np.gradient(points, axis=0)
    across = ways[:, ::-1] * (1, -1) * (widths / 2 / np.hypot(*ways.T).clip(1e-12))[:, None]
    return np.concatenate([points + across, (points - across)[::-1]])
