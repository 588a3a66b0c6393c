"""The numbers and claims in lesson 09's prose."""

import re

import course
import numpy as np
import pytest
from pytest import approx
from scipy import special, stats

from course_utils import ml
from course_utils.explore import back_to_the_sigmoid

LESSON = "09_back_to_the_sigmoid"


@pytest.fixture(scope="module")
def lesson():
    return course.run(LESSON)[0]


def mistakes(explorer, loss):
    frames = (explorer.frame(loss=loss, added=n) for n in explorer.controls["added"].values)
    return [int(frame.sentence.split()[0]) for frame in frames]


def mean_accuracies(explorer, size):
    return [int(score) for score in re.findall(r"(\d+)%", explorer.frame(size=size).sentence)]


def test_worked_numbers():
    x = np.linspace(30, 110, 9)
    rainy, sunny = stats.norm(80, 10).pdf(x), stats.norm(60, 10).pdf(x)
    assert rainy / (rainy + sunny) == approx(special.expit(0.2 * x - 14))
    scores = [-2, 1, 4]
    assert special.expit(scores) == approx([0.119, 0.731, 0.982], abs=5e-4)
    assert [ml.logistic_loss(1, z) for z in scores] == approx([2.13, 0.31, 0.02], abs=5e-3)
    w, b = ml.boundary(np.array([6]), np.array([2]), np.array([[2]]), 0.5)
    assert (w[0], b) == approx((2, -8))


def test_the_neuron_is_the_gaussian_classifier(lesson):
    assert lesson["by_neuron"] == approx(lesson["by_bayes"])
    w, b = ml.boundary(*lesson["shared"].means_, lesson["cov"], lesson["shared"].priors_[0])
    assert (round(-b / w[1]), round(-w[0] / w[1], 2)) == (70, -0.06)
    assert w == approx([0.009, 0.159], abs=5e-4)
    assert lesson["w"] / lesson["spreads"] == approx([0.005, 0.142], abs=5e-4)


def test_bells():
    explorer = course.explorers(LESSON)[0]
    assert explorer.frame().formula.endswith("z = 0.2 x − 14")
    assert "z = 0.05 x" in explorer.frame("Wide bells").formula
    assert "just the prior" in explorer.frame("Same mean").sentence
    rare = explorer.frame(prior=0.1)
    assert "z = 0.2 x" in rare.formula
    assert rare.sentence.endswith("x = 81.")


@pytest.mark.parametrize(
    ("preset", "on_the_sigmoid"), [("Wide bells", True), ("Unequal widths", False)]
)
def test_the_dots_and_the_sigmoid(preset, on_the_sigmoid):
    explorer = course.explorers(LESSON)[0]
    stage = explorer.stage(explorer.start)
    with stage.showing(explorer.values(explorer.presets[preset]) | {"prior": 0.3}):
        dots, line = (each.get_ydata() for each in stage.figure.axes[1].lines[-2:])
    assert np.allclose(dots, line[::5]) == on_the_sigmoid
    assert (dots[-1] == dots.max()) == on_the_sigmoid


def test_desert_days(lesson):
    explorer = course.explorers(LESSON)[1]
    squared, logistic = mistakes(explorer, "squared"), mistakes(explorer, "logistic")
    assert (squared[0], squared[-1], logistic[0], logistic[-1]) == (35, 46, 35, 35)
    assert explorer.frame("Squared, none").sentence.endswith("costs 3.1.")
    assert "costs 0.000" in explorer.frame("Logistic, none").sentence
    train, desert = lesson["train"], back_to_the_sigmoid.DESERT
    gaussians = ml.GaussianClassifier("shared").fit(
        np.vstack([train.features, desert]), [*train.labels, *["sunny"] * len(desert)]
    )
    assert np.sum(gaussians.predict(train.features) != train.labels) == 48


def test_few_days():
    explorer = course.explorers(LESSON)[2]
    assert mean_accuracies(explorer, 3) == [62, 76, 77]
    for size in explorer.controls["size"].values:
        separate, shared, logistic = mean_accuracies(explorer, size)
        assert abs(shared - logistic) <= 1
        assert size < 20 or np.ptp([separate, shared, logistic]) <= 1


def test_the_final_scores_tie(lesson):
    test = lesson["test"]
    right = [np.sum(m.predict(test.features) == test.labels) for m in lesson["models"].values()]
    assert (len(test), np.ptp(right)) == (184, 1)


def test_naive_bayes(lesson):
    train, validation = lesson["train"], lesson["validation"]

    def fitted(kind, columns):
        return ml.GaussianClassifier(kind).fit(train.features[:, columns], train.labels)

    scores = [
        fitted(kind, [0, 1]).score(validation.features, validation.labels)
        for kind in ("separate", "shared", "diagonal")
    ]
    assert np.ptp(scores) < 0.01
    once, twice = (fitted("diagonal", [1] * n).predict_proba([[80] * n])[0, 0] for n in (1, 2))
    assert twice > once > 0.5


def test_hinge_and_perceptron(lesson):
    train, validation = lesson["train"], lesson["validation"]
    hinge, perceptron = (
        ml.LinearClassifier(loss)
        .fit(train.features, np.where(train.labels == "rainy", 1, -1))
        .score(validation.features, np.where(validation.labels == "rainy", 1, -1))
        for loss in ("hinge", "perceptron")
    )
    assert hinge >= perceptron
    explorer = course.explorers(LESSON)[3]
    assert set(mistakes(explorer, "hinge")) == {37, 38}
    assert set(mistakes(explorer, "perceptron")) == {32, 33, 34, 35, 36}
    for preset in explorer.presets:
        assert explorer.frame(preset).sentence.endswith("costs 0.")
