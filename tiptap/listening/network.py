"""A small neural network that answers yes-or-no questions, and learns them in a few seconds."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tiptap.rhythm.voices import Samples

_HIDDEN = (64, 32)
_STEPS, _RATE, _DECAY = 2000, 0.004, 0.1
# How slowly the Adam method forgets the slope, and its square.
_SLOPE_MEMORY, _SQUARE_MEMORY = 0.9, 0.99


class Network(NamedTuple):
    """The last row of each layer is its bias."""

    layers: list[Samples]

    def log_odds(self, inputs: Samples) -> Samples:
        """For each row of inputs, the log odds that the answer to each question is yes."""
        return self.activity(inputs)[-1]

    def activity(self, inputs: Samples) -> list[Samples]:
        """What goes into each layer, and what comes out of the last."""
        values = [inputs]
        for layer in self.layers:
            sums = values[-1] @ layer[:-1] + layer[-1]
            values.append(sums if layer is self.layers[-1] else np.maximum(sums, 0))
        return values


def trained(lesson: Callable[[], tuple[Samples, Samples]], random: np.random.Generator) -> Network:
    """`lesson` gives a fresh batch of inputs, and their answers from 0 for no to 1 for yes."""
    inputs, answers = lesson()
    sizes = pairwise((inputs.shape[1], *_HIDDEN, answers.shape[1]))
    network = Network([random.normal(0, a**-0.5, (a + 1, b)).astype(np.float32) for a, b in sizes])
    means = [np.zeros_like(layer) for layer in network.layers]
    squares = [np.zeros_like(layer) for layer in network.layers]
    for step in range(_STEPS):
        rate = _RATE * (1 - step / _STEPS)
        slopes = _slopes(network, *lesson())
        for layer, slope, mean, square in zip(network.layers, slopes, means, squares, strict=True):
            mean += (1 - _SLOPE_MEMORY) * (slope - mean)
            square += (1 - _SQUARE_MEMORY) * (slope**2 + 1e-16 - square)
            layer -= rate * (mean / np.sqrt(square) + _DECAY * layer)
    return network


def _slopes(network: Network, inputs: Samples, answers: Samples) -> list[Samples]:
    """How the cross-entropy changes with each layer's weights."""
    *values, log_odds = network.activity(inputs)
    error = ((1 + np.tanh(log_odds / 2)) / 2 - answers) / len(answers)
    slopes = []
    for layer, value in zip(network.layers[::-1], values[::-1], strict=True):
        slopes.append(np.vstack([value.T @ error, error.sum(axis=0)]))
        if value is not inputs:
            error = error @ layer[:-1].T * (value > 0)
    return slopes[::-1]
