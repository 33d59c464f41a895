"""Each option's chance and each cell's probability gain: by one shared sample, and by fine quadrature as the judge.

The priors are standard normal, and the noise is the default.
"""

import json
import sys

import numpy as np
from scipy.special import ndtr
from timing import median_ms

DRAWS = 100_000
BINS = 20

table = json.load(sys.stdin)
weights = np.array(table["weights"])
values = np.array(table["values"], dtype=float)
count = len(values)
options, cues = np.nonzero(np.isnan(values))
means = np.nan_to_num(values) @ weights
noise = np.linalg.norm(weights)


def sampled() -> list[float]:
    generator = np.random.default_rng(1)
    cells = generator.standard_normal((len(cues), DRAWS), dtype=np.float32)
    loadings = np.zeros((count, len(cues)), dtype=np.float32)
    loadings[options, np.arange(len(cues))] = weights[cues]
    left_out = np.float32(noise) * generator.standard_normal((count, DRAWS), dtype=np.float32)
    winners = (loadings @ cells + left_out + means.astype(np.float32)[:, None]).argmax(axis=0)
    posterior = np.bincount(winners, minlength=count) / DRAWS
    gains = []
    for cell in cells:
        bins = np.clip((cell + 2.5) * (BINS / 5), 0, BINS - 1).astype(np.intp)
        wins = np.bincount(bins * count + winners, minlength=BINS * count).reshape(BINS, count)
        gains.append(wins.max(axis=1).sum() / DRAWS - posterior.max())
    return [*posterior, *gains]


def exact() -> list[float]:
    sds = np.sqrt(noise**2 + np.isnan(values) @ weights**2)
    worths = np.linspace((means - 8 * sds).min(), (means + 8 * sds).max(), 300)
    seen = np.linspace(-7, 7, 1401)
    chances = np.exp(-(seen**2) / 2) / np.exp(-(seen**2) / 2).sum()

    def posterior(centres: np.ndarray, spreads: np.ndarray) -> np.ndarray:
        z = (worths - centres[..., None]) / spreads[:, None]
        below = ndtr(z)
        heights = np.exp(-(z**2) / 2) / (spreads[:, None] * np.sqrt(2 * np.pi))
        return (heights / below * below.prod(axis=-2, keepdims=True)).sum(axis=-1) * (worths[1] - worths[0])

    now = posterior(means, sds)
    gains = []
    for option, cue in zip(options, cues):
        own = np.arange(count) == option
        after = posterior(means + weights[cue] * seen[:, None] * own, np.sqrt(sds**2 - weights[cue] ** 2 * own))
        gains.append(chances @ after.max(axis=1) - now.max())
    return [*now, *gains]


print(json.dumps({"ms": median_ms(sampled, 7), "sampled": sampled(), "exact": exact()}))
