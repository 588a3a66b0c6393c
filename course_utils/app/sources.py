"""Read a lesson's Markdown source as a notebook without outputs."""

import hashlib
import re
from collections import Counter
from pathlib import Path

import jupytext
import nbformat

from course_utils.app.slides import slide_type

METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}
FOLDED = re.compile(r"^[ >]*<details\b.*?</details>", re.MULTILINE | re.DOTALL)
LINE_BREAK = "\ue000"  # a private-use character, which no lesson contains


def split_cells(text: str) -> list[nbformat.NotebookNode]:
    """Split as jupytext does, but never inside <details>: a folded answer's code is not a cell."""
    text = FOLDED.sub(lambda block: block[0].replace("\n", LINE_BREAK), text)
    cells = jupytext.reads(text, fmt="md").cells
    for cell in cells:
        cell.source = cell.source.replace(LINE_BREAK, "\n").strip("\n")
    return [cell for cell in cells if cell.source]


def read_source(path: Path) -> nbformat.NotebookNode:
    cells = split_cells(path.read_text(encoding="utf-8-sig"))
    repeats: Counter[str] = Counter()
    for cell in cells:
        # An id that comes from the cell's text survives edits elsewhere in the lesson.
        digest = hashlib.sha256(cell.source.encode()).hexdigest()[:8]
        repeats[digest] += 1
        cell.id = f"{digest}-{repeats[digest]}"
        cell.metadata.pop("lines_to_next_cell", None)
        cell.metadata.setdefault("slideshow", {}).setdefault(
            "slide_type", slide_type(cell.cell_type, cell.source)
        )
    return nbformat.v4.new_notebook(cells=cells, metadata=nbformat.from_dict(METADATA))
