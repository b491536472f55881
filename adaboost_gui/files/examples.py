"""The example documents that ship with the program."""

import csv
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.language import Phrase
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.generators import ten_gaussians
from adaboost_gui.model.data.labels import encode_labels
from adaboost_gui.model.data.sampling import hold_out
from adaboost_gui.model.learners.given import Rule
from adaboost_gui.model.reading.frames import training_points
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings


@dataclass(frozen=True)
class Example:
    name: str  # of its file in resources/examples, unless it is made
    title: str
    summary: str
    settings: Settings
    has_test_points: bool = False  # the usual share is held out
    regression: bool = False
    make: Callable[[], Dataset] | None = None

    def load(self) -> Document:
        document = Document(self.make() if self.make else self._read(), self.settings)
        if self.has_test_points:
            return replace(document, dataset=hold_out(document.dataset, document.test_draw))
        return document

    def _read(self) -> Dataset:
        file = RESOURCES / "examples" / f"{self.name}.csv"
        # They are clean, and loading the general reader's libraries would delay the first click.
        (*features, label), *rows = csv.reader(file.read_text(encoding="utf-8").splitlines())
        cells = [row[:-1] for row in rows]
        last = [row[-1] for row in rows]
        x, levels, _ = training_points(cells)
        if self.regression:
            target = "y" if label == "target" else label
            return Dataset.of_targets(x, np.array(last, dtype=np.float64), target, tuple(features))
        classes, y = encode_labels(last)
        return replace(Dataset.of(x, y, classes, tuple(features), levels=levels), label=label)


PLAIN_EXAMPLES = (
    Example(
        "li_hang_8_1",
        Phrase("Li Hang’s 8.1"),
        Phrase("Ten points on a line: example 8.1 of Statistical Learning Methods"),
        Settings(rounds=4),
    ),
    Example(
        "toy_2d",
        Phrase("Ten-point toy"),
        Phrase("Ten points in the plane, with the errors of Freund and Schapire’s illustration"),
        Settings(rounds=3),
    ),
    Example(
        "two_gaussians",
        Phrase("Two Gaussians"),
        Phrase("900 points, with 200 rounds of SAMME.R at rate 0.8"),
        Settings("samme.r", rounds=200, learning_rate=0.8),
    ),
    Example(
        "three_rings",
        Phrase("Three rings"),
        Phrase("300 points of three classes, with SAMME and trees of depth 2"),
        Settings("samme", rounds=30, learning_rate=0.5, depth=2),
    ),
    Example(
        "li_hang_8_2",
        Phrase("Li Hang’s 8.2"),
        Phrase("Regression on ten points, with the boosting tree: example 8.2 of the same book"),
        Settings("boosting-tree", rounds=6),
        regression=True,
    ),
)

COURSE_EXAMPLES = (
    Example(
        "li_hang_exercise_8_1",
        Phrase("Li Hang’s exercise 8.1"),
        Phrase("Ten applicants with three features: exercise 8.1 of Statistical Learning Methods"),
        Settings(rounds=6),
    ),
    Example(
        "heart_disease",
        Phrase("Heart disease"),
        Phrase("Eight patients, with stumps chosen by Gini: from Josh Starmer’s StatQuest"),
        Settings(rounds=3, criterion="gini"),
    ),
    Example(
        "mit_2012_quiz4",
        Phrase("Given rules"),
        Phrase("Five points and six rules: quiz 4 of MIT’s course 6.034, 2012"),
        Settings(
            rounds=3,
            learner="rules",
            rules=tuple(Rule(0, sign, t) for sign in "<>" for t in (2.0, 4.0, 6.0)),
        ),
    ),
    Example(
        "app_usage",
        Phrase("XGBoost by hand"),
        Phrase("Eight users of an app: chapter 12 of Luis Serrano’s Grokking Machine Learning"),
        Settings("xgboost", 3, 0.7, depth=2, start=0.5, reg_lambda=0.0, gamma=1.0),
        regression=True,
    ),
    Example(
        "missing_hours",
        Phrase("Missing values"),
        Phrase("Eight made-up marks, two with no hours of study: XGBoost tries them on each side"),
        Settings("xgboost", 3, 1.0, start=0.0, reg_lambda=0.0),
        regression=True,
    ),
    Example(
        "iris",
        Phrase("Iris"),
        Phrase("150 flowers of three species, with four features: Anderson (1935), Fisher (1936)"),
        Settings(rounds=20),
    ),
    Example(
        "breast_cancer",
        Phrase("Breast cancer"),
        Phrase("569 tumours with 30 features: Wolberg, Street and Mangasarian (1995)"),
        Settings(rounds=100),
        has_test_points=True,
    ),
    Example(
        "ten_gaussians",
        Phrase("Ten Gaussians"),
        Phrase("Figure 10.2 of The Elements of Statistical Learning, with 10,000 test points"),
        Settings("samme.r", rounds=400),
        make=ten_gaussians,
    ),
)
EXAMPLES = PLAIN_EXAMPLES + COURSE_EXAMPLES
