"""What a loader tells the learner: what it understood, or why it stopped."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple


class DataError(ValueError):
    """The data cannot be used as it is. The message names the cause and the cure.

    If a keyword of the loader cures it, `keyword` is its name and `candidates` are values to try.
    `columns` are the table's column names, if loading got that far.
    """

    def __init__(self, message: str, keyword: str | None = None, candidates: Iterable = ()):
        super().__init__(message)
        self.keyword = keyword
        self.candidates = tuple(candidates)
        self.columns: tuple[str, ...] = ()


class LeftOut(NamedTuple):
    reason: str
    rows: int
    examples: tuple[str, ...]  # "line 7", or "line 7 of march.csv" among several tables


@dataclass(frozen=True, repr=False)
class Report:
    """How a file was understood. All its text can come from the file: escape it for HTML."""

    source: str
    columns: tuple[str, ...]
    chosen: dict[str, Any]  # keyword -> the value in force; passing these gives the same result
    choices: dict[str, tuple]  # keyword -> values worth offering instead
    dates_read_as: str
    rows_used: int
    left_out: tuple[LeftOut, ...] = ()
    missing_days: int = 0
    notes: tuple[str, ...] = ()

    def items(self) -> list[tuple[str, str]]:
        """The report as pairs of a heading and a plain text."""
        return [
            ("Source", self.source),
            ("Columns", quoted(self.columns)),
            ("Chosen", ", ".join(f"{key}={value!r}" for key, value in self.chosen.items())),
            ("Dates", self.dates_read_as),
            ("Rows used", f"{self.rows_used:,}"),
            *(
                ("Left out", f"{rows:,}: {reason} ({', '.join(lines)}{', ...' * (rows > 3)})")
                for reason, rows, lines in self.left_out
            ),
            ("Missing days", f"{self.missing_days:,}"),
            *(("Note", note) for note in self.notes),
        ]

    def __repr__(self) -> str:
        return "\n".join(f"{heading}: {text}" for heading, text in self.items())


def quoted(texts: Iterable[str], most: int = 12) -> str:
    """A short list for a message."""
    shown = [repr(text if len(text) <= 60 else text[:57] + "...") for text in texts]
    return ", ".join(shown[:most]) + f" and {len(shown) - most} more" * (len(shown) > most)


def reminder(report: Report | None) -> str:
    """The end of a repr, so that rows are not lost unseen by someone who skips the report."""
    rows = sum(item.rows for item in report.left_out) if report else 0
    return f"; {rows:,} of the file's rows left out, see .report" * (rows > 0)
