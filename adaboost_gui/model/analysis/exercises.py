"""Runs of textbook AdaBoost that can be worked with a pencil: of given points, or made up."""

from collections import deque

import numpy as np

from adaboost_gui.language import Phrase
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.arrays import Floats, Ints
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.sampling import MAX_SEED
from adaboost_gui.model.errors import InputError
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.exact import MOST_POINTS
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from adaboost_gui.progress import tracked

MOST_ROUNDS = 6
MOST_VARIANTS = 1000
VARIANT_ROUNDS = 3
_LEAST_POINTS, _MOST_POINTS = 6, 12
_MOST_FEATURES = 30  # whose rows fill a page
_LARGEST_DENOMINATOR = 10**9
_UNLIKE = 8  # a variant's errors differ from those of this many before it


def exercise_of(document: Document, rounds: int) -> TrainedSnapshot:
    """Run textbook AdaBoost on the document's training points, weights and thresholds."""
    dataset = document.dataset
    dataset = dataset.without_points(np.flatnonzero(~dataset.in_training))
    if len(dataset.trained_classes) != 2:
        raise InputError("A worksheet needs points of exactly two classes.")
    if len(dataset) > MOST_POINTS:
        raise InputError("A worksheet holds up to {} points, not {:,}.", MOST_POINTS, len(dataset))
    if dataset.dimensions > _MOST_FEATURES:
        message = Phrase("A worksheet holds up to {} features, not {:,}.")
        raise InputError(message, _MOST_FEATURES, dataset.dimensions)
    if np.abs(dataset.x).max() > 1e15:
        raise InputError("A worksheet has no room for a coordinate beyond 1e15.")
    if not 1 <= rounds <= MOST_ROUNDS:
        raise InputError("A worksheet has 1 to {} rounds, not {:,}.", MOST_ROUNDS, rounds)
    own = document.settings
    settings = Settings(rounds=rounds, thresholds=own.thresholds)
    if own.learner == "rules":
        settings = Settings(rounds=rounds, learner="rules", rules=own.rules, pick=own.pick)
    run = TrainedSnapshot.of(Document(dataset, settings))
    if run.number == 0:
        raise InputError("No stump beats guessing on these points, so there is no round to set.")
    assert run.exact is not None
    for m, weights in enumerate(run.exact.weights):
        if max(weight.denominator for weight in weights) > _LARGEST_DENOMINATOR:
            raise InputError("In round {} the fractions grow too long to print.", max(m, 1))
    return run


def variants(seed: int, count: int, dimensions: int) -> list[TrainedSnapshot]:
    """Make up different exercises. Asking for more leaves the first ones as they were."""
    if not 1 <= count <= MOST_VARIANTS:
        raise InputError("There can be 1 to {:,} variants, not {:,}.", MOST_VARIANTS, count)
    if not 0 <= seed <= MAX_SEED:
        raise InputError("A seed is 0 to {:,}, not {:,}.", MAX_SEED, seed)
    random, found = np.random.default_rng(seed), dict[bytes, TrainedSnapshot]()
    recent: deque[list[float]] = deque(maxlen=_UNLIKE)
    for number in tracked(range(count), Phrase("Making up the variants")):
        while len(found) <= number:
            x, y = _candidate(random, dimensions)
            if not 0 < y.sum() < len(y):
                continue
            run = TrainedSnapshot.of(
                Document(Dataset.of(x, y, ("-1", "1")), Settings(rounds=VARIANT_ROUNDS))
            )
            errors = [round(each.error, 9) for each in run.rounds]
            points = x.tobytes() + y.tobytes()
            if errors not in recent and points not in found and _is_fair(run):
                found[points] = run
                recent.append(errors)
    return list(found.values())


def _candidate(random: np.random.Generator, dimensions: int) -> tuple[Floats, Ints]:
    """Integer points, labelled by the majority of three random stumps."""
    size = random.integers(_LEAST_POINTS, _MOST_POINTS + 1)
    if dimensions == 1:
        x = np.sort(random.permutation(16)[:size])[:, None]
    else:
        x = np.column_stack(np.divmod(np.sort(random.permutation(81)[:size]), 9)) + 1
    features = random.integers(dimensions, size=3)
    cuts = x[random.permutation(size)[:3], features]
    votes = (x[:, features] <= cuts) ^ (random.integers(2, size=3) == 1)
    return x.astype(np.float64), (votes.sum(axis=1) >= 2).astype(np.intp)


def _is_fair(run: TrainedSnapshot) -> bool:
    """Three stumps, each the only best, that end with no mistake and never leave f at 0."""
    rounds, history = run.rounds, run.history
    if run.stop or rounds[-1].training_mistakes or not all(each.split for each in rounds):
        return False
    for m in range(VARIANT_ROUNDS):
        lead = np.diff(history.state_at(m + 1).scores, axis=0)
        if Candidates.on_weights(history, run.weights_after(m)).tied or (np.abs(lead) < 1e-6).any():
            return False
    return True
