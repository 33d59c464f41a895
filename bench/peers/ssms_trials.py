"""Diffusion trials in ssm-simulators, at its usual step of 0.001."""

import json
import sys

import numpy as np
from ssms.basic_simulators.simulator import simulator
from timing import median_ms

trials = json.load(sys.stdin)


def simulate() -> np.ndarray:
    return simulator(theta={"v": 1, "a": 1, "z": 0.5, "t": 0}, model="ddm", n_samples=trials, random_state=1)["rts"]


times = simulate()
print(json.dumps({"ms": median_ms(simulate, 3), "mean": float(times.mean()), "error": float(times.std() / trials**0.5)}))
