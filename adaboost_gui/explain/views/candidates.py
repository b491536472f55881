"""Why a round chose its stump, and how the user's own stump compares."""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.fitting import MEASURES, how_chosen
from adaboost_gui.explain.formatting.numbers import (
    counted,
    decimal,
    subscript,
)
from adaboost_gui.explain.rules import bare_condition, condition, one_line, short_rule, voted_name
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.views.summary import stop_reason
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.learners.tree import Split, Tree
from adaboost_gui.model.run.exact import MOST_POINTS, exact_gini
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot

_MOST_COMPARED = 200_000  # values; past this, searching by a second criterion would slow each Step
_HEADINGS = {
    "error": Phrase("Error"),
    "gini": Phrase("Gini"),
    "entropy": Phrase("Entropy"),
    "squared": Phrase("Squared error"),
    "gain": Phrase("Gain"),
}


def error_of(snapshot: Snapshot, style: Style, tree: Learner, after: int) -> float | Fraction:
    """The tree's error on the weights after round `after`."""
    return style.total_weight(snapshot, after, snapshot.mistakes_of(tree))


def rated(snapshot: Snapshot, style: Style, tree: Learner, after: int) -> str:
    error = written(error_of(snapshot, style, tree, after))
    return tr("“{}” (error {})", short_rule(snapshot, tree), error)


def candidate_value(
    snapshot: Snapshot, style: Style, candidates: Candidates, tree: Tree, value: float
) -> str:
    """Write a candidate's `value` by the criterion, as a fraction if there is one to be had."""
    after = snapshot.previous_number
    criterion = candidates.criterion
    value = candidates.reported(value)
    is_exact = style.fractions and not candidates.is_on_sample
    weights = snapshot.exact.weights_after(after) if is_exact and snapshot.exact else None
    if weights is not None and criterion == "error":
        return written(error_of(snapshot, style, tree, after))
    if weights is not None and criterion == "gini":
        fraction = style.readable(exact_gini(snapshot.dataset, weights, tree))
        return written(value if fraction is None else fraction)
    return decimal(value if abs(value) > TIE or snapshot.kind.fits_numbers else 0.0)


def candidate_name(snapshot: Snapshot, tree: Tree) -> str:
    """Its rule, or if it is to be fitted to numbers, just its question."""
    if not snapshot.kind.fits_numbers:
        return short_rule(snapshot, tree)
    return condition(snapshot, tree.root) if isinstance(tree.root, Split) else tr("no split")


def candidate_table(
    snapshot: Snapshot, style: Style, candidates: Candidates, listed: Sequence[tuple[Tree, float]]
) -> tuple[list[str], list[list[str]]]:
    """The headings, and a row for each candidate: its rule, value, and error or mistakes."""
    dataset = snapshot.dataset
    after = snapshot.previous_number
    criterion = candidates.criterion
    is_plain = dataset.is_plain and not any(dataset.lanes)
    headings = [tr("Candidate"), tr(_HEADINGS[criterion])]

    def name_of(tree: Tree) -> str:
        """Leave out the open feature's name, which would crowd the numbers out."""
        if is_plain or not isinstance(split := tree.root, Split):
            return candidate_name(snapshot, tree)
        name = one_line(dataset.features[split.feature])
        question = bare_condition(snapshot, split).removeprefix(name).strip()
        if dataset.lanes[split.feature] and not split.asks_if_missing:
            question += tr(", ") + (tr("gaps right") if split.gaps_right else tr("gaps left"))
        votes = (voted_name(dataset, vote) for vote in tree.votes)
        return question if snapshot.kind.fits_numbers else tr("{}: {}, else {}", question, *votes)

    rows = [
        [name_of(tree), candidate_value(snapshot, style, candidates, tree, value)]
        for tree, value in listed
    ]

    def wrong_points(tree: Tree) -> str:
        wrong = np.flatnonzero(snapshot.mistakes_of(tree))
        return ", ".join(str(row + 1) for row in wrong.tolist()) or tr("none")

    if candidates.is_on_sample:  # an error on all the points would seem to be part of the choice
        return headings, rows
    if criterion in ("gini", "entropy"):
        headings.append(tr("Error"))
        for row, (tree, _) in zip(rows, listed, strict=True):
            row.append(written(error_of(snapshot, style, tree, after)))
    elif (
        criterion == "error" and len(dataset) <= MOST_POINTS and not any(dataset.lanes)
    ):  # or no room
        headings.append(tr("Wrong points"))
        for row, (tree, _) in zip(rows, listed, strict=True):
            row.append(wrong_points(tree))
    return headings, rows


def candidate_caption(
    snapshot: Snapshot, style: Style, candidates: Candidates, tree: Tree, value: float
) -> str:
    """The canvas's title while it shows a candidate."""
    name = candidate_name(snapshot, tree)
    text = candidate_value(snapshot, style, candidates, tree, value)
    criterion = candidates.criterion
    if snapshot.kind.fits_numbers or candidates.is_on_sample:
        words = tr("“{}” has {} {}", name, tr(MEASURES[criterion]), text)
        return tr("{}, on the sample", words) if candidates.is_on_sample else words
    caption = preview_caption(snapshot, style, tree, snapshot.previous_number)
    if criterion == "error":
        return caption
    return tr("{} and {} {}", caption, tr(MEASURES[criterion]), text)


def preview_caption(snapshot: Snapshot, style: Style, tree: Learner, after: int) -> str:
    error = written(error_of(snapshot, style, tree, after))
    rule = short_rule(snapshot, tree)
    return tr("On the weights D{}, “{}” has error {}", subscript(after + 1), rule, error)


def why_this_stump(snapshot: Snapshot, style: Style, candidates: Candidates) -> str:
    after = snapshot.previous_number
    round_ = snapshot.round
    if round_ is None and snapshot.stop:
        return stop_reason(snapshot)
    words = [how_chosen(snapshot) if round_ else tr("Round 1 will choose among these.")]
    if round_ and round_.played:
        best = rated(snapshot, style, candidates.best_by(candidates.criterion), after)
        return sentences(*words, tr("The best is {}.", best))
    deep = snapshot.document.settings.depth > 1
    if deep:
        words.append(tr("Here each possible first split is rated as a stump."))
    if round_ and candidates.tied:
        words.append(_ties(candidates))
    if not candidates.offered.all():
        words.append(tr("The root was offered only some of the features."))
    if snapshot.dataset.x.size > _MOST_COMPARED or candidates.is_on_sample:
        return sentences(*words)
    # Least error is set against Gini, and the impurities against least error.
    by_error = candidates.criterion == "error"
    own = candidates.best_by(candidates.criterion)
    other = candidates.best_by("gini" if by_error else "error")
    same_answers = (snapshot.mistakes_of(own) == snapshot.mistakes_of(other)).all()
    if own.root == other.root or (same_answers and not deep):
        impurity = tr("Entropy") if candidates.criterion == "entropy" else tr("Gini")
        words.append(tr("{} and least error agree here.", impurity))
    else:
        name = tr("Gini") if by_error else tr("Least error")
        words.append(tr("{} would choose {}.", name, rated(snapshot, style, other, after)))
    return sentences(*words)


def why_this_split(snapshot: Snapshot, name: str, candidates: Candidates) -> str:
    """The same for a tree that is fitted to numbers, and goes by that `name`."""
    words = [tr("The {} is fitted to {}.", name, tr(wording_of(snapshot).fitted_to))]
    if candidates.criterion == "gain":
        words.append(
            tr("Its first split has the greatest gain that the least child weight allows.")
        )
    else:
        words.append(tr("Its first split leaves the least squared error about each side’s mean."))
    if candidates.is_on_sample:
        words.append(tr("Only the points that were drawn count."))
    if snapshot.kind.has_weights and family_of(snapshot).boosts:
        words.append(tr("The weights are scaled to average 1."))
    if candidates.tied:
        words.append(_ties(candidates))
    return sentences(*words)


def about_gaps(snapshot: TrainedSnapshot, feature: int) -> str:
    """Say how the gaps got their side, if only test points have them."""
    if snapshot.dataset.lanes[feature] and not snapshot.history.columns[feature].has_gaps:
        return tr("No training point lacks this number, so gaps go to the heavier side.")
    return ""


def _ties(candidates: Candidates) -> str:
    return tr(
        "It ties with {}; the first feature wins, then the lowest threshold or first level, and "
        "the constant rule comes last.",
        counted(candidates.tied, "other"),
    )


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
