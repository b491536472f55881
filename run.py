"""Sets up a virtual environment beside this file, then runs AdaBoost GUI in it.

python run.py [ARGUMENTS]         open the window, or pass the arguments on
python run.py test [ARGUMENTS]    run the tests; they need no display
python run.py app                 build an app that needs no Python, in dist/
"""

import ctypes.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# The libraries that Qt needs on Linux, and the Debian package of each.
XCB = (
    "cursor0 icccm4 image0 keysyms1 randr0 render-util0 render0 shape0 shm0 sync1 util1 "
    "xfixes0 xkb1"
)
QT_LIBRARIES = {
    "EGL": "libegl1",
    "GL": "libgl1",
    "glib-2.0": "libglib2.0-0",
    "fontconfig": "libfontconfig1",
    "dbus-1": "libdbus-1-3",
    "X11-xcb": "libx11-xcb1",
    "xkbcommon-x11": "libxkbcommon-x11-0",
    **{f"xcb-{name[:-1]}": f"libxcb-{name}" for name in XCB.split()},
}


def run_step(what: str, *command: object) -> None:
    print(f"{what}...", file=sys.stderr, flush=True)
    words = [str(word) for word in command]
    if subprocess.call(words, stdout=sys.stderr) != 0:  # standard output is the program's alone
        sys.exit(f"This failed: {' '.join(words)}")


def provide_qt_libraries() -> None:
    missing = [deb for name, deb in QT_LIBRARIES.items() if not ctypes.util.find_library(name)]
    if missing and os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        run_step("Looking up Qt's system libraries", "apt-get", "update", "-qq")
        run_step("Installing them", "apt-get", "install", "-qq", "--yes", *missing)
    elif missing:
        command = f"sudo apt-get install {' '.join(missing)}"
        print(f"Qt needs system libraries. On Debian or Ubuntu, run:\n  {command}", file=sys.stderr)


def has_working_python() -> bool:
    """Whether the environment runs. It stops when the Python that made it moves or is upgraded."""
    probe = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
    try:
        return subprocess.run([PYTHON, "-c", probe], capture_output=True).returncode == 0
    except OSError:
        return False


def install(extras: str) -> None:
    """Install, unless that was done here with this pyproject.toml and a Python that still runs."""
    stamp = VENV / f"installed{extras}"
    wanted = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    if not has_working_python():
        run_step("Making a virtual environment", sys.executable, "-m", "venv", "--clear", VENV)
    elif stamp.exists() and stamp.read_bytes() == wanted:
        return
    run_step("Installing", PYTHON, "-m", "pip", "install", "--quiet", "-e", f"{ROOT}{extras}")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be the one that starts this file)
        sys.exit("AdaBoost GUI needs Python 3.11 or newer.")
    if sys.platform == "linux" and arguments[:1] not in (["fit"], ["predict"]):
        provide_qt_libraries()
    if arguments[:1] == ["test"]:
        install("[test]")
        in_parallel = "--numprocesses=auto", "--maxprocesses=8", "--dist=worksteal"
        return subprocess.call([PYTHON, "-m", "pytest", *in_parallel, *arguments[1:]], cwd=ROOT)
    if arguments == ["app"]:
        install("[app]")
        return subprocess.call([PYTHON, ROOT / "packaging" / "build_app.py"])
    install("")
    return subprocess.call([PYTHON, "-m", "adaboost_gui", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
