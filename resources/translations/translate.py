"""Brings the translations up to date with the source. Run it with the environment's Python.

It adds new texts to each catalogue with lupdate, and compiles the catalogue with lrelease.
"""

import ast
import json
import subprocess
import sysconfig
import tomllib
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from adaboost_gui.gui.qt.translation import CONTEXT
from adaboost_gui.language import LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
ONLY_FOR_SCRIPTS = {
    "api",
    "notebook",
    "model_table",
    "estimators",
    "requests",
    "ensemble",
    "frames",
}  # which always speak English
_SHOWN_KEYS = ("title", "summary", "text", "ask", "choices")


def source_texts() -> dict[str, str]:
    """Each English text, with a note for its translator on where it is and what fills it in."""
    texts: dict[str, str] = {}
    for path in sorted(ROOT.glob("adaboost_gui/**/*.py")):
        if path.stem in ONLY_FOR_SCRIPTS:
            continue
        for literal, values in marked(ast.parse(path.read_text(encoding="utf-8"))):
            texts.setdefault(str(literal.value), " | ".join([path.stem, *values]))
    for path in sorted(ROOT.glob("resources/lessons/*.toml")):
        for text in _lesson_texts(tomllib.loads(path.read_text(encoding="utf-8"))):
            if any(map(str.isalpha, text)):
                texts.setdefault(" ".join(text.split()), f"lesson {path.stem}")
    return texts


def marked(module: ast.Module) -> Iterator[tuple[ast.Constant, list[str]]]:
    """Each literal that will be translated, with the code that fills it in."""
    for node in ast.walk(module):
        match node:
            case ast.Call(
                ast.Name("tr" | "Phrase" | "InputError" | "Menu"), [ast.Constant() as text, *values]
            ):
                yield text, list(map(ast.unparse, values))
            case ast.Call(ast.Name("describe" | "declared"), [_, *words]):
                yield from ((text, []) for text in words if isinstance(text, ast.Constant))
            case ast.Call(ast.Attribute(_, "command" | "submenu"), arguments, keywords):
                words = arguments[:2] + [each.value for each in keywords if each.arg == "short"]
                yield from ((text, []) for text in words if isinstance(text, ast.Constant))


def _lesson_texts(table: dict[str, Any]) -> Iterator[str]:
    for value in filter(None, map(table.get, _SHOWN_KEYS)):
        yield from map(str, value) if isinstance(value, list) else [value]
    for inner in filter(None, [*table.get("page", []), table.get("question")]):
        yield from _lesson_texts(inner)


def _qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sysconfig.get_path("scripts")) / f"pyside6-{name}"
    subprocess.run([tool, *map(str, arguments)], check=True)


def main(scratch: Path) -> None:
    # lupdate cannot read lessons, and would file a text once for each class that says it.
    lines = (
        f'//: {note}\nQT_TRANSLATE_NOOP("{CONTEXT}", {json.dumps(text, ensure_ascii=False)});\n'
        for text, note in source_texts().items()
    )
    scratch.write_text("".join(lines), encoding="utf-8")
    for code in LANGUAGES.keys() - {"en"}:
        catalogue = ROOT / "resources" / "translations" / f"{code}.ts"
        tidy = "-no-obsolete", "-locations", "none", "-disable-heuristic", "similartext"
        _qt_tool("lupdate", scratch, *tidy, "-target-language", code, "-ts", catalogue)
        _qt_tool("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "texts.cpp")
