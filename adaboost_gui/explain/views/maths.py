"""The maths panel's contents: a whole round, or in slow motion one phase of it."""

from dataclasses import dataclass, replace

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import decimal, subscript
from adaboost_gui.explain.quantities import Equation
from adaboost_gui.explain.rules import learner_noun, rule_sentence
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.working import Working
from adaboost_gui.language import sentences, tr
from adaboost_gui.model.arrays import Bools
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.snapshot import Snapshot, TrainedSnapshot


@dataclass(frozen=True)
class Maths:
    rule: str
    equations: list[Equation]
    sentence: str


def phase_title(snapshot: Snapshot, phase: Phase) -> str:
    if phase is Phase.DRAW:
        return tr("Draw a sample")
    return tr(wording_of(snapshot).phase_titles[phase], learner_noun(snapshot))


def phase_name(snapshot: Snapshot, phase: Phase) -> str:
    """A word or two, for a button."""
    return tr(wording_of(snapshot).phase_names[phase])


def phase_caption(snapshot: TrainedSnapshot, phase: Phase, style: Style) -> str:
    """One line to stand under the picture."""
    phases = snapshot.document.phases
    account = wording_of(snapshot).told(Working(snapshot, style), phase)
    number = phases.index(phase) + 1
    title = phase_title(snapshot, phase)
    return tr("{} of {}. {}: {}", number, len(phases), title, account.outcome)


def show_working(work: Working) -> Maths:
    snapshot = work.snapshot
    wording = wording_of(work.snapshot)
    known = snapshot.has_done(snapshot.kind.phase_of_rule())
    rule = rule_sentence(snapshot, work.round) if known else ""
    if snapshot.phase is not None:
        account = wording.told(work, snapshot.phase)
        conventions = wording.conventions(work) if account.equations else ""
        return Maths(rule, list(account.equations), sentences(account.sentence, conventions))
    equations = [each for phase in wording.overview for each in wording.told(work, phase).equations]
    return Maths(rule, equations, sentences(wording.conclusion(work), wording.conventions(work)))


def headline_working(work: Working) -> Maths:
    """The working that fits on a slide: of a whole round, only the vote."""
    maths = show_working(work)
    wording = wording_of(work.snapshot)
    if work.snapshot.phase is not None:
        return maths
    phase = Phase.VOTE if Phase.VOTE in work.snapshot.document.phases else Phase.ADD
    return replace(maths, equations=list(wording.account(work, phase).equations[:1]))


def split_of_weight(work: Working) -> tuple[str, str]:
    """What the mistakes and the others weigh: at this phase, or else when they were chosen."""
    snapshot = work.snapshot

    def part(points: Bools) -> str:
        if snapshot.phase is Phase.REWEIGHT:
            return decimal(float(snapshot.weights_in_phase @ points))
        after = work.m if snapshot.phase in (Phase.NORMALISE, Phase.ADD) else work.m - 1
        return written(work.style.total_weight(snapshot, after, points))

    learner = work.style.learner(work.snapshot) + subscript(work.m)
    return tr("{}’s mistakes {}", learner, part(work.wrong)), tr("the rest {}", part(work.right))
