import numpy as np
import pytest

from course_utils import exercises, ml
from course_utils.data import load_views


def challenge(number):
    return getattr(exercises, f"challenge_{number:02}")


def least_squares(X, y, X_new):
    return ml.linear(X_new, *ml.least_squares(X, y))


def gaussians(X, labels, X_new):
    return ml.GaussianClassifier().fit(X, labels).predict(X_new)


@pytest.mark.parametrize("number", range(1, 10))
def test_the_shown_solution_wins(number):
    solution, namespace = challenge(number).solution(), {"np": np}
    exec(solution.code, namespace)
    feedback = challenge(number).check(namespace[solution.name])
    assert feedback.passed, feedback.message
    assert f"{feedback.score:.3f}" in feedback.message


@pytest.mark.parametrize(
    ("number", "lazy"),
    [
        (1, (1, 0)),
        (2, (0.9, 2)),
        (3, (0.01, 0)),
        (3, (0.017, 0)),  # the first hint says that η alone is not enough
        (3, (5, 0)),
        (4, least_squares),
        (5, np.linspace(1, 52, 8)),
        (6, least_squares),
        (7, lambda X, labels, X_new: ["rainy"] * len(X_new)),
        (8, lambda X, labels, X_new: gaussians(X[:, :2], labels, X_new[:, :2])),
        (9, gaussians),
    ],
)
def test_a_lazy_answer_is_scored_and_loses(number, lazy):
    feedback = challenge(number).check(lazy)
    assert feedback.status == "wrong" and feedback.score is not None


@pytest.mark.parametrize("number", range(1, 10))
@pytest.mark.parametrize("blank", [None, ..., lambda X, y, X_new: ..., (..., ...)])
def test_not_tried_yet(number, blank):
    feedback = challenge(number).check(blank)
    assert feedback.status == "unanswered"
    assert f"{challenge(number).score_to_beat:.3f}" in feedback.message


@pytest.mark.parametrize(
    ("number", "answer", "words"),
    [
        (1, 0.8, "two numbers"),
        (3, (np.nan, 0), "two numbers"),
        (5, list(range(1, 53)), "2 to 8"),
        (5, [0, 60], "from 1 to 52"),
        (4, lambda X, y, X_new: y, "365 predictions"),
        (4, lambda X, y, X_new: X_new[:, -1:], "shape (365, 1)"),
        (6, lambda X, y, X_new: X_new[999], "IndexError"),
        (7, lambda X, y, X_new: np.ones(len(X_new)), "one of the labels"),
        (7, lambda X, y, X_new: ["rainy"] * (len(X_new) - 1) + [None], "yours is `None`"),
        (9, lambda X, y, X_new: y, "an array of 20 names"),
        (3, (-0.01, 0), "negative η"),
    ],
)
def test_an_answer_of_the_wrong_form_is_told_the_form(number, answer, words):
    assert words in challenge(number).check(answer).message


def test_same_as_yesterday_is_the_first_score_to_beat():
    views = load_views().during("2018-12-31", 2022).values / 1000
    assert challenge(1).score_to_beat == round(np.mean(np.abs(np.diff(views))), 3)


def test_forecasts_train_up_to_2021_and_the_next_row_does_not_hold_the_label():
    _, y_train, X_new = challenge(4).inputs
    np.testing.assert_allclose(y_train, load_views().during(2019, 2021).values / 1000)
    yesterdays = load_views().during("2021-12-31", "2022-12-30").values / 1000
    np.testing.assert_allclose(np.sort(X_new[:, -1]), np.sort(yesterdays))
    assert not challenge(4).check(lambda X, y, X_new: np.roll(X_new[:, -1], -1)).passed


def test_changing_the_inputs_spoils_no_later_check():
    def vandal(X, y, X_new):
        X[:], y[:] = 0, 0
        return X_new[:, -1]

    challenge(6).check(vandal)
    challenge(6).inputs[1][:] = 0
    assert challenge(6).inputs[1].min() > 0
