"""What must hold for every picture, on any data."""

import itertools
import random
import re
import warnings
from xml.etree import ElementTree

from matplotlib.text import Text


def drawn_texts(figure):
    """Every text that really gets drawn, with its box."""
    boxes, original = [], Text.draw

    def record(text, renderer):
        if text.get_visible() and text.get_text().strip():
            boxes.append((text.get_text(), Text.get_window_extent(text, renderer).padded(-1.5)))
        original(text, renderer)

    Text.draw = record
    try:
        figure.draw_without_rendering()
    finally:
        Text.draw = original
    return boxes


def check_texts(figure, where=""):
    boxes = drawn_texts(figure)
    for text, box in boxes:
        inside = figure.bbox.contains(box.x0, box.y0) and figure.bbox.contains(box.x1, box.y1)
        assert inside, f"{text!r} is cut off {where}"
    for (one, box), (other, other_box) in itertools.combinations(boxes, 2):
        assert not box.overlaps(other_box), f"{one!r} runs into {other!r} {where}"


def landmarks(explorer):
    """The start, the presets, and each control at both ends."""
    ends = [
        (*explorer.start[:i], end, *explorer.start[i + 1 :])
        for i, control in enumerate(explorer.controls.values())
        for end in (0, len(control.values) - 1)
    ]
    return list(dict.fromkeys([explorer.start, *explorer.presets.values(), *ends]))


def drive(explorer, random_settings=12):
    """Draw the landmarks, the corners and seeded random settings, and check each frame."""
    sizes = [len(control.values) for control in explorer.controls.values()]
    rng = random.Random(0)
    corners = list(itertools.product(*[(0, size - 1) for size in sizes]))
    settings = [
        *landmarks(explorer),
        *rng.sample(corners, min(len(corners), 8)),
        *(tuple(map(rng.randrange, sizes)) for _ in range(random_settings)),
    ]
    first = explorer.frame_at(explorer.start)
    with warnings.catch_warnings(action="error"):
        for positions in settings:
            where = f"at {explorer.values(positions)}"
            stage = explorer.stage(positions)
            limits = [ax.axis() for ax in stage.figure.axes]
            frame = explorer.frame_at(positions)
            assert [ax.axis() for ax in stage.figure.axes] == limits, f"the axes moved {where}"
            assert frame.formula and frame.sentence, where
            words = f"{frame.formula} {frame.sentence}"
            assert not re.search(r"\b(nan|inf|undefined)\b|np\.|e[+-]\d\d", words), (words, where)
            assert not re.search(r'[ "](nan|-?inf)[ "]', frame.svg), where
            assert len(ElementTree.fromstring(frame.svg)), f"the frame is blank {where}"
            assert all(ElementTree.fromstring(layer) is not None for layer in stage.layers)
    assert explorer.frame_at(explorer.start) == first, "frames depend on those drawn before"


def check_layout(explorer):
    for positions in landmarks(explorer):
        stage, values = explorer.stage(positions), explorer.values(positions)
        with stage.showing(values):
            check_texts(stage.figure, f"at {values}")
