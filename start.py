"""Set up the course in .venv, then open it.

python start.py [JupyterLab options]    open the lessons
python start.py test [pytest options]   run every test
python start.py COMMAND ...             the same as `course COMMAND ...`, such as `open DIR`
"""

# Nothing here may be a syntax error on an old Python, or it could not say that it is too old.
# Hence no f-strings, and types in comments.
from __future__ import print_function

import sys

if sys.version_info < (3, 11):
    sys.exit(
        "The course needs Python 3.11 or later, and this is %d.%d. Install a newer one from "
        "https://www.python.org/downloads/ and run start.py with it." % sys.version_info[:2]
    )

import hashlib
import os
import signal
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
STAMP = VENV / "course-installed"  # written last, so an interrupted install has none
NO_VENV = """Could not create .venv (the reason is above). On Debian or Ubuntu, run
`sudo apt install python3-venv`. Elsewhere, check that you may write to this folder. Then retry."""
NO_DOWNLOAD = """Could not install the libraries (the reason is above). Check your internet
connection and free disk space, then run the same command again. See docs/troubleshooting.md."""


def run_or_exit(command, advice):  # type: (list[str], str) -> None
    if subprocess.call(command, cwd=ROOT) != 0:
        sys.exit("\n" + advice)


def venv_works():  # type: () -> bool
    probe = [PYTHON, "-c", "import pip, sys; assert sys.version_info >= (3, 11)"]
    return os.path.exists(PYTHON) and subprocess.call(probe, stderr=subprocess.DEVNULL) == 0


def set_up(target):  # type: (str) -> None
    pins = b"".join((ROOT / name).read_bytes() for name in ("constraints.txt", "pyproject.toml"))
    wanted = hashlib.sha256(pins).hexdigest() + target
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-c", "constraints.txt"]
    if not venv_works():
        print("Creating .venv", flush=True)
        run_or_exit([sys.executable, "-m", "venv", "--clear", str(VENV)], NO_VENV)
    elif not STAMP.exists():
        pip.append("--force-reinstall")  # a library may be half there
    elif STAMP.read_text().startswith(wanted):  # ".[test]" includes "."
        return
    print("Installing the course's libraries. This can take a few minutes.", flush=True)
    STAMP.unlink(missing_ok=True)
    run_or_exit(pip + ["-e", target], NO_DOWNLOAD)
    # Python 3.11 reads this link in the locale's encoding, and trips over a Chinese folder name.
    for link in VENV.glob("**/site-packages/*find_the_function.pth"):
        link.write_text(os.path.relpath(ROOT, link.parent))
    STAMP.write_text(wanted)


def main(arguments):  # type: (list[str]) -> int
    os.environ["PYTHONUTF8"] = "1"
    if arguments[:1] == ["test"]:
        set_up(".[test]")
        os.chdir(ROOT)
        command = [PYTHON, "-m", "pytest"] + arguments[1:]
    else:
        set_up(".")
        os.environ.setdefault("COURSE_DIR", str(ROOT / "my-course"))
        if not arguments or arguments[0].startswith("-"):
            arguments = ["open"] + arguments
        command = [PYTHON, "-P", "-m", "course_utils.app"] + arguments
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows has no exec; the child gets Ctrl-C too
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again to finish setting up.")
