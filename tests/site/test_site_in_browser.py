"""Two lessons, built once by `course site` and read in Chromium from a sub-path."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import axe
import course
import pytest
from explorers import explorers_on, positions, settled
from hosting import hosted
from playwright.sync_api import expect

FIRST, DESCENT = "00_start_here", "03_gradient_descent"
PAGES = ["index", FIRST, DESCENT]


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "course"
    command = [sys.executable, "-m", "course_utils.app", "site", folder, "--lessons", "0", "3"]
    assert "2 of 2 lessons done" in subprocess.check_output(command, text=True)
    return folder


@pytest.fixture
def visit(browser, site):
    """`visit(name)` opens a page. A request outside the site, or any error, fails the test."""
    contexts, problems = [], []

    def guard(route):
        if route.request.url.startswith(address):
            return route.continue_()
        problems.append(f"left the site: {route.request.url}")
        return route.abort()

    def visit(name, width=1280, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 844}, **options))
        contexts[-1].route("**/*", guard)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("response", lambda reply: reply.ok or problems.append(f"missing: {reply.url}"))
        page.goto(f"{address}{name}.html")
        return page

    with hosted(site) as address:
        yield visit
        for context in contexts:
            context.close()
    assert problems == []


def shown_and_python(page, lesson):
    return zip(explorers_on(page), course.explorers(lesson), strict=True)


def slider_named(shown, label):
    return shown.get_by_role("slider", name=label, exact=True)


@pytest.mark.parametrize("lesson", [FIRST, DESCENT])
def test_the_sliders_give_pythons_readout(visit, lesson):
    for shown, explorer in shown_and_python(visit(lesson), lesson):
        main = {name: explorer.controls[name] for name in explorer.main}
        assert shown.locator(".ftf-control").count() == len(main)  # and no other control
        for name, control in main.items():
            slider, pictures = slider_named(shown, control.label), set()
            assert int(slider.get_attribute("max")) + 1 >= 15
            for key in ["End", "ArrowLeft", "Home", "ArrowRight", "PageUp"]:
                slider.press(key)
                readout = settled(shown)
                values = {
                    n: c.values[c.texts.index(said.get_attribute("aria-valuetext"))]
                    for n, c in main.items()
                    for said in [slider_named(shown, c.label)]
                }
                assert readout == explorer.frame(**values)[1:], (name, key)
                pictures.add(shown.locator(".ftf-moving").inner_html())
            assert len(pictures) > 1, name


def test_every_preset_gives_pythons_readout_and_leaves_the_sliders_live(visit):
    for shown, explorer in shown_and_python(visit(DESCENT), DESCENT):
        for name in [*explorer.presets, None]:
            shown.get_by_role("button", name=name or "Reset", exact=True).press("Enter")
            assert settled(shown) == explorer.frame(name)[1:]
            slider_named(shown, explorer.controls["eta"].label).press("End")
            last = explorer.controls["eta"].values[-1]
            assert settled(shown) == explorer.frame(name, eta=last)[1:]


def test_a_frame_that_fails_to_load_is_reported_and_tried_again(visit):
    page = visit(DESCENT)
    shown, explorer = next(shown_and_python(page, DESCENT))
    page.route("**/*.bin", lambda route: route.abort())
    shown.get_by_role("button", name="Diverge").click()
    expect(shown.get_by_role("status")).to_contain_text("could not be loaded")
    expect(shown.locator(".ftf-readout")).to_be_hidden()
    page.unroute("**/*.bin")
    shown.get_by_role("button", name="Diverge").click()
    expect(shown.locator(".ftf-readout")).to_be_visible()
    assert positions(shown) == explorer.presets["Diverge"]


def test_a_lesson_is_light_until_a_slider_is_touched(visit, site):
    page = visit(DESCENT)
    explorers_on(page)
    page.evaluate("Promise.all([...document.images].map(i => (i.loading = 'eager', i.decode())))")
    urls = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    files = {site.parent / urlsplit(url).path[1:] for url in [page.url, *urls]}
    assert {file.name for file in files if file.suffix == ".bin"} == {"spec.bin"}
    assert sum(file.stat().st_size for file in files) < 1.5e6


def test_contents_previous_and_next(visit):
    page = visit("index")
    page.get_by_role("link", name="Start reading").click()
    expect(page.locator("h1")).to_have_text("Start here")
    for link, title in [
        ("Next", "Gradient descent"),
        ("Previous", "Start here"),
        ("Contents", "Find the Function"),
        ("03 Gradient descent", "Gradient descent"),
    ]:
        page.get_by_role("link", name=link).press("Enter")
        expect(page.locator("h1")).to_have_text(title)


def test_every_link_leads_somewhere(site):
    for page in site.glob("*.html"):
        for name, part in re.findall(r'href="([^"#]*)#?([^"]*)"', page.read_text("utf-8")):
            target = site / (name or page.name)
            assert target.is_file() and (not part or f'id="{part}"' in target.read_text("utf-8"))


def test_answers_hints_and_solutions_start_folded_and_open_from_the_keyboard(visit):
    page = visit(DESCENT)
    code = "".join(cell.source for cell in course.cells(DESCENT, "code"))
    assert page.locator(".task .help").count() == code.count(".help()")
    assert page.locator("details[open]").count() == 0
    for title, inside in [("Answers", "li"), ("Hint 1", "p"), ("solution", "pre")]:
        fold = page.locator("details", has=page.locator("summary", has_text=title)).first
        expect(fold.locator(inside).first).to_be_hidden()
        fold.locator("summary").press("Enter")
        expect(fold.locator(inside).first).to_be_visible()


def test_tab_reaches_every_control_of_an_explorer_in_order(visit):
    page = visit(DESCENT)
    first, *others = explorers_on(page)[0].locator("input:visible, button").all()
    first.focus()
    assert len(others) > 5
    for control in others:
        page.keyboard.press("Tab")
        expect(control).to_be_focused()


def test_without_javascript_the_mathematics_and_a_still_remain(visit):
    page = visit(DESCENT, java_script_enabled=False)
    above, below = (
        part.bounding_box() for part in page.locator("mfrac").first.locator("> *").all()
    )
    assert above["y"] + above["height"] <= below["y"]
    still = page.locator(".ftf-explorer img").first
    expect(still).to_have_js_property("complete", True)
    assert still.evaluate("image => image.naturalWidth") > 0
    assert page.get_by_role("slider").count() == page.get_by_role("button").count() == 0


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (390, "dark")])
@pytest.mark.parametrize("name", PAGES)
def test_a_page_fits_the_screen_and_axe_finds_nothing_serious(visit, name, width, scheme):
    page = visit(name, width, color_scheme=scheme)
    explorers_on(page)
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert axe.serious_problems(page) == []


def test_on_a_phone_a_picture_can_be_doubled_without_widening_the_page(visit):
    page = visit(FIRST, 390)
    explorers_on(page)
    for kind in [".explorer", ".still"]:
        figure = page.locator(kind).first
        figure.get_by_label("Larger picture").check()
        assert figure.locator("img").first.bounding_box()["width"] == 780
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_the_site_gives_its_credits_and_the_fonts_licence(visit):
    page = visit("index")
    for name in ["Hung-yi Lee", "Wikimedia Foundation", "NOAA"]:
        expect(page.locator("main")).to_contain_text(name)
    page.get_by_role("link", name="Open Font License").click()
    expect(page.locator("body")).to_contain_text(re.compile("STIX Fonts Project.*CONDITIONS", re.S))
