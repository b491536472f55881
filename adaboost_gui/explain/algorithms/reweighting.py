"""The words shared by the classifiers that boost by reweighting the points."""

from abc import abstractmethod
from fractions import Fraction
from functools import partial
from typing import ClassVar

from adaboost_gui.explain.algorithms.base import Account, Wording
from adaboost_gui.explain.fitting import how_chosen, what_it_minimises
from adaboost_gui.explain.formatting.numbers import counted, decimal, subscript
from adaboost_gui.explain.quantities import Equation, shown_vote
from adaboost_gui.explain.rules import learner_noun, round_rule
from adaboost_gui.explain.style import Style, written
from adaboost_gui.explain.working import TableColumn, Working
from adaboost_gui.language import Phrase, sentences, tr
from adaboost_gui.model.arrays import TIE
from adaboost_gui.model.rounds import Phase
from adaboost_gui.model.run.history import MOST_REDRAWS
from adaboost_gui.model.run.snapshot import Snapshot

_PERFECT = Phrase("It made no mistake, so its vote is infinite and no weight changes.")


class ReweightingWording(Wording):
    """Except for the error and the ensemble, no equation is asked for of a perfect learner."""

    bound_symbol = "Π Z"
    has_loss_curve = True
    overview = (Phase.CHOOSE, Phase.MISTAKES, Phase.VOTE, Phase.NORMALISE, Phase.ADD)
    phase_titles: ClassVar[dict[Phase, str]] = {
        Phase.CHOOSE: Phrase("Choose the {}"),
        Phase.MISTAKES: Phrase("Mark its mistakes"),
        Phase.VOTE: Phrase("Compute α"),
        Phase.REWEIGHT: Phrase("Reweight"),
        Phase.NORMALISE: Phrase("Normalise"),
        Phase.ADD: Phrase("Add it to the ensemble"),
    }

    @abstractmethod
    def why_this_vote(self, work: Working) -> str:
        """Say why the learner of `work` gets the vote that it does."""

    @abstractmethod
    def error(self, work: Working) -> Equation:
        """The learner's weighted error, with the numbers of `work`."""

    @abstractmethod
    def vote(self, work: Working) -> list[Equation]:
        """The learner's vote, with the numbers of `work`."""

    @abstractmethod
    def factors(self, work: Working) -> list[Equation]:
        """What multiplies the weights of `work` before they are normalised."""

    @abstractmethod
    def normaliser(self, work: Working) -> Equation:
        """Z, with the numbers of `work`."""

    @abstractmethod
    def multipliers(self, work: Working) -> list[Equation]:
        """What multiplies the weights of `work` in all."""

    @abstractmethod
    def ensemble(self, work: Working) -> Equation:
        """f, as the sum of the rounds up to that of `work`."""

    def columns(self, snapshot: Snapshot, style: Style) -> list[TableColumn]:
        error = partial(style.error, snapshot)
        return [
            TableColumn(style.notation.error, tr("weighted error"), error, Phase.MISTAKES, True),
            self.vote_column(snapshot),
            self.z_column(snapshot),
        ]

    def why_dropped(self, snapshot: Snapshot) -> str:
        classes = len(snapshot.dataset.trained_classes)
        learner = snapshot.document.settings.learner
        advice = {
            "rules": tr("No other rule does better."),
            "tree": tr("A deeper tree may do better."),
            "line": tr("A line lowers the log loss, not the error, so this can come soon."),
        }.get(learner, tr("Another seed may do better."))
        if snapshot.document.options["min_leaf"] > 1:
            advice = tr("A smaller least leaf, or a deeper tree, may do better.")
        chance = Fraction(classes - 1, classes)
        if snapshot.document.options["pick"] == "furthest":
            return tr("Every rule has an error of exactly 1/2, so none would get a vote.")
        words = [tr("It has an error of at least {}, no better than guessing.", chance)]
        if snapshot.document.options["resample"]:
            words.append(tr("So had the learners of {} more draws.", MOST_REDRAWS))
        return sentences(*words, advice)

    def account(self, work: Working, phase: Phase) -> Account:
        snapshot = work.snapshot
        round_ = work.round
        m = subscript(work.m)
        if phase is Phase.CHOOSE:
            origin = tr("D{} means the first weights.", m)
            if work.m > 1:
                origin = tr("D{} means the weights that round {:,} left.", m, work.m - 1)
            name = work.style.learner(snapshot) + m
            sentence = sentences(tr("Call it {}.", name), how_chosen(snapshot), origin)
            return Account(f"“{round_rule(snapshot, round_)}”", what_it_minimises(work), sentence)
        if phase is Phase.MISTAKES:
            weighs = tr(
                "they weigh {} = {}", work.style.notation.error + m, written(work.error.shown)
            )
            sentence = tr(
                "It gets {:,} of {} wrong. What counts is their weight.",
                round_.mistakes,
                work.points,
            )
            return Account(weighs, [self.error(work)], sentence)
        if phase is Phase.ADD:
            makes = tr("the ensemble makes {}", counted(round_.training_mistakes, "mistake"))
            return Account(makes, [self.ensemble(work)], verdict_of_ensemble(work))
        vote = f"{self.vote_symbol}{m} = {decimal(shown_vote(round_))}"
        if round_.perfect:
            return Account(
                vote if phase is Phase.VOTE else tr("no weight changes"), [], tr(_PERFECT)
            )
        if phase is Phase.VOTE:
            return Account(vote, self.vote(work), self.why_this_vote(work))
        if phase is Phase.REWEIGHT:
            return unnormalised(work, self.factors(work))
        return Account(
            tr("the mistakes now hold {} of the weight", _share_of_mistakes(work)),
            [self.normaliser(work), *self.multipliers(work)],
            sentences(tr("Every weight is divided by Z{}.", m), self.conclusion(work)),
        )

    def conclusion(self, work: Working) -> str:
        noun = learner_noun(work.snapshot)
        share = _share_of_mistakes(work)
        if work.round.perfect:
            return tr(_PERFECT)
        if not _is_back_at_chance(work):
            return tr("This {}’s mistakes now hold {} of the weight.", noun, share)
        held = tr("The mistakes now hold {} of the weight,", share)
        if work.classes == 2:
            held = tr("The mistakes now hold exactly half the weight,")
        return sentences(held, tr("so this {} would be no better than a guess next round.", noun))


def unnormalised(work: Working, equations: list[Equation]) -> Account:
    z = decimal(work.z.value)
    sentence = tr("The weights now add up to {}; the next phase brings that to 1.", z)
    return Account(tr("the weights add up to Z{} = {}", subscript(work.m), z), equations, sentence)


def verdict_of_ensemble(work: Working) -> str:
    rule = tr("takes the sign of f")
    if work.classes > 2:
        rule = tr("picks the class k with the highest f")
    if (mistakes := work.round.training_mistakes) == 0:
        return tr("The ensemble {}, and gets all {} right.", rule, work.points)
    return tr("The ensemble {}, and gets {:,} of {} wrong.", rule, mistakes, work.points)


def _is_back_at_chance(work: Working) -> bool:
    return abs(float(work.snapshot.weights[work.wrong].sum()) - (1 - 1 / work.classes)) <= TIE


def _share_of_mistakes(work: Working) -> str:
    if _is_back_at_chance(work):
        return tr("exactly {}", Fraction(work.classes - 1, work.classes))
    return decimal(float(work.snapshot.weights[work.wrong].sum()))
