"""Finding the tables in a text: the separator, the header and where the rows start."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np
import pandas as pd

from ..report import DataError
from . import words
from .sources import MAX_TABLES, SAVE_AS, Budget, Text
from .spellings import is_date, is_value

SEPARATORS = ("\t", ";", "|", ",")  # in a tie, a comma is more likely part of a number
MAX_COLUMNS = 2_000
COMMENT = re.compile(r'"?#(?![,;\t"\d]|N/A|DIV/|VALUE!|REF!|NAME\?|NUM!)|```|sep=')
MEANINGS = (words.DATE, words.VIEWS, words.TEMPERATURE, words.HUMIDITY, words.RAINFALL, words.LABEL)


@dataclass(eq=False)
class Table:
    file: str
    part: str  # what sheet= calls it
    names: dict[str, tuple[str, ...]]  # each column's name -> all its headings, name first
    sample: dict[str, list[str]]  # filled cells from all through each column
    preamble: str  # the lines above the rows
    body: list[str]
    first_line: int
    separator: str
    encoding: str

    @property
    def title(self) -> str:
        return f"{self.file} ({self.part})" if self.part else self.file

    def read(self, positions: list[int]) -> tuple[pd.DataFrame, np.ndarray]:
        """These columns as text, then one for cells beyond the header; and each row's line."""
        width = len(self.names)
        header = self.separator.join(map(str, range(width + 1)))
        body = ["#" if "#" in line and COMMENT.match(line) else line for line in self.body]
        try:
            frame = pd.read_csv(
                io.BytesIO("\n".join([header, *body, ""]).encode()),
                sep=self.separator,
                usecols=sorted({*positions, width}),
                index_col=False,
                dtype=object,
                na_filter=False,
                skip_blank_lines=False,
                skipinitialspace=True,
            )
        except pd.errors.ParserError:
            odd = next((i for i, line in enumerate(body) if line.count('"') % 2), 0)
            raise DataError(
                f"A quotation mark in {self.title} is never closed, probably on line "
                f"{self.first_line + odd}. Remove it, or export the file again."
            ) from None
        starts = np.arange(len(frame))
        if len(frame) != len(body):  # some cells hold line breaks
            starts = np.array([start for start, _ in _records(body, self.separator)])[: len(frame)]
        return frame[[str(i) for i in (*positions, width)]], self.first_line + starts


def find_tables(text: Text, separator: str | None, budget: Budget) -> list[Table]:
    if re.match(r'\s*(?:<[!?a-zA-Z][^,;\t]*>\s*<|\{\s*"|\[\s*[\[{])', text.text[:1000]):
        raise DataError(f"{text.file} is a web page, XML or JSON, not a table. Export it as CSV.")
    lines = text.text.rstrip("\n").split("\n")
    separator = separator or max(
        SEPARATORS, key=lambda mark: sum(is_value(c) for row in _spread(lines, mark) for c in row)
    )
    tables = []
    starts = list(islice(_later_starts(lines, separator), MAX_TABLES))
    budget.spend(text.file, tables=len(starts))
    for start, end in pairwise([0, *starts, len(lines)]):
        if table := _table(text, lines[start:end], start, separator):
            budget.spend(text.file, cells=len(table.names) * len(table.body))
            tables.append(table)
    if len(tables) > 1:
        for number, table in enumerate(tables, 1):
            table.part = f"{text.part} table {number}: {', '.join(list(table.names)[:3])}".strip()
    return tables


def _records(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the line that it starts on. A comment has no cells."""
    kept = ("\n" if COMMENT.match(line) else line + "\n" for line in lines)
    reader, start = csv.reader(kept, delimiter=separator, skipinitialspace=True), 0
    try:
        for row in reader:
            yield start, [" ".join(cell.split()) for cell in row[: MAX_COLUMNS + 1]]
            start = reader.line_num
    except csv.Error:
        raise DataError(
            f"A cell is over 131,072 characters long, or a quotation mark is not closed. {SAVE_AS}"
        ) from None


def _spread(lines: list[str], separator: str) -> list[list[str]]:
    """Up to 200 rows from all through the lines. An odd step misses no alternating pattern."""
    picked = lines[:: len(lines) // 200 + 1 | 1]
    return [row for line in picked for _, row in _records([line], separator) if any(row)]


def _is_heading(row: list[str]) -> bool:
    named = [cell for cell in row if words.plain(cell) not in words.MISSING]
    if len(named) < 2:  # a title; but pandas leaves the first heading blank: ",views"
        return len(row) == 2 and not row[0] and bool(named) and not is_value(row[1])
    if words.confidence(words.DATE, row[0]) == 2 and not any(map(is_date, row)):
        return True  # "Date, 2023, 2024"
    return not any(map(is_value, row))


def _later_starts(lines: list[str], separator: str) -> Iterator[int]:
    """Where another table begins: after rows, at a gap that is followed by a header."""
    gaps = {i for i, line in enumerate(lines) if line[:1] in '#,;\t" ' and _is_gap(line)}
    firsts = sorted(i for i in gaps if i - 1 not in gaps)
    ends = sorted(i + 1 for i in gaps if i + 1 not in gaps)
    for start, end in zip(firsts, ends, strict=True):
        if start == 0 or end == len(lines) or is_value(lines[end].split(separator)[0]):
            continue
        heading, *rows = (row for _, row in _records(lines[end : end + 4], separator))
        above = next(_records([lines[start - 1]], separator))[1]
        has_rows = any(is_value(cell) for row in rows for cell in row)
        if has_rows and _is_heading(heading) and _is_new(heading, above):
            yield start


def _is_gap(line: str) -> bool:
    return not line.strip(',;\t" ') or COMMENT.match(line) is not None


def _is_new(heading: list[str], above: list[str]) -> bool:
    """False for a row of the same table whose numbers are all missing."""
    under_values = [cell for cell, upper in zip(heading, above, strict=False) if is_value(upper)]
    return not under_values or any(words.plain(c) not in words.MISSING for c in under_values)


def _table(text: Text, lines: list[str], offset: int, separator: str) -> Table | None:
    records = list(islice(_records(lines, separator), 300))
    rows = [row for row in _spread(lines, separator) if any(map(is_value, row))]
    if not rows or max(map(len, rows)) < 2:
        return None
    # The rows start at the first line with values in most of the columns that usually have them.
    tally = Counter(i for row in rows for i, cell in enumerate(row) if is_value(cell))
    usual = [i for i, times in tally.items() if 2 * times >= max(tally.values())]
    headings: list[int] = []
    for n, (_, row) in enumerate(records):
        cells = [row[i] for i in usual if i < len(row)]
        if _is_heading(row) and any(words.plain(cell) not in words.MISSING for cell in cells):
            headings = [*headings[-2:], n] if headings[-1:] == [n - 1] else [n]
        elif 2 * sum(map(is_value, cells)) > len(usual):
            break
    else:
        headings = headings if headings and headings[-1] + 1 < len(records) else []
    if headings:
        names, start = _names([records[n][1] for n in headings]), records[headings[-1] + 1][0]
    else:
        names, start = _names([[""] * Counter(map(len, rows)).most_common(1)[0][0]]), 0
    if len(names) > MAX_COLUMNS:
        raise DataError(f"{text.file} is over the limit of 2,000 columns. Keep those you need.")
    rows = _spread(lines[start:], separator)
    sample = {
        name: [r[i] for r in rows if i < len(r) and words.plain(r[i]) not in words.MISSING]
        for i, name in enumerate(names)
    }
    preamble = "\n".join(lines[:start])
    body, first_line = lines[start:], offset + start + 1
    return Table(
        text.file, text.part, names, sample, preamble, body, first_line, separator, text.encoding
    )


def _names(headings: list[list[str]]) -> dict[str, tuple[str, ...]]:
    """Of several header rows, the one that says most gives the names; the rest are other names."""
    width = max(map(len, headings))
    headings = [row + [""] * (width - len(row)) for row in headings]

    def says(row: list[str]) -> tuple[bool, int, int]:
        filled = sum(map(bool, row))
        known = sum(words.confidence(meaning, cell) > 0 for cell in row for meaning in MEANINGS)
        return 3 * filled >= 2 * max(sum(map(bool, other)) for other in headings), known, filled

    main = max(headings, key=says)
    above = headings[max(headings.index(main) - 1, 0)]
    names: dict[str, tuple[str, ...]] = {}
    group = ""
    for i, name in enumerate(main):
        others = [row[i] for row in headings if row is not main and row[i]]
        group = above[i] or group
        if name and above is not main and main.count(name) > 1:  # "Max" under "Temperature"
            name, others = f"{group} {name}".strip(), []
        name = name or (others[-1] if others else f"column {i + 1}")
        name = f"{name} (column {i + 1})" if name in names else name
        names[name] = (name, *others)
    return names
