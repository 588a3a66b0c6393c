"""Lesson 10's forms and save button, driven from Python as a browser would drive them."""

import csv
from datetime import UTC, datetime

import numpy as np
import pytest
from traitlets import Bunch

from course_utils.data import load_views, load_weather
from course_utils.data.periods import DAY
from course_utils.explore import your_own_data as explore
from course_utils.explore.your_own_data.file_form import FileForm
from course_utils.explore.your_own_data.results import Problem

DAYS = np.datetime64("2024-01-01") + DAY * np.arange(60)
DAILY = "Date,Views,Likes\n" + "".join(f"{d},{100 + n},{n % 7}\n" for n, d in enumerate(DAYS))
LABELS = ["<b>", "$x$", "=1+1", "晴天"]
TABLE = "=1+1,<b>$x$ 濕度,Label\n" + "".join(
    f"{n % 4 + n / 100},{n % 9},{LABELS[n % 4]}\n" for n in range(80)
)


@pytest.fixture
def daily():
    return FileForm("daily numbers", load_views, ("column", "date")).run_with(None, {})


@pytest.fixture
def table():
    return FileForm("a table", load_weather, ("features", "label", "date")).run_with(None, {})


def upload(form, text, name="mine.csv", encoding="utf-8"):
    content, button = text.encode(encoding), form.upload.button
    form.upload.announced = [{"name": name, "size": len(content)}]
    file = Bunch(name=name, type="", size=len(content), last_modified=datetime.now(UTC))
    button.value = [Bunch(file, content=memoryview(content))]


def test_an_upload_and_its_corrections_survive_running_the_cell_again(daily):
    upload(daily, DAILY)
    assert daily.data.name == "Views"
    daily.lists["column"].label = "Likes"
    assert daily.run_with(None, {}).data.values.tolist() == [n % 7 for n in range(60)]
    assert daily.file.corrections == {"column": "Likes"}


def test_a_reloaded_page_does_not_undo_an_upload(daily):
    upload(daily, DAILY)
    daily.upload.announced = [{"name": "mine.csv", "size": len(DAILY), "last_modified": 1}]
    assert len(daily.data) == 60


def test_a_new_file_forgets_the_corrections_of_the_last(daily):
    upload(daily, DAILY)
    daily.lists["column"].label = "Likes"
    upload(daily, DAILY.replace("Likes", "Shares"), "other.csv")
    assert daily.data.name == "Views"
    daily.reset.click()
    assert len(daily.data) == len(load_views())


def test_a_path_is_read_again_when_the_cell_runs(daily, tmp_path):
    (tmp_path / "a.csv").write_text(DAILY)
    daily.path.value = str(tmp_path / "*.csv")
    (tmp_path / "b.csv").write_text(DAILY.replace("2024-01", "2024-03").replace("-02-", "-04-"))
    assert len(daily.data) == 60
    assert len(daily.run_with(None, {}).data) == 120


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda form: upload(form, "Dear Sir"), "mine.csv"),
        (lambda form: setattr(form.path, "value", "absent.csv"), "There is no file"),
        (lambda form: form.run_with("absent.csv", {}), "There is no file"),
        *(
            (lambda form, n=size: setattr(form.upload, "announced", [dict(name="a", size=n)]), why)
            for size, why in [(5, "not arrived"), (2e7, "path"), (2e8, "limit of 100 MB")]
        ),
    ],
)
def test_no_other_data_stands_in_for_a_file_that_failed(daily, act, cause):
    act(daily)
    daily.run_with(*daily._in_cell)
    assert isinstance(daily.data, Problem)
    assert cause in daily.report.value and "Not loaded" in daily.status.value
    study = explore.compare_forecasters(daily.data)
    for step in (explore.past_days, explore.verdict, explore.tomorrow, explore.save_button):
        assert step(study) is daily.data


def test_a_list_answers_the_loaders_question(daily):
    upload(daily, "Date,A,B\n2024-01-13,1,4\n2024-01-14,2,5\n2024-01-15,3,6\n")
    assert "Numbers to forecast" in daily.status.value
    daily.lists["column"].label = "B"
    assert daily.data.values.tolist() == [4, 5, 6]


@pytest.mark.parametrize("header", ["Temp,RH,Label", "气温,RH,Label"])
def test_a_list_corrects_the_encoding(table, header):
    upload(table, f"{header}\n1,50,dry\n2,90,雨\n3,40,dry\n", encoding="gbk")
    assert table.lists["encoding"].layout.display is None
    table.lists["encoding"].label = "GBK"
    assert table.data.counts == {"dry": 2, "雨": 1}


def test_names_stay_text_and_saving_replaces_nothing(table, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "classes.csv").write_text("mine")
    upload(table, TABLE)
    table.features[0].label = "=1+1"
    table.features[1].label = "<b>$x$ 濕度"
    study = explore.compare_classifiers(table.data)
    saving = explore.save_button(study)
    for page in (table.report.value, explore.verdict(study).html(), saving.message.value):
        assert "&lt;b&gt;<span>$</span>x<span>$</span> 濕度" in page and "<b>" not in page

    assert len(list(tmp_path.iterdir())) == 1
    saving.button.click()
    assert (tmp_path / "classes.csv").read_text() == "mine"
    rows = list(csv.DictReader((tmp_path / "classes-2.csv").read_text("utf-8-sig").splitlines()))
    assert {row["real"] for row in rows} == {"<b>", "$x$", "'=1+1", "晴天"}
    assert "feature: =1+1" in rows[0]
