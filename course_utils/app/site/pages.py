"""Turn lessons that have been run into pages, with nbconvert and the templates beside this file."""

import base64
import io
import re
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import FileSystemLoader
from nbconvert.exporters import TemplateExporter
from nbformat import NotebookNode
from nbformat.v4 import new_notebook
from PIL import Image

from course_utils.app.site.markup import Prose, curled, highlighted
from course_utils.app.stills import WIDGET_VIEW

_TEMPLATES = FileSystemLoader(Path(__file__).with_name("templates"))
_OPENING = re.compile(r"# (?:(\d+) · )?(.+)\s*(?:(.*\?$)\s*(\w.*)?)?\s*((?s:.*))", re.MULTILINE)
_LESSON_LINKS = re.compile(r"^(\[(← [^]]*|[^]]* →)\]\(\S+\.ipynb\)[ |]*)+$", re.MULTILINE)
_TASK = re.compile(r"#+ (Exercise|Challenge)\b")
_CHECK = re.compile(r"^exercises\.\w+\.(check\(.*\)|help\(\))( +#.*)?$", re.MULTILINE)
_STAND_IN = re.compile(r"^Using the course's .*\n", re.MULTILINE)


class Lesson(NamedTuple):
    name: str
    number: str
    title: str
    question: str
    answer: str


def _take_opening(name: str, notebook: NotebookNode) -> Lesson:
    """Move the title, the opening question and its short answer out of the first cell."""
    first = notebook.cells[0]
    if not (opening := _OPENING.match(first.source)):
        return Lesson(name, "", name, "", "")
    number, title, question, answer, first.source = opening.groups("")
    return Lesson(name, number, title, question, answer)


def _mark_tasks(cells: list[NotebookNode]) -> None:
    """Mark where each exercise opens, at its heading, and closes, at its hints."""
    opening = None
    for cell in cells:
        if cell.cell_type == "markdown" and cell.source.startswith("#"):
            opening = cell if _TASK.match(cell.source) else None
        kinds = [output.get("metadata", {}).get("site") for output in cell.get("outputs", [])]
        if opening and "help" in kinds:
            opening.metadata.opens_task = cell.metadata.closes_task = True
            opening = None


def _leave_out_jupyter(cell: NotebookNode) -> None:
    if cell.cell_type == "markdown":
        cell.source = _LESSON_LINKS.sub("", cell.source)  # the page has its own
    elif cell.cell_type == "code":
        cell.source = _CHECK.sub("", cell.source).strip()
        for output in cell.outputs:
            if output.output_type == "stream":
                output.text = _STAND_IN.sub("", output.text)
        cell.outputs = [output for output in cell.outputs if output.get("name") != "stderr"]


def _save_pictures(cells: list[NotebookNode], site: Path, lesson: str) -> None:
    outputs = [output for cell in cells for output in cell.get("outputs", [])]
    pictures = [output for output in outputs if "image/png" in output.get("data", {})]
    for number, output in enumerate(pictures, start=1):
        url, png = f"pictures/{lesson}-{number}.png", base64.b64decode(output.data["image/png"])
        (site / url).parent.mkdir(exist_ok=True)
        (site / url).write_bytes(png)
        width, height = Image.open(io.BytesIO(png)).size
        alt = output.metadata.get("image/png", {}).get("alt")
        output.metadata.picture = {"url": url, "width": width, "height": height, "alt": alt}


def _render(template: str, notebook: NotebookNode, prose: Prose, **context: Any) -> str:
    exporter = TemplateExporter(
        extra_loaders=[_TEMPLATES],
        template_file=template,
        filters={"prose": prose.html, "curled": curled, "highlighted": highlighted},
    )
    exporter.environment.globals.update(context, prose=prose, WIDGET_VIEW=WIDGET_VIEW)
    return exporter.from_notebook_node(notebook)[0]


def write_pages(notebooks: dict[str, NotebookNode], site: Path) -> None:
    """Write a page for each lesson, and the contents."""
    lessons = [_take_opening(name, notebook) for name, notebook in notebooks.items()]
    for before, lesson, after in zip([None, *lessons], lessons, [*lessons[1:], None], strict=False):
        notebook = notebooks[lesson.name]
        _mark_tasks(notebook.cells)
        for cell in notebook.cells:
            _leave_out_jupyter(cell)
        _save_pictures(notebook.cells, site, lesson.name)
        page = _render(
            "lesson.html.j2", notebook, Prose(notebooks), lesson=lesson, before=before, after=after
        )
        (site / f"{lesson.name}.html").write_text(page, encoding="utf-8")
    contents = _render("contents.html.j2", new_notebook(), Prose(notebooks), lessons=lessons)
    (site / "index.html").write_text(contents, encoding="utf-8")
