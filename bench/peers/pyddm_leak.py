"""PyDDM's solution with leak 1, to 5 seconds."""

import json
import sys

import pyddm
from timing import median_ms

STEP = 0.001

model = pyddm.gddm(drift=lambda x: 1 - x, noise=1, bound=1, mixture_coef=0, dx=STEP, dt=STEP, T_dur=5)
solution = model.solve()
times = json.load(sys.stdin)
densities = [solution.pdf(side)[round(time / STEP)] for side in ("correct", "error") for time in times]
print(json.dumps({"ms": median_ms(model.solve, 5), "densities": densities}))
