"""The words for XGBoost's second-order boosting."""

from typing import ClassVar

import numpy as np

from adaboost_gui.explain.algorithms.base import Account, NodeNote
from adaboost_gui.explain.algorithms.gbdt import ABOUT_BRACKET, GradientBoostingWording, with_p
from adaboost_gui.explain.algorithms.stagewise import (
    argument,
    earlier_f,
    own_weight,
    where_it_splits,
)
from adaboost_gui.explain.formatting.markup import frac, indexed, listed_values, term
from adaboost_gui.explain.formatting.numbers import counted, short, signed
from adaboost_gui.explain.quantities import NEW_LINE, Equation, Quantity
from adaboost_gui.explain.rules import bare_condition, condition
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.algorithms.xgboost import NodeSums, XGBoost
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.learners.criteria import similarity
from adaboost_gui.model.learners.tree import Leaf, Node, Split, as_tree, leaves_under
from adaboost_gui.model.rounds import Phase

_MOST_LISTED = 12  # points whose g and h are written out
_MOST_SPLITS = 3
_GAIN = "S_{L} + S_{R} − S"
_TRIALS = {
    False: Phrase("Gain of {}, gaps left"),
    True: Phrase("Gain of {}, gaps right"),
}


class XGBoostWording(GradientBoostingWording):
    title = Phrase("XGBoost")
    summary = Phrase(
        "Trees are grown on the loss’s first and second derivatives, g and h, and then pruned."
    )
    letter = "T"  # h is the second derivative here
    vote_symbol = "|νT|"
    fitted_to = Phrase("the gradients g and the Hessians h")
    overview = (Phase.RESIDUALS, Phase.CHOOSE, Phase.VOTE, Phase.ADD)
    phase_names: ClassVar[dict[Phase, str]] = GradientBoostingWording.phase_names | {
        Phase.RESIDUALS: Phrase("g and h"),
        Phase.CHOOSE: Phrase("Grow"),
        Phase.PRUNE: Phrase("Prune"),
    }
    phase_titles: ClassVar[dict[Phase, str]] = GradientBoostingWording.phase_titles | {
        Phase.RESIDUALS: Phrase("Find g and h"),
        Phase.CHOOSE: Phrase("Grow a {} by gain"),
        Phase.PRUNE: Phrase("Prune by γ"),
    }

    def point_figures(self, work: Working) -> dict[str, Floats]:
        """g and h. With more than two classes, those of the tree for a point's own class."""
        problems = work.snapshot.problems
        data = work.algorithm.data
        own = data.y if len(problems) > 1 else np.zeros(len(data), np.intp)
        figures = np.array([(each.targets, each.hessians) for each in problems])
        residuals, hessians = figures[own, :, np.arange(len(data))].T
        return {"g": work.snapshot.in_rows(0.0 - residuals), "h": work.snapshot.in_rows(hessians)}

    def conventions(self, work: Working) -> str:
        weighted = (
            tr("G and H add up each point’s g and h times its u.") if own_weight(work) else ""
        )
        return sentences(super().conventions(work), weighted)

    def residuals(self, work: Working) -> Account:
        g, h = f"{earlier_f(work)} − y_{{i}}", "1"
        sentence = tr("For squared loss, g is minus the residual, and h just counts the point.")
        if work.classes == 2:
            g, h = "p_{i} − [y_{i} = +1]", "p_{i}(1 − p_{i})"
            sentence = tr(ABOUT_BRACKET)
        elif work.classes:
            g, h = "p_{i,k} − [y_{i} = k]", "2 p_{i,k}(1 − p_{i,k})"
            sentence = tr(
                "Each class k has its own g, h and tree. A point’s own class’s are shown."
            )
        rows = work.snapshot.dataset.in_training
        values = self.point_figures(work)

        def equation(symbol: str, caption: str, formula: str) -> Equation:
            chunks = [term("all", f"{symbol}_{{i}}"), f"= {formula}"]
            if work.classes and symbol == "g":
                chunks[-1:] = f"= {formula},", with_p(work)
            if work.snapshot.phase and len(rows) <= _MOST_LISTED and formula != "1":
                chunks += [NEW_LINE, *listed_values(symbol, values[symbol][rows].tolist(), short)]
            return Equation(caption, tuple(chunks))

        equations = [equation("g", tr("Gradient"), g), equation("h", tr("Hessian"), h)]
        return Account(tr("the slope and the curvature of each point’s loss"), equations, sentence)

    def account(self, work: Working, phase: Phase) -> Account:
        if phase is Phase.CHOOSE:
            return _growing(work)
        return _pruning(work) if phase is Phase.PRUNE else super().account(work, phase)

    def leaves(self, work: Working) -> tuple[list[Equation], str]:
        reg_lambda = work.snapshot.document.options["reg_lambda"]
        name = indexed("T", work.m)
        general = Equation(
            tr("A leaf’s value"),
            (f"{work.nu}{name}({argument(work)})", f"= {work.nu}{frac('−G', 'H + λ')}"),
        )
        sentence = tr("That is one Newton step, which λ shortens and the rate ν scales.")
        if work.classes > 2:
            return [general], sentence
        learner = work.round.learner
        leaves = learner.leaves_of(work.algorithm.data.x)
        sums = _algorithm(work).in_leaves(work.snapshot.problems[0], leaves, len(learner.votes))
        g, h = (each.tolist() for each in sums)
        steps = work.round.leaf_scores.sum(axis=0).tolist()

        def in_leaf(leaf: int) -> list[str]:
            ratio = frac(short(-g[leaf]), f"{short(h[leaf])} + {short(reg_lambda)}")
            return [f"{work.nu_value}{ratio}"]

        return [general, *work.by_leaf(in_leaf, steps)], sentence

    def node_notes(self, work: Working, which: int) -> dict[Node, NodeNote]:
        snapshot = work.snapshot
        options = snapshot.document.options
        sums = _sums(work, which)
        notes = dict[Node, NodeNote]()
        cut_off = {
            child
            for node, own in sums.items()
            if own.is_pruned and snapshot.has_done(Phase.PRUNE)
            for child in node[2:4]
        }
        for node, own in sums.items():
            similarity = short(own.similarity)
            gain = short(own.gain)
            is_pruned = own.is_pruned and snapshot.has_done(Phase.PRUNE)
            caption = tr("G = {}, H = {}, similarity {}", short(own.g), short(own.h), similarity)
            first, second = "", tr("similarity {}", similarity)
            if isinstance(node, Split):
                second = tr("similarity {}, gain {}", similarity, gain)
            if isinstance(node, Split) and is_pruned:
                second = tr("{} gains {} < γ", condition(snapshot, node), gain)
            if isinstance(node, Leaf) or (is_pruned and node not in cut_off):
                first = f"G = {short(own.g)}, H = {short(own.h)}"
                if snapshot.has_done(Phase.VOTE) and node not in cut_off:
                    below = own.h + options["reg_lambda"]
                    step = signed(-work.rate * own.g / below, plus=True)
                    first = f"{work.nu_value}{short(-own.g)}/{short(below)} = {step}"
            notes[node] = NodeNote(first, second, caption, node in cut_off)
        return notes


def _algorithm(work: Working) -> XGBoost:
    assert isinstance(work.algorithm, XGBoost)
    return work.algorithm


def _sums(work: Working, which: int = 0) -> dict[Node, NodeSums]:
    return _algorithm(work).node_sums(work.snapshot.grown[which], work.snapshot.problems[which])


def _growing(work: Working) -> Account:
    sums = _sums(work)
    tree = as_tree(work.snapshot.grown[0].learner)
    similarity = ["S", f"= {frac('G^{2}', 'H + λ')}"]
    equations = [Equation(tr("Similarity, where G and H are a node’s sums"), tuple(similarity))]
    splits = [node for node in tree.nodes if isinstance(node, Split)]
    sentence = tr(
        "Each split has the greatest gain, of those that leave both sides the least child weight."
    )
    if work.classes > 2:
        gain = Equation(tr("Gain"), (_GAIN,))
        return Account(tr("one for each class"), [*equations, gain], sentence)
    root = sums[tree.root]
    reg_lambda = work.snapshot.document.options["reg_lambda"]
    ratio = frac(f"({short(root.g)})^{{2}}", f"{short(root.h)} + {short(reg_lambda)}")
    equations = [
        Equation(
            tr("Similarity at the root, from its sums G and H"),
            (*similarity, f"= {ratio}", f"= {short(root.similarity)}"),
            Quantity("similarity", "S", root.similarity),
        )
    ]
    for number, node in enumerate(splits[: _MOST_SPLITS if work.snapshot.phase else 1], 1):
        if both := _both_sides(work, node):
            equations += both
            continue
        left, right, own = (short(sums[each].similarity) for each in (node.left, node.right, node))
        chunks = _GAIN, f"= {left} + {right} − {own}", f"= {short(sums[node].gain)}"
        own_gain = Quantity(f"gain_{number}", _GAIN, sums[node].gain)
        equations.append(
            Equation(tr("The gain of {}", condition(work.snapshot, node)), chunks, own_gain)
        )
    return Account(where_it_splits(work, tree.root), equations, sentence)


def _both_sides(work: Working, split: Split) -> list[Equation]:
    """The split's gain with its node's gaps on the left, and on the right; nothing without gaps."""
    snapshot = work.snapshot
    algorithm = _algorithm(work)
    problem = snapshot.problems[0]
    values = algorithm.data.x[:, split.feature]
    is_here = np.isin(snapshot.grown[0].leaves, leaves_under(split)) & (problem.weights > 0)
    if split.asks_if_missing or not np.isnan(values[is_here]).any():
        return []
    criterion = algorithm.criterion
    own = _sums(work)[split].similarity
    equations = []
    for gaps_right, caption in _TRIALS.items():
        sides = np.where(is_here, split._replace(gaps_right=gaps_right).goes_right(values), 2)
        g, h = algorithm.in_leaves(problem, sides, 3)
        left, right = (similarity(g[k], h[k], criterion.reg_lambda) for k in (0, 1))
        text = tr(caption, bare_condition(snapshot, split))
        if gaps_right == split.gaps_right:
            text = tr("{} (chosen)", text)
        elif (
            h[:2].min() < criterion.min_child_weight
            or np.bincount(sides)[:2].min() < criterion.min_leaf
        ):
            text = tr("{} (not allowed)", text)
        terms = f"= {short(left)} + {short(right)} − {short(own)}"
        equations.append(Equation(text, (_GAIN, terms, f"= {short(left + right - own)}")))
    return equations


def _pruning(work: Working) -> Account:
    gamma = short(work.snapshot.document.options["gamma"])
    pruned = [
        (node, own.gain)
        for which in range(len(work.round.members))
        for node, own in _sums(work, which).items()
        if isinstance(node, Split) and own.is_pruned
    ]
    equations = [
        Equation(
            tr("The gain of {}", condition(work.snapshot, node)), (short(gain), f"< γ = {gamma}")
        )
        for node, gain in pruned[:_MOST_SPLITS]
    ]
    sentence = tr(
        "From the bottom up, a split of two leaves goes if its gain is below γ = {}.", gamma
    )
    return Account(
        tr("it loses {}", counted(len(pruned), "split")) if pruned else tr("every split stays"),
        equations,
        sentence,
    )
