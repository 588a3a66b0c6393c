"""Where the files that come with the course are."""

from pathlib import Path


def bundled(name: str) -> Path:
    """The folder "data" or "notebooks": inside the package if installed, else in the checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "_bundled" / name
    return installed if installed.exists() else package.parent / name
