"""Choosing a table and its columns: by the learner's keyword, else by name and content."""

import re
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath
from typing import Any

from ..report import DataError, quoted
from . import words
from .sources import SAVE_AS, Budget, read_files
from .spellings import is_number
from .tables import SEPARATORS, Table, find_tables

TOTALS = re.compile(r"totals?|總計|总计", re.IGNORECASE)


def choose_tables(
    path: Any,
    suits: Callable[[Table], tuple],
    sheet: str | None,
    separator: str | None,
    encoding: str | None,
) -> tuple[list[Table], tuple[str, ...]]:
    """From each file, the table that suits best, with any that continue it; and all their names."""
    if separator not in (None, *SEPARATORS):
        raise DataError(f"separator= is one of {quoted(SEPARATORS)}.", "separator", SEPARATORS)
    budget, chosen, every_part = Budget(), [], {}
    for texts in read_files(path, encoding, budget):
        tables = [table for text in texts for table in find_tables(text, separator, budget)]
        if not tables:
            is_empty = not any(text.text.strip() for text in texts)
            raise DataError(
                f"{texts[0].file if texts else 'The file'} is "
                f"{'empty' if is_empty else 'not a table, or has no rows with numbers'}. It needs "
                "a header, then rows with commas, semicolons or tabs between the columns. "
                f"Export it again. Or: {SAVE_AS}"
            )
        parts = [table.part for table in tables if table.part]
        every_part.update(dict.fromkeys(parts))
        if sheet is not None and parts:
            best = [table for table in tables if words.plain(table.part) == words.plain(str(sheet))]
        else:
            ranks = [
                (*suits(t), bool(TOTALS.fullmatch(PurePosixPath(t.part).stem))) for t in tables
            ]
            best = [table for table, rank in zip(tables, ranks, strict=True) if rank == max(ranks)]
        if len({frozenset(map(words.plain, table.names)) for table in best}) != 1:
            cause = "several tables that could be meant" if best else f"no table {sheet!r}"
            raise DataError(
                f"{tables[0].file} has {cause}. Choose with sheet= from {quoted(parts)}.",
                "sheet",
                parts,
            )
        chosen += best
    return chosen, tuple(every_part)


def lookup(table: Table, wanted: object) -> str | None:
    """The column with this heading, whatever its case and spacing."""
    if isinstance(wanted, str) and wanted in table.names:
        return wanted
    key = words.squeezed(str(wanted))
    return next((n for n, all_ in table.names.items() if key in map(words.squeezed, all_)), None)


def named(table: Table, wanted: object, keyword: str, candidates: Iterable[str]) -> str:
    if (name := lookup(table, wanted)) is None:
        raise ask(f"{table.title} has no column {wanted!r}.", keyword, candidates)
    return name


def share(table: Table, name: str, test: Callable[[str], bool]) -> float:
    """The part of a column's filled cells that pass the test."""
    cells = table.sample[name]
    return sum(map(test, cells)) / max(len(cells), 1)


def numeric(table: Table) -> list[str]:
    return [name for name in table.names if share(table, name, is_number) >= 0.5]


def sureness(table: Table, meaning: tuple[str, ...], among: Iterable[str] | None = None) -> int:
    names = table.names if among is None else among
    return max((words.confidence(meaning, *table.names[name]) for name in names), default=0)


def likeliest(table: Table, meaning: tuple[str, ...], among: Iterable[str]) -> list[str]:
    """The columns whose headings have this meaning most surely; none if no heading has it."""
    scores = {name: sureness(table, meaning, [name]) for name in among}
    return [name for name, score in scores.items() if 0 < score == max(scores.values())]


def ask(cause: str, keyword: str, candidates: Iterable[str]) -> DataError:
    """An error that says which keyword picks a column, and from which."""
    names = list(candidates)
    if not names:
        return DataError(f"{cause} No column suits {keyword}=: export the file with one.", keyword)
    example = names[:2] if keyword == "features" else names[0]
    return DataError(
        f"{cause} Choose from {quoted(names)}; for example, {keyword}={example!r}.", keyword, names
    )
