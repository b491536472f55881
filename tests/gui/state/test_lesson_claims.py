"""Every page of every shipped lesson, with what it says checked against the model."""

import math
from itertools import combinations, pairwise

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer

from adaboost_gui import fit
from adaboost_gui.files.lessons.shipped import SHIPPED_LESSONS
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.analysis.diagnostics import margins
from adaboost_gui.model.learners.tree import Split, stump
from adaboost_gui.model.run.advance import advance
from tests.gui.state.lesson_reader import Reader
from tests.support import ROOT

approx = pytest.approx


def first_clean(run):
    return [each.training_mistakes for each in run.rounds].index(0) + 1


def least_error(run):
    return Candidates.on_weights(run.history, run.weights).least


def by_hand(r):
    assert len(r.now.dataset) == 10
    r.says(*set(r.now.weights))
    least, one = least_error(r.now), r.next()
    r.answer_is(least)
    rival = stump(0, 8.5, (1, 0), 1)
    assert one.weights_before[one.mistakes_of(rival)].sum() == approx(least)
    r.says(one.round.threshold, *r.wrong_at, one.round.error, rival.root.threshold)
    r.next()
    r.says(1, 1 / 2, one.round.error)
    r.next()
    e, x, y = one.round.error, one.dataset.x, one.dataset.y
    r.answer_is(one.round.alpha)
    r.says((1 - e) / e, one.round.alpha, fit(x, y, "samme").rounds[0].alpha)
    r.next()
    r.says()
    r.next()
    heavy, light = one.weights[one.mistakes], one.weights[~one.mistakes]
    assert (len(heavy), len(light), heavy.sum()) == (3, 7, approx(0.5))
    r.answer_is(heavy[0])
    r.says(*set(heavy), *set(light))
    r.next()
    r.says(heavy.sum())
    two = r.next()
    r.answer_is(two.round.threshold)
    assert not (two.mistakes & one.mistakes).any()
    assert (r.mistakes, two.round.alpha > one.round.alpha) == ([3, 3], True)
    r.says(
        two.round.threshold,
        *r.wrong_at,
        *set(one.weights[two.mistakes]),
        two.round.error,
        two.round.alpha,
    )
    r.next()
    third = fit(x, y, rounds=3).rounds[2]
    r.says(*x[two.weights == two.weights.max(), 0], third.threshold)
    three = r.next()
    assert three.round.mistakes == 4
    assert set(two.weights[three.mistakes]) == {two.weights.min()}
    r.answer_is(r.mistakes[-1])
    assert r.missed_by_each().sum(axis=0).max() == 1
    rounded = 4 * round(two.weights.min(), 4)
    r.says(
        third.error, third.alpha, two.weights.min(), rounded, math.log((1 - rounded) / rounded) / 2
    )


def weak_to_strong(r):
    assert (r.mistakes, len(r.now.dataset)) == ([3], 10)
    assert (r.now.weights > r.now.weights_before).tolist() == r.now.mistakes.tolist()
    r.says()
    r.next()
    r.says()
    r.next()
    assert r.missed_by_each().sum(axis=1).tolist() == [3, 3, 3]
    assert r.missed_by_each().sum(axis=0).max() == 1
    r.answer_is(r.mistakes[-1])
    r.says()
    ring = r.next()
    r.says(r.mistakes[0], len(ring.dataset), ring.last_round)
    errors = [each.error for each in r.next().rounds]
    assert (len(errors), max(errors) < 0.5) == (100, True)
    r.answer_is(r.mistakes[-1])
    r.says(math.floor(10 * min(errors)) / 10)


def bound(r):
    points = len(r.now.dataset)
    r.says(r.mistakes[0], points)
    two = r.next()
    r.answer_is(r.mistakes[1] > r.mistakes[0])
    assert (two.ensemble.winners(two.scores) == two.round.learner.predict(two.dataset.x)).all()
    r.says(r.mistakes[1])
    r.next()
    signed_f = (2 * two.dataset.y - 1) * two.ensemble.decision_function(two.dataset.x)
    assert two.round.bound == approx(np.exp(-signed_f).mean())
    assert two.round.bound == approx(two.rounds[0].z * two.rounds[1].z)
    r.says(1)
    rounds = r.next().ensemble.rounds
    assert [m.z for m in rounds] == approx([2 * math.sqrt(m.error * (1 - m.error)) for m in rounds])
    r.answer_is(any(b.bound > a.bound for a, b in pairwise(rounds)))
    rises = [m for m, (a, b) in enumerate(pairwise(r.mistakes), 2) if b > a]
    r.says(2, 1, 1, rises[1], rounds[0].bound, rounds[-1].bound)
    r.next()
    assert (r.mistakes[-1], r.now.round.bound > 1 / points) == (0, True)
    r.says(points, 0, 1 / points, 1 / points)
    end = r.next()
    longer = fit(end.dataset.x, end.dataset.y, rounds=300).rounds
    below = next(m for m, each in enumerate(longer, 1) if each.bound < 1 / points)
    r.answer_is(any(each.training_mistakes for each in longer[below - 1 :]))
    assert end.number == below
    r.says(below, end.round.bound)


def margins_(r):
    early = r.now
    assert (early.stop, early.dataset.held_out.any()) == (None, True)
    r.says(first_clean(early))
    r.next()
    before = margins(early.history, early.number).min()
    r.says(before, early.last_round)
    late = r.next()
    after = margins(late.history, late.number)
    r.answer_is("Grown" if after.min() > before else "Shrunk")
    assert after[late.state.weights.argmax()] == approx(after.min())
    r.says(after.min(), max(r.mistakes[early.number - 1 :]))
    r.next()
    r.says(r.now.number, r.now.round.test_error, late.number, late.number)
    r.next()
    r.answer_is(late.round.test_error > early.round.test_error)
    r.says(r.now.round.test_error)


def noise(r):
    clean = r.now
    assert clean.dataset.held_out.mean() == 0.5
    r.says(clean.number, clean.document.settings.depth, clean.round.test_error)
    dataset = r.next().dataset
    assert (dataset.x == clean.dataset.x).all()
    assert ((dataset.y != clean.dataset.y) == dataset.flipped).all()
    r.says(flipped := dataset.flipped[dataset.in_training].mean())
    one = r.next()
    r.answer_is(share := one.weights[dataset.flipped].sum())
    assert round(share / flipped) == 2
    assert one.mistakes[dataset.flipped].mean() > 0.5
    assert one.weights[one.mistakes].sum() == approx(0.5)
    r.says(share)
    r.next()
    r.says(one.round.test_error, 20)
    best = r.next()
    r.answer_is("Fall" if best.round.test_error < one.round.test_error / 2 else "Stay")
    assert (best.number, best.ensemble_mistakes[dataset.flipped].mean() > 0.5) == (20, True)
    r.says(best.round.test_error)
    r.next()
    assert dataset.flipped[best.ensemble_mistakes & dataset.in_training].mean() > 0.85
    r.says(best.round.training_error, best.last_round)
    errors = [each.test_error for each in r.next().rounds]
    assert (r.mistakes[-1], np.argmin(errors) + 1) == (1, 20)
    r.answer_is("Rise" if errors[-1] > 2 * min(errors) else "Stay")
    r.says(errors[-1])


def xor(r):
    r.says()
    least, stopped = least_error(r.now), r.next()
    assert (stopped.number, stopped.stop) == (0, "chance")
    r.answer_is(least)
    r.says(least)
    cloud = r.next()
    r.says(r.mistakes[0], len(cloud.dataset), cloud.last_round)
    model = r.next().ensemble
    corners = np.array([[-0.75, -0.75], [0.75, 0.75], [-0.75, 0.75], [0.75, -0.75]])
    f = model.decision_function(corners)
    assert f[0] + f[1] == approx(f[2] + f[3])
    r.answer_is(model.predict(corners).tolist() in (["1", "1", "-1", "-1"], ["-1", "-1", "1", "1"]))
    r.says(r.mistakes[-1])
    r.says(r.next().document.settings.depth)
    deep = r.next()
    r.answer_is(r.mistakes[-1] == 0)
    assert least_error(advance(cloud, cloud.document, 0, None, bool)) > 0.4
    r.says(first_clean(deep))


def rates_of(run):
    return [each.document.settings.learning_rate for each in (run.pinned[0], run)]


def rate(r):
    half, whole, (one, less) = r.now, r.now.pinned[0], rates_of(r.now)
    assert half.round.learner == whole.round.learner
    assert np.ptp(half.weights) < np.ptp(whole.weights)
    r.says(one, whole.round.alpha, less, half.round.alpha)
    end = r.next()
    r.answer_is("Rate 1" if first_clean(end.pinned[0]) < first_clean(end) else "Rate 0.5")
    r.says(one, first_clean(end.pinned[0]), less, first_clean(end))
    r.says(one, *[r.next().document.settings.learning_rate] * 2)
    twice = r.next()
    assert twice.round.alpha == approx(2 * whole.round.alpha)
    longer = fit(twice.dataset.x, twice.dataset.y, learning_rate=2).rounds
    r.answer_is("Leaves it at 1" if [m.bound for m in longer] == approx([1] * 50) else "")
    e, too_far = whole.round.error, 2.1 * whole.round.alpha
    assert e * math.exp(too_far) + (1 - e) * math.exp(-too_far) > 1
    r.says(twice.round.z, twice.document.settings.learning_rate)
    early = r.next()
    assert early.pinned[0].round.training_error < early.round.training_error / 2
    r.says(*rates_of(early), early.last_round)
    late = r.next()
    slow, fast = late.round.test_error, [each.test_error for each in late.pinned[0].rounds]
    r.answer_is("Rate 0.1" if slow < min(fast) else "Rate 1")
    r.says(rates_of(late)[1], slow, fast[-1], rates_of(late)[0])


def samme(r):
    def fewest(run):
        return min(each.training_mistakes for each in run.rounds)

    def winner(run):
        assert [each.kind.name for each in (run.pinned[0], run)] == ["samme", "samme.r"]
        assert (run.number, run.pinned[0].number) == (50, 50)
        return "SAMME.R" if fewest(run) < fewest(run.pinned[0]) else "SAMME"

    first = r.now.round
    assert (r.now.dataset.outputs, first.error > 0.5) == (3, True)
    r.says(first.error)
    r.next()
    r.answer_is(first.alpha > 0)
    assert first.alpha == approx(math.log((1 - first.error) / first.error) + math.log(2))
    r.says(first.alpha, 1 - 1 / 3, 1)
    both = r.next()
    assert both.round.learner == both.pinned[0].round.learner
    assert (both.round.alpha, both.pinned[0].document.settings.depth) == (None, 2)
    r.says(both.document.settings.depth, both.last_round)
    end = r.next()
    r.answer_is(winner(end))
    assert np.ptp([each.training_error for each in end.pinned[0].rounds[-5:]]) > 0.2
    r.says(fewest(end), len(end.dataset), fewest(end.pinned[0]))
    stumps = r.next()
    assert stumps.round.leaf_scores.min() < -20
    assert stumps.pinned[0].document.settings.depth == stumps.document.settings.depth == 1
    r.says(stumps.last_round)
    end = r.next()
    r.answer_is(winner(end))
    r.says(fewest(end.pinned[0]), fewest(end))


def gradient(r):
    data = r.now.dataset
    losses = np.exp(-(2 * data.y - 1) * r.now.ensemble.decision_function(data.x))
    assert r.now.weights == approx(losses / losses.sum())
    r.says()
    start = r.next()
    targets, (constant,) = start.dataset.targets, start.ensemble.start
    assert start.weights == approx(targets - constant)
    r.says()
    r.next()
    r.answer_is("The mean" if constant == approx(targets.mean()) else "The median")
    r.says(constant)
    one = r.next()
    r.says(one.round.threshold, np.mean(one.weights**2))
    two, left = r.next(), one.dataset.x[:, 0] <= one.round.threshold
    r.answer_is(two.round.threshold)
    assert one.weights[~left].mean() == approx(0)
    r.says(
        two.round.threshold, np.mean(two.weights**2), one.round.threshold, one.weights[left].mean()
    )
    end = r.next()
    p = end.ensemble.predict_proba(end.dataset.x)[:, 1]
    assert (end.weights, r.mistakes[-1]) == (approx(end.dataset.y - p), 0)
    r.says(1, end.number)


def table(r):
    def missed():
        data = r.now.dataset
        said = r.now.ensemble.predict(data.x[data.held_out])
        return int((said != np.take(data.classes, data.y[data.held_out])).sum())

    first = missed()
    assert r.now.dataset.features == tuple(load_breast_cancer().feature_names[:2])
    r.says(first, r.now.dataset.held_out.sum(), r.now.last_round)
    r.next()
    r.answer_is(missed() < first)
    r.says(missed())
    r.next()
    r.says(r.now.dataset.dimensions, missed(), r.now.last_round)
    r.next()
    r.answer_is(f"About {5 * round(missed() / 5)}")
    assert r.now.round.training_mistakes == 0
    r.says(missed(), 0)
    one = r.next()
    candidates = Candidates.on_weights(one.history, one.weights_before)
    r.says()
    two, runner_up = r.next(), candidates.ranking[1]
    r.answer_is(two.round.feature == runner_up)
    after = Candidates.on_weights(two.history, two.weights_before)
    assert after.is_least(after.best).sum() == 2
    repeated = one.mistakes & one.mistakes_of(candidates.best_of(runner_up))
    r.says(repeated.sum(), one.mistakes.sum(), candidates.ranking.index(two.round.feature) + 1)
    end = r.next()
    r.says(end.number, len({each.feature for each in end.rounds} - {None}))


def bagging(r):
    def errors():
        return [run.round.test_error for run in r.now.runs]

    x = r.now.dataset.x
    said = [run.ensemble.predict(x) for run in r.now.runs]
    assert all(0.05 < (a != b).mean() < 0.3 for a, b in combinations(said, 2))
    assert max(errors()) < 0.25
    r.says(100)
    end = r.next()
    r.answer_is(errors()[1] < errors()[0])
    assert (end.number, end.pinned[0].round.training_mistakes) == (100, 0)
    r.says(*errors())
    r.next()
    r.says(errors()[0], r.now.last_round)
    r.next()
    r.answer_is(errors()[1] < errors()[0])
    r.says(errors()[1])
    r.says(r.next().last_round)
    end = r.next()
    r.answer_is(errors()[2] < 0.15)
    assert {len(each.learner.votes) for run in end.runs for each in run.rounds} <= {1, 2}
    r.says(errors()[2])


def xgboost(r):
    age, days = r.now.dataset.x[:, 0], r.now.dataset.targets
    g = 0.5 - days

    def similarity(rows):
        return g[rows].sum() ** 2 / rows.sum()

    r.says(len(days), r.now.start[0], 1, r.now.document.settings.reg_lambda)
    grown, everyone, young = r.next(), age > 0, age <= 35
    r.answer_is(similarity(everyone))
    gain = similarity(young) + similarity(~young) - similarity(everyone)
    r.says(-g.sum(), len(days), similarity(everyone), grown.round.threshold, gain)
    r.says(r.next().document.settings.gamma)
    pruned = r.next()
    cuts = [
        {n.threshold for n in tree.nodes if isinstance(n, Split)}
        for tree in (grown.grown[0].learner, pruned.round.learner)
    ]
    r.answer_is((cuts[0] - cuts[1]).pop())
    r.says(similarity(age <= 15) + similarity(young & (age > 15)) - similarity(young))
    rate = r.next().document.settings.rate
    r.says(rate, -g[young].sum(), young.sum())
    before = r.next().round.leaf_scores[0]
    r.answer_is(before[0])
    r.says(-g[young].mean(), rate)
    end = r.next()
    r.says(end.number, end.round.training_error, 0, 1)
    after = r.next().round.leaf_scores[0]
    r.answer_is("They shrink" if after[0] < before[0] else "They grow")
    r.says(-g[young].sum() / (young.sum() + 1) * rate)
    assert after[0] == pytest.approx(3.0625)


@pytest.mark.parametrize("name", SHIPPED_LESSONS)
def test_every_claim(app, name):
    reader = Reader(app, name)
    globals()["margins_" if name == "margins" else name](reader)
    assert reader.is_finished()


def test_no_lesson_file_is_left_off_the_menu():
    assert {path.stem for path in (ROOT / "resources" / "lessons").iterdir()} == {*SHIPPED_LESSONS}
