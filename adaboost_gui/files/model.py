"""The model that Python gets. It is an ensemble that a notebook can display."""

from dataclasses import dataclass, field, fields
from typing import Any, Self

from adaboost_gui.model.ensemble import Ensemble


@dataclass(frozen=True, eq=False)
class Model(Ensemble):
    # A model that was loaded from a file knows neither of these.
    settings: dict[str, Any] = field(default_factory=dict, repr=False)  # that had an effect
    features_with_gaps: tuple[int, ...] = field(default=(), repr=False)

    @classmethod
    def of(cls, ensemble: Ensemble, **more: Any) -> Self:
        return cls(**{each.name: getattr(ensemble, each.name) for each in fields(ensemble)} | more)

    def _repr_html_(self) -> str:
        from adaboost_gui.files.handouts.model_table import model_as_html  # seldom needed

        return model_as_html(self, self.settings, self.features_with_gaps)
