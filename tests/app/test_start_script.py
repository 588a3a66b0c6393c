"""When start.py sets up again, with pip and venv replaced by a record of their calls."""

import ast
import importlib.util
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def start(tmp_path, monkeypatch):
    for name in ["start.py", "constraints.txt", "pyproject.toml"]:
        shutil.copy(ROOT / name, tmp_path)
    spec = importlib.util.spec_from_file_location("start_copy", tmp_path / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.installs, module.failing = [], None

    def call(command, **_):
        tool = command[2]
        if tool == module.failing:
            return 1
        if tool == "venv":
            Path(module.PYTHON).parent.mkdir(parents=True)
            Path(module.PYTHON).touch()
        if tool == "pip":
            module.installs.append(command)
        return 0

    monkeypatch.setattr(module.subprocess, "call", call)
    return module


def test_each_set_of_libraries_is_installed_once(start):
    for target in [".", ".", ".[test]", ".[test]", "."]:
        start.set_up(target)
    assert [command[-1] for command in start.installs] == [".", ".[test]"]


def test_changed_pins_are_installed(start):
    start.set_up(".")
    (start.ROOT / "constraints.txt").write_text("numpy==99")
    start.set_up(".")
    assert len(start.installs) == 2


def test_a_failed_download_is_explained_and_redone_in_full(start):
    start.set_up(".")
    start.failing = "pip"
    with pytest.raises(SystemExit, match="internet"):
        start.set_up(".[test]")
    start.failing = None
    start.set_up(".")
    assert "--force-reinstall" in start.installs[1]


def test_a_missing_venv_module_is_explained(start):
    start.failing = "venv"
    with pytest.raises(SystemExit, match="python3-venv"):
        start.set_up(".")


def test_an_old_python_can_parse_it_and_is_told_so(monkeypatch):
    tree = ast.parse((ROOT / "start.py").read_bytes(), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(tree))
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"3\.11 or later.*3\.9"):
        patch.setattr("sys.version_info", (3, 9, 0))
        exec(compile(tree, "start.py", "exec"), {})
