"""Findings about a learner's file, as a card that names the file and shows its text as typed."""

import html
import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any

from ...data import DataError, Views, Weather
from ...data.report import quoted
from ...live import Still, theme

Row = Sequence[str]


def as_typed(text: str) -> str:
    """Escape text for a page. MathJax passes over a $ or a backslash in an element of its own."""
    return re.sub(r"[$\\]", r"<span>\g<0></span>", html.escape(text))


def source_of(data: Views | Weather) -> str:
    file = data.report.source if data.report else "a table made in Python"
    if isinstance(data, Views):
        return f"{file}, column {quoted([data.name])}"
    return f"{file}, features {quoted(data.feature_names)}"


@dataclass(frozen=True, repr=False)
class Card:
    """`rows` are a table whose first row is its header, or else pairs of a heading and a text."""

    title: str
    source: str = ""
    rows: Sequence[Row] = ()
    notes: Sequence[str] = ()
    has_header: bool = True
    picture: Still | None = None
    colour: str = theme.MODEL

    def _table(self) -> str:
        lines = []
        for i, row in enumerate(self.rows):
            cells = ""
            for j, text in enumerate(row):
                scope = "col" if self.has_header and i == 0 else "row" if j == 0 else ""
                tag, more = ("th", f' scope="{scope}"') if scope else ("td", "")
                bold = scope == "col" or (scope and not self.has_header)
                style = (
                    "text-align:left;vertical-align:top;padding:.15em 1.2em .15em .3em;"
                    f"font-weight:{600 if bold else 400}{';white-space:nowrap' * (j == 0)}"
                )
                cells += f'<{tag}{more} style="{style}">{as_typed(text)}</{tag}>'
            lines.append(f"<tr>{cells}</tr>")
        style = "margin:.4em 0;font-size:1em;table-layout:auto"
        return f'<table style="{style}">{"".join(lines)}</table>' if lines else ""

    def html(self) -> str:
        title, source, *notes = map(as_typed, [self.title, self.source, *self.notes])
        return (
            f'<div class="ftf-card" style="border-left:4px solid {self.colour};padding:.1em .9em;'
            'max-width:60em;font-size:14px;line-height:1.45;overflow-wrap:anywhere">'
            f'<div style="font-size:1.1em"><strong>{title}</strong></div>'
            + f"<div>Data: {source}</div>" * bool(source)
            + self._table()
            + "".join(f'<div style="margin:.4em 0">{note}</div>' for note in notes)
            + "</div>"
        )

    def __repr__(self) -> str:
        rows = [(" | " if self.has_header else ": ").join(row) for row in self.rows]
        lines = [self.title, *[f"Data: {self.source}"] * bool(self.source), *rows, *self.notes]
        return "\n".join(textwrap.fill(line, 90, subsequent_indent="    ") for line in lines)

    def _ipython_display_(self) -> None:
        from IPython.display import display

        display({"text/html": self.html(), "text/plain": repr(self)}, raw=True)
        if self.picture:
            display(self.picture)


class Problem(Card):
    """Stands in for data or a result that could not be made.

    An exception would stop Run All, and leave the last file's results in the variables.
    """

    def __init__(self, title: str, source: str, *notes: str) -> None:
        super().__init__(title, source, notes=notes, colour=theme.ERROR)


def widget_bundle(widget: Any, words: str, card: Card) -> dict[str, Any]:
    """A widget's output, with what a saved notebook and the web edition show in its place."""
    return widget._repr_mimebundle_() | {
        "text/html": f"<p><em>{as_typed(words)}</em></p>{card.html()}",
        "text/plain": f"{words}\n{card!r}",
    }


def unless_problem(step: Callable[..., Any]) -> Callable[..., Any]:
    """Let a step hand on an earlier step's problem, and report its own as one."""

    @wraps(step)
    def guarded(given: Any, *arguments: Any, **options: Any) -> Any:
        if isinstance(given, Problem):
            return given
        try:
            return step(given, *arguments, **options)
        except DataError as error:
            if isinstance(given, Views | Weather):
                return Problem("No model can be fitted to this data", source_of(given), str(error))
            return Problem("This cannot be shown", given.source, str(error))

    return guarded


def with_progress(things: Sequence[Any], words: str) -> Any:
    """Yield the things, and print a mark as each is finished. The final text is always the same."""
    print(f"{words} ", end="", flush=True)
    for thing in things:
        yield thing
        print("■", end="", flush=True)
    print(" done")
