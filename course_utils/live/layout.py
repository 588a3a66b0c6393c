"""Settle a finished figure, so that nothing in it shifts afterwards."""

from collections.abc import Iterable

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import LogFormatter, NullFormatter

from . import theme
from .numbers import number


def keep_as_typed(artists: Iterable[Artist]) -> None:
    """Turn mathtext off: it is slow, and a learner's column may be named `$x$`."""
    for artist in artists:
        if isinstance(artist, Text):
            artist.set_parse_math(False)


def settle(figure: Figure) -> None:
    figure.set_dpi(72)  # one unit of the SVG is then one point
    FigureCanvasAgg(figure)
    for ax in figure.axes:
        ax.set(xlim=ax.get_xlim(), ylim=ax.get_ylim())  # setting limits ends autoscaling
        ax.set_prop_cycle(color=[theme.MODEL])  # or each frame would take the next colour
        for axis in (ax.xaxis, ax.yaxis):
            if isinstance(axis.get_major_formatter(), LogFormatter):
                axis.set_major_formatter(lambda value, _: number(value, trim=True))
                axis.set_minor_formatter(NullFormatter())
    keep_as_typed(figure.findobj(Text))
    if engine := figure.get_layout_engine():
        engine.execute(figure)
        figure.set_layout_engine("none")
