"""What can be checked for every lesson without drawing its frames."""

import re

import course
import pytest
from nbformat import v4

from course_utils.app.site import SiteError
from course_utils.app.site.markup import Prose
from course_utils.app.site.pages import write_pages
from course_utils.app.stills import WIDGET_VIEW
from course_utils.live import web

ALWAYS_LIVE = re.compile("η|w₀|^step$|number of sigmoids")


@pytest.mark.parametrize("lesson", course.SOURCES)
def test_all_of_a_lessons_mathematics_is_set_and_its_links_are_kept(lesson):
    prose = Prose(course.SOURCES)
    for cell in course.cells(lesson, "markdown"):
        html = prose.html(cell.source)
        text = re.sub(r"(?s)<code>.*?</code>", "", html)
        assert "$" not in text and "\\" not in text, cell.source
        assert html.count("<a href") == len(re.findall(r"\]\(\S+\)", cell.source)), cell.source


def test_the_sliders_that_the_course_is_about_are_always_live():
    offered = [
        (control.label, len(live))
        for lesson in course.SOURCES
        for explorer in course.explorers(lesson)
        for control, live in zip(
            explorer.controls.values(), web.live_positions(explorer), strict=True
        )
        if ALWAYS_LIVE.search(control.label)
    ]
    assert len({ALWAYS_LIVE.search(label)[0] for label, _ in offered}) == 4
    assert [label for label, values in offered if values < 15] == []


def test_quotes_are_curled_in_prose_and_not_in_code():
    html = Prose([]).html("""Bayes' rule says "raise $w$" or "**stop**", as `f("it's")` does.""")
    assert re.sub("<.*?>", "", html).strip() == (
        "Bayes’ rule says “raise w” or “stop”, as f(&quot;it's&quot;) does."
    )


def test_a_formula_that_cannot_be_set_is_named():
    with pytest.raises(SiteError, match="nonsense"):
        Prose([]).html(r"$\nonsense{x}$")


def test_a_form_becomes_a_note_and_its_static_output(tmp_path):
    form = v4.new_output("display_data", {WIDGET_VIEW: {}, "text/html": "<b>2,869 days</b>"})
    printed = v4.new_output("stream", text="<i>as typed</i>")
    cells = [v4.new_markdown_cell("# 10 · Yours"), v4.new_code_cell("f", outputs=[form, printed])]
    write_pages({"10_yours": v4.new_notebook(cells=cells)}, tmp_path)
    page = (tmp_path / "10_yours.html").read_text(encoding="utf-8")
    assert "works only" in page and "<b>2,869 days</b>" in page and "&lt;i&gt;as typed" in page
