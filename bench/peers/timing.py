"""What the Python peers share."""

import statistics
import time
from collections.abc import Callable


def median_ms(job: Callable[[], object], runs: int) -> float:
    """After one run to warm up."""
    job()
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        job()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)
