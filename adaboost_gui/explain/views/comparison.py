"""How the runs that stand side by side differ."""

from collections.abc import Sequence
from typing import Any

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.formatting.numbers import counted, decimal, exact, with_minus_sign
from adaboost_gui.explain.rules import given_condition, learner_noun, one_line, short_rule
from adaboost_gui.language import tr
from adaboost_gui.model.learners.tree import PURE_DEPTH
from adaboost_gui.model.run.document import Document
from adaboost_gui.model.run.setting import Setting
from adaboost_gui.model.run.setting_fields import SETTINGS
from adaboost_gui.model.run.settings import Settings
from adaboost_gui.model.run.snapshot import Snapshot

_SAID_ANYWAY = ("algorithm", "rounds", "learning_rate", "learner", "depth")


def run_titles(runs: Sequence[Snapshot]) -> list[str]:
    """A short name for each run: its algorithm, and if another has that too, how it differs."""
    names = list(map(_name, runs))
    titles = []
    for run, name in zip(runs, names, strict=True):
        rivals = [
            other
            for other, own in zip(runs, names, strict=True)
            if own == name and other is not run
        ]
        their_facts = [set(_facts(other, runs)) for other in rivals]
        own = [fact for fact in _facts(run, runs) if any(fact not in each for each in their_facts)]
        titles.append(tr(", ").join([name, *own]))
    return titles


def run_details(run: Snapshot, runs: Sequence[Snapshot]) -> str:
    """Its rate and depth, and whatever else sets it apart."""
    stop = [tr("stopped after round {:,}", run.number)] if run.stop and not is_single(run) else []
    return run.document.obstacle or tr(", ").join([*_facts(run, runs), *stop])


def errors_in_brief(run: Snapshot) -> list[str]:
    if run.round is None:
        return [run.document.obstacle or tr("not begun")]
    training = tr("training {}", decimal(run.round.training_error))
    test = run.round.test_error
    return [training] if test is None else [tr("test error {}", decimal(test)), training]


def is_single(run: Snapshot) -> bool:
    return run.document.settings.rounds == 1


def _name(run: Snapshot) -> str:
    return tr("One {}", learner_noun(run)) if is_single(run) else tr(wording_of(run).title)


def _facts(run: Snapshot, runs: Sequence[Snapshot]) -> list[str]:
    own = run.document.settings
    applies = run.document.applicable
    others = [each.document for each in runs if each is not run]
    words = []
    if "learning_rate" in applies and not is_single(run):
        words.append(tr("rate {}", exact(own.rate)))
    if "depth" not in applies:
        words.append(tr("{}s", learner_noun(run)))
    elif own.depth == PURE_DEPTH:
        words.append(tr("grown until pure"))
    else:
        words.append(tr("depth {}", own.depth))
    for name, setting in SETTINGS.items():
        if name not in applies or name in _SAID_ANYWAY:
            continue
        value = own.value(name)
        # One that is not the default matters too where the others lack it, as resampling does.
        theirs = {
            each.options[name]
            for each in others
            if name in each.applicable
            and (getattr(own, name), getattr(each.settings, name)) != (None, None)
        }
        is_chosen = getattr(own, name) != getattr(Settings, name)
        if theirs - {value} or (is_chosen and any(name not in each.applicable for each in others)):
            words += _setting_in_words(setting, value)
    if any(each.settings.thresholds != own.thresholds for each in others):
        words.append(_thresholds(run))
    if "rules" in applies and any(each.settings.rules != own.rules for each in others):
        words.append("; ".join(given_condition(run.dataset, rule) for rule in own.rules))
    if unlike := [each for each in others if each.settings.played != own.played]:
        words.append(_played(run, unlike[0]))
    if not is_single(run) and any(each.settings.rounds not in (1, own.rounds) for each in others):
        words.append(counted(own.rounds, "round"))
    return words


def _setting_in_words(setting: Setting, value: Any) -> list[str]:
    if setting.type is bool:
        return [tr(setting.noun)] if value else []
    if setting.type is str:
        return [tr(setting.choices[value])]
    return [f"{tr(setting.noun)} {tr(setting.blank) if value is None else exact(value)}"]


def _thresholds(run: Snapshot) -> str:
    given = run.document.settings.thresholds
    features = run.dataset.features
    lists = [
        f"{one_line(feature)} ≤ {' / '.join(with_minus_sign(exact(t)) for t in own)}"
        for feature, own in zip(features, given, strict=False)
        if own
    ]
    return tr("thresholds {}", tr(" and ").join(lists)) if lists else tr("midpoints")


def _played(run: Snapshot, other: Document) -> str:
    """How many stumps were played, or if both runs have as many, the first that differs."""
    own = run.document.settings.played
    others = other.settings.played
    if len(own) == len(others):
        number, stump = next(each for each in own if each not in others)
        if tree := stump.tree(run.dataset):
            return tr("yours in round {:,}: “{}”", number, short_rule(run, tree))
    return tr("{} of yours", counted(len(own), "stump"))
