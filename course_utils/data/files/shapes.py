"""Cells grouped by their shape: "1,105" and "2,047" are both "0,000".

A column has many cells but few shapes, so each spelling is examined once, however long the file.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

LONGEST = 80  # no number or date is longer
_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\u200b-\u200f\u202a-\u202e]")


class Group(NamedTuple):
    shape: str
    rows: np.ndarray
    cells: list[str]

    def part(self, span: tuple[int, int]) -> list[str]:
        start, end = span
        return [cell[start:end] for cell in self.cells]

    def integers(self, span: tuple[int, int]) -> np.ndarray:
        return np.fromiter(map(int, self.part(span)), dtype=np.int64, count=len(self.cells))


def tidy(text: str) -> str:
    if text.isascii() and "\x1b" not in text:
        return text
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-")


def shape_of(text: str) -> str:
    return text.encode().translate(_ZEROS).decode()


def by_shape(cells: Sequence[str] | np.ndarray) -> Iterator[Group]:
    if len(cells) == 0:
        return
    joined = tidy("\0".join(cells))
    texts = np.array(joined.split("\0"), dtype=object)
    codes, shapes = pd.factorize(np.array(shape_of(joined).split("\0"), dtype=object))
    order, ends = np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes))
    for shape, rows in zip(shapes, np.split(order, ends[:-1]), strict=True):
        if len(shape) <= LONGEST:
            yield Group(shape, rows, texts[rows].tolist())
