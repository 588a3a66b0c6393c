"""A learner's file as one number a day."""

from typing import Any

import numpy as np

from ..report import DataError, quoted
from ..views import Views
from . import words
from .columns import ask, choose_tables, likeliest, lookup, named, numeric, sureness
from .dates import choose_date, date_candidates, date_parts, read_dates
from .numbers import read_numbers
from .rows import Rows, naming_columns
from .tables import Table

REPEATS = ("sum", "first")
EXPORT_DAILY = "Export the data again by day; a shorter period often makes a site offer that."
PER_VIDEO = (
    "Rows for single videos or pages undercount the whole channel: use the daily totals "
    "(Totals.csv in a YouTube Studio zip)."
)


def read_views(
    path: Any,
    column: str | None,
    date: Any,
    dayfirst: bool | None,
    yearfirst: bool | None,
    decimal: str | None,
    repeats: str | None,
    **layout: Any,
) -> Views:
    def suits(table: Table) -> tuple:
        has_asked = [lookup(table, name) is not None for name in (column, date) if name]
        dated = [n for n in date_candidates(table) if not words.confidence(words.PUBLISHED, n)]
        return *has_asked, bool(dated or date_parts(table)), sureness(table, words.VIEWS)

    tables, sheets = choose_tables(path, suits, **layout)
    table = tables[0]
    with naming_columns(table):
        date_names = _date_columns(table, date)
        candidates = [name for name in numeric(table) if name not in date_names]
        name = _value_column(table, column, candidates, date_names)
        rows = Rows(tables, [*date_names, name])
        rows.chosen["column"] = name
        days = read_dates(rows, date_names, dayfirst, yearfirst)
        rows.check_shape()
        _refuse_unless_daily(np.sort(days[rows.used]))
        dated = rows.used.copy()
        is_count = sureness(table, words.VIEWS, [name]) and not words.SCALED.search(name)
        kind = "count" if is_count else "series"
        values, _ = read_numbers(rows, name, decimal, kind)
        _leave_out_dated_total(rows, values)
        rows.leave_out_copies(days, values)
        if repeats == "sum":
            holes = days[dated & ~rows.used & ~(values >= 0)]
            rows.leave_out(np.isin(days, holes), "another row of the same day has no value")
        days, values = _one_a_day(rows, date_names[0], days, values, repeats, sheets)
    if len(values) >= 14 and (np.diff(values) >= 0).all() and values[-1] > values[0]:
        rows.notes.append(
            f"{name!r} never falls. If it is a running total, use the daily figures instead."
        )
    choices = {"column": tuple(candidates), "date": tuple(date_candidates(table)), "sheet": sheets}
    return Views(days, values, name, name, rows.report(choices, days))


def _date_columns(table: Table, date: Any) -> list[str]:
    names = choose_date(table, date)
    if not names:
        for period, meaning in (("weekly", words.WEEK), ("monthly", words.MONTH)):
            if sureness(table, meaning) and sureness(table, words.DATE) < 2:
                raise DataError(f"The data is {period}, not daily. {EXPORT_DAILY}")
        raise ask(
            f"{table.title} has no date column. A date needs a day, a month and a year, like "
            "2024-01-31. Export the data by day, or name the column that has the dates.",
            "date",
            table.names,
        )
    if date is None and words.confidence(words.PUBLISHED, names[0]):
        cause = f"{names[0]!r} says when each video or page came out, not when it was viewed."
        raise ask(f"{cause} {PER_VIDEO} Or name the date column yourself.", "date", names)
    return names


def _value_column(table: Table, column: str | None, candidates: list[str], dates: list[str]) -> str:
    if column is not None:
        return named(table, column, "column", candidates)
    # An empty "Views" column must be reported, not replaced by its neighbour.
    empty = [name for name in table.names if not table.sample[name] and name not in dates]
    best = likeliest(table, words.VIEWS, [*candidates, *empty]) or [
        name for name in candidates if not words.confidence(words.COUNTER, name)
    ]
    if len(best) == 1:
        return best[0]
    if best:
        raise ask(f"Several columns are equally likely: {quoted(best)}.", "column", candidates)
    others = [name for name in table.names if name not in dates]
    raise ask(f"{table.title} has no column of numbers beside the dates.", "column", others)


def _refuse_unless_daily(days: np.ndarray) -> None:
    days = days[np.append(True, days[1:] != days[:-1])]
    steps = np.diff(days).astype(int)
    if len(steps) and np.mean(steps == 1) < 0.2:
        step = int(np.median(steps))
        period = "weekly" if step == 7 else "monthly" if 28 <= step <= 31 else "spaced out"
        raise DataError(
            f"The data is {period}, not daily: its dates are usually {step} days apart "
            f"({days[0]}, {days[1]}, ...). {EXPORT_DAILY}"
        )


def _leave_out_dated_total(rows: Rows, values: np.ndarray) -> None:
    """A table's first or last row can be the sum of the others and still carry a date."""
    totals = np.zeros_like(rows.used)
    kept = np.flatnonzero(rows.used)
    for own in np.split(kept, np.flatnonzero(np.diff(rows.table_of[kept])) + 1):
        if (values[own] > 0).sum() > 7:
            ends = own[[0, -1]]
            totals[ends] = np.isclose(2 * values[ends], values[own].sum(), rtol=1e-9, atol=0)
    rows.leave_out(totals, "the sum of all the other rows")


def _one_a_day(
    rows: Rows, name: str, days: np.ndarray, values: np.ndarray, repeats: str | None, sheets: tuple
) -> tuple[np.ndarray, np.ndarray]:
    if repeats not in (None, *REPEATS):
        raise DataError(f"repeats= is one of {quoted(REPEATS)}.", "repeats", REPEATS)
    kept = np.flatnonzero(rows.used)
    unique, firsts, day_of = np.unique(days[kept], return_index=True, return_inverse=True)
    is_repeat = rows.used.copy()
    is_repeat[kept[firsts]] = False
    if not is_repeat.any():
        return unique, values[kept[firsts]]
    if repeats is None:
        again = int(is_repeat.argmax())
        first = int(kept[firsts[np.searchsorted(unique, days[again])]])
        raise _repeated(rows, name, days, first, again, sheets)
    rows.chosen["repeats"] = repeats
    if repeats == "first":
        rows.leave_out(is_repeat, "a repeated date")
        return unique, values[kept[firsts]]
    per_day = np.bincount(day_of)
    rows.notes.append(f"Each day is the sum of its rows: {per_day.min()} to {per_day.max()} a day.")
    return unique, np.bincount(day_of, values[kept])


def _repeated(
    rows: Rows, name: str, days: np.ndarray, first: int, again: int, sheets: tuple
) -> DataError:
    cause = f"Dates are repeated: {days[first]} is on {rows.where(first)} and {rows.where(again)}."
    one, other = (rows.tables[rows.table_of[row]] for row in (first, again))
    if one is not other and one.file == other.file and one.part != other.part:
        return ask(f"{cause} The tables hold different figures.", "sheet", sheets)
    if one is not other:
        advice = "The files disagree: remove the overlap, or put the newer export first."
    elif rows.are_hourly(name, days):
        advice = "The rows seem to be hourly, not daily."
    else:
        advice = PER_VIDEO
    return DataError(
        f'{cause} {advice} If a day\'s rows add up to the whole day, give repeats="sum". '
        'To keep only the first row of each day, give repeats="first".',
        "repeats",
        REPEATS,
    )
