"""An explorer on a static page: frames drawn beforehand, into files that view.js fetches."""

import gzip
import html
import itertools
import json
from pathlib import Path
from typing import Any

import numpy as np

from .explorer import Explorer, Positions

LEAST_VALUES = 15  # that a main slider keeps
FRAME_BUDGET = 1200  # sliders are thinned towards LEAST_VALUES until the frames fit
VIEW_FILES = [Path(__file__).with_name(name) for name in ("view.js", "view.css")]


def live_positions(explorer: Explorer) -> list[list[int]]:
    """Return the positions that each control offers on the web: none unless it is a main one."""
    marked = [explorer.start, *explorer.presets.values()]

    def thinned(most: int) -> list[list[int]]:
        live = []
        for i, (name, control) in enumerate(explorer.controls.items()):
            last = len(control.values) - 1
            kept = {0, last, *(positions[i] for positions in marked)}
            if getattr(control, "play", False):
                kept |= set(range(min(last, 6)))  # a run changes most in its first steps
            while len(kept) < min(most, last + 1):  # halve the widest gap
                ordered = sorted(kept)
                gap = int(np.argmax(np.diff(ordered)))
                kept.add((ordered[gap] + ordered[gap + 1]) // 2)
            live.append(sorted(kept) if name in explorer.main else [])
        return live

    budget = FRAME_BUDGET // 4 if explorer.trains else FRAME_BUDGET
    options = (thinned(most) for most in range(60, LEAST_VALUES, -1))
    fitting = (live for live in options if len(reachable(explorer, live)) <= budget)
    return next(fitting, thinned(LEAST_VALUES))


def reachable(explorer: Explorer, live: list[list[int]]) -> set[Positions]:
    """Every setting of the main controls, under each setting of the others that a preset makes."""
    bases = {
        tuple(tuple(offered) or (fixed,) for offered, fixed in zip(live, positions, strict=True))
        for positions in [explorer.start, *explorer.presets.values()]
    }
    return {positions for base in bases for positions in itertools.product(*base)}


def _write(file: Path, content: Any) -> None:
    # Not named .gz, which some hosts unpack on the way and others do not.
    text = json.dumps(content, ensure_ascii=False)
    file.with_suffix(".bin").write_bytes(gzip.compress(text.encode(), 6, mtime=0))


def export(explorer: Explorer, folder: Path, url: str) -> str:
    """Write the frames to `folder`, which the page reaches at `url`. Return the page's element.

    A file holds the frames along the last main control; the other positions make its name.
    """
    folder.mkdir(parents=True, exist_ok=True)
    live = live_positions(explorer)
    along = list(explorer.controls).index(explorer.main[-1])
    spec: dict[str, Any] = explorer.spec() | {"trains": False, "ahead": True, "along": along}
    for control, offered in zip(spec["controls"], live, strict=True):
        control["live"] = offered

    def file_name(positions: Positions) -> str:
        return "-".join("x" if i == along else str(p) for i, p in enumerate(positions))

    scenes = {}
    settings = sorted(reachable(explorer, live), key=lambda p: (file_name(p), p))
    for name, group in itertools.groupby(settings, file_name):
        frames = {}
        for positions in group:
            frames[positions[along]] = explorer.frame_at(positions)._asdict()
            chosen = (p for p, c in zip(positions, spec["controls"], strict=True) if c["scene"])
            scenes["-".join(["layers", *map(str, chosen)])] = explorer.stage(positions)
        _write(folder / name, frames)
    for name, stage in scenes.items():
        _write(folder / name, stage.layers)
    _write(folder / "spec", spec)
    return (
        f'<div class="ftf-explorer" data-frames="{html.escape(url)}">'
        f"<p>{html.escape(repr(explorer))}</p></div>"
    )
