"""The formulas of the maths page, checked as a student would: by doing the arithmetic."""

import math
import re
from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.markup import number, parse, spoken
from adaboost_gui.explain.rules import outline
from adaboost_gui.explain.style import NOTATIONS, Style
from adaboost_gui.explain.views.candidates import why_this_stump
from adaboost_gui.explain.views.inspection import break_down, median_at
from adaboost_gui.explain.views.maths import phase_caption, show_working
from adaboost_gui.explain.working import Working
from adaboost_gui.model.algorithms.base import Algorithm, Family
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import FAMILY, document, family_document, load, noisy

RUNS = [
    pytest.param({"algorithm": a, "learning_rate": r}, k, id=f"{a}-{r}-{k}")
    for a in ("adaboost", "samme", "samme.r")
    for r in (1.0, 0.4)
    for k in (2, 3)
]


def working(settings, classes, style=Style(), points=24):  # noqa: B008
    return Working(
        TrainedSnapshot.of(document(*noisy(points, classes), rounds=3, **settings)), style
    )


def as_python(formula):
    """Arithmetic that has only numbers in it; None if it has a symbol."""

    def convert(part):
        if isinstance(part, str):
            return part
        arguments = [as_python(argument) for argument in part.arguments]
        forms = {"frac": "(({0})/({1}))", "term": "{1}", "^": "**({0})"}
        return forms.get(part.command, "?").format(*arguments)

    return "".join(map(convert, formula))


def numeric_steps(equation):
    for step in as_python(parse(" ".join(equation.chunks))).split("="):
        step = step.translate(str.maketrans("−×[]", "-*()")).strip()
        if re.fullmatch(r"(ln|[-+*/(). \d])+", step):
            step = re.sub(r"ln ([\d.]+)", r"ln(\1)", step).replace("ln (", "ln(")
            yield eval(re.sub(r"\) (ln|\()", r") * \1", step), {"ln": math.log})


@pytest.mark.parametrize("fractions", [False, True])
@pytest.mark.parametrize(("settings", "classes"), RUNS)
def test_every_step_of_every_equation_comes_to_the_same_number(settings, classes, fractions):
    work = working(settings, classes, Style(fractions=fractions))
    chains = [list(numeric_steps(each)) for each in show_working(work).equations]
    assert sum(len(chain) > 1 for chain in chains) >= (
        1 if settings["algorithm"] == "samme.r" else 4
    )
    for chain in filter(None, chains):
        assert chain == pytest.approx([chain[-1]] * len(chain), rel=2e-3, abs=2e-4)


@pytest.mark.parametrize(("settings", "classes"), RUNS)
def test_the_multipliers_turn_the_old_weights_into_the_new(settings, classes):
    work = working(settings, classes)
    before, after = work.snapshot.weights_before, work.snapshot.weights
    assert before * work.factors / work.round.z == pytest.approx(after, rel=1e-9, abs=3e-16)
    said = " ".join(
        spoken(parse(" ".join(e.chunks))) for e in wording_of(work.snapshot).multipliers(work)
    )
    for points in (work.wrong, work.right):
        assert spoken(parse(number(float((after / before)[points].max())))) in said


@pytest.mark.parametrize(("settings", "classes"), RUNS)
def test_the_loss_curve_is_least_where_it_says(settings, classes):
    work = working(settings, classes, points=200)
    curve = wording_of(work.snapshot).loss_curve(work)
    x = np.linspace(0, curve.reach, 2001)
    assert x[np.add(*curve.parts(x)).argmin()] == pytest.approx(curve.best, abs=0.006)
    assert np.add(*curve.parts(np.zeros(1))) == pytest.approx(1)
    if curve.name == "Z":
        assert np.add(*curve.parts(np.array([curve.taken]))) == pytest.approx(work.round.z)


@pytest.mark.parametrize(("settings", "classes"), RUNS)
def test_half_the_weight_is_claimed_only_when_it_is_so(settings, classes):
    work = working(settings, classes)
    share = work.snapshot.weights[work.wrong].sum()
    exactly = share == pytest.approx(1 - 1 / classes, abs=1e-12)
    assert exactly or settings["learning_rate"] != 1 or settings["algorithm"] == "samme.r"
    assert ("exactly" in show_working(work).sentence) == exactly


@pytest.mark.parametrize("algorithm", ["adaboost", "samme", "samme.r"])
@pytest.mark.parametrize("name", ["separable", "needs_constant", "duplicates"])
@pytest.mark.parametrize("phase", Algorithm.phases)
def test_every_phase_of_an_unusual_round_has_words_and_no_nan(algorithm, name, phase):
    snapshot = TrainedSnapshot.of(document(*load(name), algorithm=algorithm, rounds=1))
    snapshot = replace(snapshot, phase=phase)
    maths = show_working(Working(snapshot, Style(fractions=True)))
    assert maths.sentence
    assert not re.search(r"\b(nan|inf)\b", f"{maths} {phase_caption(snapshot, phase, Style())}")


def test_freund_and_schapires_notation_replaces_every_letter():
    work = working({}, 2, Style(NOTATIONS["freund"]))
    said = " ".join(spoken(parse(" ".join(e.chunks))) for e in show_working(work).equations)
    assert "ε_3 = Σ[h_3(x_i) ≠ y_i] D_3(i)" in said
    assert not re.search(r"\b[Gew]_", said)


@pytest.mark.parametrize(
    ("value", "text"),
    [(1 / 14, "0.07143"), (0.002686, "0.002686"), (-2.5, "−2.5"), (2.22e-16, "2.220 × 10^−16")],
)
def test_numbers_in_formulas_keep_four_digits(value, text):
    assert spoken(parse(number(value))) == text


def test_fractions_give_way_to_decimals_once_they_are_long():
    snapshot = TrainedSnapshot.of(document(*load("li_hang_8_1"), rounds=200))
    errors = [Style(fractions=True).error(snapshot, m) for m in range(1, 201)]
    assert errors[:3] == [Fraction(3, 10), Fraction(3, 14), Fraction(2, 11)]
    assert isinstance(errors[-1], float)
    assert all(len(str(e)) <= 9 for e in errors if isinstance(e, Fraction))
    assert list(map(float, errors)) == pytest.approx([r.error for r in snapshot.rounds])


def test_a_difference_between_gini_and_least_error_is_named():
    x, y = range(10), [1, 1, 1, -1, 1, -1, 1, 1, -1, -1]

    def reason(criterion):
        snapshot = TrainedSnapshot.of(
            document(x, y, [3, 3, 3, 2, 2, 2, 2, 2, 1, 1], rounds=1, criterion=criterion)
        )
        return why_this_stump(
            snapshot,
            Style(),
            Candidates.on_weights(snapshot.history, snapshot.weights_before, criterion),
        )

    assert "Gini would choose “if x ≤ 2.5" in reason("error")
    assert "Least error would choose “if x ≤ 7.5: +1, else −1” (error 0.1905)" in reason("gini")


@pytest.mark.parametrize(("settings", "classes"), RUNS)
def test_the_votes_at_a_spot_add_up_to_the_models_score(settings, classes):
    snapshot, spot = working(settings, classes).snapshot, np.array([0.3, -0.8])
    votes, scores = break_down(snapshot, spot), snapshot.ensemble.decision_function([spot])[0]
    lead = scores if classes == 2 else np.diff(np.sort(scores))[-1]
    assert votes.votes.sum() == pytest.approx(lead)
    assert f"predicts {snapshot.ensemble.predict([spot])[0]}" in votes.answer


def test_a_tree_is_written_out_in_full():
    snapshot = TrainedSnapshot.of(document([1, 2, 3], ["a", "b", "a"], depth=2))
    assert outline(snapshot, snapshot.round).splitlines() == [
        "if x ≤ 1.5: a",
        "else:",
        "    if x ≤ 2.5: b",
        "    else: a",
    ]


def test_samme_r_on_evenly_mixed_leaves_says_that_nothing_changes():
    work = Working(
        TrainedSnapshot.of(document(*load("xor"), algorithm="samme.r", rounds=1)), Style()
    )
    curve = wording_of(work.snapshot).loss_curve(work)
    assert (curve.best, "evenly mixed" in curve.reason) == (1, True)


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("needs_constant", {}, "agree here"),
        ("xor", {"depth": 2}, "agree here"),
        ("xor", {}, "stops"),
    ],
)
def test_why_this_stump_offers_no_false_alternative(name, settings, words):
    snapshot = TrainedSnapshot.of(document(*load(name), rounds=1, **settings))
    criterion = snapshot.document.options["criterion"]
    candidates = Candidates.on_weights(snapshot.history, snapshot.weights_before, criterion)
    assert words in why_this_stump(snapshot, Style(), candidates)


@pytest.mark.parametrize("rate", [1.0, 0.4])
@pytest.mark.parametrize("member", [name for name in FAMILY if name != "gbdt absolute"])
def test_the_arithmetic_of_the_rest_of_the_family(member, rate):
    snapshot = TrainedSnapshot.of(family_document(member, rounds=2, learning_rate=rate))
    chains = [
        list(numeric_steps(each)) for each in show_working(Working(snapshot, Style())).equations
    ]
    assert sum(len(chain) > 1 for chain in chains) >= (
        1 if snapshot.kind.family is Family.AVERAGING else 2
    )
    for chain in filter(None, chains):
        assert chain == pytest.approx([chain[-1]] * len(chain), rel=3e-3, abs=2e-4)


def test_a_lines_rule_in_words_sorts_the_points_as_the_line_does():
    for seed in range(4):
        x, _ = noisy(60, seed=seed)
        x = x * (1, 30) + (5, -100)
        y = x @ np.random.default_rng(seed).normal(size=2) / 20 + np.sin(50 * x[:, 0]) > 0
        y = y ^ (x[:, seed % 2] > np.median(x[:, seed % 2]))
        snapshot = TrainedSnapshot.of(document(x, y, learner="line", rounds=1))
        words = show_working(Working(snapshot, Style())).rule.translate(str.maketrans("−·", "-*"))
        test, yes = re.fullmatch(r"If (.*), predict (\w+), else \w+\.", words).groups()
        holds = eval(test.replace("≤", "<="), {"x1": x[:, 0], "x2": x[:, 1]})
        assert (holds == (snapshot.ensemble.predict(x) == yes)).all()


@pytest.mark.parametrize("member", FAMILY)
def test_the_inspector_explains_every_kind_of_prediction(member):
    snapshot, spot = TrainedSnapshot.of(family_document(member, rounds=5)), np.array([0.3, -0.8])
    f = snapshot.ensemble.decision_function([spot])[0]
    if median := median_at(snapshot, spot):
        assert median.answers[median.shares >= 0.5][0] == f
    else:
        votes = break_down(snapshot, spot)
        assert (votes.sums[-1], votes.start + votes.votes.sum()) == pytest.approx((f, f))


@pytest.mark.parametrize("member", [n for n in FAMILY if n.startswith(("gbdt", "boost", "logit"))])
def test_formulas_show_the_users_weights_when_the_numbers_use_them(member):
    start = family_document(member, rounds=1)
    for weight in (1, 5):
        weighted = replace(start, dataset=start.dataset.reweighted(np.array([0]), weight))
        loss = show_working(Working(TrainedSnapshot.of(weighted), Style())).equations[-1]
        assert ("u_i" in spoken(parse(" ".join(loss.chunks)))) == (weight != 1)


@pytest.mark.parametrize(("name", "best"), [("li_hang_8_1", 2.588), ("separable", math.inf)])
def test_gentle_adaboosts_least_z_may_lie_beyond_any_allowed_rate(name, best):
    work = Working(TrainedSnapshot.of(document(*load(name), algorithm="gentle", rounds=1)), Style())
    assert wording_of(work.snapshot).loss_curve(work).best == pytest.approx(best, abs=1e-3)
