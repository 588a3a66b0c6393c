"""Lesson 03 on a projector, with JupyterLab's own windowing."""

from explorers import positions, settled
from look_at_slides import PROJECTOR, SLIDE, faults, present, shown_cell, slides, turn
from playwright.sync_api import expect

LESSON = "03_gradient_descent.ipynb"


def try_the_keys(notebook, slide):
    """Arrows belong to the control in use; Space and a clicker's keys turn the slide."""
    keyboard, here = notebook.page.keyboard, shown_cell(notebook)
    slider = slide.get_by_role("slider").first
    slider.click()
    settled(slide)
    first, *others = positions(slide)
    for key, moved in [("ArrowRight", 1), ("ArrowUp", 2), ("ArrowLeft", 1), ("ArrowDown", 0)]:
        keyboard.press(key)
        settled(slide)
        assert (shown_cell(notebook), positions(slide)) == (here, (first + moved, *others))

    radio, reset = slide.get_by_role("radio").first, slide.get_by_role("button", name="Reset")
    radio.press("ArrowRight")
    expect(radio).not_to_be_checked()
    assert shown_cell(notebook) == here

    turns = [("PageDown", "PageUp", 1), ("Space", "Shift+Space", 1), ("PageUp", "PageDown", -1)]
    for control in (slider, radio, reset):
        for away, back, direction in turns:
            control.click()
            before = settled(slide)
            assert (turn(notebook, away) - here) * direction > 0, away
            assert (turn(notebook, back), settled(slide)) == (here, before)


def test_every_slide_fits_and_the_keys_do_one_thing_each(open_notebook):
    notebook = open_notebook(LESSON, viewport=PROJECTOR, windowing=None)
    present(notebook)
    with_radios = 0
    for source, slide in slides(notebook):
        assert faults(slide) == [], source
        if slide.get_by_role("radio").count():
            try_the_keys(notebook, slide)
            with_radios += 1
    assert with_radios
    assert notebook.page_errors == []
    notebook.page.keyboard.press("Escape")
    expect(notebook.page.locator(SLIDE)).to_have_count(0)
