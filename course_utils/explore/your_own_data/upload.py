"""An upload button that tells of a file before it comes, so that a lost one is not lost unseen."""

import io
from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
import traitlets

from ...data.files.sources import MAX_BYTES, TABLE_SUFFIXES

PLAIN_LIMIT = 10_000_000  # Jupyter's server drops a message of 10 MiB, unless `course open` runs it


def _listed(files: Any) -> list[tuple[str, int]]:
    return [(file["name"], file["size"]) for file in files]


class Upload(widgets.Box):
    """Calls `on_files(files)` when they have come. Until then, `on_trouble(names, why)`."""

    # The browser copies the button's value here. That copy leaves first, and without the bytes.
    announced = traitlets.List(traitlets.Dict()).tag(sync=True)

    def __init__(
        self,
        label: str,
        on_files: Callable[[list[io.BytesIO]], None],
        on_trouble: Callable[[list[str], str], None],
    ) -> None:
        super().__init__()
        self._label, self._on_files, self._on_trouble = label, on_files, on_trouble
        self._new_button()

    def _new_button(self) -> None:
        self.button = widgets.FileUpload(
            description=self._label,
            tooltip="Choose one file, or several with the same columns",
            accept=",".join(sorted({*TABLE_SUFFIXES, ".zip"})),
            multiple=True,
            layout={"width": "auto"},
        )
        self.button.observe(self._arrived, "value")
        self._link = widgets.jsdlink((self.button, "value"), (self, "announced"))
        self.children = [self.button]

    def clear(self) -> None:
        """Forget the last upload, so that the same file can be chosen again."""
        self.button.value = ()

    @traitlets.observe("announced")
    def _coming(self, change: Any) -> None:
        if not change.new or _listed(change.new) == _listed(self.button.value):
            return  # a reloaded page announces the last upload again
        size = sum(file["size"] for file in change.new)
        why = "The upload has not arrived yet. If this message stays, upload the file again."
        if size > MAX_BYTES:
            why = (
                f"That is {size / 1e6:,.1f} MB, which is over the limit of {MAX_BYTES // 10**6} "
                "MB. Export a shorter period, or only the columns that you need."
            )
        elif size > PLAIN_LIMIT:
            why = (
                f"The upload of {size / 1e6:,.1f} MB has not arrived yet. If this message stays, "
                f"this JupyterLab drops uploads over {PLAIN_LIMIT // 10**6} MB. Type the file's "
                "path in the form, or start JupyterLab with “python start.py” or “course open”."
            )
        if size > PLAIN_LIMIT:  # a button whose message was dropped never sends another
            self._link.close()
            self._new_button()
        self._on_trouble([file["name"] for file in change.new], why)

    def _arrived(self, change: Any) -> None:
        files = []
        for sent in change.new:
            files.append(io.BytesIO(sent.content))
            files[-1].name = sent.name
        if files:
            self._on_files(files)
        if change.owner is not self.button:
            change.owner.close()
