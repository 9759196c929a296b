"""How long one call takes, by the wall clock."""

import time


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def milliseconds(work, *arguments):
    return 1000 * seconds(work, *arguments)
