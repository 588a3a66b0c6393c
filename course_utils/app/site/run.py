"""Run lessons, each in a kernel of its own and a few at a time."""

import asyncio
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError

from course_utils.app.kernel import ThisPythonOnly
from course_utils.app.site import SiteError

MOST_KERNELS = 6  # each may take 400 MB
PROSE_CELLS = 3  # after an explorer: what it shows, things to try, and the answers
_COLOUR = re.compile(r"\x1b\[[\d;]*m")


def _set_up(notebook: nbformat.NotebookNode, site: Path, lesson: str) -> nbformat.NotebookNode:
    cells = notebook.cells
    prose = {
        cell.source.strip(): "\n".join(
            near.source
            for near in cells[max(0, i - 1) : i + 1 + PROSE_CELLS]
            if near.cell_type == "markdown"
        )
        for i, cell in enumerate(cells)
        if cell.cell_type == "code"
    }
    return nbformat.v4.new_code_cell(
        "from course_utils.app.site.outputs import install as _install\n"
        f"_install(get_ipython(), {str(site)!a}, {lesson!a}, {prose!a})"
    )


async def _run_cells(client: NotebookClient, lesson: str) -> None:
    began = time.monotonic()
    for index, cell in enumerate(client.nb.cells):
        await client.async_execute_cell(cell, index)
        for output in cell.get("outputs", []):
            if output.output_type == "error":  # IPython does not fail a cell that it cannot show
                raise CellExecutionError.from_cell_and_msg(cell, output)
            if output.get("metadata", {}).get("site") == "explorer":
                share = index / len(client.nb.cells)
                seconds, began = time.monotonic() - began, time.monotonic()
                print(f"  {lesson}: {share:4.0%}, an explorer drawn in {seconds:.0f} s", flush=True)


async def _run(lesson: Path, site: Path) -> nbformat.NotebookNode:
    notebook = nbformat.read(lesson, 4)
    notebook.cells.insert(0, _set_up(notebook, site, lesson.stem))
    kernel = AsyncKernelManager(kernel_spec_manager=ThisPythonOnly())
    client = NotebookClient(notebook, km=kernel, coalesce_streams=True, record_timing=False)
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}  # the lessons already fill the cores
    with tempfile.TemporaryDirectory() as scratch:
        try:
            await kernel.start_kernel(cwd=scratch, env=one_thread, stderr=subprocess.DEVNULL)
            await client.async_start_new_kernel_client()
            await _run_cells(client, lesson.stem)
        except (CellExecutionError, DeadKernelError) as error:
            if (task := asyncio.current_task()) and task.cancelling():
                raise asyncio.CancelledError from None  # nbclient calls that a dead kernel
            raise SiteError(f"{lesson.name} failed.\n{_COLOUR.sub('', str(error))}") from None
        finally:
            if client.kc:
                client.kc.stop_channels()
            if kernel.has_kernel:
                await kernel.shutdown_kernel(now=True)
    del notebook.cells[0]
    return notebook


async def run_lessons(lessons: list[Path], site: Path) -> dict[str, nbformat.NotebookNode]:
    """Return each lesson with its outputs for the web. The frames are written under `site`."""
    places = asyncio.Semaphore(min(os.cpu_count() or 1, MOST_KERNELS))
    done = {}

    async def run(lesson: Path) -> None:
        async with places:
            print(f"  {lesson.stem}: started", flush=True)
            done[lesson.stem] = await _run(lesson, site)
            print(f"{len(done)} of {len(lessons)} lessons done: {lesson.stem}", flush=True)

    try:
        async with asyncio.TaskGroup() as group:  # one failure stops the others
            for lesson in lessons:
                group.create_task(run(lesson))
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None
    return dict(sorted(done.items()))
