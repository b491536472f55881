"""What the views need to be told about an algorithm, so that none of them has to know it."""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from adaboost_gui.explain.formatting.numbers import decimal, subscript
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import Equation, LossCurve, TableColumn, Working
from adaboost_gui.language import Phrase, tr
from adaboost_gui.model.rounds import Phase, Round
from adaboost_gui.model.run.snapshot import Snapshot


class Account(NamedTuple):
    """What is said of one phase of a round."""

    outcome: str  # in a few words, to stand under the picture
    equations: Sequence[Equation]
    sentence: str


class Wording(ABC):
    title: str
    summary: str
    vote_symbol = "α"
    vote_meaning = Phrase("its vote")
    vote_chart = Phrase("Vote and error by round")
    bound_symbol = ""  # if it has a bound on the training error
    on_played = ""  # anything unexpected that happens to a stump that the user plays
    has_loss_curve = False
    fitted_to = Phrase("the targets")  # of a tree that is fitted to numbers
    phase_titles: ClassVar[dict[Phase, str]]  # with {} for the kind of learner
    phase_names: ClassVar[dict[Phase, str]] = {  # in a word, for the strip beside Step
        Phase.CHOOSE: Phrase("Choose"),
        Phase.MISTAKES: Phrase("Mistakes"),
        Phase.VOTE: Phrase("Its vote"),
        Phase.REWEIGHT: Phrase("Reweight"),
        Phase.NORMALISE: Phrase("Normalise"),
        Phase.ADD: Phrase("Combine"),
    }
    overview: tuple[Phase, ...]  # the phases whose equations sum a whole round up

    def coefficient(self, round_: Round) -> str:
        """What multiplies the learner in the ensemble's sum, if one number does."""
        vote = shown_vote(round_)
        return f"{vote:.1g}" if vote < 0.1 else decimal(vote, 2 if vote < 10 else 1)

    def scaled_learner(self, learner: str, number: int) -> str:
        """The name of round `number`'s term in the ensemble's sum."""
        return f"α{subscript(number)} {learner}"

    def vote_column(self, snapshot: Snapshot) -> TableColumn:
        def vote(m: int) -> float:
            return shown_vote(snapshot.rounds[m - 1])

        return TableColumn(self.vote_symbol, tr(self.vote_meaning), vote, Phase.VOTE, charted=True)

    def opening(self, snapshot: Snapshot) -> str:
        """Round 0, in a sentence."""
        dataset = snapshot.dataset
        points = int(dataset.in_training.sum())
        if not dataset.equally_weighted:
            return tr("The points start with your own weights, scaled to sum to 1.")
        if points < len(dataset):
            return tr("All {:,} training points weigh 1/{}.", points, points)
        return tr("All {:,} points weigh 1/{}.", points, points)

    def why_dropped(self, snapshot: Snapshot) -> str:
        """How the next learner is no better than chance, and what to try, if it can stop so."""
        raise NotImplementedError

    def loss_curve(self, work: Working) -> LossCurve:
        """The curve that the vote minimises, if `has_loss_curve` and the learner made a mistake."""
        raise NotImplementedError

    @abstractmethod
    def columns(self, snapshot: Snapshot, style: Style) -> list[TableColumn]:
        """A round's own few numbers."""

    @abstractmethod
    def in_brief(self, work: Working) -> str:
        """What the round did."""

    @abstractmethod
    def account(self, work: Working, phase: Phase) -> Account: ...

    def conclusion(self, work: Working) -> str:
        """The sentence under a whole round's equations."""
        return self.account(work, Phase.ADD).sentence


def shown_vote(round_: Round) -> float:
    """α, or what stands in for it, as on paper: a perfect learner's is infinite."""
    return math.inf if round_.perfect else round_.contribution
