"""Textbook AdaBoost by trying every rule, in exact fractions."""

from itertools import pairwise, permutations


def brute_force_round(x, y, weights, classes, thresholds):
    """The first least-error rule, in the documented order of ties, and the weights after it."""
    rules = [
        (j, t, left, right)
        for j in range(len(x[0]))
        for t in thresholds or [(a + b) / 2 for a, b in pairwise(sorted({p[j] for p in x}))]
        for left, right in permutations(range(classes), 2)
    ] + [(None, None, k, k) for k in range(classes)]

    def mistakes(rule):
        j, t, left, right = rule
        return [(left if j is None or p[j] <= t else right) != k for p, k in zip(x, y, strict=True)]

    def error(rule):
        return sum(w for w, wrong in zip(weights, mistakes(rule), strict=True) if wrong)

    best = min(rules, key=error)
    e = error(best)
    if e == 0:
        return best, e, weights
    factors = [(classes - 1) / e if wrong else 1 / (1 - e) for wrong in mistakes(best)]
    return best, e, [w * factor / classes for w, factor in zip(weights, factors, strict=True)]
