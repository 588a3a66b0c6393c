import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone

from course_utils import ml

pytestmark = pytest.mark.filterwarnings("error")
ESTIMATORS = [ml.Network, ml.GaussianClassifier, ml.LinearClassifier]
X, y = [[0, 1], [1, 3], [2, 2], [4, 0]], [0, 0, 1, 1]


@pytest.mark.parametrize("fit", [ml.least_squares, *(make().fit for make in ESTIMATORS)])
@pytest.mark.parametrize(
    "X, y, message",
    [
        ([1, 2, np.nan, 4], y, "X holds NaN or infinity, first in row 2"),
        ([1, 2, 3, np.inf], y, "X holds NaN or infinity"),
        (X, [0, 1, np.nan, 1], "y h.* NaN"),
        (X, [[0], [0], [1], [1]], "np.ravel"),
        (X, [0, 1], "2 values, but there are 4"),
        ([], [], "at least one"),
        (np.zeros((4, 2, 2)), y, "shape"),
        ([[1], [2, 3], [4], [5]], y, "equal length"),
        (list("abcd"), y, "must hold numbers"),
        (np.arange(4).astype("datetime64[D]"), y, "dates"),
    ],
)
def test_bad_data(fit, X, y, message):
    with pytest.raises(ValueError, match=message):
        fit(X, y)


@pytest.mark.parametrize("y", [["a", None, "b", "b"], ["a", np.nan, "b", "b"], ["a"] * 4])
def test_bad_labels(y):
    with pytest.raises(ValueError, match="label"):
        ml.GaussianClassifier().fit(X, y)


@pytest.mark.parametrize(
    "make, name, value",
    [
        (ml.Network, "hidden", (4, 0)),
        (ml.Network, "hidden", 2.5),
        (ml.Network, "activation", "tanh"),
        (ml.Network, "learning_rate", np.nan),
        (ml.Network, "batch_size", 0),
        (ml.Network, "epochs", -1),
        (ml.GaussianClassifier, "covariance", "full"),
        (ml.LinearClassifier, "loss", "0/1"),
        (ml.LinearClassifier, "C", 0),
    ],
)
def test_bad_settings(make, name, value):
    with pytest.raises(ValueError, match=f"{name} must be"):
        make(**{name: value}).fit(X, y)


@pytest.mark.parametrize("make", ESTIMATORS)
def test_conventions(make):
    model = make()
    with pytest.raises(ml.NotFittedError, match="Call .fit"):
        model.predict(X)
    assert model.fit(X, y) is model
    assert repr(model) == repr(clone(model)) and "0x" not in repr(model)
    with pytest.raises(ValueError, match=r"1 feature\(s\), but the model has 2.*\[x\]"):
        model.predict(X[0])
    assert_allclose(make().fit(pd.DataFrame(X), pd.Series(y)).predict(X), model.predict(X))


@pytest.mark.parametrize(
    "y", [pd.Series(list("aabb")), pd.Categorical(list("aabb")), [True, True, False, False]]
)
def test_labels_come_back_as_given(y):
    assert_array_equal(ml.GaussianClassifier().fit(X, y).predict(X), list(y))
