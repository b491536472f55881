"""Classes and weak learners in words."""

import math
import re
from collections.abc import Callable

import numpy as np

from adaboost_gui.explain.formatting.numbers import exact, signed, threshold_text, with_minus_sign
from adaboost_gui.explain.formatting.ticks import AxisMarks
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.arrays import Floats, snapped_to_zero
from adaboost_gui.model.data.dataset import Dataset
from adaboost_gui.model.data.spelling import GAP
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.given import GivenTree, Rule
from adaboost_gui.model.learners.network import Network
from adaboost_gui.model.learners.tree import Leaf, Node, Split, Tree
from adaboost_gui.model.rounds import Phase, Round
from adaboost_gui.model.run.setting_fields import LOSSES
from adaboost_gui.model.run.snapshot import Snapshot

PRINTED_SIGNS = {"<=": "≤", ">=": "≥", "!=": "≠"}


def unbroken(text: str) -> str:
    """Make the spaces round = and − unbreakable, so that no line ends inside e = 1/2."""
    return re.sub(" ([=−]) ", "\u00a0\\1\u00a0", text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def loss_name(loss: str | None) -> str:
    return tr(LOSSES[loss or "linear"]).lower()


def one_line(name: str) -> str:
    """Drop line breaks and control characters, which XML and LaTeX would choke on."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f\ufffe\uffff]", " ", name).split())


def class_name(dataset: Dataset, label: int) -> str:
    """The user's own name for a class, with the pair -1 and 1 set as a textbook sets them."""
    name = dataset.classes[label]
    if "-1" in dataset.classes:
        name = {"-1": "−1", "1": "+1"}.get(name, name)
    return one_line(name)


def level_name(level: str) -> str:
    return tr("missing") if level == GAP else one_line(level)


def level_names(dataset: Dataset, feature: int) -> tuple[str, ...]:
    """A category feature's levels, as an axis shows them. A number has none."""
    return tuple(map(level_name, dataset.levels[feature] or ()))


def axis_marks(dataset: Dataset, feature: int) -> AxisMarks:
    return dataset.lanes[feature] or level_names(dataset, feature)


def value_text(dataset: Dataset, feature: int, value: float) -> str:
    """One value of a feature: its number, or the name of its level."""
    levels = dataset.levels[feature]
    if math.isnan(value):
        return level_name(GAP)
    return level_name(levels[int(value)]) if levels else with_minus_sign(exact(value))


def stated(dataset: Dataset, feature: int, value: float) -> str:
    """Say that a feature has a value, as in "age = 40" or "outlook is sunny"."""
    name = one_line(dataset.features[feature])
    text = value_text(dataset, feature, value)
    if math.isnan(value):
        return tr("{} is missing", name)
    return tr("{} is {}", name, text) if dataset.levels[feature] else f"{name} = {text}"


def voted_name(dataset: Dataset, vote: int) -> str:
    return class_name(dataset, dataset.trained_classes[vote])


def error_name(dataset: Dataset) -> str:
    return tr("Mean squared error") if dataset.regression else tr("Training error")


def learner_noun(snapshot: Snapshot) -> str:
    settings = snapshot.document.settings
    played = snapshot.round and snapshot.round.played
    tree = tr("stump") if played or settings.depth == 1 else tr("tree")
    return {"line": tr("line"), "mlp": tr("network"), "rules": tr("rule")}.get(
        settings.learner, tree
    )


def learner_name(snapshot: Snapshot) -> str:
    """This round's learner, as in "stump 3"."""
    return tr("{} {:,}", learner_noun(snapshot), snapshot.number)


def condition(snapshot: Snapshot, split: Split) -> str:
    """A split's question. If the feature has gaps, it says which way they go."""
    question = bare_condition(snapshot, split)
    if split.asks_if_missing or not snapshot.dataset.lanes[split.feature]:
        return question
    return tr("{} and not missing", question) if split.gaps_right else tr("{} or missing", question)


def brief_condition(snapshot: Snapshot, split: Split) -> str:
    """The same for a narrow place. It names the gaps only if they answer yes."""
    question = bare_condition(snapshot, split)
    is_named = snapshot.dataset.lanes[split.feature] and not (
        split.gaps_right or split.asks_if_missing
    )
    return tr("{} or gap", question) if is_named else question


def bare_condition(snapshot: Snapshot, split: Split) -> str:
    if split.asks_if_missing:
        return stated(snapshot.dataset, split.feature, math.nan)
    name = one_line(snapshot.dataset.features[split.feature])
    if split.is_level:
        return stated(snapshot.dataset, split.feature, split.threshold)
    threshold = threshold_text(split.threshold, snapshot.sorted_values(split.feature))
    return f"{name} ≤ {with_minus_sign(threshold)}"


def given_condition(dataset: Dataset, rule: Rule) -> str:
    """A given rule as it is printed, and as it can be typed again."""
    value = value_text(dataset, rule.feature, rule.value)
    sign = PRINTED_SIGNS.get(rule.sign, rule.sign)
    return f"{one_line(dataset.features[rule.feature])} {sign} {value}"


def first_question(
    snapshot: Snapshot, tree: Learner, worded: Callable[[Snapshot, Split], str] = condition
) -> str:
    """The question at a tree's root; nothing if it has none."""
    if isinstance(tree, GivenTree):
        return given_condition(snapshot.dataset, tree.rule)
    if isinstance(tree, Tree) and isinstance(tree.root, Split):
        return worded(snapshot, tree.root)
    return ""


def leaf_values(snapshot: Snapshot, round_: Round) -> Floats | None:
    """What each leaf adds to f, or says it is, if the round is one tree fitted to numbers."""
    if not snapshot.kind.fits_numbers or len(round_.members) > 1:
        return None
    values = snapshot.ensemble.f(round_.leaf_scores)
    return snapped_to_zero(values, np.abs(values).max())


def _answers(snapshot: Snapshot, learner: Learner, values: Floats | None) -> list[str]:
    if isinstance(learner, GivenTree):  # where it holds, and where it does not
        return [voted_name(snapshot.dataset, vote ^ learner.is_reversed) for vote in (1, 0)]
    if values is None:
        return [voted_name(snapshot.dataset, vote) for vote in learner.votes]
    return list(map(signed, values.tolist()))


def _question(snapshot: Snapshot, learner: Learner) -> tuple[str, int] | None:
    """A learner's first or only question, and the leaf that yes leads towards."""
    if isinstance(learner, Tree):
        return (first_question(snapshot, learner), 0) if learner.features else None
    assert isinstance(learner, Network)
    if len(learner.layers) > 1 or len(learner.votes) > 2 or not _is_short(learner):
        return None
    bias, *standard = (learner.layers[0][1] - learner.layers[0][0]).tolist()
    if not any(standard):
        return None
    # In the user's units, scaled so that the feature which counts most stands alone.
    lead = int(np.abs(standard).argmax())
    slopes = np.divide(standard, standard[lead]) * (learner.scale[lead] / learner.scale)
    level = float(slopes @ learner.centre - bias / standard[lead] * learner.scale[lead])
    names = list(map(one_line, snapshot.dataset.features))
    others = (
        f" {'−' if slope < 0 else '+'} {abs(slope):.4g}·{names[j]}"
        for j, slope in enumerate(slopes.tolist())
        if j != lead and slope
    )
    question = f"{names[lead]}{''.join(others)} ≤ {with_minus_sign(f'{level:.5g}')}"
    if any(snapshot.dataset.lanes):
        question = tr("{} (the mean stands in for a gap)", question)
    return question, int(standard[lead] < 0)


def _is_short(line: Network) -> bool:
    """Whether its equation fits in a sentence."""
    return len(line.inputs) <= 3 and all(each.level is None for each in line.inputs)


def _unasked(snapshot: Snapshot, network: Network) -> str:
    if len(network.layers) > 1:
        return tr("network with {} hidden units", len(network.layers[0]))
    if len(network.votes) > 2:
        return tr("linear rule for {} classes", len(network.votes))
    if not _is_short(network):
        return tr("linear rule on {:,} inputs", len(network.inputs))
    leaf = int(network.layers[0][:, 0].argmax())
    return tr("constant rule, {}", voted_name(snapshot.dataset, network.votes[leaf]))


def short_rule(snapshot: Snapshot, learner: Learner, values: Floats | None = None) -> str:
    """Write a rule for a table. It opens with our own word, so no spreadsheet would run it."""
    answers = _answers(snapshot, learner, values)
    asked = _question(snapshot, learner)
    if asked is None and isinstance(learner, Network):
        return _unasked(snapshot, learner)
    if asked is None:
        return tr("always {}", answers[0])
    question, yes = asked
    if len(answers) > 2:
        return tr("tree, {} leaves, from {}", len(answers), question)
    return tr("if {}: {}, else {}", question, answers[yes], answers[1 - yes])


def round_rule(snapshot: Snapshot, round_: Round) -> str:
    if len(round_.members) > 1:
        return tr("{} trees, one for each class", len(round_.members))
    return short_rule(snapshot, round_.learner, leaf_values(snapshot, round_))


def rule_sentence(snapshot: Snapshot, round_: Round) -> str:
    learner = round_.learner
    values = leaf_values(snapshot, round_)
    if len(round_.members) > 1:
        return tr("{}.", round_rule(snapshot, round_))
    answers = _answers(snapshot, learner, values)
    asked = _question(snapshot, learner)
    adds = snapshot.kind.combiner.adds
    verb = tr("add") if values is not None and adds else tr("predict")
    if asked is None and isinstance(learner, Network):
        return tr("A {}.", _unasked(snapshot, learner))
    if asked is None and Phase.PRUNE in snapshot.kind.phases:
        return tr("Always {} {}: no split that is allowed gains enough.", verb, answers[0])
    if asked is None:
        return tr("Always {} {}: no split does better.", verb, answers[0])
    question, yes = asked
    if len(answers) > 2:
        return tr("A tree with {} leaves, first asking whether {}.", len(answers), question)
    if answers[0] == answers[1]:
        return tr("Split at {}; both sides {} {}.", question, verb, answers[0])
    return tr("If {}, {} {}, else {}.", question, verb, answers[yes], answers[1 - yes])


def outline(snapshot: Snapshot, round_: Round) -> str:
    """Every question of the round's trees, indented as a program would be, unless one line does."""

    def lines(node: Node, answers: list[str], opening: str) -> list[str]:
        if isinstance(node, Leaf):
            answer = answers[node.number]
            return [sentences(opening, answer) if opening else tr("always {}", answer)]
        below = lines(node.left, answers, tr("if {}:", condition(snapshot, node)))
        below += lines(node.right, answers, tr("else:"))
        return [opening, *(f"    {line}" for line in below)] if opening else below

    tree = round_.learner
    if not isinstance(tree, Tree) or (len(round_.members) == 1 and len(tree.votes) <= 2):
        return ""
    if len(round_.members) == 1:
        return "\n".join(
            lines(tree.root, _answers(snapshot, tree, leaf_values(snapshot, round_)), "")
        )
    return "\n".join(
        line
        for k, member in enumerate(round_.members)
        if isinstance(member.learner, Tree)
        for line in lines(
            member.learner.root,
            _answers(snapshot, member.learner, member.leaf_scores[k]),
            tr("for class {}:", voted_name(snapshot.dataset, k)),
        )
    )
