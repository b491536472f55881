"""A run that goes nowhere is noticed, and one that makes progress is left alone."""

from dataclasses import replace

import pytest

from adaboost_gui.files.examples import EXAMPLES
from adaboost_gui.model.analysis.setbacks import Cause, setback_at
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import document, load, noisy, wavy

CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        (document(CORNERS, [0, 1, 1, 0], algorithm="samme.r"), Cause.WEAK_LEARNER),
        (document(CORNERS, [0, 1, 1, 0], algorithm="gbdt"), Cause.WEAK_LEARNER),
        (document(CORNERS, [0, 1, 2, 3], algorithm="samme"), Cause.FEW_LEAVES),
        (
            document(*load("li_hang_8_1"), algorithm="gentle", thresholds=((2.5,),)),
            Cause.THRESHOLDS,
        ),
        (document(*noisy(80, 3), algorithm="gbdt", learning_rate=2), Cause.OVERSHOOT),
        (Document(Dataset.of_targets(*wavy(20)), Settings("gbdt", learning_rate=2)), Cause.REBOUND),
    ],
)
def test_the_cause_is_found_and_its_cure_lowers_the_error(start, cause):
    stuck = TrainedSnapshot.of(start)
    setback = setback_at(stuck, ever=True)
    assert setback.cause is cause
    cured = TrainedSnapshot.of(replace(start, settings=setback.cure).with_rounds(300))
    assert cured.round.training_error < stuck.round.training_error


def test_points_that_disagree_in_one_place_have_no_cure():
    stuck = TrainedSnapshot.of(document([1, 1, 1, 2], [0, 0, 1, 1], algorithm="samme.r"))
    assert (setback_at(stuck).cause, setback_at(stuck).cure) == (Cause.OVERLAP, None)


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.name)
@pytest.mark.parametrize("rate", [None, 0.001])
def test_the_examples_are_left_alone_however_slowly_they_learn(example, rate):
    start = example.load().with_rounds(60)
    run = TrainedSnapshot.of(replace(start, settings=replace(start.settings, learning_rate=rate)))
    found = (setback_at(TrainedSnapshot.at(run.document, run.history, m)) for m in range(61))
    # In the XGBoost exercise, γ does in the end prune every split.
    is_pruned = example.name == "app_usage" and rate is None
    assert {each.cause for each in found if each} == ({Cause.PRUNED} if is_pruned else set())
