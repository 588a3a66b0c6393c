"""The `course` command."""

import argparse
import io
import os
import sys
from pathlib import Path

from course_utils.app import launch
from course_utils.app.lessons import copy_missing
from course_utils.data.bundled import bundled


def split_folder(arguments: list[str]) -> tuple[Path, list[str]]:
    """Tell DIR from JupyterLab's options: in `--port 9000 work`, 9000 is no folder."""
    folders: list[str] = []
    options: list[str] = []
    for previous, word in zip(["", *arguments], arguments, strict=False):
        is_option = word.startswith("-") or launch.takes_value(previous)
        (options if is_option else folders).append(word)
    if len(folders) > 1:
        sys.exit(f"Expected one folder but got {folders}. Put quotes around a name with spaces.")
    folder = folders[0] if folders else os.environ.get("COURSE_DIR", "my-course")
    return Path(folder).expanduser().absolute(), options


def open_course(arguments: list[str]) -> int:
    folder, options = split_folder(arguments)
    lessons = sorted(bundled("notebooks").glob("*.ipynb"))
    try:
        copied, outdated = copy_missing(lessons, folder)
    except OSError as error:
        sys.exit(f"Cannot put the lessons in {folder}: {error.strerror}. Name another folder.")

    print(f"Your lessons are in {folder}")
    if copied:
        print(f"Copied {len(copied)} of {len(lessons)} lessons there.")
    if outdated:
        print("These lessons have a newer version:", *outdated, sep="\n  ")
        print("Your copies are untouched. To get a new one, rename yours and start again.")
    print("Starting JupyterLab. To stop, save your work and press Ctrl-C here.", flush=True)
    first_page = f"/lab/tree/{lessons[0].name}" if lessons else "/lab"
    return launch.run_jupyterlab(folder, first_page, options)


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # For a path that the locale cannot spell. Outside Windows, its own bytes can be pasted.
        sys.stdout.reconfigure(errors="backslashreplace" if os.name == "nt" else "surrogateescape")
    parser = argparse.ArgumentParser(prog="course", description="Find the Function")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser(
        "open",
        usage="course open [DIR] [JupyterLab options]",
        help="open your copy of the lessons in JupyterLab",
        description="Copy the lessons missing from DIR (default: my-course) and open JupyterLab "
        "there. No lesson is ever overwritten. Options such as --port=9000 or --no-browser "
        "go to JupyterLab.",
    )
    site = commands.add_parser(
        "site",
        help="build the web edition, whose sliders need no Python",
        description="Run the lessons and write them to DIR as a static site. DIR is a new or "
        "empty folder, or holds an earlier build. No file of yours is ever overwritten.",
    )
    site.add_argument("folder", metavar="DIR", type=Path)
    site.add_argument(
        "--lessons", nargs="+", default=[], metavar="NN", help="only these (default: all)"
    )
    chosen, arguments = parser.parse_known_args(argv)
    if chosen.command == "open":
        return open_course(arguments)
    if arguments:
        site.error(f"did not expect {arguments[0]}. Put quotes around a name with spaces.")
    from course_utils.app.site.command import build_site  # nbconvert is slow to import

    return build_site(chosen.folder, chosen.lessons)
