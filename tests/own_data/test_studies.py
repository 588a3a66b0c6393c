"""Choosing, testing and forecasting, on data of awkward sizes and scales."""

from dataclasses import replace

import numpy as np
import pictures
import pytest
from pytest import approx
from scipy import stats

from course_utils.data import Views, Weather
from course_utils.data.periods import DAY
from course_utils.explore import your_own_data as explore
from course_utils.explore.your_own_data.luck import coin_chance

pytestmark = pytest.mark.filterwarnings("error")


def series(values, kept=slice(None), unit="views"):
    dates = np.datetime64("2020-01-01") + DAY * np.arange(len(values))
    return Views(dates[kept], np.asarray(values, float)[kept], unit, unit)


def weekly(days):
    noise = np.random.default_rng(0).normal(0, 5, days)
    return 100 + 30 * np.sin(np.arange(days) * 2 * np.pi / 7) + noise


def classes(*sizes, apart=3):
    k = np.repeat(np.arange(len(sizes)), sizes)
    features = apart * k[:, None] + np.random.default_rng(0).normal(size=(len(k), 2))
    return Weather(features, np.array([f"class {each}" for each in k]), ("a", "b"))


@pytest.mark.parametrize(("wins", "losses"), [(0, 0), (5, 0), (11, 9), (2, 7), (5100, 4900)])
def test_the_coin_agrees_with_scipy(wins, losses):
    assert coin_chance(wins, losses) == approx(stats.binom.sf(wins - 1, wins + losses, 0.5))


def test_random_walks_are_seldom_beaten():
    walks = 1000 + np.cumsum(np.random.default_rng(1).normal(0, 10, (10, 400)), axis=1)
    titles = [explore.compare_forecasters(series(walk)).verdict().title for walk in walks]
    assert titles.count("Nothing beats yesterday") >= 6
    assert titles.count("The model beats every baseline") <= 1


def test_the_test_days_play_no_part_in_the_choice():
    values = weekly(300)
    study = explore.compare_forecasters(series(values))
    values[-len(study.test) :] *= 5
    assert repr(explore.compare_forecasters(series(values))) == repr(study)


@pytest.mark.parametrize("scale", [1e-12, 1e15])
def test_the_units_change_nothing(scale):
    plain, scaled = (explore.compare_forecasters(series(weekly(900) * s)) for s in (1, scale))
    assert scaled.verdict().title == plain.verdict().title == "The model beats every baseline"
    assert scaled.predictions()["predicted"] / scale == approx(plain.predictions()["predicted"])


@pytest.mark.parametrize(
    ("views", "title"),
    [
        (series(weekly(21)), "short"),
        (series(np.full(300, 7)), "Nothing beats yesterday"),
        (series(weekly(600), np.arange(600) % 7 < 5), "beats every baseline"),
        (series(weekly(900), unit="<b>$x$ and a name that goes on" * 3), "beats every baseline"),
    ],
    ids=["short", "constant", "weekdays only", "long name"],
)
def test_every_step_works(views, title):
    study = explore.compare_forecasters(views)
    assert title in explore.verdict(study).title
    assert f"Forecast for {views.dates[-1] + DAY}" in explore.tomorrow(study).title
    assert np.isfinite(study.predictions()["predicted"]).all()
    pictures.check_layout(explore.past_days(study))


def test_tomorrow_continues_the_pattern():
    week = [5, 9, 8, 7, 6, 2, 1]
    study = explore.compare_forecasters(series(np.resize(week, 101)))
    assert study.predictions()["predicted"][-1] == approx(week[101 % 7])


def test_tomorrows_window_spans_no_missing_day():
    study = explore.compare_forecasters(series(weekly(400), np.arange(400) != 397))
    assert study.chosen.days > 2
    assert study.predictions()["forecaster"][-1] == "linear, 1 day"
    assert "some are missing" in " ".join(explore.tomorrow(study).notes)


def test_too_little_data_is_said_where_the_model_is_fitted():
    assert "too few days: 20" in repr(explore.compare_forecasters(series(weekly(20))))
    assert "'class 1' (4 rows)" in repr(explore.compare_classifiers(classes(50, 4)))
    assert "Small classes" in repr(explore.compare_classifiers(classes(5, 5)))
    study = explore.compare_classifiers(classes(50, 50, 1))
    assert "Left out" in repr(study) and "'class 2' (1 row)" in repr(explore.verdict(study))


def test_a_classifier_gets_credit_only_for_features_that_tell():
    table = classes(100, 100)
    blank = replace(table, features=np.ones_like(table.features))
    titles = [explore.compare_classifiers(each).verdict().title for each in (table, blank)]
    assert titles == [f"The model {w} the majority baseline" for w in ("beats", "does not beat")]


@pytest.mark.parametrize("count", [14, 60])
def test_many_classes(count):
    study = explore.compare_classifiers(classes(*[10] * count, apart=1))
    assert "Commonest mistakes: 'class" in " ".join(explore.verdict(study).notes)
    pictures.check_layout(explore.posterior_map(study))
