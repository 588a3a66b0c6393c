"""The view's promises, on a small explorer that counts the frames it is asked for."""

import json

import pytest
from explorers import explorers_on, positions, settled
from playwright.sync_api import expect

SET_UP = """
import time
from course_utils.live import Choice, Explorer, Readout, Slider, theme

def make(pause=0, **options):
    def scene(colour):
        figure, ax = theme.figure(height=2)
        ax.set(xlim=(0, 100), title=colour)

        def frame(x):
            time.sleep(pause)
            if x == 100:
                raise ZeroDivisionError("<b>too far</b>")
            ax.axvline(x)
            return Readout(f"x = {x}", f"<i>{colour}</i>")

        return figure, frame

    controls = {"x": Slider("x", range(101), 50, play=True)}
    controls["colour"] = Choice("colour", ["red", "blue"])
    return Explorer(scene, controls, alt="A line.", presets={"Low": {"x": 3}}, **options)
"""


@pytest.fixture
def show(server, open_notebook, request):
    def opened(*cells):
        name = server.add_notebook(f"{request.node.name}.ipynb", SET_UP, *cells)
        notebook = open_notebook(name, viewport=(1280, 1600))
        notebook.run_all()
        notebook.page.evaluate(
            """() => {
                window.sent = [];
                const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
                kernel.anyMessage.connect((_, { msg, direction }) => {
                    const wanted = msg.content.data?.content?.positions;
                    if (direction === "send" && wanted) sent.push(wanted[0]);
                });
            }"""
        )
        return notebook, explorers_on(notebook.page)

    return opened


def run_in_kernel(page, code):
    page.evaluate(
        f"""() => {{ jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({{ code: {json.dumps(code)} }}); }}"""
    )


def test_neighbours_are_fetched_only_while_in_use(show):
    notebook, (explorer,) = show("make()")
    page, slider = notebook.page, explorer.get_by_role("slider", name="x")
    page.wait_for_timeout(500)
    assert page.evaluate("sent") == []

    slider.focus()
    page.wait_for_function("sent.includes(70) && sent.includes(40)")
    page.wait_for_timeout(300)
    fetched = page.evaluate("sent")
    assert sorted(fetched) == [x for x in range(40, 71) if x != 50]

    run_in_kernel(page, "time.sleep(30)")  # so the next frame can only come from the store
    slider.press("ArrowRight")
    assert explorer.locator(".ftf-formula").text_content() == "x = 51"
    expect(slider).to_have_attribute("aria-valuetext", "51")

    slider.press("Home")
    expect(explorer.get_by_role("status")).to_contain_text("busy")
    expect(explorer.locator(".ftf-formula")).to_be_hidden()
    notebook.command("notebook:interrupt-kernel")
    assert settled(explorer)[0] == "x = 0"


def test_training_and_a_learners_code_never_run_ahead(show):
    notebook, explorers = show("make(0.3, trains=True)", "make(functions=[lambda: 0])")
    for explorer in explorers:
        explorer.get_by_role("slider").press("ArrowRight")
        if explorer is explorers[0]:
            assert "Training" in explorer.get_by_role("status").text_content()
        settled(explorer)
        notebook.page.wait_for_timeout(400)
    assert notebook.page.evaluate("sent") == [51, 51]


def test_a_drag_leaves_no_backlog_and_never_goes_back(show):
    notebook, (explorer,) = show("make(0.1, trains=True)")
    explorer.evaluate(
        """async (root) => {
            const view = root.querySelector(".ftf-view");
            window.seen = [];
            new MutationObserver(() => seen.push(parseInt(view.dataset.shown)))
                .observe(view, { attributeFilter: ["data-shown"] });
            for (let x = 51; x <= 99; x++) {
                root.querySelector(".slider").noUiSlider.set(x);
                await new Promise((done) => setTimeout(done, 5));
            }
        }"""
    )
    assert settled(explorer)[0] == "x = 99"
    seen, sent = notebook.page.evaluate("[seen, sent]")
    assert seen == sorted(seen) == sent
    assert len(sent) < 40


def test_errors_choices_buttons_and_a_lost_kernel(show):
    notebook, (explorer, other) = show("make()", "make()")
    slider, status = explorer.get_by_role("slider"), explorer.get_by_role("status")
    slider.press("End")
    expect(status).to_contain_text("ZeroDivisionError: <b>too far</b>")

    explorer.get_by_role("button", name="Low").press("Enter")
    assert settled(explorer) == ("x = 3", "<i>red</i>")
    explorer.get_by_role("radio", name="red").press("ArrowRight")
    assert settled(explorer) == ("x = 3", "<i>blue</i>")
    expect(explorer.get_by_role("radio", name="blue")).to_be_focused()
    explorer.get_by_role("button", name="Play").click()
    expect(explorer.locator(".ftf-formula")).to_have_text("x = 5")
    explorer.get_by_role("button", name="Pause").click()
    assert positions(other) == (50, 0)

    ids = notebook.page.locator(".ftf-moving [id]").evaluate_all("all => all.map(e => e.id)")
    assert len(ids) == len(set(ids)) >= 2

    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    other.get_by_role("slider").press("Home")
    expect(other.get_by_role("status")).to_contain_text("kernel is gone")


def test_running_a_cell_again_closes_its_old_widgets(show):
    count = "import ipywidgets; print('open', len(ipywidgets.widgets.widget._instances))"
    notebook, _ = show("make()", count)
    first = notebook.cell("_instances").locator(".jp-OutputArea-output").inner_text()
    notebook.run_all()
    notebook.run_all()
    expect(notebook.cell("_instances").locator(".jp-OutputArea-output")).to_have_text(first)
    assert len(explorers_on(notebook.page)) == 1
