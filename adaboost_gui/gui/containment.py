"""Keeps a Python exception from travelling up through Qt."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

_Arguments = ParamSpec("_Arguments")


def contained(handler: Callable[_Arguments, None]) -> Callable[_Arguments, None]:
    """For methods that Qt calls. PySide 6.12 can crash the process if one of them raises."""

    @wraps(handler)
    def guarded(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> None:
        try:
            handler(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)

    return guarded
