"""Makes the picture of a round, of one part or phase of it, or of a page's highlight."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.families import family_of
from adaboost_gui.explain.formatting.numbers import counted, decimal
from adaboost_gui.explain.rules import capitalised, leaf_values, learner_name, learner_noun
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.building import combiner_after, with_draws, with_verdicts
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.picture import Highlight, Moment, Picture
from adaboost_gui.explain.views.maths import phase_caption
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


def picture_of(
    snapshot: Snapshot, style: Style, highlight: Highlight | None, moment: Moment = Moment.WHOLE
) -> Picture:
    """The picture of that moment. A phase or a highlight takes over any but the ensemble's."""
    if moment is Moment.ENSEMBLE:
        return _ensemble(snapshot)
    if snapshot.round and snapshot.phase and isinstance(snapshot, TrainedSnapshot):
        picture = _phase(snapshot, snapshot.phase, style)
        picture = replace(picture, title=phase_caption(snapshot, snapshot.phase, style))
    elif snapshot.round and moment is Moment.LEARNER:
        picture = _learner(snapshot, style)
    else:
        picture = whole_round(snapshot)
    if highlight is None or highlight.snapshot is not snapshot:
        return picture
    title = highlight.caption or picture.title
    if (after := highlight.weights_after) is not None:
        picture = Picture(
            snapshot, snapshot.weights_after(after), after, numbered=True, is_preview=True
        )
        if snapshot.kind.fits_numbers and family_of(snapshot).boosts:
            picture = replace(picture, combiner=combiner_after(snapshot, after))
        title = tr("The weights that round {:,} works on", after + 1)
        if highlight.on_sample:
            picture = with_draws(picture, is_sized=True)
            title = tr("The sample that round {:,} works on", after + 1)
        title = highlight.caption or title
    if highlight.weights is not None:
        picture = Picture(snapshot, highlight.weights, None, numbered=True, is_trial=True)
    if highlight.tree is not None:
        picture = with_verdicts(picture, highlight.tree, style.learner(snapshot))
        picture = replace(picture, mistaken=tr("this {}", learner_noun(snapshot)))
    return replace(
        picture,
        rival=highlight.rival,
        lit=highlight.lit,
        probe=highlight.probe,
        region=highlight.region,
        title=title,
    )


def whole_round(snapshot: Snapshot) -> Picture:
    """The picture at rest. Its shading, its rings and its title are all the ensemble's."""
    picture = Picture(
        snapshot, snapshot.weights, snapshot.number, combiner_after(snapshot, snapshot.number)
    )
    picture = replace(picture, title=_title(snapshot))
    if snapshot.round is None:
        return picture
    boosts = family_of(snapshot).boosts
    picture = with_draws(picture, is_sized=not boosts)
    return replace(
        picture,
        infinite=snapshot.round.perfect,
        learners=tuple(member.learner for member in snapshot.round.members),
        values=leaf_values(snapshot, snapshot.round),
        mistakes=snapshot.ensemble_mistakes,
        earlier=snapshot.ensemble.rounds[:-1] if boosts else (),
    )


def compared(snapshot: Snapshot, index: int, title: str) -> Picture:
    """One of the runs that stand side by side: only its ensemble, over markers of one size."""
    weights = np.full(len(snapshot.dataset), SizeScale.of(snapshot).unit)
    combiner = combiner_after(snapshot, snapshot.number)
    is_infinite = bool(snapshot.round and snapshot.round.perfect)
    return Picture(snapshot, weights, None, combiner, infinite=is_infinite, title=title, run=index)


def _title(snapshot: Snapshot) -> str:
    dataset = snapshot.dataset
    if (round_ := snapshot.round) is None:
        points = counted(len(dataset), "point")
        return tr("{}, before the first round", points) if len(dataset) else ""
    is_tested = dataset.held_out.any()
    if dataset.regression:
        verdict = tr("mean squared error {}", decimal(round_.training_error))
        verdict = tr("{} in training", verdict) if is_tested else verdict
    else:
        mistakes = round_.training_mistakes
        verdict = counted(mistakes, "mistake") if mistakes else tr("no mistakes")
        if is_tested:
            missed = np.count_nonzero(snapshot.ensemble_mistakes & dataset.held_out)
            verdict = tr("{} in training, {:,} in the test", verdict, missed)
    return tr("The ensemble after {}: {}", counted(snapshot.number, "round"), verdict)


def _ensemble(snapshot: Snapshot) -> Picture:
    """The ensemble by itself. In slow motion it is the one that the round has yet to join."""
    is_under_way = snapshot.round and not snapshot.has_done(Phase.ADD)
    if is_under_way and isinstance(snapshot, TrainedSnapshot):
        before = TrainedSnapshot.at(snapshot.document, snapshot.history, snapshot.number - 1)
        return _ensemble(before)
    whole = replace(whole_round(snapshot), learners=(), earlier=())
    if snapshot.round is None:
        return whole
    return replace(whole, weights=snapshot.weights, draws=None, is_sized_by_draws=False)


def _learner(snapshot: Snapshot, style: Style) -> Picture:
    family = family_of(snapshot)
    picture = _phase(snapshot, family.learner_phase, style)
    title = family.learner_title
    if snapshot.draws is not None:
        picture = with_draws(picture, is_sized=True)
        title = Phrase("{}, on the sample that it saw")
    return replace(picture, title=tr(title, capitalised(learner_name(snapshot))), numbered=False)


def _phase(snapshot: Snapshot, phase: Phase, style: Style) -> Picture:
    whole = whole_round(snapshot)
    return whole if phase is Phase.ADD else family_of(snapshot).in_phase(whole, phase, style)


def figures_of(picture: Picture, style: Style) -> dict[str, Floats]:
    """Any numbers of the algorithm's own that each point has in the round shown."""
    snapshot = picture.snapshot
    if snapshot.round and picture.run is None and isinstance(snapshot, TrainedSnapshot):
        return wording_of(snapshot).point_figures(Working(snapshot, style))
    return {}
