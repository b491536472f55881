"""Has the tree learner compiled by another process, where it cannot hold the window up."""

import subprocess
import sys
from contextlib import suppress

from adaboost_gui.gui.qt.preferences import own_folder
from adaboost_gui.model.analysis.warm_up import use_every_loop
from adaboost_gui.model.compiled import edition, load_in_background


def prepare_loops() -> None:
    load_in_background(_fill_cache, use_every_loop)


def _fill_cache() -> None:
    """Run `adaboost-gui --compile`, once for each installation. If that fails, loading compiles."""
    record = own_folder() / "compiled.txt"
    with suppress(OSError):
        if record.exists() and record.read_bytes() == edition().encode():
            return
        module = [] if getattr(sys, "frozen", False) else ["-P", "-m", "adaboost_gui"]
        done = subprocess.run(
            [sys.executable, *module, "--compile"], capture_output=True, check=False
        )
        if done.returncode == 0:
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_bytes(edition().encode())
