"""Makes the picture of a round, of one part or phase of it, or of a page's highlight."""

from dataclasses import replace

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import counted, decimal, subscript
from adaboost_gui.explain.rules import capitalised, leaf_values, learner_noun
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.views.canvas.marker_sizes import SizeScale
from adaboost_gui.explain.views.canvas.picture import Highlight, Moment, Picture
from adaboost_gui.explain.views.maths import phase_caption
from adaboost_gui.explain.working import Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.combiners import Combiner, Sum
from adaboost_gui.model.learners.base import Learner
from adaboost_gui.model.rounds import Member, Phase, Round
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


def picture_of(
    snapshot: Snapshot, style: Style, highlight: Highlight | None, moment: Moment = Moment.WHOLE
) -> Picture:
    """The picture of that moment. A phase or a highlight takes over any but the vote's."""
    if moment is Moment.VOTE:
        return _vote(snapshot)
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
        if snapshot.kind.fits_numbers and not snapshot.kind.averages:
            picture = replace(picture, combiner=combiner_after(snapshot, after))
        title = tr("The weights that round {:,} works on", after + 1)
        if highlight.on_sample:
            picture = _with_draws(picture, is_sized=True)
            title = tr("The sample that round {:,} works on", after + 1)
        title = highlight.caption or title
    if highlight.weights is not None:
        picture = Picture(snapshot, highlight.weights, None, numbered=True, is_trial=True)
    if highlight.tree is not None:
        picture = _with_verdicts(picture, highlight.tree, style.learner(snapshot))
        picture = replace(picture, mistaken=tr("this {}", learner_noun(snapshot)))
    return replace(
        picture,
        rival=highlight.rival,
        lit=highlight.lit,
        probe=highlight.probe,
        region=highlight.region,
        title=title,
    )


def combiner_after(snapshot: Snapshot, number: int) -> Combiner | None:
    """The ensemble after that round. At round 0 only a regression's start is worth showing."""
    kind = snapshot.kind.combiner
    cache = snapshot.cache
    begun = isinstance(snapshot, TrainedSnapshot) and snapshot.dataset.regression and kind.adds
    if not (number or begun):
        return None
    return cache.latest(
        "combiner", number, lambda: kind.of(snapshot.rounds[:number], snapshot.start, cache)
    )


def combiner_of(snapshot: Snapshot, round_: Round) -> Combiner:
    """One round's say, by itself."""
    return Sum(round_.members, np.zeros(snapshot.dataset.outputs), abs(round_.contribution))


def whole_round(snapshot: Snapshot) -> Picture:
    picture = Picture(
        snapshot, snapshot.weights, snapshot.number, combiner_after(snapshot, snapshot.number)
    )
    picture = replace(picture, title=_vote_title(snapshot, snapshot.number))
    if snapshot.round is None:
        return picture
    picture = _with_draws(picture, snapshot.kind.averages)
    return replace(
        picture,
        infinite=snapshot.round.perfect,
        learners=tuple(member.learner for member in snapshot.round.members),
        values=leaf_values(snapshot, snapshot.round),
        mistakes=snapshot.mistakes,
        mistaken=learner_name(snapshot) if snapshot.kind.learners_classify else tr("the vote"),
        earlier=() if snapshot.kind.averages else snapshot.ensemble.rounds[:-1],
    )


def _with_draws(picture: Picture, is_sized: bool) -> Picture:
    """Show the round's sample, if it has one, and if `is_sized`, by the markers' sizes."""
    if (draws := picture.snapshot.draws) is None:
        return picture
    is_sized = is_sized and picture.snapshot.kind.has_weights
    weights = draws / draws.sum() if is_sized else picture.weights
    return replace(picture, draws=draws, is_sized_by_draws=is_sized, weights=weights)


def compared(snapshot: Snapshot, place: int, title: str) -> Picture:
    """One of the runs that stand side by side: only its vote, over markers of one size."""
    weights = np.full(len(snapshot.dataset), SizeScale.of(snapshot).unit)
    combiner = combiner_after(snapshot, snapshot.number)
    is_infinite = bool(snapshot.round and snapshot.round.perfect)
    return Picture(snapshot, weights, None, combiner, infinite=is_infinite, title=title, run=place)


def _with_verdicts(picture: Picture, learner: Learner, name: str) -> Picture:
    """A classifier alone, its votes as ±1 and not yet scaled by any α."""
    snapshot = picture.snapshot
    classes = len(snapshot.ensemble.classes)
    unit = 1 / float(snapshot.ensemble.f(np.array([0.0, 1.0]))) if classes == 2 else 1.0
    combiner = Sum(
        [Member(learner, learner.table_of_votes(classes, unit, 0.0))], np.zeros(classes), unit
    )
    mistakes = snapshot.mistakes_of(learner)
    return replace(
        picture,
        combiner=combiner,
        score_name=name,
        alone=True,
        learners=(learner,),
        mistakes=mistakes,
    )


def learner_name(snapshot: Snapshot) -> str:
    """This round's learner, as in "stump 3"."""
    return tr("{} {:,}", learner_noun(snapshot), snapshot.number)


def _vote_title(snapshot: Snapshot, number: int) -> str:
    dataset = snapshot.dataset
    if number == 0:
        return (
            tr("{}, before the first round", counted(len(dataset), "point")) if len(dataset) else ""
        )
    round_ = snapshot.rounds[number - 1]
    rounds = counted(number, "round")
    if dataset.regression:
        error = decimal(round_.training_error)
        title = tr("The fit after {}: mean squared error {}", rounds, error)
    elif round_.training_mistakes == 0:
        title = tr("The vote after {}: no mistakes", rounds)
    else:
        title = tr("The vote after {}: {}", rounds, counted(round_.training_mistakes, "mistake"))
    return tr("{} in training", title) if dataset.held_out.any() else title


def _vote(snapshot: Snapshot) -> Picture:
    """The ensemble by itself. In slow motion it is the one that the round has yet to join."""
    is_under_way = snapshot.round and not snapshot.has_done(Phase.ADD)
    if is_under_way and isinstance(snapshot, TrainedSnapshot):
        before = TrainedSnapshot.at(snapshot.document, snapshot.history, snapshot.number - 1)
        return _vote(before)
    whole = replace(whole_round(snapshot), learners=(), earlier=())
    if snapshot.round is None:
        return whole
    whole = replace(whole, weights=snapshot.weights, draws=None, is_sized_by_draws=False)
    return replace(whole, mistakes=snapshot.ensemble_mistakes, mistaken=tr("the vote"))


def _learner(snapshot: Snapshot, style: Style) -> Picture:
    if snapshot.kind.fits_residuals:
        picture = _phase(snapshot, Phase.VOTE, style)
        title = Phrase("{}, on the residuals that it saw")
    else:
        picture = _phase(snapshot, Phase.MISTAKES, style)
        title = Phrase("{}, on the weights that it saw")
    if snapshot.draws is not None:
        picture = _with_draws(picture, is_sized=True)
        title = Phrase("{}, on the sample that it saw")
    return replace(picture, title=tr(title, capitalised(learner_name(snapshot))), numbered=False)


def _phase(snapshot: Snapshot, phase: Phase, style: Style) -> Picture:
    round_ = snapshot.rounds[snapshot.number - 1]
    number = snapshot.number
    whole = whole_round(snapshot)
    if phase is Phase.ADD:
        return whole
    if phase is Phase.REWEIGHT:
        picture = Picture(snapshot, snapshot.weights_in_phase, None, numbered=True)
    else:
        after = number if phase is Phase.NORMALISE else number - 1
        picture = Picture(snapshot, snapshot.weights_after(after), after, numbered=True)
    is_on_sample = phase <= Phase.CHOOSE or snapshot.kind.fits_residuals or snapshot.kind.averages
    if is_on_sample and phase is not Phase.RESIDUALS:
        picture = _with_draws(picture, is_sized=True)
    if snapshot.kind.fits_residuals:
        learners = whole.learners if phase >= Phase.CHOOSE else ()
        is_unpruned = phase is Phase.CHOOSE and Phase.PRUNE in snapshot.document.phases
        if is_unpruned and isinstance(snapshot, TrainedSnapshot):
            learners = tuple(each.learner for each in snapshot.grown)
        picture = replace(
            picture, learners=learners, named=phase is Phase.VOTE, values=whole.values
        )
        return replace(picture, combiner=combiner_after(snapshot, number - 1))
    if phase is Phase.DRAW:
        return picture
    own = combiner_of(snapshot, round_)
    if snapshot.dataset.regression:
        return replace(
            picture, combiner=own, alone=True, learners=whole.learners, values=whole.values
        )

    name = style.learner(snapshot) + subscript(number)
    picture = replace(_with_verdicts(picture, round_.learner, name), mistaken=whole.mistaken)
    if phase < Phase.VOTE:
        return replace(picture, mistakes=None) if phase is Phase.CHOOSE else picture
    name = wording_of(snapshot).scaled_learner(name, number)
    return replace(
        picture, combiner=own, score_name=name, infinite=round_.perfect, values=whole.values
    )


def figures_of(picture: Picture, style: Style) -> dict[str, Floats]:
    """Any numbers of the algorithm's own that each point has in the round shown."""
    snapshot = picture.snapshot
    if snapshot.round and picture.run is None and isinstance(snapshot, TrainedSnapshot):
        return wording_of(snapshot).point_figures(Working(snapshot, style))
    return {}
