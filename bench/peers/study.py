"""One table of Study 1 in NumPy: every task is scored, as a matrix of value combinations by masks."""

import itertools
import json

import numpy as np
from timing import median_ms


def table() -> list[float]:
    levels = np.array([-30, -10, 10, 30], dtype=np.float32)
    weights = np.array([4, 3, 2, 1, -4, -3, -2, -1], dtype=np.float32)
    terms = levels[np.indices((4,) * 8).reshape(8, -1).T] * weights
    masks = np.array(list(itertools.product([0, 1], repeat=8)), dtype=np.float32)
    truth = np.sign(terms.sum(axis=1))
    # Summed over tasks, this is right less wrong.
    margin = truth @ np.sign(terms @ masks.T)
    accuracy = 0.5 + 0.5 * (margin + (truth == 0).sum()) / len(truth)
    first, second = masks[:, :4].sum(axis=1), masks[:, 4:].sum(axis=1)
    cells = (first + second) * 10 + abs(first - second)
    return [float(accuracy[cells == cell].mean()) for cell in np.unique(cells)[1:]]


print(json.dumps({"cells": table(), "ms": median_ms(table, 7)}))
