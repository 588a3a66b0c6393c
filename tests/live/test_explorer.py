import gc
import gzip
import io
import json
import warnings
import weakref
from concurrent.futures import ThreadPoolExecutor
from xml.etree import ElementTree

import pictures
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.font_manager import fontManager
from PIL import Image

from course_utils.live import (
    Choice,
    Explorer,
    Readout,
    Slider,
    Still,
    log_steps,
    notebook,
    number,
    steps,
    svg,
    theme,
    web,
)


def make(name="line", **options):
    def scene(side):
        figure, ax = theme.figure()
        ax.set(xlim=(0, 100), ylim=(0, 100), xlabel=name, title=side)
        ax.plot([0, 100], [50, 50], label="fixed")
        ax.legend(loc="upper left")

        def frame(x, y):
            ax.plot([0, x], [0, 1000 * y], "o-")
            ax.text(50, 70, name)
            return Readout(f"{x}, {y}", name)

        return figure, frame

    controls = {
        "x": Slider("x", range(101), 37),
        "y": Slider("y", range(101), 2),
        "side": Choice("side", ["left", "right"]),
    }
    presets = {"Far": {"x": 93.2, "side": "right"}}
    return Explorer(scene, controls, alt="A line.", presets=presets, **options)


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def test_a_frame_holds_only_what_moves():
    explorer = make()
    pictures.drive(explorer)
    below, above = explorer.stage(explorer.start).layers
    assert texts(explorer.frame().svg) == ["line"]
    assert "left" in texts(below) and "fixed" not in texts(below)
    assert texts(above) == ["fixed"]
    assert "<style" not in explorer.frame().svg
    assert "right" in texts(explorer.stage(explorer.presets["Far"]).layers[0])
    assert explorer.frame("Far").formula == "93, 2"


@pytest.mark.parametrize("name", ["<b>&", "$x$", r"$\nonsense{$", "=1+1", "觀看次數"])
def test_a_learners_text_stays_text(name):
    explorer = make(name)
    with warnings.catch_warnings(action="ignore"):  # the machine may have no Chinese font
        assert texts(explorer.frame().svg) == [name]
        assert name in texts(explorer.stage(explorer.start).layers[0])
        assert Image.open(io.BytesIO(explorer.png(explorer.start))).mode == "P"


def test_chinese_has_glyphs_where_the_system_has_them():
    if not any("CJK" in name for name in fontManager.get_font_names()):
        pytest.skip("No Chinese font is installed.")
    figure, ax = theme.figure()
    ax.set_title("觀看次數 观看次数")
    with warnings.catch_warnings(action="error"):
        assert Still(figure, "A title.").png


def test_frames_from_two_threads_do_not_mix():
    explorer = make()
    wanted = [(x, 1, 0) for x in range(60)]
    alone = [explorer.frame_at(positions) for positions in wanted]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(explorer.frame_at, wanted)) == alone


def test_showing_many_explorers_keeps_only_a_few_figures(monkeypatch):
    monkeypatch.setattr(notebook, "MOST_OPEN", 3)
    kept, figures = [], []  # IPython keeps each cell's result
    for _ in range(8):
        kept.append(explorer := make())
        notebook.show(explorer)
        figures.append(weakref.ref(explorer.stage(explorer.start).figure))
    gc.collect()
    assert [figure() is not None for figure in figures] == [False] * 5 + [True] * 3


def test_a_misspelt_control_is_named():
    with pytest.raises(ValueError, match="No control is named 'z'"):
        make(main=["z"])


def test_the_web_gets_every_preset_and_both_ends(tmp_path):
    explorer = make(main=["x"])
    web.export(explorer, tmp_path, "frames")
    files = {f.stem: json.loads(gzip.decompress(f.read_bytes())) for f in tmp_path.iterdir()}
    x, y, side = (control["live"] for control in files["spec"]["controls"])
    assert {0, 37, 93, 100} <= set(x) and y == side == []
    assert files["x-2-1"]["93"] == explorer.frame("Far")._asdict()
    assert set(files) == {"spec", "x-2-0", "x-2-1", "layers-0", "layers-1"}


def test_the_layout_check_sees_overlap_and_cut_off_text():
    for x, problem in [(0.5, "runs into"), (0.99, "cut off")]:
        figure, _ = theme.figure()
        figure.text(0.5, 0.5, "first words")
        figure.text(x, 0.5, "second words")
        with pytest.raises(AssertionError, match=problem):
            pictures.check_texts(figure)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (0, "0"),
        (-0.5, "−0.500"),
        (9.996, "10.0"),
        (12345.6, "12,346"),
        (2.5e12, "2.50×10¹²"),
        (-1e-7, "−1.00×10⁻⁷"),
    ],
)
def test_number(value, text):
    assert number(value) == text


@settings(derandomize=True, max_examples=50)
@given(st.floats(-100, 100), st.floats(0.1, 100), st.integers(-9, 9))
def test_steps_cover_the_range_at_any_scale(low, width, power):
    low, high = low * 10.0**power, (low + width) * 10.0**power
    values = steps(low, high, 30)
    slack = 1e-3 * (high - low)
    assert values[0] <= low + slack and values[-1] >= high - slack
    assert 15 <= len(values) <= 33
    assert len(set(Slider("w", values).texts)) == len(values)


def test_log_steps():
    assert log_steps(0.04, 0.2) == [0.04, 0.05, 0.07, 0.1, 0.15, 0.2]


def test_a_layer_with_nothing_on_it_is_still_a_picture():
    figure, _ = theme.figure()
    assert len(ElementTree.fromstring(svg.draw(figure, []))) == 0
