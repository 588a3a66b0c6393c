"""Which cells are slides: headings, key ideas, predictions, pictures and the last question."""

import re

# "Going further" only announces prose, which no slide shows.
OPENS_A_SLIDE = re.compile(r"#{1,3}\s(?!Going further)|>|\*\*Predict")
# Run All ends on this cell, and a deck that is started on a skipped last cell stays blank.
ENDS_THE_LESSON = re.compile(r"^\[(← .*|.* →)\]\(.*\)\Z", re.MULTILINE)
SHOWS_A_PICTURE = re.compile(r"^ *explore\.[\w.]+\(", re.MULTILINE)


def slide_type(cell_type: str, source: str) -> str:
    source = source.strip()
    if cell_type == "markdown" and (OPENS_A_SLIDE.match(source) or ENDS_THE_LESSON.search(source)):
        return "slide"
    if cell_type == "code" and SHOWS_A_PICTURE.search(source):
        return "slide"
    return "skip"
