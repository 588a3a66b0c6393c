"""A column of text as numbers: decimal marks, units, and marks for a missing value."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from ..report import DataError, quoted
from . import words
from .rows import Rows
from .shapes import Group, by_shape
from .spellings import UNITS, decimal_marks, number_match

Spelled = list[tuple[Group, re.Match[str]]]
MULTIPLES = {"k": 1e3, "千": 1e3, "万": 1e4, "萬": 1e4, "m": 1e6, "亿": 1e8, "億": 1e8}
LOW_MARKS = (
    *(-99, -99.5, -99.7, -99.8, -99.9, -99.99, -999, -999.9, -999.99, -9999.9, -99999),
    *range(-9999, -9990),
)
HIGH_MARKS = (99.99, 999, 999.9, 9999, 9999.9, 99999, 999999, 32744, 32766)
TRACES = {"t", "tr", "trace", "微量"}


def read_numbers(
    rows: Rows, name: str, decimal: str | None, kind: str = "measurement"
) -> tuple[np.ndarray, str]:
    """The values and the unit written in the cells. Rows without a value are left out.

    `kind` is "count" (whole and not negative), "series", "measurement" or "rainfall".
    """
    if decimal not in (None, ".", ","):
        raise DataError('decimal= is "." or ",".', "decimal", ".,")
    cells = rows.cells(name)
    values, is_missing = np.full(len(cells), np.nan), np.zeros(len(cells), dtype=bool)
    spelled: Spelled = []
    for group in by_shape(cells):
        if match := number_match(group.shape):
            spelled.append((group, match))
        elif kind == "rainfall" and words.plain(group.shape) in TRACES:
            values[group.rows] = 0
            rows.notes.append(f"A trace of rain counts as 0 ({len(group.rows):,} rows).")
        else:
            is_missing[group.rows] = words.plain(group.shape) in {*words.MISSING, "none", "x", "m"}

    multiples = MULTIPLES if kind == "count" else {}
    spelled, unit = _with_one_unit(rows, name, spelled, multiples)
    mark = decimal or _decimal_mark(rows, name, spelled, kind == "count")
    for group, match in spelled:
        marks = decimal_marks(match)
        if decimal is None or decimal in marks:
            own_mark = mark if mark in marks else marks[0]
            values[group.rows] = _values(group, match, own_mark) * multiples.get(_unit(match), 1)
    if any(_unit(match) in multiples for _, match in spelled):
        rows.notes.append(f"Rounded figures such as 1.2K in {name!r} were multiplied out.")

    unreadable = rows.used & ~is_missing & ~np.isfinite(values)
    if unreadable.sum() > max(3, 0.2 * rows.used.sum()):
        raise DataError(
            f"{unreadable.sum():,} cells in {name!r} are not numbers, such as "
            f"{rows.example(name, int(unreadable.argmax()))}. Correct them, "
            f"{'try the other decimal=, ' * bool(decimal)}or choose another column.",
            *(("decimal", ".,") if decimal else (None, ())),
        )
    rows.leave_out(is_missing, f"no value in {name!r}")
    rows.leave_out(unreadable, f"not a number in {name!r}")
    rows.leave_out(_is_mark(values, kind), f"a mark for a missing value, like -9999, in {name!r}")
    return values, unit


def _unit(match: re.Match[str]) -> str:
    return (match["money"] or match["unit"]).lower().replace(" ", "")


def _with_one_unit(rows: Rows, name: str, spelled: Spelled, multiples: dict) -> tuple[Spelled, str]:
    """Drop cells with a stray word after the number, and refuse a mix of real units."""
    tally: Counter[str] = Counter()
    for group, match in spelled:
        tally[_unit(match)] += len(group.rows)
    usual = max(tally, key=tally.__getitem__, default="")
    kept = [(g, m) for g, m in spelled if _unit(m) == usual or UNITS.fullmatch(_unit(m))]
    units = {
        _unit(match).lstrip("°").removesuffix("s"): rows.example(name, group.rows[0])
        for group, match in kept
        if _unit(match) not in ("", "°", "度", *multiples)
    }
    if len(units) > 1:
        raise DataError(
            f"{name!r} mixes units: {' and '.join(list(units.values())[:2])}. Convert them to one."
        )
    return kept, next(iter(units), "")


def _values(group: Group, match: re.Match[str], mark: str) -> np.ndarray:
    end = match.end("power" if match["power"] else "digits")
    values = group.floats(match.start("digits"), end, mark)
    signs = (match["sign"].strip("+"), match["late_sign"], match["last_sign"], match["bracket"])
    return -values if any(signs) else values


def _witnesses(spelled: Iterable[tuple[Group, re.Match[str] | None]]) -> Counter[str]:
    """How many cells make sense with only one of the decimal marks."""
    tally: Counter[str] = Counter()
    for group, match in spelled:
        if match and len(marks := decimal_marks(match)) == 1:
            tally[marks[0]] += len(group.rows)
        elif match and _is_unclear(match):  # but no thousands start with 0
            first_digits = group.characters[:, match.start("digits")]
            tally[match["digits"][-4]] += int((first_digits == ord("0")).sum())
    return +tally


def _is_unclear(match: re.Match[str]) -> bool:
    return bool(re.fullmatch(r"0{1,3}[.,]000", match["digits"])) and not match["power"]


def _decimal_mark(rows: Rows, name: str, spelled: Spelled, is_count: bool) -> str:
    """Whether 1.234 is about one or a thousand: from the column, the table, or the learner."""
    unclear = [(group, match) for group, match in spelled if _is_unclear(match)]
    if not unclear:
        return "."
    written = {match["digits"][-4] for _, match in unclear}
    own, table = _witnesses(spelled), rows.tables[0]
    cells = np.array([cell for column in table.sample.values() for cell in column], dtype=object)
    marks = set(own or _witnesses((g, number_match(g.shape)) for g in by_shape(cells)))
    has_hundreds = any(match["digits"] == "000" for _, match in spelled)
    if not marks and len(written) == 1:
        # Counts are whole, so 1,004 has thousands. So has 1.004 beside 998, or with semicolons.
        if is_count and (written == {","} or has_hundreds or table.separator == ";"):
            marks = set(".,") - written
        elif written == {"."} and table.separator == "," and not (is_count or has_hundreds):
            marks = written
    # One slip, or another column's habit, must not turn 1,105 views into 1.105.
    shrinks = marks & written and own.total() < 3 and (is_count or has_hundreds)
    example = rows.example(name, unclear[0][0].rows[0])
    if len(marks) != 1 or shrinks:
        raise DataError(
            f"In {name!r}, {example} could be a number with decimals or one with thousands. "
            'Say what the decimal mark is: decimal="." or decimal=",".',
            "decimal",
            ".,",
        )
    mark = marks.pop()
    if written != {"."} or mark != ".":
        rows.notes.append(f"{example} was read with {quoted(mark)} as the decimal mark.")
    return mark


def _is_mark(values: np.ndarray, kind: str) -> np.ndarray:
    """A row of nines means "missing" only where it lies outside the real values."""
    if kind == "count":
        return values < 0
    low, high = np.isin(values, LOW_MARKS), np.isin(values, HIGH_MARKS)
    real = values[np.isfinite(values) & ~low & ~high]
    if len(real) == 0:
        return low
    low = values < 0 if kind == "rainfall" else low & (values < real.min())
    return low | (high & (values > (10 if kind == "series" else 3) * np.abs(real).max()))
