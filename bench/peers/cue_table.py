"""A cue table with standard normal priors, and the plain way to sample its advice."""

import json
import sys

import numpy as np

DRAWS = 100_000
BINS = 20

table = json.load(sys.stdin)
weights = np.array(table["weights"])
values = np.array(table["values"], dtype=float)
count = len(values)
options, cues = np.nonzero(np.isnan(values))
noise = table.get("noise", np.linalg.norm(weights))


def sampled(at: np.ndarray = weights) -> list[float]:
    """Each option's chance and then each cell's probability gain, at these weights, from one shared sample."""
    generator = np.random.default_rng(1)
    cells = generator.standard_normal((len(cues), DRAWS), dtype=np.float32)
    loadings = np.zeros((count, len(cues)), dtype=np.float32)
    loadings[options, np.arange(len(cues))] = at[cues]
    worths = loadings @ cells + (np.nan_to_num(values) @ at).astype(np.float32)[:, None]
    if noise > 0:
        worths += np.float32(noise) * generator.standard_normal((count, DRAWS), dtype=np.float32)
    winners = worths.argmax(axis=0)
    posterior = np.bincount(winners, minlength=count) / DRAWS
    gains = []
    for cell in cells:
        bins = np.clip((cell + 2.5) * (BINS / 5), 0, BINS - 1).astype(np.intp)
        wins = np.bincount(bins * count + winners, minlength=BINS * count).reshape(BINS, count)
        gains.append(wins.max(axis=1).sum() / DRAWS - posterior.max())
    return [*posterior, *gains]
