"""Cells grouped by their shape: "1,105" and "2,047" are both "0,000".

A column has many cells but few shapes, so each spelling is examined once, however long the file.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view

LONGEST = 80  # no number or date is longer
_ZEROS = bytes.maketrans(b"123456789", b"000000000")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\u200b-\u200f\u202a-\u202e]")


class Group(NamedTuple):
    shape: str
    rows: np.ndarray
    characters: np.ndarray  # one row of ASCII codes for each cell

    def integers(self, span: tuple[int, int]) -> np.ndarray:
        """The digits in this part of each cell, as a whole number."""
        total = np.zeros(len(self.rows), dtype=np.int64)
        for i in range(*span):
            if self.shape[i] == "0":
                total = 10 * total + (self.characters[:, i] - ord("0"))
        return total

    def floats(self, start: int, end: int, mark: str) -> np.ndarray:
        """This part of each cell as a number with the given decimal mark, however it is grouped."""
        part = self.shape[start:end]
        if part.count("0") <= 15 and "e" not in part.lower():  # exact, and much the quicker way
            return self.integers((start, end)) / 10.0 ** part.partition(mark)[2].count("0")
        kept = [start + i for i, character in enumerate(part) if character in "0eE+-" + mark]
        texts = self.characters.take(kept, axis=1)
        texts[texts == ord(",")] = ord(".")
        with np.errstate(over="ignore"):
            return texts.view(f"S{len(kept)}")[:, 0].astype(float)


def tidy(text: str) -> str:
    if text.isascii() and "\x1b" not in text:
        return text
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).replace("−", "-")


def shape_of(text: str) -> str:
    return text.encode().translate(_ZEROS).decode()


def by_shape(cells: np.ndarray) -> Iterator[Group]:
    if len(cells) == 0:
        return
    joined = tidy("\0".join(cells.tolist()))
    characters = np.frombuffer(joined.encode("ascii", "replace"), dtype=np.uint8)
    starts = np.append(0, np.flatnonzero(characters == 0) + 1)
    codes, shapes = pd.factorize(np.array(shape_of(joined).split("\0"), dtype=object))
    order, ends = np.argsort(codes, kind="stable"), np.cumsum(np.bincount(codes))
    for shape, rows in zip(shapes, np.split(order, ends[:-1]), strict=True):
        if len(shape) <= LONGEST:
            yield Group(shape, rows, sliding_window_view(characters, len(shape))[starts[rows]])
