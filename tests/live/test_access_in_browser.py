"""Explorers and exercise feedback, for a keyboard, a screen reader and either theme."""

import axe
import pytest
from explorers import explorers_on, positions, settled
from playwright.sync_api import expect

CELLS = [
    """from course_utils import exercises, ml
from course_utils.data import load_views
from course_utils.explore import gradient_descent as explore
explore.two_parameters(load_views().in_thousands().windows(1).during(2019, 2022))""",
    """check = exercises.mse.check
display(check(ml.mse), check(ml.mae), check(lambda y, y_hat: ...), check(lambda y, y_hat: 1 / 0))
display(exercises.mse.hint(), exercises.mse.solution(), exercises.mse.help())""",
]


@pytest.fixture
def opened(server, open_notebook, request):
    def run(*cells, **options):
        name = server.add_notebook(f"{request.node.originalname}.ipynb", *cells)
        notebook = open_notebook(name, **options)
        notebook.run_all()
        return notebook

    return run


@pytest.mark.parametrize("dark", [False, True])
def test_no_pop_up_and_nothing_serious_for_axe(opened, dark):
    page = opened(*CELLS, dark=dark, viewport=(1280, 2400)).page
    assert len(explorers_on(page)) == 1
    for fold in page.locator(".jp-OutputArea summary").all():
        fold.press("Enter")
    expect(page.locator(".jp-OutputArea details[open] pre")).to_be_visible()
    expect(page.locator(".jp-Dialog, .Toastify__toast")).to_have_count(0)
    assert axe.serious_problems(page, ".jp-OutputArea-output") == []
    page.add_style_tag(content=".ftf-sentence { color: #777 }")  # too faint in either theme
    (faint,) = axe.serious_problems(page, ".jp-OutputArea-output")
    assert faint.startswith("color-contrast")


def test_tab_reaches_each_control_and_its_result_is_spoken(opened):
    page = opened(CELLS[0]).page
    (explorer,) = explorers_on(page)
    start = positions(explorer)
    page.wait_for_timeout(600)
    expect(explorer.locator("[aria-live]")).to_be_empty()  # or Run All would read out every one
    explorer.get_by_role("slider").first.focus()
    controls = [
        ("slider", "learning rate η"),
        ("slider", "step"),
        ("radio", "raw"),
        ("radio", "MSE"),
    ]
    for role, name in controls:
        expect(explorer.get_by_role(role, name=name, exact=True)).to_be_focused()
        page.keyboard.press("ArrowRight")
        formula, sentence = settled(explorer)
        expect(explorer.locator("[aria-live]")).to_have_text(f"{formula}. {sentence}")
        page.keyboard.press("Tab")
    assert positions(explorer) == tuple(position + 1 for position in start)

    *others, reset = explorer.get_by_role("button").all()
    for button in others:
        expect(button).to_be_focused()
        page.keyboard.press("Tab")
    expect(reset).to_be_focused()
    page.keyboard.press("Space")
    settled(explorer)
    assert positions(explorer) == start


@pytest.mark.parametrize("windowing", [None, "full"])
def test_an_explorer_works_after_it_was_far_off_the_screen(opened, windowing):
    page = opened(CELLS[0], *["print('\\n' * 20)"] * 30, windowing=windowing).page
    explorer, scroller = page.locator(".ftf-explorer"), page.locator(".jp-WindowedPanel-outer")
    readouts = set()
    for _ in range(2):
        scroller.evaluate("e => e.scrollTop = e.scrollHeight")
        page.locator(".jp-Cell").last.click()
        expect(explorer).not_to_be_in_viewport()
        scroller.evaluate("e => e.scrollTop = 0")
        slider = explorer.get_by_role("slider", name="learning rate")
        slider.press("ArrowRight")
        readouts.add(settled(explorer))
        value = explorer.locator(".widget-readout").first
        expect(value).to_have_text(slider.get_attribute("aria-valuetext"))
    assert len(readouts) == 2
