"""An explorer: declared controls, and a scene that turns their values into frames."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import signature
from typing import Any

from . import still
from .controls import Control, Slider
from .scene import Frame, Scene, Stage

Positions = tuple[int, ...]


def _is_ours(function: Callable[..., Any]) -> bool:
    return (getattr(function, "__module__", None) or "").startswith("course_utils.")


class Explorer:
    """A figure that follows its controls. The last line of a cell shows it.

    scene: draws what stays fixed and returns `(figure, frame)`. `frame` draws what moves, with
        ordinary matplotlib calls, and returns a `Readout`. Each gets the controls that its
        parameters name. A `Choice` that `scene` names has a figure of its own for each option.
    alt: what the picture shows, for a reader who cannot see it.
    presets: button text -> values. Controls left out go back to their start.
    main: the controls that stay live in the web edition. By default, all of them.
    trains: frames are slow, so the view says that it is working and never asks ahead.
    functions: the mathematics handed in. A learner's own is never run ahead of time.
    """

    def __init__(
        self,
        scene: Callable[..., Scene],
        controls: Mapping[str, Control],
        *,
        alt: str,
        presets: Mapping[str, Mapping[str, Any]] | None = None,
        main: Sequence[str] | None = None,
        trains: bool = False,
        functions: Iterable[Callable[..., Any]] = (),
    ) -> None:
        self._scene = scene
        self._scene_controls = list(signature(scene).parameters)
        self._stages: dict[tuple[Any, ...], Stage] = {}
        self.controls = dict(controls)
        self.alt = alt
        self.start = self.positions()
        self.presets = {name: self.positions(**values) for name, values in (presets or {}).items()}
        self.main = list(main or controls)
        self._require_controls([*self.main, *self._scene_controls])
        self.trains = trains
        self.draws_ahead = not trains and all(map(_is_ours, functions))

    def _require_controls(self, names: Iterable[str]) -> None:
        if unknown := [name for name in names if name not in self.controls]:
            raise ValueError(f"No control is named {unknown[0]!r}. Use {list(self.controls)}.")

    def positions(self, **values: Any) -> Positions:
        """Return each control's position: nearest to the value given, or else its start."""
        self._require_controls(values)
        return tuple(
            control.position(values[name]) if name in values else control.start
            for name, control in self.controls.items()
        )

    def values(self, positions: Sequence[int]) -> dict[str, Any]:
        pairs = zip(self.controls.items(), positions, strict=True)
        return {name: control.values[position] for (name, control), position in pairs}

    def stage(self, positions: Sequence[int]) -> Stage:
        values = self.values(positions)
        key = tuple(values[name] for name in self._scene_controls)
        if key not in self._stages:
            self._stages[key] = Stage(
                self._scene(**dict(zip(self._scene_controls, key, strict=True)))
            )
        return self._stages[key]

    def frame_at(self, positions: Sequence[int]) -> Frame:
        return self.stage(positions).frame(self.values(positions))

    def frame(self, preset: str | None = None, **values: Any) -> Frame:
        """Return the frame of a preset or of the start, with `values` changed."""
        base = self.values(self.presets[preset] if preset else self.start)
        return self.frame_at(self.positions(**base | values))

    def png(self, positions: Sequence[int]) -> bytes:
        note = "This is a still picture. Run this cell for sliders."
        return self.stage(positions).png(self.values(positions), note)

    def release(self) -> None:
        """Free the figures. They are made again when next needed."""
        self._stages = {}

    def spec(self) -> dict[str, Any]:
        """Return what view.js needs to show the first frame without asking for anything."""
        stage = self.stage(self.start)
        return {
            "alt": self.alt,
            "ratio": stage.figure.bbox.width / stage.figure.bbox.height,
            "controls": [
                {
                    "label": control.label,
                    "texts": control.texts,
                    "live": list(range(len(control.values))),
                    "slider": isinstance(control, Slider),
                    "play": isinstance(control, Slider) and control.play,
                    "scene": name in self._scene_controls,
                }
                for name, control in self.controls.items()
            ],
            "presets": list(self.presets.items()),
            "start": self.start,
            "first": self.frame_at(self.start)._asdict() | {"layers": stage.layers},
            "trains": self.trains,
            "ahead": self.draws_ahead,
        }

    def __repr__(self) -> str:
        _, formula, sentence = self.frame_at(self.start)
        return f"Explorer: {self.alt} {'; '.join(formula.splitlines()).rstrip('.')}. {sentence}"

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from .notebook import show

        data, metadata = still.bundle(self.png(self.start), repr(self), self.alt)
        return data | show(self), metadata
