"""The two charts beside the canvas."""

import numpy as np

from adaboost_gui.explain.algorithms import wording_of
from adaboost_gui.explain.algorithms.base import shown_vote
from adaboost_gui.gui.charts.chart import Chart, Series
from adaboost_gui.gui.options import Options
from adaboost_gui.gui.theme import Theme
from adaboost_gui.gui.workspace import Workspace
from adaboost_gui.model.snapshot import Snapshot


class VoteChart(Chart):
    def __init__(self, workspace: Workspace, options: Options) -> None:
        super().__init__("alpha_chart", workspace, options)

    def describe(self, snapshot: Snapshot, theme: Theme) -> tuple[str, list[Series]]:
        wording, rounds = wording_of(snapshot), snapshot.rounds
        votes, errors = [shown_vote(r) for r in rounds], [r.error for r in rounds]
        return wording.vote_chart, [
            Series(wording.vote_symbol, np.array(votes), theme.accent_text, "o"),
            Series("e", np.array(errors), theme.mistake, "s"),
        ]


class ErrorChart(Chart):
    def __init__(self, workspace: Workspace, options: Options) -> None:
        super().__init__("error_chart", workspace, options)

    def describe(self, snapshot: Snapshot, theme: Theme) -> tuple[str, list[Series]]:
        rounds = snapshot.rounds
        errors = Series("error", np.array([r.training_error for r in rounds]), theme.ink, "o")
        if len(snapshot.dataset.trained_classes) > 2:
            return "Training error", [errors]
        symbol, bounds = wording_of(snapshot).bound_symbol, np.array([r.bound for r in rounds])
        return "Training error and its bound", [errors, Series(symbol, bounds, theme.faint, "s")]
