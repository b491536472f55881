"""The working, the sum and the tree as pictures, and formulas as LaTeX."""

import shutil
import subprocess
from dataclasses import replace

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QPoint
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenu

from adaboost_gui.explain.style import NOTATIONS, Style
from adaboost_gui.explain.views.maths import show_working
from adaboost_gui.explain.working import Working
from adaboost_gui.files.export.formula_latex import formulas_as_latex
from adaboost_gui.gui.io.export_dialog import ExportDialog
from adaboost_gui.model.run.snapshot import TrainedSnapshot
from tests.support import FAMILY, family_document


@pytest.mark.parametrize(
    ("which", "words"),
    [
        ("The working", "0.6496"),
        ("The sum", "0.4236×"),
        ("The tree", "eachnode’spredictionandweight"),
    ],
)
def test_each_exports_as_a_picture_with_real_text(li_hang, tmp_path, which, words):
    li_hang.choose("step", "step")
    li_hang.offer_export("Picture")
    li_hang.find("picture_of").setCurrentText(which)
    li_hang.answer("Save…", ExportDialog)
    li_hang.name_file(tmp_path / "figure.pdf")
    (page,) = PdfReader(tmp_path / "figure.pdf").pages
    text = "".join(page.extract_text().split())
    assert (words in text, "Click" in text, len(page.images)) == (True, False, 0)


def test_a_formula_copies_from_its_own_menu_and_all_from_the_edit_menu(li_hang):
    li_hang.choose("step", "page_maths")
    view = li_hang.find("equations")
    (at,) = [at for at, text, *_ in view.sheet.runs if text == "Vote"]
    place = at.toPoint() + QPoint(30, 20)
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place))
    menu = view.findChild(QMenu)
    menu.actions()[0].trigger()
    menu.close()
    copied = QGuiApplication.clipboard().text()
    assert copied.startswith(r"\[ \alpha_{1} = \frac{1}{2} \ln \frac{1 - e_{1}}{e_{1}}")
    assert copied.endswith(r"= 0.4236 \]")
    li_hang.choose("copy_working")
    lines = QGuiApplication.clipboard().text().split("\n")
    assert (lines[1], r"\sum_{" in lines[0]) == (copied, True)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="LaTeX is not installed")
def test_every_formula_compiles(tmp_path):
    documents = [family_document(member, points=12, rounds=2) for member in FAMILY]
    documents += [family_document(m, classes=3, rounds=2) for m in ("samme.r line", "gbdt classes")]
    formulas = []
    for document in documents:
        for notation in NOTATIONS.values():
            for phase in (None, *document.phases):
                snapshot = replace(TrainedSnapshot.of(document), phase=phase)
                working = show_working(Working(snapshot, Style(notation, fractions=True)))
                formulas += [each.chunks for each in working.equations]
    body = formulas_as_latex(list(dict.fromkeys(map(tuple, formulas))))
    head = r"\documentclass{article}\usepackage{amsmath}\begin{document}"
    (tmp_path / "all.tex").write_text(f"{head}\n{body}\n\\end{{document}}", "utf-8")
    assert {letter for letter in body if not letter.isascii()} <= {"’"}
    done = subprocess.run(
        ["pdflatex", "-halt-on-error", "all.tex"], cwd=tmp_path, capture_output=True
    )
    assert done.returncode == 0, done.stdout[-600:]
