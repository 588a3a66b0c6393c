"""The course's mathematics, in numpy only: blackboard formulas and guarded estimators."""

from .arrays import Array
from .checks import NotFittedError
from .estimator import confusion_matrix
from .gaussian_classifier import GaussianClassifier
from .gaussians import log_density
from .linear_classifier import LinearClassifier
from .linear_fit import least_squares
from .margins import hinge_loss, logistic_gradient, logistic_loss, perceptron_loss, zero_one_loss
from .network import DivergenceError, Network
from .optimise import batches, descend, descent_step, finite_difference, grid_search
from .probability import (
    bell_curve,
    boundary,
    class_priors,
    classify,
    covariance,
    gaussian_density,
    log_likelihood,
    posterior,
    shared_covariance,
)
from .regression import (
    line,
    line_through,
    linear,
    linear_gradient,
    mae,
    mae_gradient,
    mse,
    mse_gradient,
    standardise,
)
from .sigmoids import (
    forward,
    hard_sigmoid,
    network_gradient,
    relu,
    sigmoid,
    sigmoid_slope,
    sum_of_ramps,
)

__all__ = [
    "Array",
    "DivergenceError",
    "GaussianClassifier",
    "LinearClassifier",
    "Network",
    "NotFittedError",
    "batches",
    "bell_curve",
    "boundary",
    "class_priors",
    "classify",
    "confusion_matrix",
    "covariance",
    "descend",
    "descent_step",
    "finite_difference",
    "forward",
    "gaussian_density",
    "grid_search",
    "hard_sigmoid",
    "hinge_loss",
    "least_squares",
    "line",
    "line_through",
    "linear",
    "linear_gradient",
    "log_density",
    "log_likelihood",
    "logistic_gradient",
    "logistic_loss",
    "mae",
    "mae_gradient",
    "mse",
    "mse_gradient",
    "network_gradient",
    "perceptron_loss",
    "posterior",
    "relu",
    "shared_covariance",
    "sigmoid",
    "sigmoid_slope",
    "standardise",
    "sum_of_ramps",
    "zero_one_loss",
]
