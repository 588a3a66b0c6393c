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
# jupytext would run a folded answer's code or a shell example, and join the cell after an indent.
BLOCK = re.compile(
    r"^(?P<code>```python\b.*?^```$)|^```.*?^```$|^[ >]*<details\b.*?</details>|^ {4}(?= *[^\s<])",
    re.MULTILINE | re.DOTALL,
)
MARK, LINE_BREAK = "\ue000", "\ue001"  # private-use characters, which no lesson contains


class BuildError(Exception):
    """A lesson's source is malformed, or does not run cleanly."""


def disguise_as_prose(block: re.Match[str]) -> str:
    return block["code"] or MARK + block[0].replace("\n", LINE_BREAK)


def split_cells(text: str) -> list[nbformat.NotebookNode]:
    """Only a `python` fence outside <details> is a code cell."""
    cells = jupytext.reads(BLOCK.sub(disguise_as_prose, text), fmt="md").cells
    for cell in cells:
        source = cell.source.replace(MARK, "").replace(LINE_BREAK, "\n").strip("\n")
        if cell.cell_type == "markdown" and source.count("<details") != source.count("</details>"):
            raise BuildError(f"Unmatched <details> in the cell that starts:\n{source[:300]}")
        cell.source = source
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
