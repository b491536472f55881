"""The loops give the same numbers compiled or not, and nothing small waits for the compiler."""

import subprocess
import sys

import pytest

from adaboost_gui.model.compiled import has_numba
from tests.support import ROOT

needs_numba = pytest.mark.skipif(not has_numba(), reason="Numba has no wheel here")

EVERY_ALGORITHM = """
from adaboost_gui import fit
from adaboost_gui.files.model_json import model_as_json
from adaboost_gui.model.algorithms import ALGORITHMS
from tests.support import gapped
x, y = gapped(50)
x[:, 3] = x[:, 3].round()
for name, kind in ALGORITHMS.items():
    for answers in [y > 0] * bool(kind.most_classes) + [y] * kind.regresses:
        for weights in (None, 10 ** (20 * y)):
            model = fit(x, answers, name, 3, depth=3, categories=[3], sample_weight=weights)
            print(model_as_json(model), model.scores(x).tolist())
for criterion in ("error", "entropy"):
    print(model_as_json(fit(x, y.round().clip(-1, 1).astype(int), depth=2, criterion=criterion)))
"""


def printed(code):
    command = [sys.executable, "-W", "error", "-c", code]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


@needs_numba
def test_without_numba_every_number_is_the_same():
    without = printed("import sys; sys.modules['numba'] = None" + EVERY_ALGORITHM)
    compiling = "from adaboost_gui.model.analysis.warm_up import compile_now; compile_now()"
    assert without.count("\n") == 32
    assert without == printed(compiling + EVERY_ALGORITHM)


def test_hand_sized_work_and_textbook_stumps_never_load_numba():
    code = """
import sys
from adaboost_gui import fit
from adaboost_gui.cli import main
from tests.support import noisy
main(["fit", "resources/examples/li_hang_8_1.csv"])
fit(*noisy(10), "xgboost", 1, depth=2)
x, y = noisy(20_000)
fit(x, y).predict(x)
print("numba" in sys.modules)
"""
    assert printed(code).endswith("\nFalse\n")


@needs_numba
def test_warming_up_compiles_all_that_any_run_needs():
    """A loop is compiled for one set of types, and refuses any other."""
    code = f"""
import gc
from adaboost_gui.model.analysis.candidates import Candidates
from adaboost_gui.model.analysis.warm_up import compile_now
from adaboost_gui.model.compiled import Loop
from adaboost_gui.api import train
loops = [each for each in gc.get_objects() if isinstance(each, Loop)]
compile_now()
print([each.machine_code is not None for each in loops])
{EVERY_ALGORITHM}
for name in ("samme", "gentle", "logitboost", "xgboost", "random-forest"):
    for width in (1, 3):
        rows = x[:, :width], y > 0
        model, run = train(*rows, name, thresholds=[0, 1], depth=2, test=rows)
        Candidates(run.history, run.problems[0])
        model.predict(x[:1, :width])
"""
    ready = printed(code).splitlines()[0]
    assert (ready.count("True") >= 5, ready.count("False")) == (True, 0)


@needs_numba
def test_small_work_goes_on_while_the_cache_is_filled_and_large_work_waits():
    code = """
import sys, threading
from adaboost_gui import fit
from adaboost_gui.model.analysis.warm_up import use_every_loop
from adaboost_gui.model.compiled import load_in_background
from tests.support import noisy
is_filled = threading.Event()
load_in_background(is_filled.wait, use_every_loop)
fit(*noisy(500), "samme", 3, depth=3)
print("numba" in sys.modules)
threading.Timer(0.2, is_filled.set).start()
fit(*noisy(20_000), "samme", 1, depth=3)
print(is_filled.is_set(), "numba" in sys.modules)
"""
    assert printed(code).split() == ["False", "True", "True"]
