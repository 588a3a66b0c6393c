"""Names for the kinds of array that the formulas take."""

from typing import Any

from numpy.typing import NDArray

Array = NDArray[Any]
