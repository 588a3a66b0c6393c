"""Pieces of pictures that several lessons share."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..data import Windows
from ..live import theme
from ..ml import Array

MOST_DAYS = 1500  # more dots than this add time to a frame and nothing to the picture


def thinned(days: Windows) -> tuple[Windows, str]:
    """Return at most MOST_DAYS examples, and words for a title that say what they are."""
    if len(days) <= MOST_DAYS:
        return days, f"{len(days):,} days"
    rows = np.sort(np.random.default_rng(0).choice(len(days), MOST_DAYS, replace=False))
    return days[rows], f"{MOST_DAYS:,} of {len(days):,} days, at random"


def padded(values: Any, share: float = 0.05) -> tuple[float, float]:
    """Return axis limits that hold all the values, with some room to spare."""
    low, high = float(np.min(values)), float(np.max(values))
    room = share * (high - low or abs(high) or 1)
    return low - room, high + room


def near(values: Any, limits: tuple[float, float]) -> Array:
    """Pull far-off values in to a few widths beyond the axis, where drawing them is safe."""
    width = limits[1] - limits[0]
    return np.clip(values, limits[0] - 20 * width, limits[1] + 20 * width)


def legend_below(figure: Figure, columns: int = 6) -> None:
    """Put one legend under the figure, where nothing that moves can run into it.

    To list a moving artist, draw an empty one with a label: `ax.plot([], [], label=...)`.
    """
    entries: dict[str, Any] = {}
    for ax in figure.axes:
        handles, labels = ax.get_legend_handles_labels()
        entries.update(zip(labels, handles, strict=True))
    figure.legend(
        entries.values(), list(entries), loc="outside lower center", ncols=columns, borderpad=0
    )


def mark_best(ax: Axes, x: Any, y: Any, label: str | None = "lowest loss") -> None:
    ax.plot(x, y, "*", color=theme.INK, mec="white", ms=16, zorder=theme.ABOVE, label=label)
