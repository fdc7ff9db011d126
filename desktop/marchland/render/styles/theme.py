"""The colours of the map and of the window around it."""

from dataclasses import dataclass

from PySide6.QtGui import QColor


@dataclass(frozen=True, eq=False)
class Theme:
    """The named colours of the light or the dark theme."""

    is_dark: bool
    # The window.
    paper: str
    raised: str
    sunken: str
    rule: str
    ink: str
    muted: str
    accent: str
    danger: str
    caution: str
    success: str
    # The map.
    backdrop: str
    land: str
    sea: str
    impassable: str
    shore: str
    land_border: str
    sea_border: str
    sea_name: str
    halo: str
    target: str
    selection: str


LIGHT = Theme(
    is_dark=False,
    paper="#faf8f3",
    raised="#ffffff",
    sunken="#ece7db",
    rule="#ddd6c6",
    ink="#2b2a27",
    muted="#6f6b61",
    accent="#2069a8",
    danger="#bd3a22",
    caution="#9a6700",
    success="#1b7f57",
    backdrop="#e9e7e2",
    land="#f2ebd9",
    sea="#cde0e9",
    impassable="#dcd7ca",
    shore="#e2eef3",
    land_border="#a89e88",
    sea_border="#91adbd",
    sea_name="#4c7288",
    halo="#fffdf7",
    target="#e3a008",
    selection="#ffffff",
)

DARK = Theme(
    is_dark=True,
    paper="#212327",
    raised="#2e3137",
    sunken="#17191c",
    rule="#41454d",
    ink="#eceae4",
    muted="#a5a49e",
    accent="#6fb1ec",
    danger="#f0816b",
    caution="#e6b84c",
    success="#5cc79b",
    backdrop="#141619",
    land="#45443f",
    sea="#1d2f3c",
    impassable="#2e2e2c",
    shore="#253b4b",
    land_border="#7b786c",
    sea_border="#436075",
    sea_name="#86a9c0",
    halo="#1c1d20",
    target="#f2b824",
    selection="#ffffff",
)


def mix_colours(base: str | QColor, other: str | QColor, share: float) -> QColor:
    """Return `base` blended with `share` of `other`."""
    a, b = QColor(base), QColor(other)
    channels = ((a.redF(), b.redF()), (a.greenF(), b.greenF()), (a.blueF(), b.blueF()))
    red, green, blue = (x + (y - x) * share for x, y in channels)
    return QColor.fromRgbF(red, green, blue)


def with_opacity(colour: str | QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def lightness(colour: str | QColor) -> float:
    it = QColor(colour)
    return 0.299 * it.redF() + 0.587 * it.greenF() + 0.114 * it.blueF()


def text_colour_on(background: str | QColor) -> QColor:
    return QColor(LIGHT.ink if lightness(background) > 0.62 else "#ffffff")
