"""A network's arithmetic: its starting weights, the forward pass and backpropagation.

For speed, examples are columns here, and every layer's input ends with a row of ones. A layer is
then one matrix, with a row for each unit, whose last column holds the biases.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from .arrays import Array


class Activation(NamedTuple):
    apply: Callable[[Array], object]  # overwrites z with a
    slope: Callable[[Array], Array]  # da/dz, from a


def sigmoid_in_place(z: Array) -> None:
    np.exp(np.negative(z, z), z)
    z += 1.0
    np.reciprocal(z, z)


ACTIVATIONS = {
    "sigmoid": Activation(sigmoid_in_place, lambda a: a - a * a),
    "relu": Activation(lambda z: np.maximum(z, 0.0, out=z), lambda a: a > 0.0),
}


def with_ones(Z: Array) -> Array:
    return np.column_stack([Z, np.ones(len(Z))])


def forward_pass(
    layers: list[Array], a: Array, activation: Activation
) -> tuple[list[Array], Array]:
    """What goes into each layer, and the predictions as one row."""
    inputs = [a]
    for W in layers[:-1]:
        a = np.empty((len(W) + 1, a.shape[1]))
        a[-1] = 1.0
        activation.apply(W.dot(inputs[-1], out=a[:-1]))
        inputs.append(a)
    return inputs, layers[-1].dot(a)


def backward_pass(
    layers: list[Array], inputs: list[Array], dz: Array, activation: Activation
) -> list[Array]:
    """The chain rule: from the loss's slope at each prediction to its gradient for each layer."""
    gradients = []
    for k in range(len(layers) - 1, 0, -1):
        gradients.append(dz.dot(inputs[k].T))
        dz = layers[k][:, :-1].T.dot(dz)
        dz *= activation.slope(inputs[k][:-1])
    gradients.append(dz.dot(inputs[0].T))
    return gradients[::-1]


P = dict(sg=1.0, rg=0.5, c=0.1, lo=0.5, hi=1.0, nw=0.5)


def starting_layers(
    Z: Array, hidden: Sequence[int], activation: str, rng: np.random.Generator
) -> list[Array]:
    layers: list[Array] = []
    a = Z[rng.permutation(len(Z))[:1000]]
    used = np.any(Z != 0, axis=0)
    for units in hidden:
        D = max(1, int(np.sum(used)))
        W = np.zeros((units, len(used)))
        W[:, used] = rng.normal(size=(units, np.sum(used)))
        if D == 1:
            W[:, used] = (-1.0) ** np.arange(units)[:, None]
        W /= np.maximum(np.linalg.norm(W, axis=1, keepdims=True), 1e-300)
        if activation == "sigmoid":
            W *= max(P["sg"], P["nw"] * units ** (1 / D)) * (4 if layers else 1)
        else:
            W *= P["rg"] * min(1, (16 / units) ** 0.5) if not layers else 1.4
        z = a @ W.T
        levels = P["lo"] + (P["hi"] - P["lo"]) * (np.arange(units) + 0.5) / units
        b = -np.sort(z, axis=0)[(levels * len(z)).astype(int), np.arange(units)]
        layers.append(np.column_stack([W, b]))
        a, used = z + b, np.ones(units, dtype=bool)
        ACTIVATIONS[activation].apply(a)
    c = rng.normal(size=len(used)) * used * P["c"] / np.sqrt(len(used))
    return [*layers, np.append(c, -np.mean(a @ c))[None]]
