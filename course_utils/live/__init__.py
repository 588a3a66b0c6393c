"""The one mechanism that ties controls to a picture, in a notebook and on the web."""

from . import theme
from .controls import Choice, Control, Slider, log_steps, steps
from .explorer import Explorer
from .numbers import number
from .scene import Frame, Readout, Scene
from .still import Still

__all__ = [
    "Choice",
    "Control",
    "Explorer",
    "Frame",
    "Readout",
    "Scene",
    "Slider",
    "Still",
    "log_steps",
    "number",
    "steps",
    "theme",
]
