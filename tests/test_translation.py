"""Nothing that the window says is left untranslated."""

import ast
import re
import string
from itertools import count
from xml.etree import ElementTree

import pytest

from adaboost_gui.gui.qt.translation import use_language
from adaboost_gui.language import tr
from resources.translations.translate import marked, source_texts
from tests.gui.state.lesson_reader import NUMBER
from tests.support import ROOT

CATALOGUE = ElementTree.parse(ROOT / "resources" / "translations" / "zh_CN.ts")
CHINESE = {
    message.findtext("source"): message.findtext("translation")
    for message in CATALOGUE.iter("message")
    if message.find("translation").get("type") is None
}
# Scripts read these, or they speak before any language is chosen.
ALWAYS_ENGLISH = {
    "api",
    "notebook",
    "model_table",
    "cli",
    "requests",
    "ensemble",
    "estimators",
    "frames",
    "app",
    "self_check",
    "application",
    "python_source",
}
ALWAYS_ENGLISH |= {"encodings"}  # codes of languages
NOT_SHOWN_AS_WORDS = {
    "Ensemble",
    "Id",
    "None",
    "Target",
    "initial weight",
    "test point",
    "flipped point",
    "training error",
    "test error",
    "split votes",
    "Made with AdaBoost GUI",
    "STIX Two Text",
    "Times New Roman",
    "Wording",
    "@media screen and (prefers-color-scheme:dark){",
    "Liberation Serif",
    "Nimbus Roman",
    "leaf scores",
    " circle (1.3);",
    "DejaVu Serif",
    "Noto Serif CJK SC",
    "Songti SC",
    "Cambria",
    "English",
    "Copy",
    "Paste",
    "Select All",
    "Python",
    "Python ",
    "Markdown",
    "Space",
    "Right",
    "Left",
    "End",
    "Home",
    "Esc",
    "Del",
    "Backspace",
}


def unmarked(source):
    """The literals that read as English, and that no `tr` or `Phrase` holds."""
    module = ast.parse(source)
    spared = {text for text, _ in marked(module)}
    for node in ast.walk(module):
        match node:
            case ast.Expr(ast.Constant() as text):
                spared.add(text)
            case ast.Raise(ast.Call(ast.Name("TypeError")) as fault):  # for a programmer
                spared.update(ast.walk(fault))
            case (
                ast.arg(annotation=hint)
                | ast.AnnAssign(annotation=hint)
                | ast.FunctionDef(returns=hint)
            ):
                spared.update(ast.walk(hint) if hint else ())
    return [
        node.value
        for node in ast.walk(module)
        if isinstance(node, ast.Constant)
        and isinstance(node.value, str)
        and node not in spared
        and re.search(
            r"(^|\s)[A-Za-z]{2,} [A-Za-z]{2,}|^ [a-z]{3,}[ .]|^&?[A-Z]&?[a-z]+[.…:]? ?$",
            node.value,
        )
        and node.value not in NOT_SHOWN_AS_WORDS
    ]


def test_no_english_escapes_the_catalogue():
    assert unmarked('say(f"Saved {n} points.", tr("It worked"), "&Open")') == [
        "&Open",
        "Saved ",
        " points.",
    ]
    modules = [
        path
        for path in (ROOT / "adaboost_gui").rglob("*.py")
        if not {path.parent.name, path.stem} & ALWAYS_ENGLISH
        and not path.stem.startswith(("onnx", "latex"))
    ]
    found = {path: unmarked(path.read_text("utf-8")) for path in modules}
    assert {name: texts for name, texts in found.items() if texts} == {}


def test_every_text_is_translated_and_compiled(qapp):
    assert set(source_texts()) == set(CHINESE), "run translate.py, and translate what it adds"
    use_language("zh_CN")
    assert {text: tr(text) for text in CHINESE} == CHINESE, "run translate.py"
    use_language("en")
    names = {"AdaBoost", "AdaBoost.R2", "Gentle AdaBoost", "LogitBoost", "SAMME", "SAMME.R"}
    names |= {"Bagging", "XGBoost", "λ", "γ"}
    assert {text for text in CHINESE if CHINESE[text] == text} == names


def blanks(text):
    order = count()
    fields = [field for field in string.Formatter().parse(text) if field[1] is not None]
    return {(int(name or next(order)), spec, conversion) for _, name, spec, conversion in fields}


def test_a_translation_has_the_same_blanks():
    for english, chinese in CHINESE.items():
        assert blanks(english) == blanks(chinese), english
        assert ("&" in english) == ("&" in chinese), english
        assert not re.search(r"\{\d", chinese) or not re.search(r"\{[:!}]", chinese), english


def test_the_lessons_give_the_same_numbers_in_chinese():
    for english, note in source_texts().items():
        if note.startswith("lesson ") and "2D" not in english:
            assert set(NUMBER.findall(english)) == set(NUMBER.findall(CHINESE[english])), english


@pytest.mark.parametrize(
    ("english", "term"),
    [
        ("the weak learner", "弱分类器"),
        ("the weights D{}", "权值分布"),
        ("weighted error", "分类误差率"),
        ("normaliser", "规范化因子"),
    ],
)
def test_li_hangs_terms(english, term):
    assert term in CHINESE[english]
