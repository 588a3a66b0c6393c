"""What every lesson shares: its shape, its pictures and its exercises."""

import re

import course
import pictures
import pytest

from course_utils import exercises
from course_utils.live import Explorer, Slider, Still, still, web

pytestmark = pytest.mark.parametrize("lesson", course.SOURCES)


def test_explorers_draw_at_every_setting(lesson):
    assert course.explorers(lesson)
    for explorer in course.explorers(lesson):
        pictures.drive(explorer)


def test_every_control_changes_the_frame(lesson):
    for explorer in course.explorers(lesson):
        for name, control in explorer.controls.items():
            ends = (control.values[0], control.values[-1])
            frames = {explorer.frame(), *(explorer.frame(**{name: end}) for end in ends)}
            assert len(frames) > 1, name


def test_no_text_in_an_explorer_is_cut_off_or_overlaps(lesson):
    for explorer in course.explorers(lesson):
        pictures.check_layout(explorer)


def test_no_text_in_a_still_is_cut_off_or_overlaps(lesson, monkeypatch):
    figures = []
    monkeypatch.setattr(still, "png", figures.append)
    _, results = course.run_cells(cell.source for cell in course.cells(lesson, "code"))
    assert len(figures) >= sum(isinstance(result, Still) for result in results)
    for figure in figures:
        pictures.check_texts(figure)


def test_explorers_suit_the_web_edition(lesson):
    for explorer in course.explorers(lesson):
        assert len(explorer.presets) >= 2
        live = web.live_positions(explorer)
        for name, offered in zip(explorer.controls, live, strict=True):
            if name in explorer.main and isinstance(explorer.controls[name], Slider):
                assert len(offered) >= web.LEAST_VALUES, name
        assert len(web.reachable(explorer, live)) <= 6000


def test_shape(lesson):
    text = course.SOURCES[lesson].read_text(encoding="utf-8")
    assert text.count("**Predict") >= len(course.explorers(lesson))
    assert text.count("**Try this") >= len(course.explorers(lesson))
    assert text.count("<details>") == text.count("</details>")
    for heading in ("## Summary", "**New terms:**", "## Three questions"):
        assert heading in text
    code = [cell.source for cell in course.cells(lesson, "code")]
    assert [bool(re.search(r"^(import|from) ", c, re.M)) for c in code].count(True) == 1
    names, here = list(course.SOURCES), list(course.SOURCES).index(lesson)
    for neighbour in {*names[max(0, here - 1) : here + 2]} - {lesson}:
        assert f"]({neighbour}.ipynb)" in text
    assert set(re.findall(r"\]\((\w+)\.ipynb", text)) <= set(names)


def test_every_heading_key_idea_and_prediction_starts_a_cell(lesson):
    """One in the middle of a cell would be missing from the slides."""
    for cell in course.cells(lesson, "markdown"):
        assert not re.search(r"\n\n(## |> \*\*|\*\*Predict)", cell.source), cell.source


def test_runs_with_the_solutions_filled_in(lesson):
    """The pictures are then drawn by the learner's functions, and must come out the same."""
    sources, checks = [], []
    for cell in course.cells(lesson, "code"):
        name = re.search(r"^exercises\.(?!challenge)(\w+)\.check\(", cell.source, re.M)
        if name:
            checks.append(len(sources))
            solution = getattr(exercises, name[1]).solution().code
            sources.append(f"{solution}\n{cell.source[name.start() :]}")
        else:
            sources.append(cell.source)
    _, results = course.run_cells(sources)
    assert [results[i].message for i in checks if not results[i].passed] == []
    if "01" <= lesson[:2] <= "09":
        assert len(checks) >= 3
        assert f"exercises.challenge_{lesson[:2]}.check(" in "".join(sources)
    unanswered = course.run(lesson)[1]
    assert not any(unanswered[i].passed for i in checks)
    for before, after in zip(unanswered, results, strict=True):
        if isinstance(before, Explorer):
            assert repr(after) == repr(before)
