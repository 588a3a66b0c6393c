"""Runs inside a lesson's kernel: shows explorers, feedback and hints as the web needs them."""

import itertools
from html import escape
from pathlib import Path
from typing import Any

from IPython.display import display

from course_utils.app.site.markup import curled, highlighted
from course_utils.exercises.feedback import Feedback, Help, Hint, Solution
from course_utils.live import Explorer, Still, still, web


def _listed(names: list[str]) -> str:
    *first, last = [f"<b>{escape(name)}</b>" for name in names]
    return f"{', '.join(first)} and {last}" if first else last


def controls_note(explorer: Explorer, live: web.Live) -> str:
    """Say which of the controls that the lesson speaks of are missing here, or coarser."""
    by_buttons: list[str] = []
    fixed: list[str] = []
    coarse: list[str] = []
    for i, (control, offered) in enumerate(zip(explorer.controls.values(), live, strict=True)):
        if not offered:
            moved = any(preset[i] != explorer.start[i] for preset in explorer.presets.values())
            (by_buttons if moved else fixed).append(control.label)
        elif len(offered) < len(control.values):
            coarse.append(control.label)
    parts = [
        sentence.format(_listed(names))
        for sentence, names in [
            ("only the buttons set {}", by_buttons),
            ("there is no control for {}", fixed),
            ("there are fewer values for {}", coarse),
        ]
        if names
    ]
    if not parts:
        return ""
    return f'<p class="aside">Here, unlike in Jupyter, {"; ".join(parts)}.</p>'


def _show(html: str, kind: str) -> None:
    display({"text/html": html}, metadata={"site": kind}, raw=True)


def _show_still(figure: Still) -> None:
    data, metadata = still.bundle(figure.png, repr(figure), figure.alt)
    display(data, metadata=metadata, raw=True)


def _show_feedback(feedback: Feedback) -> None:
    if feedback.status != "unanswered":
        _show(feedback._repr_html_(), "feedback")
        return
    for label, text in feedback.facts:  # a challenge's score to beat
        _show(f"<p><b>{escape(label)}:</b> {escape(text)}</p>", "feedback")


def _show_help(help: Help) -> None:
    folds = (
        f"<details><summary>{escape(step.title)}</summary>{Hint.body(step)}"
        f"{highlighted(step.code) if isinstance(step, Solution) else ''}</details>"
        for step in help.steps
    )
    _show(curled("".join(folds)), "help")


def install(shell: Any, site: str, lesson: str, prose_by_cell: dict[str, str]) -> None:
    """From now on, write each explorer's frames under `site` and show its web element."""
    numbers = itertools.count(1)
    prose = ""

    def before_cell(info: Any) -> None:
        nonlocal prose
        prose = prose_by_cell.get(info.raw_cell.strip(), "")

    def show_explorer(explorer: Explorer) -> None:
        url = f"frames/{lesson}/{next(numbers)}"
        element = web.export(explorer, Path(site, url), url, prose)
        _show(element + controls_note(explorer, web.live_positions(explorer, prose)), "explorer")
        explorer.release()

    shell.events.register("pre_run_cell", before_cell)
    formatter = shell.display_formatter.ipython_display_formatter
    formatter.for_type(Explorer, show_explorer)
    formatter.for_type(Still, _show_still)
    formatter.for_type(Feedback, _show_feedback)
    formatter.for_type(Help, _show_help)
