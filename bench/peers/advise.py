"""Each option's chance and each cell's probability gain: by one shared sample, and by fine quadrature as the judge."""

import json

import numpy as np
from cue_table import count, cues, noise, options, sampled, values, weights
from scipy.special import ndtr
from timing import median_ms

means = np.nan_to_num(values) @ weights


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
