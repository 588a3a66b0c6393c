"""Each lesson as a learner meets it: through `course open`, in Chromium."""

import json

import course
import pytest
from explorers import SLIDERS, explorers_on, positions, settled


@pytest.mark.parametrize("lesson", course.SOURCES)
def test_every_explorer_follows_its_controls(lesson, open_notebook):
    notebook = open_notebook(f"{lesson}.ipynb")
    notebook.run_all()
    for shown, explorer in zip(explorers_on(notebook.page), course.explorers(lesson), strict=True):
        picture = shown.locator(".ftf-picture")
        assert picture.locator("img").evaluate_all("all => all.map(i => i.naturalWidth > 0)") == [
            True,
            True,
        ]
        slider = shown.locator(SLIDERS).first
        pictures = set()
        for key in ("Home", "End"):
            slider.press(key)
            assert settled(shown) == explorer.frame_at(positions(shown))[1:]
            pictures.add(picture.screenshot())
        assert len(pictures) == 2
        for name, preset in explorer.presets.items():
            shown.get_by_role("button", name=name, exact=True).click()
            settled(shown)
            assert positions(shown) == preset
    assert notebook.page_errors == []

    saved = json.dumps(notebook.save())
    assert "widget-view" not in saved
    assert saved.count('"Explorer: ') == len(course.explorers(lesson))
    assert len(saved) < 1_000_000
