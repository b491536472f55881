"""Writes a model in the format that its file's ending names."""

import os
from collections.abc import Callable
from pathlib import Path

from adaboost_gui.files.disk import write_atomically
from adaboost_gui.files.export.onnx_graph import model_as_onnx
from adaboost_gui.files.export.python_source import model_as_python
from adaboost_gui.files.model_json import model_as_json
from adaboost_gui.model.ensemble import Ensemble
from adaboost_gui.model.errors import InputError

_FORMATS = {".json": model_as_json, ".py": model_as_python, ".onnx": model_as_onnx}


def encoder_for(path: Path) -> Callable[[Ensemble], bytes]:
    if path.suffix.lower() not in _FORMATS:
        raise InputError("Cannot write {}: a model’s name must end in .json, .py or .onnx.", path)
    return _FORMATS[path.suffix.lower()]


def save_model(model: Ensemble, path: str | os.PathLike[str]) -> None:
    """Write `model` as .json, .py or .onnx. If that fails, any old file is left whole."""
    write_atomically(Path(path), encoder_for(Path(path))(model))
