"""Run gradient descent for a picture, and say how the run went."""

from collections.abc import Callable
from typing import Any

import numpy as np

from .. import ml
from ..live.numbers import raised
from ..ml import Array

RUNAWAY = 1e60  # a run is stopped here, long before its loss would overflow


def run(gradient_at: Callable[[Any], Any], start: Any, eta: float, steps: int) -> Array:
    """Return the path of `ml.descend`, cut short if it runs away."""
    with np.errstate(over="ignore", invalid="ignore"):
        path = ml.descend(gradient_at, start, eta, steps)
    tame = np.all(np.abs(path.reshape(len(path), -1)) < RUNAWAY, axis=1)
    return path if tame.all() else path[: max(1, int(np.argmin(tame)))]


def iterate(name: str, step: int) -> str:
    return f"{name}⁽{raised(step)}⁾"


def verdict(offsets: Array, reach: float) -> str:
    """Describe a run on a parabola from its signed distances to the lowest point.

    `reach` is the distance that the picture shows on each side of that point.
    """
    first, last = abs(offsets[0]), abs(offsets[-1])
    swings = len(offsets) > 1 and offsets[0] * offsets[1] < 0
    if len(offsets) == 1 or last > max(1.001 * first, 1e-9 * reach):
        if swings:
            return "This run diverges: each step overshoots the bottom and lands higher up."
        return "This run climbs: it moves away from the bottom. Check the sign of the gradient."
    arrived = last < 0.02 * reach
    if swings and abs(offsets[1]) > 0.1 * first:
        ending = "but the swings shrink and it converges" if arrived else "and has not settled yet"
        return f"This run oscillates: each step jumps over the bottom, {ending}."
    if arrived:
        return "This run converges: the slope flattens, so the steps shrink and it settles."
    return f"This run crawls: after {len(offsets) - 1} steps it has still not reached the bottom."
