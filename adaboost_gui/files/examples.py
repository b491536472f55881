"""The example documents that ship with the program."""

import csv
from dataclasses import dataclass

import numpy as np

from adaboost_gui.files.disk import RESOURCES
from adaboost_gui.language import Phrase
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.labels import encode_labels
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings


@dataclass(frozen=True)
class Example:
    name: str  # of its file in resources/examples
    title: str
    summary: str
    settings: Settings

    def load(self) -> Document:
        file = RESOURCES / "examples" / f"{self.name}.csv"
        # They are clean, and loading the general reader's libraries would delay the first click.
        header, *rows = csv.reader(file.read_text(encoding="utf-8").splitlines())
        x = np.array([row[:-1] for row in rows], dtype=np.float64)
        features, last = tuple(header[:-1]), [row[-1] for row in rows]
        if self.settings.kind.most_classes == 0:
            targets = np.array(last, dtype=np.float64)
            return Document(Dataset.of_targets(x, targets, features=features), self.settings)
        classes, y = encode_labels(last)
        return Document(Dataset.of(x, y, classes, features), self.settings)


EXAMPLES = (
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
    ),
)
