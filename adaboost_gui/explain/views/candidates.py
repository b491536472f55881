"""Why a round chose its stump, and how the user's own stump compares."""

from fractions import Fraction

import numpy as np

from adaboost_gui.explain.fitting import how_chosen
from adaboost_gui.explain.formatting.numbers import counted, exact, subscript, with_minus_sign
from adaboost_gui.explain.rules import short_rule
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.run.snapshot import Snapshot


def error_of(snapshot: Snapshot, style: Style, tree: Learner, after: int) -> float | Fraction:
    """The tree's error on the weights after round `after`."""
    return style.total_weight(snapshot, after, snapshot.mistakes_of(tree))


def rated(snapshot: Snapshot, style: Style, tree: Learner, after: int) -> str:
    error = written(error_of(snapshot, style, tree, after))
    return tr("“{}” (error {})", short_rule(snapshot, tree), error)


def candidate_row(snapshot: Snapshot, style: Style, tree: Learner) -> tuple[str, str, str]:
    """A stump that this round could have chosen: its rule, its error and its mistakes."""
    error = error_of(snapshot, style, tree, max(snapshot.number - 1, 0))
    rows, dataset = np.flatnonzero(snapshot.mistakes_of(tree)), snapshot.dataset
    names = np.sort(dataset.x[rows, 0]) if dataset.dimensions == 1 else rows + 1
    points = ", ".join(with_minus_sign(exact(name)) for name in names.tolist())
    return short_rule(snapshot, tree), written(error), points or tr("none")


def candidate_headings(snapshot: Snapshot) -> tuple[str, str, str]:
    return (
        tr("Candidate"),
        tr("Error"),
        tr("Wrong at") if snapshot.dataset.dimensions == 1 else tr("Wrong points"),
    )


def preview_caption(snapshot: Snapshot, style: Style, tree: Learner, after: int) -> str:
    error, rule = written(error_of(snapshot, style, tree, after)), short_rule(snapshot, tree)
    return tr("On the weights D{}, “{}” has error {}", subscript(after + 1), rule, error)


def chosen_by_error(snapshot: Snapshot) -> bool:
    """Whether stumps of equal error were level in the choice of this round's."""
    played = snapshot.round is not None and snapshot.round.played
    return snapshot.document.settings.chosen_criterion == "error" and not played


def why_this_stump(snapshot: Snapshot, style: Style, candidates: Candidates) -> str:
    after, round_ = max(snapshot.number - 1, 0), snapshot.round
    if round_ is None and snapshot.stop:
        return stop_reason(snapshot)
    by_error, by_gini = candidates.best_by("error"), candidates.best_by("gini")
    said = [how_chosen(snapshot) if round_ else tr("Round 1 will choose among these.")]
    if round_ and round_.played:
        return sentences(*said, tr("The best is {}.", rated(snapshot, style, by_error, after)))
    deep = snapshot.document.settings.depth > 1
    if deep:
        said.append(tr("Here each possible first split is rated as a stump."))
    if round_ and chosen_by_error(snapshot) and candidates.tied:
        said.append(
            tr(
                "It ties with {}; the lowest feature wins, then the lowest threshold, and the "
                "constant rule comes last.",
                counted(candidates.tied, "other"),
            )
        )
    same_answers = (snapshot.mistakes_of(by_error) == snapshot.mistakes_of(by_gini)).all()
    if by_error.root == by_gini.root or (same_answers and not deep):
        said.append(tr("Gini and least error agree here."))
    else:
        name, other = (
            (tr("Gini"), by_gini) if chosen_by_error(snapshot) else (tr("Least error"), by_error)
        )
        said.append(tr("{} would choose {}.", name, rated(snapshot, style, other, after)))
    return sentences(*said)


def why_not_playable(snapshot: Snapshot, error: float) -> str:
    """Say why a stump with this error cannot be played, or nothing if it beats chance."""
    classes = len(snapshot.dataset.trained_classes)
    chance = Fraction(classes - 1, classes)
    if error < chance - TIE:
        return ""
    if error <= chance + TIE:
        return tr(
            "An error of {} is what guessing gets. Its α would be 0, so it would get no say "
            "and change no weight. Move it.",
            chance,
        )
    advice = tr("Flip it.") if classes == 2 else tr("Move it, or choose other classes.")
    why = tr("An error above {} is worse than guessing, and its α would be negative.", chance)
    return sentences(why, advice)


def verdict(error: float, least: float) -> str:
    if error <= least + TIE:
        return tr("Yours is as good as any.")
    return tr("Yours beats chance, so it can be played, but it earns a smaller vote.")
