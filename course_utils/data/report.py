"""What a loader tells the learner: what it understood, or why it stopped."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any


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


@dataclass(frozen=True)
class Report:
    """How a file was understood."""

    source: str
    columns: tuple[str, ...]
    chosen: dict[str, Any]
    rows_used: int
    notes: tuple[str, ...] = field(default=())
