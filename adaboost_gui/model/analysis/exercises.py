"""Runs of textbook AdaBoost that can be worked with a pencil: of given points, or made up."""

import zlib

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
from adaboost_gui.progress import breathe, tracked

MOST_ROUNDS = 6
MOST_VARIANTS = 1000
VARIANT_ROUNDS = 3
VARIANT_SIZES, VARIANT_POINTS = range(6, 13), 12
_MOST_FEATURES = 30  # whose rows fill a page
_LARGEST_DENOMINATOR = 10**9
_UNLIKE = 8  # a variant's errors differ from those of this many before it, where they can
_PATIENCE = 30  # fair candidates that are passed over before that is given up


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
    if any(dataset.lanes):
        raise InputError("A worksheet needs points with no gaps in their numbers.")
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


def variants(
    seed: int, count: int, dimensions: int, points: int = VARIANT_POINTS
) -> list[TrainedSnapshot]:
    """Make up different exercises. Asking for more leaves the first ones as they were."""
    if not 1 <= count <= MOST_VARIANTS:
        raise InputError("There can be 1 to {:,} variants, not {:,}.", MOST_VARIANTS, count)
    if not 0 <= seed <= MAX_SEED:
        raise InputError("A seed is 0 to {:,}, not {:,}.", MAX_SEED, seed)
    if points not in VARIANT_SIZES:
        least, most = VARIANT_SIZES[0], VARIANT_SIZES[-1]
        raise InputError("A variant has {} to {} points, not {:,}.", least, most, points)
    random = np.random.default_rng(seed)
    found = dict[bytes, TrainedSnapshot]()
    answers = list[tuple[float, ...]]()
    unlike = _UNLIKE
    for number in tracked(range(count), Phrase("Making up the variants")):
        passed_over = 0
        while len(found) <= number:
            breathe()
            x, y = _candidate(random, dimensions, points)
            key = x.tobytes() + y.tobytes()
            if key in found or _one_stump_will_do(x, y):
                continue
            dataset = Dataset.of(x, y, ("-1", "1"))
            run = TrainedSnapshot.of(Document(dataset, Settings(rounds=VARIANT_ROUNDS)))
            if not _is_fair(run):
                continue
            errors = tuple(round(each.error, 9) for each in run.rounds)
            if errors not in (recent := answers[max(number - unlike, 0) :]):
                found[key] = run
                answers.append(errors)
            elif (passed_over := passed_over + 1) == _PATIENCE:  # few points allow few answers
                unlike = len(set(recent)) - 1
                passed_over = 0
    return list(found.values())


def _one_stump_will_do(x: Floats, y: Ints) -> bool:
    """Most candidates fail this way, and it is far quicker to see than to train."""
    first, second = x[y == 0], x[y == 1]
    if not (len(first) and len(second)):
        return True
    return bool(((first.max(0) < second.min(0)) | (second.max(0) < first.min(0))).any())


def new_point(run: TrainedSnapshot) -> Floats:
    """A point to ask about. It is new, is on no threshold, and is as likely of either class."""
    dataset = run.dataset
    model = run.ensemble
    random = np.random.default_rng(zlib.crc32(dataset.x.astype("<f8").tobytes()))
    cuts = {(each.feature, each.threshold) for each in run.rounds}
    batches = []
    for is_plain in (True, False):  # whole numbers or the table's own values, if they will do
        columns = []
        for feature, levels in enumerate(dataset.levels):
            values = np.unique(dataset.x[:, feature])
            values = values if levels else _values_to_ask(values, is_plain)
            free = [value for value in values.tolist() if (feature, value) not in cuts]
            columns.append(random.choice(free or values, 100))
        batches.append(np.column_stack(columns))
    points = np.concatenate(batches)
    scores = model.combiner.scores(points)
    is_new = ~(points[:, None] == dataset.x).all(axis=2).any(axis=1)
    is_clear = np.abs(model.f(scores)) > 1e-3
    merits = 4 * is_clear + 2 * is_new + (model.winners(scores) == random.integers(2))
    return np.asarray(points[merits.argmax()])


def _values_to_ask(values: Floats, is_plain: bool) -> Floats:
    if len(values) == 1:
        return values
    if not is_plain:  # a fifth of the way between neighbours, to a digit more than their gap has
        gaps = np.diff(values)
        places = 1 - np.floor(np.log10(gaps)).astype(int)
        between = zip((values[:-1] + gaps / 5).tolist(), places.tolist(), strict=True)
        return np.array([round(value, digits) for value, digits in between])
    is_whole = not (values % 1).any() and values[-1] - values[0] < 100
    return np.arange(values[0], values[-1] + 1) if is_whole else values


def _candidate(random: np.random.Generator, dimensions: int, size: int) -> tuple[Floats, Ints]:
    """Integer points, labelled by the majority of three random stumps."""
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
    rounds = run.rounds
    history = run.history
    if run.stop or rounds[-1].training_mistakes or not all(each.split for each in rounds):
        return False
    for m in range(VARIANT_ROUNDS):
        lead = np.diff(history.state_at(m + 1).scores, axis=0)
        if Candidates.on_weights(history, run.weights_after(m)).tied or (np.abs(lead) < 1e-6).any():
            return False
    return True
