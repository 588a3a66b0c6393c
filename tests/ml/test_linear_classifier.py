import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.svm import SVC

from course_utils import ml

pytestmark = pytest.mark.filterwarnings("error")
each_loss = pytest.mark.parametrize("loss", ["logistic", "perceptron", "hinge", "squared"])


def problem(n=120, D=4):
    X, y = make_classification(n, D, n_redundant=0, weights=[0.6], flip_y=0.1, random_state=n)
    return X * np.arange(1, D + 1) + 50, y


@pytest.mark.parametrize("C", [0.01, 1, 100])
@pytest.mark.parametrize("n, D", [(6, 2), (120, 4), (300, 12)])
def test_reaches_scikit_learns_optimum(n, D, C):
    X, y = problem(n, D)
    Z = stats.zscore(X)
    # Weighting every row by C is the same as setting C, which scikit-learn 1.10 deprecates.
    oracle = LogisticRegression(tol=1e-12, solver="newton-cg").fit(Z, y, np.full(n, C))
    found = ml.LinearClassifier(C=C).fit(X, y).predict_proba(X)
    assert_allclose(found, oracle.predict_proba(Z), atol=1e-5)

    svm, ours = SVC(kernel="linear", C=C, tol=1e-6).fit(Z, y), ml.LinearClassifier("hinge", C)
    ours.fit(X, y)
    best = ml.hinge_loss(2 * y - 1, svm.decision_function(Z)) + np.sum(svm.coef_**2) / (2 * C * n)
    assert_allclose(
        ours.loss_ + np.sum((ours.w_ * X.std(axis=0)) ** 2) / (2 * C * n), best, atol=1e-4
    )


def test_squared_is_regression_on_the_signs():
    X, y = problem()
    expected = RidgeClassifier(alpha=1e-9).fit(X, y).decision_function(X)
    assert_allclose(ml.LinearClassifier("squared").fit(X, y).decision_function(X), expected)


def test_the_perceptron_separates_what_can_be_separated():
    X = np.random.default_rng(0).normal(size=(200, 3))
    z = X @ [1, -2, 1] + 0.7
    X, y = X[abs(z) > 0.2], z[abs(z) > 0.2] > 0
    model = ml.LinearClassifier("perceptron").fit(X, y)
    assert model.score(X, y) == 1 and model.loss_ == 0


@each_loss
def test_units_constants_and_names_do_not_matter(loss):
    X, y = problem()
    changed = np.column_stack([X * [1e-150, 1, 1e150, 3], np.full(len(y), 0.1)])
    names = np.array(["no", "yes"])[y]
    model = ml.LinearClassifier(loss).fit(changed, names)
    expected = ml.LinearClassifier(loss).fit(X, y).decision_function(X)
    assert_allclose(model.b_ + changed @ model.w_, expected, atol=1e-5)
    assert model.score(changed, names) > 0.75


@each_loss
@pytest.mark.parametrize("C", [1, 1e12])
def test_two_points_with_a_repeated_feature(loss, C):
    X = [[0, 0], [1, 1]]
    assert ml.LinearClassifier(loss, C).fit(X, ["b", "a"]).predict(X).tolist() == ["b", "a"]


def test_refusals():
    with pytest.raises(ValueError, match="two classes"):
        ml.LinearClassifier().fit([1, 2, 3], [1, 2, 3])
    with pytest.raises(ValueError, match="logistic"):
        ml.LinearClassifier("hinge").fit([1, 2], [1, 2]).predict_proba([1])
