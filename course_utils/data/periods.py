"""Picking days by the calendar."""

import numpy as np

from .report import DataError

When = int | str | np.datetime64  # 2023, "2023-01" or "2023-01-05"

DAY = np.timedelta64(1, "D")


def within(dates: np.ndarray, first: When, last: When | None) -> np.ndarray:
    """Which dates lie between the start of `first` and the end of `last`."""
    last = first if last is None else last
    try:
        start, end = np.datetime64(str(first)), np.datetime64(str(last))
    except ValueError:
        raise DataError('Give a year such as 2023, or a date such as "2023-01-05".') from None
    inside = (dates >= start) & (dates.astype(end.dtype) <= end)  # by year, month or day
    if not inside.any():
        raise DataError(f"There are no days from {first} to {last}. The data has {span(dates)}.")
    return inside


def span(dates: np.ndarray) -> str:
    if len(dates) == 0:
        return "no days"
    return f"{len(dates):,} day{'s' * (len(dates) > 1)}, {dates.min()} to {dates.max()}"
