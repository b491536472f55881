"""Every formula of the Maths page gives the number beside it, from what is on the screen.

A symbol is known only if the window shows it, or if an earlier formula has defined it.
"""

import re
from dataclasses import replace

import numpy as np
import pytest

from adaboost_gui.explain.rules import class_name
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.maths import show_working
from adaboost_gui.explain.working import Working
from adaboost_gui.model.algorithms import ALGORITHMS
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.learners.tree import Split, leaves_under
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.explain.pencil import Pencil, flat, sides
from tests.support import FAMILY, each_round, load, noisy, wavy

CLASSES = {"signs": ("-1", "1"), "words": ("no", "yes"), "three": ("a", "b", "c")}
RUNS = [
    *(
        pytest.param(points, {"algorithm": name}, id=f"{name}-{points}")
        for name, kind in ALGORITHMS.items()
        for points in (*CLASSES, "numbers")
        if (kind.regresses if points == "numbers" else len(CLASSES[points]) <= kind.most_classes)
    ),
    *(
        pytest.param("numbers" if to else "words", own, id=name)
        for name, (to, own) in FAMILY.items()
    ),
    pytest.param(
        "numbers", {"algorithm": "adaboost.r2", "loss": "exponential", "depth": 2}, id="r2"
    ),
    pytest.param("signs", {"algorithm": "gbdt", "subsample": 0.7}, id="subsample"),
]


def dataset(points, weighted):
    if points == "numbers":
        data = Dataset.of_targets(*wavy(12, 1))
    else:
        x, y = load("toy_2d") if points == "signs" else noisy(12, len(CLASSES[points]), seed=3)
        data = Dataset.of(x, np.maximum(y, 0), CLASSES[points])
    return replace(data, weights=1.0 + weighted * (np.arange(len(data)) % 3))


class Reader:
    """Goes through a round's formulas, for the class k if there are more than two."""

    def __init__(self, run, k, said):
        self.run, self.k, self.said = run, k, said
        self.data = data = run.dataset
        self.everyone = np.ones(len(data), bool)
        self.drawn = self.everyone
        if "only the points that were drawn" in said:
            self.drawn = run.draws > 0
        self.member = run.round.members[k if len(run.round.members) > 1 else 0]
        self.leaves = self.member.learner.leaves_of(data.x)
        self.known = self.on_screen()
        self.leaf_formula = None
        self.checks = 0

    def on_screen(self):
        run, data, k, m = self.run, self.data, self.k, self.run.number
        settings = run.document.settings
        names = [class_name(data, label) for label in range(len(data.classes))]
        if len(names) == 2 and (told := re.search("“(.*)” is \\+1 and “(.*)” is −1", self.said)):
            names = ["+1" if name == told[1] else "−1" for name in names]
        as_y = np.arange(len(names))
        if len(names) == 2 and run.kind.family is not Family.AVERAGING:
            as_y = np.array([float(name.replace("−", "-")) for name in names])
        known = {"N": len(data), "K": len(names), "k": k, "ν": settings.rate}
        known |= {"λ": settings.reg_lambda, "W": run.mistakes, "median": self.median}
        known["y_{i}"] = data.targets if data.regression else as_y[data.y]
        known["y"] = known["y_{i}"]
        if "u is a point’s initial weight" in self.said:
            known["u_{i}"] = data.weights / data.weights.mean()
        if run.kind.has_weights:
            known[f"w_{{{m},i}}"] = run.weights_before

        def put(symbol, values):
            known.update({f"{symbol}({at})": values for at in ("x", "x_{i}", "x, k")})

        said_by_round = []
        for n, round_ in enumerate(run.rounds[:m], 1):
            scores = round_.scores(data.x)
            step = scores[k] if len(names) > 2 else run.ensemble.f(scores)
            if run.kind.learners_classify:
                said_by_round.append(as_y[round_.learner.predict(data.x)])
            else:
                said_by_round.append(step)
            put(f"G_{{{n}}}", said_by_round[-1])
            size = settings.rate * (0.5 if settings.algorithm == "logitboost" else 1)
            for letter in "hT":
                put(f"{letter}_{{{n}}}", step / size)
            known[f"h_{{{n}}}(x_{{i}}, y_{{i}})"] = scores[data.y, np.arange(len(data))] / size
        known["G_{j}(x)"] = np.array(said_by_round)
        for n in (m - 1, m):
            model = TrainedSnapshot.at(run.document, run.history, n).ensemble
            scores = model.scores(data.x)
            put(f"f_{{{n}}}", scores[k] if len(names) > 2 else model.f(scores))
            self.earlier_scores = scores if n < m else self.earlier_scores
        if names:
            shares = model.predict_proba(data.x)
            known["P(y_{i} | x_{i})"] = shares[np.arange(len(data)), data.y]
            known[f"p_{{{m}}}(k | x)"] = shares[:, k]
        return known

    def median(self, values):
        """Of each point's value, repeated as often as its whole weight says."""
        return np.median(values[self.leaf].repeat(self.data.weights[self.leaf].astype(int)))

    def in_node(self, points):
        """A pencil whose sums go over those points, and which knows the symbols for such sums."""
        self.leaf = points = points & self.drawn
        known = self.known | {"n": points.sum()}
        if "h_{i}" in known:
            u = known["u_{i}"] if "each point’s g and h times its u" in self.said else 1
            known |= {s.upper(): (u * known[f"{s}_{{i}}"] * points).sum() for s in "gh"}
        elif self.run.kind.has_weights and self.data.classes:
            held = np.bincount(self.data.y, self.run.weights_before * points)
            shares = np.maximum(held / held.sum(), np.finfo(float).eps)
            known |= {"W_{−1}": held[0], "W_{+1}": held[1], "p_{−1}": shares[0]}
            known |= {"p_{+1}": shares[1], "p_{k}": shares[self.k], "p_{j}": shares}
        return Pencil(known, points)

    def agree(self, pencil, *texts, expected=None):
        """Every text comes to one value, but for the rounding of what is printed."""
        values = [(pencil.value(text), pencil.slack(text)) for text in texts]
        first, first_slack = values[0] if expected is None else (expected, 0)
        for (value, slack), text in zip(values, texts, strict=True):
            room = 1.05 * (slack + first_slack) + 1e-9 * (1 + np.abs(first))
            assert np.all(np.abs(value - first) <= room), (text, value, first)
        self.checks += len(texts) - (expected is None)
        return first

    def listed(self, text, expected):
        values = (text[1:-1] if text[0] == "(" else text).split(", ")
        assert len(values) == len(expected), text
        for each, value in zip(values, expected, strict=True):
            rounded = each if "." in each else f"{each}.0000"  # zeros at the end are left off
            self.agree(Pencil({}, None), rounded, expected=value)

    def read(self, caption, text):
        pencil = Pencil(self.known, self.everyone)
        text, _, with_p = text.partition(", with ")
        with_p, gap, values = with_p.partition("  ")
        text += gap + values
        if "softmax(f" in with_p:
            odds = np.exp(self.earlier_scores)
            self.known["p_{i,k}"] = odds[self.k] / odds.sum(axis=0)
        elif with_p.startswith("p_{i} ="):
            self.known["p_{i}"] = pencil.value(sides(with_p)[1])
        for start, read in self.SPECIAL.items():
            if re.match(start, caption):
                return read(self, pencil, caption, text)
        return self.chain(pencil, caption, text)

    def chain(self, pencil, caption, text):
        """A symbol that is new is defined by the rest. Otherwise all the sides must agree."""
        parts = sides(text)
        is_new = re.fullmatch(r"\w+(_\{[^}]*\})?", parts[0]) and parts[0] not in self.known
        value = self.agree(pencil, *parts[bool(is_new) :])
        if is_new:
            self.known[parts[0]] = value
        return value

    def gradient(self, pencil, caption, text):
        text, *values = re.split(r"  [gh] = ", text)
        symbol, formula = sides(text)
        value = self.known[symbol] = pencil.value(formula) * self.everyone
        is_own = (self.data.y == self.k) | (len(self.data.classes) < 3)
        if values:
            self.listed(", ".join(np.array(values[0][1:-1].split(", "))[is_own]), value[is_own])
        problem = self.run.problems[self.k if len(self.run.problems) > 1 else 0]
        fitted = {"Gradient": -problem.targets, "Hessian": problem.hessians}
        if symbol == "z_{i}":
            assert "within ±4" in caption
            value = self.known[symbol] = value.clip(-4, 4)
        assert value == pytest.approx(self.run.in_rows(fitted.get(caption, problem.targets)))
        self.checks += 1

    def least(self, pencil, caption, text):
        """The misfit that a split minimises is the tree's stored error, on some scale."""
        target = self.known[re.search(r"\((\w_\{i\}) − c\)", text)[1]]
        weights = self.run.in_rows(self.run.problems[0].weights)
        totals = np.bincount(self.leaves, weights * target) / np.bincount(self.leaves, weights)
        misfit = weights @ (target - totals[self.leaves]) ** 2
        scale = 1 if "w_" in text else (self.data.weights @ self.drawn) / self.data.weights.mean()
        pencil = Pencil(self.known | {"c": totals[self.leaves]}, self.drawn)
        self.agree(pencil, text, expected=misfit * scale)
        assert len(self.run.round.members) > 1 or misfit == pytest.approx(self.run.round.error)

    def general(self, pencil, caption, text):
        """A formula for any leaf gives what the learner says there."""
        if text.startswith("α"):
            assert self.chain(pencil, caption, text) == pytest.approx(self.run.round.contribution)
            return
        said, self.leaf_formula = sides(text)
        for leaf in np.unique(self.leaves):
            expected = pencil.value(said)[self.leaves == leaf][0]
            self.agree(self.in_node(self.leaves == leaf), self.leaf_formula, expected=expected)

    def one_leaf(self, pencil, caption, text):
        self.shown_leaves = getattr(self, "shown_leaves", -1) + 1
        points = self.leaves == self.shown_leaves
        if not points.any():  # a line may favour a class nowhere
            return
        pencil = self.in_node(points)
        if text.startswith("p = "):
            shares, votes = text.removeprefix("p = ").split("  h = ")
            self.listed(shares, pencil.known["p_{j}"])
            self.listed(votes[1:-1].split(", ")[self.k], [pencil.value(self.leaf_formula)])
        else:
            self.agree(pencil, self.leaf_formula, *(s for s in sides(text) if s != "median"))

    def similarity(self, pencil, caption, text):
        self.similarity_formula = sides(text)[1]
        self.agree(self.in_node(self.everyone), *map(self.to_four_places, sides(text)[1:]))
        tree = self.run.grown[self.k if len(self.run.grown) > 1 else 0].learner
        self.splits = [(tree, node) for node in tree.nodes if isinstance(node, Split)]

    @staticmethod
    def to_four_places(text):
        return re.sub(r"(?<![\d.(])\b0\b(?!\.)", "0.0000", text)

    def gain(self, pencil, caption, text):
        if "<" in text:
            gain, gamma = (pencil.value(each) for each in text.split("< γ ="))
            assert gain < gamma == self.run.document.settings.gamma
            return
        if not self.splits:
            return
        tree, node = self.splits.pop(0)
        leaves = tree.leaves_of(self.data.x)
        for symbol, each in (("S_{L}", node.left), ("S_{R}", node.right), ("S", node)):
            inside = self.in_node(np.isin(leaves, leaves_under(each)))
            self.known[symbol] = inside.value(self.similarity_formula)
        assert self.agree(pencil, *map(self.to_four_places, sides(text))) > 0

    def factor(self, pencil, caption, text):
        """What multiplies a weight turns the weights on the screen into the next ones."""
        run = self.run
        is_whole = "in all" in caption.lower() or caption.startswith("and")
        truth = run.weights / run.weights_before * (1 if is_whole else run.round.z)
        if (is_floored := run.weights < 1e-15).any():  # as docs/algorithms.md says
            own = run.round.factors[self.data.ranks, self.leaves]
            truth = np.where(is_floored, own / (run.round.z if is_whole else 1), truth)
        pencil.known[f"Z_{{{run.number}}}"] = run.round.z
        points = run.mistakes if "mistake" in caption else ~run.mistakes
        text, _, example = text.partition(", so ")
        text, _, exact_fit = text.partition(", which for an exact fit is ")
        if exact_fit:
            self.agree(pencil, text, expected=truth)
            self.agree(Pencil(self.known | {"L_{i}": 0}, None), text, exact_fit)
        elif outcomes := re.fullmatch(r"(.*) = (.*) if wrong, (.*) if right", text):
            self.agree(pencil, outcomes[1], expected=truth)
            for values, chosen in ((outcomes[2], run.mistakes), (outcomes[3], ~run.mistakes)):
                ends = re.split(" or | to ", values)
                self.listed(f"{ends[0]}, {ends[-1]}", [truth[chosen].min(), truth[chosen].max()])
        else:
            self.agree(pencil, *sides(text), expected=truth[points][0])
        if example:
            before, after = example.split(" → ")
            self.agree(pencil, f"{before} × {sides(text)[0]}", after)

    def ensemble(self, pencil, caption, text):
        if "the least y with" not in text:
            return self.chain(pencil, caption, text) if "∞" not in text else None
        answers = self.known["G_{j}(x)"]
        votes = np.array([each.contribution for each in self.run.rounds[: len(answers)]])
        needed = Pencil({"α_{j}": votes}, None).value(text.partition("≥")[2])
        for said, f in zip(answers.T, pencil.value(sides(text)[0]), strict=True):
            assert f == min(y for y in said if votes[said <= y].sum() >= needed)
        self.checks += 1
        return None

    def out_of_bag(self, pencil, caption, text):
        run, data = self.run, self.data
        is_out = np.array([run.draws_in(m + 1) == 0 for m in range(run.number)])
        said, judged = self.known["G_{j}(x)"], np.flatnonzero(is_out.any(axis=0))
        misses = [
            (said[is_out[:, i], i].mean() - data.targets[i]) ** 2
            if data.regression
            else np.bincount(said[is_out[:, i], i]).argmax() != data.y[i]
            for i in judged
        ]
        self.agree(
            pencil, *sides(text)[1:], expected=np.average(misses, weights=data.weights[judged])
        )

    def chance(self, pencil, caption, text):
        self.agree(pencil, text, expected=self.run.weights_before)

    def objective(self, pencil, caption, text):
        """A line's loss is printed with no number, and its parameters are not shown."""
        assert "=" not in text

    SPECIAL = {  # noqa: RUF012
        "Residual|Negative gradient|Gradient|Hessian|Working response": gradient,
        "Each split": least,
        "Vote|A leaf’s value": general,
        "In leaf|At or below|Above it|Where its fit": one_leaf,
        "Similarity": similarity,
        "Gain|The gain": gain,
        ".*multiplied by|and any other": factor,
        "The ensemble": ensemble,
        "Out-of-bag": out_of_bag,
        "Each of the N draws": chance,
        "It is fitted by lowering": objective,
    }


@pytest.mark.parametrize(("rate", "weighted"), [(1.0, False), (0.5, True)])
@pytest.mark.parametrize(("points", "settings"), RUNS)
def test_every_formula_gives_the_number_beside_it(points, settings, rate, weighted):
    settings = Settings(
        **{"min_child_weight": 0.1, "depth": 2 if "r2" in str(settings) else None}
        | settings
        | {"rounds": 3, "learning_rate": rate}
    )
    rounds = each_round(TrainedSnapshot.of(Document(dataset(points, weighted), settings)))
    assert rounds
    for run in rounds:
        style = Style(fractions=run.number == 2)
        phases = [show_working(Working(replace(run, phase=p), style)) for p in run.document.phases]
        whole = show_working(Working(run, style))
        equations = [each for maths in phases for each in maths.equations]
        # The whole round prints the phases' own formulas, some of them cut short.
        for each in whole.equations:
            assert any(other.chunks[: len(each.chunks)] == each.chunks for other in equations)
        for k in range(3 if points == "three" else 1):
            reader = Reader(run, k, whole.sentence)
            for each in equations:
                reader.read(each.caption, flat(" ".join(each.chunks)))
            assert reader.checks
