"""The scikit-learn estimators, by scikit-learn's own checks and in its own tools."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.ensemble import AdaBoostClassifier
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import check_dataframe_column_names_consistency, check_estimator

from adaboost_gui import fit
from adaboost_gui.estimators import BoostingClassifier, BoostingRegressor
from adaboost_gui.model.run.setting_fields import SETTINGS
from tests.support import mixed_rows

ROWS, TARGET = mixed_rows(150)
FRAME = pd.DataFrame(ROWS, columns=["a", "colour", "b", "size"])


@pytest.mark.parametrize(
    "estimator",
    [
        BoostingClassifier(),
        BoostingClassifier("gentle", 10),
        BoostingClassifier("gbdt", 10),
        BoostingRegressor(),
        BoostingRegressor("adaboost.r2", 10, depth=3),
    ],
    ids=repr,
)
def test_scikit_learns_checks(estimator):
    check_estimator(estimator, on_skip=None)
    check_dataframe_column_names_consistency("boosting", estimator)


@pytest.mark.parametrize(
    "estimator",
    [BoostingClassifier("random-forest", 10), BoostingRegressor("xgboost", 20)],
    ids=repr,
)
def test_the_rivals_pass_all_but_the_check_that_a_weight_is_a_copy(estimator):
    reason = "N is the number of draws, and λ is measured against a point of mean weight."
    expected = {"check_sample_weight_equivalence_on_dense_data": reason}
    check_estimator(estimator, on_skip=None, expected_failed_checks=expected)


def test_a_pipeline_scores_as_scikit_learns_own_does():
    x, y = load_breast_cancer(return_X_y=True)
    ours, theirs = (
        BoostingClassifier("samme", 10),
        AdaBoostClassifier(n_estimators=10, random_state=0),
    )
    scores = [
        cross_val_score(make_pipeline(StandardScaler(), each), x[:, :4], y)
        for each in (ours, theirs)
    ]
    assert scores[0] == pytest.approx(scores[1])


def test_a_grid_search_over_a_frame_with_words():
    search = GridSearchCV(BoostingRegressor("gbdt"), {"rounds": [1, 80], "depth": [1, 2]}).fit(
        FRAME, TARGET
    )
    assert search.best_params_ == {"rounds": 80, "depth": 2}
    best = search.best_estimator_
    assert best.feature_names_in_.tolist() == list(FRAME)
    assert best.feature_importances_.sum() == pytest.approx(1)
    assert (best.predict(FRAME) == fit(FRAME, TARGET, "gbdt", 80, depth=2).predict(FRAME)).all()
    with pytest.raises(ValueError, match="feature names"):
        best.predict(FRAME.rename(columns={"a": "z"}))


@pytest.mark.parametrize("algorithm", ["boosting-tree", "adaboost.r2"])
def test_each_stage_is_the_model_of_that_many_rounds(algorithm):
    stages = list(BoostingRegressor(algorithm, 4, depth=3).fit(ROWS, TARGET).staged_predict(ROWS))
    assert len(stages) == 4
    for rounds, stage in enumerate(stages, 1):
        assert (stage == fit(ROWS, TARGET, algorithm, rounds, depth=3).predict(ROWS)).all()


def test_columns_follow_classes_where_text_sorts_unlike_numbers():
    x, y = np.arange(6.0)[:, None], ["9", "9", "10", "9", "10", "10"]
    model = BoostingClassifier(rounds=6).fit(x, y)
    assert model.classes_[model.predict_proba(x).argmax(axis=1)].tolist() == y
    assert model.classes_[(model.decision_function(x) > 0).astype(int)].tolist() == y


def test_the_rest_needs_no_scikit_learn():
    code = (
        "import sys, adaboost_gui.cli, adaboost_gui.gui.window; sys.exit('sklearn' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_every_setting_is_a_parameter_and_the_first_four_need_no_name():
    parameters = BoostingClassifier("gbdt", 7, 0.5, 3, subsample=0.8).get_params()
    assert set(SETTINGS) <= set(parameters)
    given = [parameters[name] for name in ("algorithm", "rounds", "learning_rate", "depth")]
    assert (given, parameters["subsample"], parameters["seed"]) == (["gbdt", 7, 0.5, 3], 0.8, 1)
