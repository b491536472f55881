"""Every algorithm with its peer, and the data that both are timed on."""

from functools import cache
from typing import Any, NamedTuple

from sklearn import ensemble
from sklearn.datasets import load_breast_cancer, make_classification, make_friedman1
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from xgboost import XGBClassifier, XGBRegressor

SIZES = {(500, 2): 100, (569, 30): 100, (5_000, 10): 50, (100_000, 10): 30}  # with their rounds
DEPTHS = (1, 3, 6)


@cache
def table(points, features, classes):
    """Points with labels, or with numbers to predict if there are no classes."""
    if (points, features, classes) == (569, 30, 2):
        return load_breast_cancer(return_X_y=True)
    if not classes:
        x, y = make_friedman1(points, max(features, 5), noise=1, random_state=11)
        return x[:, :features].copy(), y
    x, y = make_classification(
        points,
        max(features, 3),
        n_informative=min(max(features, 3), 6),
        n_redundant=0,
        n_classes=classes,
        n_clusters_per_class=1 if classes > 2 else 2,
        flip_y=0.1,
        random_state=11,
    )
    return x[:, :features].copy(), y


def adaboost(rounds, depth, classes):
    if classes:
        tree = DecisionTreeClassifier(max_depth=depth)
        return ensemble.AdaBoostClassifier(tree, n_estimators=rounds, random_state=0)
    tree = DecisionTreeRegressor(max_depth=depth)
    return ensemble.AdaBoostRegressor(tree, n_estimators=rounds, random_state=0)


def gradient(rounds, depth, classes, **loss):
    kind = ensemble.GradientBoostingClassifier if classes else ensemble.GradientBoostingRegressor
    return kind(n_estimators=rounds, max_depth=depth, **loss)


def absolute(rounds, depth, classes):
    return gradient(rounds, depth, classes, loss="absolute_error")


def bagging(rounds, depth, classes):
    if classes:
        return ensemble.BaggingClassifier(DecisionTreeClassifier(max_depth=depth), rounds)
    return ensemble.BaggingRegressor(DecisionTreeRegressor(max_depth=depth), rounds)


def forest(rounds, depth, classes):
    kind = ensemble.RandomForestClassifier if classes else ensemble.RandomForestRegressor
    return kind(rounds, max_depth=depth, max_features="sqrt")


def xgboost(rounds, depth, classes):
    kind = XGBClassifier if classes else XGBRegressor
    return kind(n_estimators=rounds, max_depth=depth, tree_method="exact", n_jobs=1)


class Case(NamedTuple):
    classes: int
    settings: dict[str, Any]
    peer: Any  # makes the nearest thing in scikit-learn, or the XGBoost library


CASES = {
    "adaboost": Case(2, {"algorithm": "adaboost"}, adaboost),
    "adaboost, resampled": Case(2, {"algorithm": "adaboost", "resample": True}, adaboost),
    "samme": Case(2, {"algorithm": "samme"}, adaboost),
    "samme, 5 classes": Case(5, {"algorithm": "samme"}, adaboost),
    "samme.r": Case(2, {"algorithm": "samme.r"}, adaboost),
    "gentle": Case(2, {"algorithm": "gentle"}, adaboost),
    "logitboost": Case(2, {"algorithm": "logitboost"}, gradient),
    "gbdt": Case(2, {"algorithm": "gbdt"}, gradient),
    "gbdt, 5 classes": Case(5, {"algorithm": "gbdt"}, gradient),
    "gbdt, squared": Case(0, {"algorithm": "gbdt"}, gradient),
    "gbdt, absolute": Case(0, {"algorithm": "gbdt", "loss": "absolute"}, absolute),
    "boosting-tree": Case(0, {"algorithm": "boosting-tree"}, gradient),
    "adaboost.r2": Case(0, {"algorithm": "adaboost.r2"}, adaboost),
    "xgboost": Case(2, {"algorithm": "xgboost"}, xgboost),
    "xgboost, squared": Case(0, {"algorithm": "xgboost"}, xgboost),
    "bagging": Case(2, {"algorithm": "bagging"}, bagging),
    "bagging, numbers": Case(0, {"algorithm": "bagging"}, bagging),
    "random-forest": Case(2, {"algorithm": "random-forest"}, forest),
    "random-forest, numbers": Case(0, {"algorithm": "random-forest"}, forest),
}
