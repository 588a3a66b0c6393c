"""Sliders and Run All, in real JupyterLab and Chromium. Prints Markdown tables.

python benchmarks/sliders.py [peers] [explorers] [lessons] [NN ...]
"""

import shutil
import sys
import time
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import psutil
from slow_link import slow_link
from stopwatch import Stopwatch

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import course
import lab
from explorers import explorers_on

from course_utils.live import Slider

PICTURES = {
    "ours": ".ftf-moving",
    "bqplot": ".bqplot.figure",
    "ipympl": "canvas",
    "interact": "img",
    "nothing": ".echo",
}
BARE = "import numpy, ipywidgets, matplotlib.pyplot as plt\nplt.plot([1, 2, 3]);"


def row(*cells):
    texts = [f"{c:.3g}" if isinstance(c, float) else str(c) for c in cells]
    print(f"| {' | '.join(texts)} |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def fresh(notebook, picture, which=0):
    """Run the last cell again, so that no measurement profits from the one before."""
    notebook.page.evaluate(f"({lab.PANEL}).content.activeCellIndex = 1")
    notebook.command("notebook:run-cell")
    output = notebook.cells.nth(1).locator(".jp-Cell-outputArea")
    output.locator(picture).last.wait_for(state="attached")
    notebook.page.wait_for_timeout(1000)
    return Stopwatch(output, picture, which)


def peers(browser, server):
    heading("Tool", "Step, ms", "Step at +100 ms", "Jump, ms", "Drag, frames/s")
    port, results = urlsplit(server.url).port, {}
    with slow_link(port, 0.1) as far_port:
        far = replace(server, url=server.url.replace(str(port), str(far_port)))
        for tool, picture in PICTURES.items():
            name = server.add_notebook(f"{tool}.ipynb", "import scenes", f"scenes.{tool}()")
            with lab.open_notebook(browser, server, name) as notebook:
                notebook.run_all()
                step, jump = fresh(notebook, picture).step(21), fresh(notebook, picture).jump(31)
                drag = fresh(notebook, picture).drag()
            with lab.open_notebook(browser, far, name) as notebook:
                notebook.run_all()
                results[tool] = (step, fresh(notebook, picture).step(11), jump, drag)
            row(tool, *results[tool])
    for tool in list(PICTURES)[1:]:
        row(f"ours ÷ {tool}", *(a / b for a, b in zip(results["ours"], results[tool], strict=True)))


def explorer_calls(lesson):
    """Yield each explorer of a lesson with its cell's code, and the code of all that it needs."""
    sources = [cell.source for cell in course.cells(lesson, "code")]
    for i, result in enumerate(course.run(lesson)[1]):
        if any(result is explorer for explorer in course.explorers(lesson)):
            yield result, sources[i], "\n".join(sources[:i])


def explorers(browser, server, lessons):
    heading(
        "Explorer",
        "Slider",
        "Step, ms",
        "Jump, ms",
        "Drag, frames/s",
        "`interact`, ms",
        "Jump ÷ `interact`",
    )
    for lesson in lessons:
        for explorer, call, before in explorer_calls(lesson):
            sliders = [name for name, c in explorer.controls.items() if isinstance(c, Slider)]
            name = next(name for name in sliders if name in explorer.main)
            code = (
                f"import scenes, matplotlib.pyplot as plt\nplt.close(plt.figure())\n{before}\npass"
            )
            file = server.add_notebook("explorer.ipynb", code, call)
            with lab.open_notebook(browser, server, file) as notebook:
                notebook.run_all()
                ours = [
                    measure(fresh(notebook, PICTURES["ours"], sliders.index(name)))
                    for measure in (Stopwatch.step, Stopwatch.jump, Stopwatch.drag)
                ]
                *setup, last = call.rpartition("explore.")
                slow = f"{setup[0]}scenes.interact_on(explore.{last}, {name!r})"
                notebook.page.evaluate(
                    f"code => {lab.PANEL}.content.widgets[1].model.sharedModel.setSource(code)",
                    slow,
                )
                interact = fresh(notebook, "img").step(7)
            title = f"{lesson[:2]} {last.split('(')[0]}{' (trains)' * explorer.trains}"
            row(title, name, *ours, interact, ours[1] / interact)


def run_all(browser, server, name):
    """Return the seconds from Run All to the last picture, and the kernel's megabytes."""
    with lab.open_notebook(browser, server, name) as notebook:
        notebook.page.wait_for_timeout(1500)  # let JupyterLab finish laying out the text
        began = time.perf_counter()
        notebook.run_all()
        seconds = time.perf_counter() - began
        explorers_on(notebook.page)
        kernels = psutil.Process(server.process.pid).children(recursive=True)
        return seconds, max(kernel.memory_info().rss for kernel in kernels) / 1e6


def whole_lessons(browser, server, lessons):
    heading("Notebook", "Run All, s", "÷ bare notebook", "Kernel, MB")
    bare = None
    for name in [server.add_notebook("bare.ipynb", BARE), *(f"{l}.ipynb" for l in lessons)]:
        times, sizes = zip(*(run_all(browser, server, name) for _ in range(3)), strict=True)
        bare = bare or median(times)
        row(Path(name).stem, median(times), median(times) / bare, round(max(sizes)))


def main(*words):
    parts = [word for word in words if word.isalpha()] or ["peers", "explorers", "lessons"]
    numbers = tuple(word for word in words if word.isdigit()) or ""
    lessons = [lesson for lesson in course.SOURCES if lesson.startswith(numbers)]
    with redirect_stdout(None):  # what lessons print stays out of the tables
        for lesson in lessons:
            course.run(lesson)
    with lab.chromium() as browser, lab.course_open() as server:
        shutil.copy(Path(__file__).with_name("scenes.py"), server.folder)
        if "peers" in parts:
            peers(browser, server)
        if "explorers" in parts:
            explorers(browser, server, lessons)
        if "lessons" in parts:
            whole_lessons(browser, server, lessons)


if __name__ == "__main__":
    main(*sys.argv[1:])
