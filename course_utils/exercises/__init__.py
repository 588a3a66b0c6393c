"""The lessons' exercises and challenges. `Exercise` and `Mistake` let a lecturer add more."""

from .exercise import Exercise
from .feedback import Feedback
from .gradient_descent import descend, descent_step, finite_difference, mse_gradient, standardise
from .mistakes import Mistake

__all__ = [
    "Exercise",
    "Feedback",
    "Mistake",
    "descend",
    "descent_step",
    "finite_difference",
    "mse_gradient",
    "standardise",
]
