"""Timing and memory, for the benchmarks."""

import resource
import statistics
import time


class Stopwatch:
    """Times each `with` block, and prints as a summary of them all."""

    def __init__(self):
        self.times = []

    def __enter__(self):
        self._started = time.perf_counter()
        return self

    def __exit__(self, *_):
        self.times.append(time.perf_counter() - self._started)

    def __str__(self):
        ordered = sorted(1000 * seconds for seconds in self.times)
        return (
            f"median {statistics.median(ordered):.1f} ms, "
            f"99% within {ordered[int(0.99 * len(ordered))]:.0f} ms, "
            f"worst {ordered[-1]:.0f} ms, of {len(ordered)}"
        )


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
