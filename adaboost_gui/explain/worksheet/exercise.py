"""The symbols and exact numbers of one exercise, as markup."""

from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.explain.formatting.markup import indexed, number, summed
from adaboost_gui.explain.formatting.numbers import decimal, threshold_text, with_minus_sign
from adaboost_gui.explain.style import Notation
from adaboost_gui.language import tr
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.learners.tree import Split, Tree, as_tree
from adaboost_gui.model.run.snapshot import TrainedSnapshot


class Exercise:
    def __init__(self, run: TrainedSnapshot, notation: Notation) -> None:
        assert run.exact is not None
        self.run, self.exact, self.history, self.notation = run, run.exact, run.history, notation
        self.dataset, self.numbers = run.dataset, range(1, run.number + 1)
        self.axes = ["x"] if self.dataset.dimensions == 1 else ["x_{1}", "x_{2}"]

    def learner(self, m: object) -> str:
        return indexed(self.notation.learner, m)

    def error(self, m: object) -> str:
        return indexed(self.notation.error, m)

    def tree(self, m: int) -> Tree:
        return as_tree(self.run.rounds[m - 1].learner)

    def has_tie(self, m: int) -> bool:
        return Candidates(self.history, self.run.weights_after(m - 1)).tied > 0

    def alpha(self, m: int) -> str:
        return decimal(shown_vote(self.run.rounds[m - 1]))

    def threshold(self, feature: int, threshold: float) -> str:
        return printed(threshold_text(threshold, self.history.columns[feature].values))

    def rule(self, m: int) -> str:
        tree = self.tree(m)
        if not isinstance(split := tree.root, Split):
            return tr("always {}", sign(tree.votes[0]))
        question = f"{self.axes[split.feature]} ≤ {self.threshold(split.feature, split.threshold)}"
        return tr("if {}: {}, else {}", question, *map(sign, tree.votes))

    def point_numbers(self) -> list[str]:
        return ["i", *(str(row + 1) for row in range(len(self.dataset)))]

    def labels(self) -> list[str]:
        return ["y", *map(sign, self.dataset.ranks.tolist())]

    def weights(self, m: int) -> list[str]:
        """The row of D_m."""
        return [indexed("D", m), *map(number, self.exact.weights[m - 1])]

    def ensemble(self) -> list[str]:
        return summed([f"{self.alpha(m)} {self.learner(m)}(x)" for m in self.numbers])


def printed(typed: str) -> str:
    """A number as markup. On a sheet where e is the error, 1e-05 would mislead."""
    digits, _, power = with_minus_sign(typed).partition("e")
    return f"{digits} × 10^{{{with_minus_sign(str(int(power)))}}}" if power else digits


def sign(vote: int) -> str:
    return "+1" if vote else "−1"
