from statistics import median
from time import perf_counter


def milliseconds(work, repeats):
    times = []
    for _ in range(repeats):
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return 1000 * median(times)


def report(what, ours, peer=None, theirs=None):
    beside = f"; {peer} {theirs:,.0f} ms, {theirs / ours:.2f} times as long" if peer else ""
    print(f"{what}: {ours:,.1f} ms{beside}", flush=True)


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)
