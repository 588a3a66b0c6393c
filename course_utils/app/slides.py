"""Which cells a lecturer shows: headings, key ideas, predictions and explorers."""

import re

OPENS_A_SLIDE = re.compile(r"#{1,3}\s|>|\*\*Predict")
CALLS_AN_EXPLORER = re.compile(r"^[^#\n]*\bexplore\.[\w.]+\(", re.MULTILINE)


def slide_type(cell_type: str, source: str) -> str:
    if cell_type == "markdown" and OPENS_A_SLIDE.match(source.lstrip()):
        return "slide"
    if cell_type == "code" and CALLS_AN_EXPLORER.search(source):
        return "slide"
    return "skip"
