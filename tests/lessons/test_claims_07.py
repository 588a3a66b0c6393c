"""The numbers and claims in lesson 07's prose."""

import re

import course
import numpy as np
import pictures
import pytest
from pytest import approx
from scipy.spatial import Delaunay

from course_utils import ml
from course_utils.explore import bayes_rule

LESSON = "07_bayes_rule"


@pytest.fixture(scope="module")
def lesson():
    return course.run(LESSON)[0]


def whole_numbers(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def test_worked_numbers(lesson):
    rainy = lesson["weather"].only("rainy")
    assert np.sum(rainy.features[:, 0] < 0) == 37
    wrong = lesson["guesses"] != lesson["few"].labels
    assert (wrong[:5].tolist(), wrong.sum()) == ([0, 0, 1, 1, 1], 12)
    assert lesson["train"].counts == {"rainy": 99, "sunny": 93}
    humid = [np.mean(lesson["few"].only(name).features[:, 1] > 70) for name in ("rainy", "sunny")]
    assert lesson["likelihoods"] == approx(humid)
    assert ml.posterior(lesson["likelihoods"], lesson["priors"])[0] == approx(0.81, abs=0.005)
    year = lesson["weather"].during(2015)
    assert np.mean(year.labels[year.features[:, 1] > 70] == "rainy") == approx(0.45, abs=0.005)
    assert ml.posterior(lesson["likelihoods"], np.array([0.05, 0.95]))[0] == approx(4 / 23)


def test_the_dividing_line(lesson):
    explorer = course.explorers(LESSON)[0]
    assert "The slope is 0" in explorer.frame().sentence
    assert "L = 9 mistakes" in explorer.frame("A good tilt").formula
    assert "L = 30 mistakes" in explorer.frame("Always sunny").formula
    sunny, rainy = (lesson["few"].only(name).features for name in ("sunny", "rainy"))
    assert np.any(Delaunay(rainy).find_simplex(sunny) >= 0), "a line could separate the classes"


def test_the_boxes():
    explorer = course.explorers(LESSON)[1]
    assert whole_numbers(explorer.frame().sentence) == [400, 140, 60, 1]
    assert explorer.frame().formula.endswith("= 0.429")
    assert explorer.frame("Same contents").formula.endswith("= 0.2")
    assert explorer.frame(prior=0.25).formula.endswith("= 0.5")
    assert explorer.frame("Rare box").formula.endswith("= 0.345")
    for prior in explorer.controls["prior"].values:
        assert explorer.frame("None in box 2", prior=prior).formula.endswith("= 1")
    assert explorer.frame(black1=0, black2=0).formula.endswith("= 0 / 0")


def test_a_forgotten_denominator_shows_in_the_boxes():
    explorer = bayes_rule.two_boxes(posterior=lambda likelihoods, priors: likelihoods * priors)
    assert explorer.frame().formula.endswith("= 0.15")
    assert "does not agree" in explorer.frame().sentence
    assert explorer.frame().svg != bayes_rule.two_boxes().frame().svg
    pictures.drive(explorer)


def test_counting_in_cells(lesson):
    explorer = course.explorers(LESSON)[2]

    def outcome(preset=None, **values):
        right, wrong, unanswered = whole_numbers(explorer.frame(preset, **values).sentence)[:3]
        assert right + wrong + unanswered == len(lesson["validation"]) == 197
        return right, unanswered

    assert outcome("Large cells") == (159, 0)
    assert outcome("Small cells") == (33, 150)
    assert outcome("More days")[1] == 73
    assert [size for size in range(2, 21) if outcome(size=size)[1] > 197 / 2] == [*range(14, 21)]
