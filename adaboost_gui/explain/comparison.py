"""How two runs differ."""

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.numbers import counted, exact
from adaboost_gui.explain.rules import learner_noun
from adaboost_gui.model.snapshot import Snapshot


def differences(run: Snapshot, pinned: Snapshot) -> tuple[str, str]:
    """Each run's algorithm, rate and depth, and whatever else sets it apart from the other."""

    def describe(one: Snapshot, other: Snapshot) -> str:
        own, others = one.document.settings, other.document.settings
        applies = one.document.applicable
        words = [wording_of(one).title, f"rate {exact(own.learning_rate)}"]
        words.append(f"depth {own.depth}" if "depth" in applies else f"{learner_noun(one)}s")
        if "loss" in applies:
            words.append(f"{own.loss or own.kind.losses[0]} loss")
        if "seed" in applies:
            words.append(f"seed {own.seed}")
        if "criterion" in applies and own.chosen_criterion != others.chosen_criterion:
            words.append("Gini" if own.chosen_criterion == "gini" else "least error")
        if own.thresholds != others.thresholds:
            words.append("your thresholds" if own.thresholds else "midpoints")
        if own.played != others.played:
            words.append(f"{counted(len(own.played), 'stump')} of yours")
        if one.stop:
            words.append(f"stopped after round {one.number:,}")
        return ", ".join(words)

    return describe(run, pinned), describe(pinned, run)
