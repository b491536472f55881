"""What the views need to be told about an algorithm, so that none of them has to know it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, NamedTuple

import numpy as np

from adaboost_gui.explain.fitting import how_chosen
from adaboost_gui.explain.formatting.markup import frac, term
from adaboost_gui.explain.formatting.numbers import decimal, subscript
from adaboost_gui.explain.quantities import Equation, Quantity, shown_vote, worked
from adaboost_gui.explain.rules import voted_name
from adaboost_gui.explain.style import Style
from adaboost_gui.explain.working import LossCurve, TableColumn, Working
from adaboost_gui.language import Phrase, sentences, shortened, tr
from adaboost_gui.model.algorithms.base import Family
from adaboost_gui.model.arrays import Floats
from adaboost_gui.model.learners.tree import Node
from adaboost_gui.model.rounds import Phase, Round
from adaboost_gui.model.run.snapshot import Snapshot


class Account(NamedTuple):
    """What is said of one phase of a round."""

    outcome: str  # in a few words, to stand under the picture
    equations: Sequence[Equation]
    sentence: str


class NodeNote(NamedTuple):
    """What an algorithm has to say of one node, for the tree's diagram."""

    first: str  # a line each; if the first is empty, it is the node's question
    second: str
    caption: str
    is_pruned: bool = False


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
        Phase.DRAW: Phrase("Draw"),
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
        return decimal(shown_vote(round_))

    def scaled_learner(self, learner: str, number: int) -> str:
        """The name of round `number`'s term in the ensemble's sum."""
        return f"α{subscript(number)} {learner}"

    def vote_column(self, snapshot: Snapshot) -> TableColumn:
        def vote(m: int) -> float:
            return shown_vote(snapshot.rounds[m - 1])

        return TableColumn(self.vote_symbol, tr(self.vote_meaning), vote, Phase.VOTE, charted=True)

    def z_column(self, snapshot: Snapshot) -> TableColumn:
        def z(m: int) -> float:
            return snapshot.rounds[m - 1].z or 0.0

        return TableColumn("Z", tr("normaliser"), z, Phase.REWEIGHT)

    def opening(self, snapshot: Snapshot) -> str:
        """Round 0, in a sentence."""
        dataset = snapshot.dataset
        points = dataset.training_size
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
        """The few numbers that each round of `snapshot` has, as columns written in `style`."""

    @abstractmethod
    def account(self, work: Working, phase: Phase) -> Account:
        """The outcome, the equations and a sentence for one `phase` of the round of `work`."""

    def told(self, work: Working, phase: Phase) -> Account:
        """The account of any phase. That of drawing a sample is the same for all algorithms."""
        return drawing(work) if phase is Phase.DRAW else self.account(work, phase)

    def quantities(self, work: Working) -> dict[str, Quantity]:
        """Every number that the round's equations work out, by its name."""
        accounts = (self.told(work, phase) for phase in work.snapshot.document.phases)
        found = (equation.quantity for each in accounts for equation in each.equations)
        return {each.name: each for each in found if each}

    def point_figures(self, work: Working) -> dict[str, Floats]:
        """Any numbers of its own that each point has in this round, by their symbols."""
        return {}

    def node_notes(self, work: Working, which: int) -> dict[Node, NodeNote] | None:
        """The working in each node of the round's tree as it was grown, if it has any."""
        return None

    def conventions(self, work: Working) -> str:
        """What a reader needs, beyond the screen, to put numbers into the formulas."""
        dataset = work.snapshot.dataset
        if work.classes != 2:
            return ""
        minus, plus = (voted_name(dataset, vote) for vote in (0, 1))
        if (minus, plus) == ("−1", "+1"):
            return ""
        return tr(
            "In the formulas, the class “{}” is +1 and “{}” is −1.",
            shortened(plus),
            shortened(minus),
        )

    def conclusion(self, work: Working) -> str:
        """The sentence under a whole round's equations."""
        return self.account(work, Phase.ADD).sentence


def drawing(work: Working) -> Account:
    """How the round's sample was drawn."""
    snapshot = work.snapshot
    options = snapshot.document.options
    if (draws := snapshot.draws) is None:
        return Account(tr("your own stump needs no sample"), [], how_chosen(snapshot))
    points = len(work.algorithm.data)
    drawn = int(np.count_nonzero(draws))
    outcome = tr("{:,} of {} are drawn", drawn, work.points)
    if options["subsample"] < 1:
        sentence = tr(
            "They are drawn without replacement. The others have no say in this tree, "
            "though it is added to their f too."
        )
        return Account(outcome, [], sentence)
    is_bagging = snapshot.kind.family is Family.AVERAGING
    is_uniform = is_bagging and snapshot.dataset.equally_weighted
    chance = term("all", frac(1, "N") if is_uniform else work.w)
    equations = [Equation(tr("Each of the N draws picks point i with the chance"), (chance,))]
    if is_uniform:
        never = Quantity(
            "never_drawn", f"(1 − {frac(1, points)})^{{{points}}}", (1 - 1 / points) ** points
        )
        equations.append(worked(tr("The chance of never being drawn"), never))
    most = int(draws.max())
    words = [tr("Each point is put back, so it can come again. Here the most is ×{:,}.", most)]
    if is_bagging:
        words.append(tr("The {:,} never drawn are out of the bag.", points - drawn))
    if redraws := work.round.redraws:
        again = Phrase(
            "This is draw {}: the learners of the earlier ones were no better than chance."
        )
        words.append(tr(again, redraws + 1))
    return Account(outcome, equations, sentences(*words))
