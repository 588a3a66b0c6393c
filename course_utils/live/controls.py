"""Controls: a label and finitely many values, addressed by position."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from matplotlib.ticker import MaxNLocator

from .numbers import number


class Choice:
    """One of a few named options, shown as radio buttons."""

    def __init__(self, label: str, values: Iterable[str], start: str | None = None) -> None:
        self.label = label
        self.values = self.texts = list(values)
        self.start = 0 if start is None else self.position(start)

    def position(self, value: str) -> int:
        return self.values.index(value)


class Slider:
    """Numbers in order. `text` writes one for the reader; `play` adds a play button."""

    def __init__(
        self,
        label: str,
        values: Iterable[Any],
        start: float | None = None,
        *,
        text: Callable[[Any], str] = lambda value: number(value, 8, trim=True),
        play: bool = False,
    ) -> None:
        self.label = label
        self.values = list(values)
        self.texts = [text(value) for value in self.values]
        self.start = 0 if start is None else self.position(start)
        self.play = play

    def position(self, value: float) -> int:
        """Return the position of the nearest value, so that a preset can be computed from data."""
        return min(range(len(self.values)), key=lambda i: abs(self.values[i] - value))


Control = Slider | Choice


def steps(low: float, high: float, most: int = 40) -> list[float]:
    """Return evenly spaced round numbers that cover low to high, in at most about `most` steps."""
    ticks = MaxNLocator(most, steps=[1, 2, 2.5, 5, 10]).tick_values(low, high)
    decimals = 2 - math.floor(math.log10(ticks[1] - ticks[0]))
    return [round(float(tick), decimals) + 0.0 for tick in ticks]  # + 0.0 turns -0.0 into 0.0


def log_steps(low: float, high: float) -> list[float]:
    """Return the numbers 1, 1.5, 2, 3, 4, 5, 7, 10, 15, ... that lie from low to high."""
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    values = (float(f"{lead}e{power}") for power in powers for lead in (1, 1.5, 2, 3, 4, 5, 7))
    return [value for value in values if low <= value <= high]
