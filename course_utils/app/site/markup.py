"""A lesson's Markdown, mathematics and code, as HTML."""

import re
from collections.abc import Collection
from html import unescape
from typing import Any
from urllib.parse import urlsplit

import pygments
from math_core import LatexError, LatexToMathML
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from course_utils.app.site import SiteError

# A line would otherwise break between a formula and the comma or bracket beside it.
_INLINE_MATH = re.compile(r"[(“]?<math>.*?</math>[.,;:?!)”]*", re.DOTALL)
# Where a long line of code may wrap, besides its spaces: after "(", and between chained calls.
_CODE_BREAK = re.compile(r'\(</span>|\)</span>(?=<span class="o">\.)')
_VERBATIM_OR_QUOTE = re.compile(
    r"<(pre|code|math)\b.*?</\1>|<[^>]*>|(?P<double>\"|&quot;|&#34;)|(?P<single>'|&#39;|&#x27;)",
    re.DOTALL,
)
_BEFORE_A_WORD = re.compile(r"(^|[\s(“]|<\w[^<>]*>)\Z")


def curled(html: str) -> str:
    """Turn typewriter quotes into a book's, except in tags, code and mathematics."""

    def curl(found: re.Match[str]) -> str:
        marks = "“”" if found["double"] else "‘’" if found["single"] else None
        if not marks:
            return found[0]
        return marks[0] if _BEFORE_A_WORD.search(html, 0, found.start()) else marks[1]

    return _VERBATIM_OR_QUOTE.sub(curl, html)


def highlighted(code: str) -> str:
    """Each line notes its indent, so that where it wraps it can go on further in."""
    code = code.strip("\n")
    coloured = pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    coloured = _CODE_BREAK.sub(r"\g<0><wbr>", coloured)
    lines = "".join(
        f'<span class="line" style="--indent:{len(line) - len(line.lstrip())}ch">{spans}\n</span>'
        for line, spans in zip(code.split("\n"), coloured.split("\n"), strict=False)
    )
    return f'<pre class="code"><code>{lines}</code></pre>'


def _mathml(latex: str, *, block: bool) -> str:
    try:
        return LatexToMathML().convert_with_local_state(latex, displaystyle=block)
    except LatexError as error:
        raise SiteError(f"This formula cannot be set: {latex}\n{error}") from None


class Prose(IPythonRenderer):
    """Renders one lesson's Markdown cells, and notes its sections on the way."""

    def __init__(self, lessons: Collection[str]) -> None:
        super().__init__(escape=False)
        self.lessons = lessons
        self.sections: list[tuple[str, str]] = []  # id and title
        self._ids: set[str] = set()

    def html(self, markdown: str) -> str:
        html = curled(MarkdownWithMath(renderer=self).render(markdown))
        html = html.replace("<table>", '<div class="table" tabindex="0"><table>')
        html = html.replace("</table>", "</table></div>")
        return _INLINE_MATH.sub(r'<span class="maths">\g<0></span>', html)

    def inline_math(self, body: str) -> str:
        return _mathml(body, block=False)

    def block_math(self, body: str) -> str:
        # Formulas set side by side with \qquad go one under the other on a narrow screen.
        parts = [body] if r"\begin" in body else re.split(r"(?:\\qquad)(?:\\quad)?", body)
        formulas = "".join(_mathml(part, block=True) for part in parts)
        return f'<span class="formula" tabindex="0">{formulas}</span>'

    def block_code(self, code: str, info: str | None = None) -> str:
        if info == "python":
            return highlighted(code)
        return f'<pre class="code" tabindex="0"><code>{self.escape_html(code)}</code></pre>'

    def heading(self, text: str, level: int, **attrs: Any) -> str:
        # The id that Jupyter gives a heading, so that a link to a section works in both.
        name = re.sub(r'<[^>]*>|"', "", unescape(text)).replace(" ", "-")
        while name in self._ids:
            name += "-"
        self._ids.add(name)
        if level == 2:
            self.sections.append((name, curled(text)))
        level = min(level, 3)  # lessons go from ## to ####, which a screen reader calls a gap
        return f'<h{level} id="{name}">{text}</h{level}>\n'

    def link(self, text: str, url: str, title: str | None = None) -> str:
        parts = urlsplit(url)
        if parts.scheme or not parts.path:
            return super().link(text, url, title)
        lesson = parts.path.removesuffix(".ipynb")
        if lesson not in self.lessons:
            return text  # a file that is not part of this site
        return super().link(text, parts._replace(path=f"{lesson}.html").geturl(), title)
