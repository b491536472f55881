"""Keeps a Python exception from travelling up through Qt."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar, cast

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def contained(handler: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """For methods that Qt calls. PySide 6.12 can crash the process if one of them raises."""
    on_failure = False if handler.__annotations__["return"] is bool else None

    @wraps(handler)
    def guarded(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        try:
            return handler(*arguments, **keywords)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return cast(_Result, on_failure)

    return guarded
