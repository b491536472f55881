"""How two runs differ."""

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import counted, exact, with_minus_sign
from adaboost_gui.explain.rules import learner_noun, one_line, short_rule
from adaboost_gui.language import tr
from adaboost_gui.model.run.settings import SETTINGS
from adaboost_gui.model.run.snapshot import Snapshot

_ALWAYS_SAID = ("algorithm", "rounds", "learning_rate", "learner", "depth")


def differences(run: Snapshot, pinned: Snapshot) -> tuple[str, str]:
    """Each run's algorithm, rate and depth, and whatever else sets it apart from the other."""

    def describe(one: Snapshot, other: Snapshot) -> str:
        own, others = one.document.settings, other.document.settings
        applies = one.document.applicable
        words = [tr(wording_of(one).title), tr("rate {}", exact(own.rate))]
        words.append(
            tr("depth {}", own.depth) if "depth" in applies else tr("{}s", learner_noun(one))
        )
        for name, setting in SETTINGS.items():
            value = own.value(name)
            is_shared = name in other.document.applicable and value == others.value(name)
            if name in applies and name not in _ALWAYS_SAID and not is_shared:
                words.append(tr(setting.choices.get(value, "")) or f"{tr(setting.noun)} {value}")
        if own.thresholds != others.thresholds:
            words.append(_thresholds(one))
        if own.played != others.played:
            words.append(_played(one, other))
        if own.rounds != others.rounds:
            words.append(counted(own.rounds, "round"))
        if one.stop:
            words.append(tr("stopped after round {:,}", one.number))
        return tr(", ").join(words)

    return describe(run, pinned), describe(pinned, run)


def _thresholds(run: Snapshot) -> str:
    given, features = run.document.settings.thresholds, run.dataset.features
    lists = [
        f"{one_line(feature)} ≤ {' / '.join(with_minus_sign(exact(t)) for t in own)}"
        for feature, own in zip(features, given, strict=False)
        if own
    ]
    return tr("thresholds {}", tr(" and ").join(lists)) if lists else tr("midpoints")


def _played(run: Snapshot, other: Snapshot) -> str:
    """How many stumps were played, or if both runs have as many, the first that differs."""
    own, others = run.document.settings.played, other.document.settings.played
    if len(own) == len(others):
        number, stump = next(each for each in own if each not in others)
        if tree := stump.tree(run.dataset):
            return tr("yours in round {:,}: “{}”", number, short_rule(run, tree))
    return tr("{} of yours", counted(len(own), "stump"))
