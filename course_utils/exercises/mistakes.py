"""Known mistakes: how to declare one, and those that any exercise can meet."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

Function = Callable[..., Any]


class Mistake:
    """A cause in plain words, with one or more wrong functions that have it.

    Mistake("You added instead of averaging.", lambda y, y_hat: np.sum(np.abs(y - y_hat)))
    """

    def __init__(self, cause: str, *wrong: Function) -> None:
        self.cause = cause
        self.wrong = wrong


def _each(change: Function, value: Any) -> Any:
    return tuple(map(change, value)) if isinstance(value, tuple) else change(value)


def changed(solution: Function, change: Function) -> Function:
    """The solution, with `change` applied to each of its results."""
    return lambda *arguments: _each(change, solution(*arguments))


def times(solution: Function, factor: float) -> Function:
    return changed(solution, lambda result: factor * result)


def sum_for_mean(solution: Function) -> Mistake:
    """For a solution that averages over the rows of its first argument."""
    return Mistake(
        "You took the sum where the mean is needed, so your answer grows with the number of "
        "examples. Divide by how many there are.",
        lambda first, *rest: times(solution, len(first))(first, *rest),
    )


def broadcast(*wrong: Function) -> Mistake:
    return Mistake(
        "It looks as if a column of shape (n, 1) met a flat array of shape (n,). numpy then "
        "broadcasts: it pairs every example with every other and makes an n by n table. Keep both "
        "arrays flat, with no `reshape`.",
        *wrong,
    )


def gradient_mistakes(solution: Function) -> list[Mistake]:
    """For the gradient of a mean squared error."""
    return [
        sum_for_mean(solution),
        Mistake(
            "The sign is flipped: your gradient points downhill, so descent would climb. The error "
            "is y − ŷ, and it goes down when ŷ goes up. The chain rule turns that into a minus.",
            times(solution, -1),
        ),
        Mistake(
            "A factor 2 is missing: your slopes are half the true ones. What is the derivative of "
            "a square?",
            times(solution, 0.5),
        ),
        Mistake(
            "There is an extra factor 2: your slopes are twice the true ones. The square gives "
            "one 2, and only one.",
            times(solution, 2),
        ),
        Mistake(
            "Two things are off: the sign is flipped, and a factor 2 is missing. The square gives "
            "a 2, and the minus in y − ŷ gives a minus.",
            times(solution, -0.5),
        ),
        Mistake(
            "The slopes were summed into one number. A gradient has one slope for each parameter: "
            "keep them apart.",
            lambda *arguments: sum(map(np.sum, solution(*arguments))),
        ),
    ]


def _swapped(solution: Function, i: int, j: int, *arguments: Any) -> Any:
    results = list(solution(*arguments))
    results[i], results[j] = results[j], results[i]
    return tuple(results)


def _one_scaled(solution: Function, i: int, factor: float, *arguments: Any) -> Any:
    results = list(solution(*arguments))
    results[i] = factor * results[i]
    return tuple(results)


_FACTORS = {
    -1: "has the right size, but its sign is flipped. Check each minus, and the order of each "
    "subtraction.",
    2: "is always twice the right one. Look for an extra factor 2, or a missing division by 2.",
    0.5: "is always half the right one. Look for a missing factor 2, or an extra division by 2.",
}


def general_mistakes(solution: Function, returns: tuple[str, ...]) -> Iterator[Mistake]:
    """Tried for every exercise, when none of its own mistakes fits."""
    for factor, words in _FACTORS.items():
        yield Mistake(f"Your answer {words}", times(solution, factor))
        for i, name in enumerate(returns):
            wrong = partial(_one_scaled, solution, i, factor)
            yield Mistake(f"Only `{name}` is off: it {words}", wrong)
    for i, j in combinations(range(len(returns)), 2):
        yield Mistake(
            f"The values are right, but `{returns[i]}` and `{returns[j]}` are swapped. Return "
            f"them in the order `{', '.join(returns)}`.",
            partial(_swapped, solution, i, j),
        )
    yield Mistake(
        "The numbers are right, but they stand in a column of shape (n, 1). Return a flat array "
        "of shape (n,): otherwise numpy broadcasts a later subtraction into an n by n table.",
        changed(solution, lambda result: result[:, None] if np.ndim(result) == 1 else result),
    )
