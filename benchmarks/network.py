"""Time Network.fit against scikit-learn's MLPRegressor on the same number and size of updates.

Run `OPENBLAS_NUM_THREADS=1 python benchmarks/network.py`. Times are CPU seconds, the best of
several alternating runs.
"""

import time
import warnings
from itertools import product

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

from course_utils.data import load_views
from course_utils.ml import Network, standardise

ROWS, BATCH_SIZE, EPOCHS, RUNS = 1461, 32, 100, 5
JOBS = [
    (7, 16, "sigmoid", 0.1),
    (7, 16, "relu", 0.02),
    (56, 100, "sigmoid", 0.01),
    (56, 100, "relu", 0.01),
]


def plain_mlp(units: int, activation: str, eta: float) -> MLPRegressor:
    return MLPRegressor(
        hidden_layer_sizes=(units,),
        activation="logistic" if activation == "sigmoid" else activation,
        solver="sgd",
        learning_rate_init=2 * eta,  # its loss is half the MSE
        momentum=0,
        nesterovs_momentum=False,
        alpha=0,
        batch_size=BATCH_SIZE,
        max_iter=EPOCHS,
        n_iter_no_change=EPOCHS,
        random_state=0,
    )


def cpu_seconds(model: Network | MLPRegressor, X: np.ndarray, y: np.ndarray) -> float:
    start = time.process_time()
    model.fit(X, y)
    seconds = time.process_time() - start
    assert len(model.loss_curve_) == EPOCHS
    return seconds


def main() -> None:
    warnings.simplefilter("ignore", ConvergenceWarning)
    views = standardise(load_views().values)
    print("numbers  days  units  activation  Network  MLPRegressor  ratio")
    for dtype, (days, units, activation, eta) in product(("float64", "float32"), JOBS):
        windows = np.lib.stride_tricks.sliding_window_view(views, days + 1)[:ROWS]
        X, y = windows[:, :-1].astype(dtype), windows[:, -1].astype(dtype)
        models = (
            Network(units, activation, eta, BATCH_SIZE, EPOCHS),
            plain_mlp(units, activation, eta),
        )
        ours, theirs = np.min([[cpu_seconds(m, X, y) for m in models] for _ in range(RUNS)], axis=0)
        job = f"{dtype} {days:5} {units:6}  {activation:10}"
        print(f"{job} {ours:8.3f} {theirs:13.3f} {theirs / ours:5.1f}x")


if __name__ == "__main__":
    main()
