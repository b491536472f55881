"""The web page and the window, from Python. They run apart, so the caller loads no Qt."""

import os
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Thread
from typing import Any

from numpy.typing import ArrayLike

from adaboost_gui.api import prepare
from adaboost_gui.explain.colours import check_classes
from adaboost_gui.explain.style import NOTATIONS
from adaboost_gui.files.disk import write_atomically
from adaboost_gui.files.project import Project, encode_project
from adaboost_gui.language import LANGUAGES
from adaboost_gui.model.errors import InputError

_PROGRAM = sys.executable, "-m", "adaboost_gui"
_HEIGHT = 720  # pixels


@dataclass(frozen=True)
class WebPage:
    """A run as one HTML file. A notebook displays it."""

    html: str = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_atomically(Path(path), self.html.encode())

    def _repr_html_(self) -> str:
        # A frame keeps its styles and script apart from the notebook's, and from another page's.
        style = f"width: 100%; height: {_HEIGHT}px; border: 1px solid #8884; resize: vertical"
        about = f'title="AdaBoost GUI" sandbox="allow-scripts" style="{style}"'
        source = self.html.replace("&", "&amp;").replace('"', "&#34;")
        return f'<iframe {about} srcdoc="{source}"></iframe>'


def web_page(
    X: ArrayLike, y: ArrayLike, *, language: str = "en", notation: str = "li_hang", **settings: Any
) -> WebPage:
    """Train, and return the run as a page to step through.

    Args:
        X: As for `fit`.
        y: As for `fit`.
        language: "en" or "zh_CN".
        notation: "li_hang" or "freund".
        **settings: Any keyword of `fit`. There are 10 rounds, unless `rounds` says otherwise.

    Raises:
        InputError: For bad input.
    """
    for given, known in ((language, LANGUAGES), (notation, NOTATIONS)):
        if given not in known:
            raise InputError(f"There is no {given!r}. Choose from {', '.join(known)}.")
    content = _project(X, y, {"rounds": 10} | settings)
    with TemporaryDirectory() as folder:
        project, page = Path(folder, "run.adaboost"), Path(folder, "page.html")
        project.write_bytes(content)
        options = "--output", str(page), "--language", language, "--notation", notation
        done = subprocess.run([*_PROGRAM, "export", str(project), *options], capture_output=True)
        if done.returncode:
            raise _refusal(done.stderr)
        return WebPage(page.read_text(encoding="utf-8"))


def show(X: ArrayLike, y: ArrayLike, **settings: Any) -> None:
    """Open the window on these points, and return once it is open. It takes the keywords of `fit`.

    Raises:
        InputError: For bad input, or if there is no display.
    """
    content = _project(X, y, settings)
    with TemporaryFile() as project, TemporaryFile() as complaints:
        project.write(content)
        project.seek(0)
        window = subprocess.Popen(
            [*_PROGRAM, "-"],
            stdin=project,
            stdout=subprocess.PIPE,
            stderr=complaints,
            start_new_session=True,  # so that interrupting a notebook does not close it
        )
        assert window.stdout is not None
        with window.stdout:
            is_open = bool(window.stdout.readline())
        if not is_open:
            window.wait()
            complaints.seek(0)
            raise _refusal(complaints.read())
    Thread(target=window.wait, daemon=True).start()


def _project(X: ArrayLike, y: ArrayLike, settings: dict[str, Any]) -> bytes:
    document = prepare(X, y, **settings).document
    if document.obstacle:
        raise InputError(document.obstacle)
    check_classes(document.dataset, "y")
    return encode_project(Project(document, 0))


def _refusal(complaints: bytes) -> InputError:
    return InputError(
        "{}", complaints.decode(errors="replace").strip().removeprefix("adaboost-gui: ")
    )
