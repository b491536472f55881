"""How two runs differ."""

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.numbers import counted, exact
from adaboost_gui.explain.rules import learner_noun, loss_name
from adaboost_gui.language import tr
from adaboost_gui.model.snapshot import Snapshot


def differences(run: Snapshot, pinned: Snapshot) -> tuple[str, str]:
    """Each run's algorithm, rate and depth, and whatever else sets it apart from the other."""

    def describe(one: Snapshot, other: Snapshot) -> str:
        own, others = one.document.settings, other.document.settings
        applies = one.document.applicable
        words = [tr(wording_of(one).title), tr("rate {}", exact(own.learning_rate))]
        words.append(
            tr("depth {}", own.depth) if "depth" in applies else tr("{}s", learner_noun(one))
        )
        if "loss" in applies:
            words.append(loss_name(own.loss or own.kind.losses[0]))
        if "seed" in applies:
            words.append(tr("seed {}", own.seed))
        if "criterion" in applies and own.chosen_criterion != others.chosen_criterion:
            words.append(tr("Gini") if own.chosen_criterion == "gini" else tr("least error"))
        if own.thresholds != others.thresholds:
            words.append(tr("your thresholds") if own.thresholds else tr("midpoints"))
        if own.played != others.played:
            words.append(tr("{} of yours", counted(len(own.played), "stump")))
        if one.stop:
            words.append(tr("stopped after round {:,}", one.number))
        return tr(", ").join(words)

    return describe(run, pinned), describe(pinned, run)
