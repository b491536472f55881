"""The one exception for bad input, and the one warning."""

from adaboost_gui.language import tr


class InputError(ValueError):
    """Input that cannot be used. Its text names the cause, and is translated as `tr` would."""

    def __init__(self, text: str, *values: object) -> None:
        super().__init__(tr(text, *values))


class InputWarning(UserWarning):
    """Input that can be used, but that may hold a slip."""
