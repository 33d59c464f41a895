"""The advice with open weights and no noise: the chances, the best question, and the cells' gains at the mean weights.

The weights come from Gibbs chains that run side by side. The judge of the chances draws them by rejection instead.
"""

import json
from itertools import combinations

import numpy as np
from cue_table import count, sampled, table, values, weights
from timing import median_ms

# With these, a chance is within 0.01 at three standard errors.
DRAWS = 25_000
CHAINS = 1_000
BURN_IN = 20
JUDGE_DRAWS = 200_000

known, is_unknown = np.nan_to_num(values), np.isnan(values)
bounds = [(a["prefer"]["cue"], a["over"]["cue"], a["over"]["by"] / a["prefer"]["by"]) for a in table["answers"]]


def by_rejection(generator: np.random.Generator, wanted: int) -> np.ndarray:
    """Cues that no chain of answers joins are independent, so each group is drawn until its own answers fit."""
    groups = list(range(len(weights)))
    for heavier, lighter, _ in bounds:
        groups = [groups[heavier] if group == groups[lighter] else group for group in groups]
    draws = np.empty((len(weights), wanted))
    for group in set(groups):
        cues, left = [cue for cue, own in enumerate(groups) if own == group], np.arange(wanted)
        while len(left):
            draws[np.ix_(cues, left)] = generator.standard_exponential((len(cues), len(left)))
            fits = np.ones(len(left), dtype=bool)
            for heavier, lighter, ratio in bounds:
                if heavier in cues:
                    fits &= draws[heavier, left] >= ratio * draws[lighter, left]
            left = left[~fits]
    return draws


def by_gibbs(generator: np.random.Generator) -> np.ndarray:
    state = np.repeat(by_rejection(generator, 1), CHAINS, axis=1)
    kept = []
    for _ in range(BURN_IN + DRAWS // CHAINS):
        for cue in range(len(weights)):
            low, high = np.zeros(CHAINS), np.full(CHAINS, np.inf)
            for heavier, lighter, ratio in bounds:
                if cue == heavier:
                    low = np.maximum(low, ratio * state[lighter])
                elif cue == lighter:
                    high = np.minimum(high, state[heavier] / ratio)
            state[cue] = low - np.log1p(generator.random(CHAINS) * np.expm1(low - high))
        kept.append(state.copy())
    return np.hstack(kept[BURN_IN:])


def chances(generator: np.random.Generator, draws: np.ndarray) -> np.ndarray:
    spreads = np.sqrt(is_unknown @ draws**2)
    winners = (known @ draws + spreads * generator.standard_normal(spreads.shape)).argmax(axis=0)
    return np.bincount(winners, minlength=count) / len(winners)


def best_question(shares: np.ndarray) -> float:
    worths = known @ shares
    gains = []
    for first, second in combinations(range(len(weights)), 2):
        ratios = shares[first] / shares[second]
        on_first = worths @ (ratios[:, None] >= np.quantile(ratios, [0.25, 0.5, 0.75]))
        gains.append((on_first.max(axis=0) + (worths.sum(axis=1)[:, None] - on_first).max(axis=0)).max())
    return max(gains)


def advice() -> list[float]:
    generator = np.random.default_rng(1)
    draws = by_gibbs(generator)
    shares = draws / draws.sum(axis=0)
    best_question(shares[:, -CHAINS:])
    sampled(weights.sum() * shares.mean(axis=1))
    return list(chances(generator, draws))


judge = np.random.default_rng(2)
exact = list(chances(judge, by_rejection(judge, JUDGE_DRAWS)))
print(json.dumps({"ms": median_ms(advice, 7), "sampled": advice(), "exact": exact}))
