"""Could a lead be luck? Compare it with the tosses of a fair coin."""

import numpy as np

RARE = 0.05


def coin_chance(wins: int, losses: int) -> float:
    """The probability of at least `wins` heads in `wins + losses` tosses."""
    n = wins + losses
    k = np.arange(1, n + 1)
    log_ways = np.append(0, np.cumsum(np.log(n + 1 - k) - np.log(k)))
    return min(1.0, float(np.sum(np.exp(log_ways[wins:] - n * np.log(2)))))


def coin_sentence(chance: float) -> str:
    times = round(100 * chance)
    how_often = "less than once" if chance < 0.01 else f"about {times} time{'s' * (times > 1)}"
    return f"A coin would match that {how_often} in 100."
