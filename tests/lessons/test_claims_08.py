"""The numbers and claims in lesson 08's prose, and its pictures on a learner's data."""

import re
from dataclasses import replace

import course
import numpy as np
import pictures
import pytest
from pytest import approx
from scipy import stats

from course_utils import ml
from course_utils.data import Weather
from course_utils.explore import gaussian_classifier as explore
from course_utils.live import still

LESSON = "08_gaussian_classifier"


@pytest.fixture(scope="module")
def lesson():
    return course.run(LESSON)[0]


def log_likelihood_shown(frame):
    return float(
        re.findall(r"= (−[\d,.]+\d)", frame.formula)[-1].replace("−", "-").replace(",", "")
    )


def counts_shown(frame):
    return [int(count) for count in re.findall(r">(\d+)</text>", frame.svg)]


def posterior_shown(frame):
    return float(frame.formula.split("= ")[-1])


def test_worked_numbers(lesson):
    humidity = lesson["humidity"]
    assert (len(humidity), np.sum((humidity >= 75) & (humidity < 80))) == (198, 30)
    four = np.array([[8, 73], [8, 79], [12, 81], [12, 87]])
    assert np.cov(four.T, bias=True) == approx(lesson["cov"])
    assert np.corrcoef(four.T)[0, 1] == approx(0.8)
    assert stats.norm(80, 5).pdf(85) == approx(0.048, abs=5e-4)
    distances = [d @ np.linalg.solve(lesson["cov"], d) for d in np.array([[2, 7], [2, -7]])]
    assert distances == approx([2, 14.4], abs=0.05)
    assert stats.multivariate_normal([10, 80], lesson["cov"]).pdf(four[-1]) == approx(
        0.01, abs=5e-4
    )


def test_placing_a_bell(lesson):
    explorer = course.explorers(LESSON)[0]
    best = explorer.values(explorer.presets["Most likely"])
    assert (round(best["mu"], 1), round(best["sigma"], 2)) == (78.3, 9.52)
    expected = np.sum(stats.norm(best["mu"], best["sigma"]).logpdf(lesson["humidity"]))
    assert log_likelihood_shown(explorer.frame("Most likely")) == approx(expected, abs=0.05)
    for preset in ("Too narrow", "Too wide"):
        assert "below" in explorer.frame(preset).sentence
        means = explorer.controls["mu"].values
        top = max(means, key=lambda mu: log_likelihood_shown(explorer.frame(preset, mu=mu)))
        assert top == best["mu"]


def test_placing_a_gaussian():
    explorer = course.explorers(LESSON)[1]
    best = explorer.positions(**explorer.values(explorer.presets["Most likely"]))
    assert explorer.values(best)["r"] == approx(-0.09, abs=0.005)
    assert explorer.values(explorer.presets["Wrong lean"])["r"] > 0
    assert log_likelihood_shown(explorer.frame_at(best)) == -1474
    for i in range(len(best)):
        for step in (-1, 1):
            assert (
                "below" in explorer.frame_at((*best[:i], best[i] + step, *best[i + 1 :])).sentence
            )


def test_the_map(lesson):
    explorer = course.explorers(LESSON)[2]
    assert counts_shown(explorer.frame())[1:3] == [32, 35]
    assert counts_shown(explorer.frame("Low threshold"))[1:3] == [13, 83]
    similar = [counts_shown(explorer.frame(name)) for name in ("Small prior", "High threshold")]
    assert similar[0] == approx(similar[1], abs=1)
    assert "we say sunny" in explorer.frame("Far corner").sentence
    expected = lesson["model"].predict_proba([lesson["day"]])[0, 0]
    assert posterior_shown(explorer.frame()) == approx(expected, abs=0.005)


def test_the_map_of_one_class_among_three(lesson):
    explorer = explore.posterior_map(lesson["three"], "rainy")
    day = [explorer.values(explorer.start)[name] for name in ("across", "up")]
    expected = lesson["three_model"].predict_proba([day])[0, 1]
    assert posterior_shown(explorer.frame()) == approx(expected, abs=0.005)


def test_scores(lesson):
    train, test, model = lesson["train"], lesson["test"], lesson["model"]
    assert train.counts["rainy"] > train.counts["sunny"]
    assert np.mean(test.labels == "rainy") == approx(0.484, abs=5e-4)
    counts = ml.confusion_matrix(test.labels, model.predict(test.features))
    assert counts.tolist() == [[69, 20], [2, 93]]
    alone = ml.GaussianClassifier().fit(train.features[:, 1:], train.labels)
    assert alone.score(test.features[:, 1:], test.labels) == approx(0.875)
    undated = replace(lesson["weather"].only("sunny", "rainy"), dates=None)
    scores = [
        ml.GaussianClassifier().fit(a.features, a.labels).score(b.features, b.labels)
        for a, b in (undated.split(1 / 3, seed) for seed in range(50))
    ]
    assert np.mean(scores) == approx(0.83, abs=0.01)


def test_three_classes_and_invented_days(lesson):
    model = lesson["three_model"]
    assert model.predict(model.means_[list(model.classes_).index("sunny")][None]) == ["cloudy"]
    assert 1.7 < model.priors_.max() / model.priors_.min() < 2
    test = lesson["weather"].during(2017)
    counts = ml.confusion_matrix(test.labels, lesson["three_model"].predict(test.features))
    assert np.trace(counts) / len(test) == approx(0.604, abs=5e-4)
    assert np.mean(test.labels == "cloudy") == approx(0.495, abs=5e-4)
    assert counts[1, 2] + counts[2, 1] == 6
    assert lesson["train"].features[:, 0].max() == 28.4
    assert np.sum(lesson["model"].sample(len(lesson["train"]))[0][:, 0] > 50) == 1


@pytest.mark.parametrize("make", [explore.place_a_gaussian, explore.posterior_map])
@pytest.mark.parametrize("exponent", [-1, 1])
def test_a_wrong_density_is_drawn_and_named(lesson, make, exponent):
    def wrong(x, mu, cov):
        with np.errstate(over="ignore"):
            return np.exp(exponent * (x - mu) @ cov @ (x - mu))

    explorer = make(lesson["train"], density=wrong)
    assert "our gaussian_density" in explorer.frame().sentence
    pictures.drive(explorer, 3)


def table(rows, classes, scales, names=("a", "b", "c")):
    rng = np.random.default_rng(0)
    index = np.arange(rows) % len(classes)
    features = (rng.normal(size=(rows, len(scales))) + index[:, None] + 5) * scales
    return Weather(features, np.array(classes)[index], names[: len(scales)])


LONG = ("the mean of a very long name, " * 3, "$x$ <b>also a rather long name</b> (units)")
TABLES = {
    "small, with long names": table(30, ["a class with a long name", "$y$"], [0.01, 1e7], LONG),
    "large": table(100_000, ["yes", "no", "maybe"], [1e7, 0.01, 1]),
    "constant feature": table(40, ["0", "1"], [1, 0]),
    "one feature": table(40, ["0", "1"], [3]),
    "many classes": table(60, list("abcdefghijkl"), [1, 1]),
    "a class of one row": table(5, ["a", "b", "c"], [1, 1]),
}


@pytest.mark.parametrize("kind", TABLES)
def test_pictures_of_a_learners_table(kind, monkeypatch):
    days = TABLES[kind]
    for make in (explore.place_a_bell, explore.place_a_gaussian, explore.posterior_map):
        explorer = make(days)
        pictures.drive(explorer, 3)
        with explorer.stage(explorer.start).showing(explorer.values(explorer.start)):
            pictures.check_texts(explorer.stage(explorer.start).figure)
    monkeypatch.setattr(still, "png", pictures.check_texts)
    explore.map_and_mistakes(ml.GaussianClassifier().fit(days.features, days.labels), days)
