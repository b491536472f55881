"""Says why a run goes nowhere, and what would help."""

from adaboost_gui.explain.formatting.numbers import decimal, exact, short
from adaboost_gui.explain.rules import learner_noun
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.analysis.setbacks import Cause, Setback
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


def describe_setback(snapshot: Snapshot, setback: Setback) -> str:
    """What is happening, and its cause."""
    if setback.cause is Cause.OVERSHOOT:
        before, after = map(decimal, setback.losses)
        rise = tr(
            "The loss turned upwards in round {:,}, and went from {} to {}.",
            setback.number,
            before,
            after,
        )
        why = tr(
            "At rate {} the steps overshoot the least loss, most of all in a leaf where the "
            "ensemble is sure and wrong.",
            exact(snapshot.document.settings.rate),
        )
        return sentences(rise, why)
    if setback.cause is Cause.LEAST_LEAF:
        return tr(
            "The least leaf stops splits here. Each side needs {:,} points.",
            snapshot.document.settings.min_leaf,
        )
    if setback.cause is Cause.CHILD_WEIGHT:
        assert isinstance(snapshot, TrainedSnapshot)
        weight = min(
            float(each.counted_weights @ each.hessians)
            for each in snapshot.problems
            if each.hessians is not None
        )
        return tr(
            "The least child weight stops splits here. Each side needs H ≥ {}, and all "
            "the points together have H = {}.",
            short(snapshot.document.settings.min_child_weight),
            short(weight),
        )
    repeats = tr("The rounds repeat without progress.")
    if setback.number > 1:
        repeats = tr("The same {} rounds repeat without progress.", setback.number)
    return sentences(repeats, _why_they_repeat(snapshot, setback.cause))


def _why_they_repeat(snapshot: Snapshot, cause: Cause) -> str:
    settings = snapshot.document.settings
    noun = learner_noun(snapshot)
    if cause is Cause.OVERLAP:
        return tr("Points in the same place have different answers, so no model can do better.")
    if cause is Cause.REBOUND:
        return tr("At rate 2 each step goes twice as far as the best one, and so gains nothing.")
    if cause is Cause.PRUNED:
        return tr("No split gains as much as γ, so each one is pruned.")
    if cause is Cause.THRESHOLDS:
        return tr("Your candidate thresholds may lack a cut that is needed.")
    if cause is Cause.FEW_LEAVES:
        return tr(
            "A {} has {} leaves, so it can name only {} of the {} classes, and here their "
            "votes do not add up to all of them.",
            noun,
            2**settings.depth,
            2**settings.depth,
            snapshot.dataset.outputs,
        )
    if settings.learner == "tree" and settings.depth == 1 and snapshot.dataset.dimensions > 1:
        return tr("A stump looks at one feature, and what is left depends on two together.")
    return tr("No single {} helps with what is left.", noun)


def cure_words(settings: Settings, cure: Settings) -> str:
    """The change from `settings` to `cure`, as a button says it."""
    if cure.rate != settings.rate:
        return tr("Use rate {}", exact(cure.rate))
    if cure.min_child_weight != settings.min_child_weight:
        return tr("Allow any child weight")
    if cure.min_leaf != settings.min_leaf:
        return tr("Allow leaves of one point")
    if cure.gamma != settings.gamma:
        return tr("Prune nothing")
    if cure.thresholds != settings.thresholds:
        return tr("Use all midpoints")
    return tr("Use trees of depth {}", cure.depth)
