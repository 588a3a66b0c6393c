"""Record the README's animation from lesson 03, in JupyterLab: python tests/record_animation.py"""

import io
from pathlib import Path

from explorers import SLIDERS, settled
from lab import chromium, course_open, open_notebook
from PIL import Image

TARGET = Path(__file__).parents[1] / "docs" / "explorer.gif"


def shots(explorer):
    """Take eight steps, then raise η until the run diverges. Yield (picture, milliseconds)."""

    def shot():
        settled(explorer)
        return Image.open(io.BytesIO(explorer.screenshot())).convert("RGB")

    eta, _, step = explorer.locator(SLIDERS).all()
    step.press("Home")
    yield shot(), 900
    for _ in range(8):
        step.press("ArrowRight")
        yield shot(), 300
    while "diverges" not in settled(explorer)[1].lower():
        eta.press("ArrowRight")
        yield shot(), 200
    eta.press("ArrowRight")
    yield shot(), 2000


with chromium() as browser, course_open() as server:
    notebook = open_notebook(browser, server, "03_gradient_descent.ipynb", viewport=(1340, 900))
    notebook.run_all()
    cell = notebook.cell("explore.one_parameter")
    (first, *rest), durations = zip(*shots(cell.locator(".ftf-explorer")), strict=True)
    first.save(TARGET, save_all=True, append_images=rest, duration=durations, loop=0)
