"""The pictures of lessons 01 and 02 on series unlike the course's."""

import numpy as np
import pictures
import pytest

from course_utils.data import Views
from course_utils.data.periods import DAY
from course_utils.explore import define_the_loss, guess_a_model


def series(days, scale=1.0, *, level=5.0, gaps=False, unit="views"):
    rng = np.random.default_rng(0)
    values = scale * np.maximum(0, level + np.sin(np.arange(days)) + rng.normal(size=days))
    kept = rng.random(days) > 0.3 * gaps
    return Views(
        (np.datetime64("1990-01-03") + DAY * np.arange(days))[kept], values[kept], "x", unit
    )


SERIES = {
    "short": series(30),
    "long and huge": series(100_000, 2e6),
    "tiny, with gaps": series(90, 0.002, gaps=True),
    "mostly zeros": series(60, level=-1, unit="$x$ a rather long name for a column"),
    "all zeros": series(30, 0),
}


@pytest.mark.parametrize("name", SERIES)
def test_pictures_fit_the_data(name):
    views = SERIES[name]
    days = views.windows(1)
    assert str(views.dates[0]) in guess_a_model.calendar(views).alt
    for still in (
        guess_a_model.pairs,
        guess_a_model.set_of_functions,
        define_the_loss.table_and_map,
    ):
        assert still(days).png
    for explorer in (
        guess_a_model.fit_by_hand,
        guess_a_model.two_guesses,
        define_the_loss.error_surface,
        define_the_loss.one_outlier,
        define_the_loss.try_a_grid,
    ):
        pictures.drive(explorer(days), random_settings=4)
