"""Screenshots of a lesson in JupyterLab, to look at.

    python tests/look.py 03 OUT_DIR [--dark]

Writes the page from top to bottom, and for each explorer a sheet of its start, its presets and
both ends of each control.
"""

import io
import sys
from pathlib import Path

from explorers import explorers_on, move_to_end, settled
from lab import chromium, course_open, open_notebook
from PIL import Image


def save_sheets(shots, stem, columns, rows):
    images = [Image.open(io.BytesIO(shot)) for shot in shots]
    width, height = (max(image.size[axis] for image in images) + 12 for axis in (0, 1))
    for sheet, first in enumerate(range(0, len(images), columns * rows), 1):
        group = images[first : first + columns * rows]
        page = Image.new("RGB", (columns * width, -(-len(group) // columns) * height), "gray")
        for i, image in enumerate(group):
            page.paste(image, (i % columns * width, i // columns * height))
        page.save(f"{stem}-{sheet}.png")
        print(f"{stem}-{sheet}.png")


def explorer_shots(explorer):
    def shot():
        settled(explorer)
        return explorer.screenshot()

    yield shot()
    for button in explorer.locator(".ftf-buttons button:not(.ftf-play)").all()[:-1]:
        button.click()
        yield shot()
    for control in explorer.locator(".ftf-controls > *").all():
        for end in ("Home", "End"):
            explorer.get_by_role("button", name="Reset", exact=True).click()
            move_to_end(control, end)
            yield shot()
    explorer.get_by_role("button", name="Reset", exact=True).click()


def page_shots(page):
    scroller = page.locator(".jp-WindowedPanel-outer")
    for top in range(0, scroller.evaluate("e => e.scrollHeight"), 1650):
        scroller.evaluate("(e, top) => e.scrollTop = top", top)
        page.wait_for_timeout(300)
        yield scroller.screenshot()


def main(lesson, folder, *options):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with chromium() as browser, course_open() as server:
        name = next(server.folder.glob(f"{lesson}*.ipynb")).name
        dark = "--dark" in options
        notebook = open_notebook(browser, server, name, viewport=(1340, 1800), dark=dark)
        notebook.run_all()
        for i, explorer in enumerate(explorers_on(notebook.page), 1):
            save_sheets(list(explorer_shots(explorer)), f"{folder}/{lesson}-explorer{i}", 2, 3)
        save_sheets(list(page_shots(notebook.page)), f"{folder}/{lesson}-page", 2, 1)
        print("JavaScript errors:", notebook.page_errors)


if __name__ == "__main__":
    main(*sys.argv[1:])
