"""The architecture guide's new algorithm, added to a copy of the program just as it says."""

import json
import math
import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, table_path


def test_the_worked_example_trains_and_is_explained(tmp_path):
    guide = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    package = tmp_path / "adaboost_gui"
    shutil.copytree(ROOT / "adaboost_gui", package)
    shutil.copytree(ROOT / "resources", package / "resources")
    files = re.findall(r"`(\S+/m1\.py)`[^`]*?:\n\n```python\n(.*?)```", guide, re.S)
    assert len(files) == 2
    for name, code in files:
        (package / name).write_text(code, "utf-8")
    registry = package / "model" / "algorithms" / "__init__.py"
    line = re.search(r"`(from \S+ import AdaBoostM1)`", guide)[1]
    source = registry.read_text("utf-8").replace("    Samme,\n", "    Samme,\n    AdaBoostM1,\n")
    registry.write_text(source.replace("\n_REGISTERED", f"{line}\n_REGISTERED", 1), "utf-8")

    def run(*arguments):
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(
            command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(tmp_path)}
        )

    table = table_path("li_hang_8_1")
    result = run(
        "-m", "adaboost_gui", "fit", table, "--algorithm", "adaboost.m1", "--rounds", 3, "--json"
    )
    alphas = [each["alpha"] for each in json.loads(result)["rounds"]]
    assert alphas == pytest.approx([math.log(odds) for odds in (7 / 3, 11 / 3, 9 / 2)])
    (tmp_path / "lesson.toml").write_text(
        'format = "adaboost-gui-lesson"\nversion = 3\ntitle = "M1"\n[[page]]\ntext = "Look."\n'
        'points.example = "li_hang_8_1"\nsettings.algorithm = "adaboost.m1"\n'
        'round = 1\npanel = "maths"'
    )
    run("-m", "adaboost_gui", "export", "lesson.toml", "--output", "page.html")
    assert f"<mn>{alphas[0]:.4f}</mn>" in (tmp_path / "page.html").read_text("utf-8")
