"""The judge: densities at both bounds for drift 1, noise 1 and bounds ±1, by Talbot's inversion in 30 digits."""

import json
import sys

from mpmath import exp, hyp1f1, invertlaplace, mp, mpc, mpf, sqrt

mp.dps = 30
request = json.load(sys.stdin)
leak = mpf(request["leak"])


def transform(s: mpc, drift: int) -> mpc:
    def solutions(x: int) -> list[mpc]:
        if leak == 0:
            return [exp((sign * sqrt(drift**2 + 2 * s) - drift) * x) for sign in (1, -1)]
        place, order = sqrt(leak) * (x - drift / leak), s / (2 * leak)
        return [hyp1f1(order, 0.5, place**2), place * hyp1f1(order + 0.5, 1.5, place**2)]

    low, start, high = solutions(-1), solutions(0), solutions(1)
    return (start[0] * low[1] - start[1] * low[0]) / (high[0] * low[1] - high[1] * low[0])


print(json.dumps([float(invertlaplace(lambda s: transform(s, drift), time)) for drift in (1, -1) for time in request["times"]]))
