from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from course_utils.app.cli import main, split_folder
from course_utils.app.lessons import RECORD, copy_missing


def write(path, code, printed=""):
    cell = new_code_cell(code, outputs=[new_output("stream", text=printed)])
    nbformat.write(new_notebook(cells=[cell]), path)
    return path


@pytest.fixture
def lessons(tmp_path):
    return [write(tmp_path / name, "1 + 1") for name in ["00.ipynb", "01.ipynb"]]


@pytest.fixture
def mine(tmp_path, lessons):
    folder = tmp_path / "我的 course" / "deep"
    assert copy_missing(lessons, folder) == (["00.ipynb", "01.ipynb"], [])
    return folder


def test_only_a_missing_lesson_is_copied(lessons, mine):
    (mine / "00.ipynb").write_text("my work, not even JSON")
    (mine / "01.ipynb").unlink()
    assert copy_missing(lessons, mine) == (["01.ipynb"], [])
    assert (mine / "00.ipynb").read_text() == "my work, not even JSON"
    assert (mine / "01.ipynb").read_bytes() == lessons[1].read_bytes()


def test_a_revised_lesson_is_announced_until_the_learner_takes_it(lessons, mine):
    before = (mine / "01.ipynb").read_bytes()
    write(lessons[1], "2 + 2")
    for _ in range(2):
        assert copy_missing(lessons, mine) == ([], ["01.ipynb"])
    (mine / "01.ipynb").rename(mine / "old.ipynb")
    assert copy_missing(lessons, mine) == (["01.ipynb"], [])
    assert copy_missing(lessons, mine) == ([], [])
    assert (mine / "old.ipynb").read_bytes() == before


def test_redrawn_outputs_are_no_new_version(lessons, mine):
    write(lessons[0], "1 + 1", printed="something else")
    assert copy_missing(lessons, mine) == ([], [])


def test_a_damaged_record_costs_no_work(lessons, mine):
    (mine / RECORD).write_text("{")
    (mine / "00.ipynb").write_text("my work")
    assert copy_missing(lessons, mine) == ([], [])
    assert (mine / "00.ipynb").read_text() == "my work"


def test_the_command_names_the_revised_lesson(lessons, mine, monkeypatch, capsys):
    monkeypatch.setattr("course_utils.app.cli.bundled", lambda _: lessons[0].parent)
    monkeypatch.setattr("course_utils.app.launch.run_jupyterlab", lambda *_: 0)
    write(lessons[1], "2 + 2")
    main(["open", str(mine)])
    said = capsys.readouterr().out
    assert "newer version:\n  01.ipynb" in said and "rename" in said and "00.ipynb" not in said


@pytest.mark.parametrize(
    ("words", "folder", "options"),
    [
        ("", "my-course", ""),
        ("--port 9000", "my-course", "--port 9000"),
        ("--no-browser --port=9000", "my-course", "--no-browser --port=9000"),
        ("work --port 9000", "work", "--port 9000"),
        ("--port 9000 work", "work", "--port 9000"),
        ("--no-browser work", "work", "--no-browser"),
    ],
)
def test_folder_and_options_are_told_apart(words, folder, options, monkeypatch):
    monkeypatch.delenv("COURSE_DIR", raising=False)
    assert split_folder(words.split()) == (Path.cwd() / folder, options.split())


def test_an_unquoted_name_with_a_space_is_refused():
    with pytest.raises(SystemExit, match="quotes"):
        split_folder(["my", "course"])


def test_a_file_in_place_of_the_folder_is_refused(lessons):
    with pytest.raises(SystemExit, match="Name another folder"):
        main(["open", str(lessons[0])])
