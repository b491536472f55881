"""Builds dist/AdaBoost GUI, a folder that runs with no Python on the system that it is built on."""

import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.__main__ import run as pyinstaller

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "app"
APP = ROOT / "dist" / "AdaBoost GUI"


def stage() -> None:
    """Lay the source out as it is installed, with the resources inside the package."""
    shutil.rmtree(WORK, ignore_errors=True)
    skipped = shutil.ignore_patterns("__pycache__", "*.ts", "translate.py")
    shutil.copytree(ROOT / "adaboost_gui", WORK / "adaboost_gui", ignore=skipped)
    shutil.copytree(ROOT / "resources", WORK / "adaboost_gui" / "resources", ignore=skipped)
    (WORK / "start.py").write_text("import adaboost_gui.__main__\n", encoding="utf-8")


def draw_icon() -> None:
    """PyInstaller makes each system's kind of icon from a PNG."""
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImageReader, QImageWriter

    reader = QImageReader(str(ROOT / "resources" / "icons" / "app.svg"))
    reader.setScaledSize(QSize(512, 512))
    if not QImageWriter(str(WORK / "icon.png")).write(reader.read()):
        sys.exit(f"Cannot draw the icon: {reader.errorString()}")


def gather_licences(folder: Path) -> None:
    """Copy the notices of all that went in. The spec file lists where each file came from."""
    sources = {Path(line) for line in (WORK / "sources.txt").read_text("utf-8").splitlines()}
    shutil.copytree(HERE / "licences", folder)
    lines = []
    for each in sorted(metadata.distributions(), key=lambda each: each.name.lower()):
        files = {Path(str(file.locate())): file for file in each.files or ()}
        if each.name == "adaboost-gui" or not (
            sources & files.keys() or each.name == "pyinstaller"
        ):
            continue
        stated = (each.metadata.get_all(key) for key in ("License-Expression", "License"))
        terms = next(filter(None, stated), ["see its folder"])[0]
        lines.append(f"{each.name} {each.version}: {terms.strip().partition(chr(10))[0]}")
        for path, file in files.items():
            if (
                file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
                and file.suffix[:3] != ".py"
            ):
                _copy(path, folder / each.name / Path(*file.parts[1:]))
    python = Path(sys.base_prefix), Path(os.__file__).parent
    for path in (path for place in python for path in place.glob("LICENSE*.txt")):
        _copy(path, folder / "Python" / path.name)
    packages = _debian_packages(sources)
    for package in set(packages.values()):
        _copy(Path("/usr/share/doc", package, "copyright"), folder / "system" / f"{package}.txt")
    with (folder / "README.txt").open("a", encoding="utf-8") as notice:
        print("", f"Python {sys.version.split()[0]}: PSF-2.0", *lines, sep="\n", file=notice)
    if missing := " ".join(_without_notice(sources, packages)):
        (folder / "MISSING.txt").write_text(missing, encoding="utf-8")
        print(f"Add a notice for each of these before you hand the app out: {missing}")


def _without_notice(sources: set[Path], packages: dict[str, str]) -> list[str]:
    """The Linux libraries that no notice covers. A wheel's covers its .libs and plugins."""
    stated = (HERE / "licences" / "README.txt").read_text("utf-8")
    covered = ("libpython", "libQt6", "libpyside6", "libshiboken6")
    return sorted(
        each.name
        for each in sources
        if each.match("lib*.so*")
        and not (
            each.name.startswith(covered)
            or each.parent.suffix == ".libs"
            or "plugins" in each.parts
        )
        and each.name not in packages
        and each.name.partition(".")[0] not in stated
    )


def _debian_packages(sources: set[Path]) -> dict[str, str]:
    """The package that each of the system's own libraries came from."""
    if not shutil.which("dpkg-query"):
        return {}
    libraries = [
        f"*/{each.name}"
        for each in sources
        if each.match("/*lib*/*/*.so*") or each.match("/usr/lib/*/*.so*")
    ]
    found = subprocess.run(["dpkg-query", "-S", *libraries], capture_output=True, text=True).stdout
    lines = (line for line in found.splitlines() if not line.startswith("diver"))
    return {line.rpartition("/")[2]: line.partition(":")[0] for line in lines}


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def main() -> None:
    stage()
    draw_icon()
    built = WORK / "dist"
    pyinstaller(
        [
            str(HERE / "app.spec"),
            f"--distpath={built}",
            f"--workpath={WORK / 'work'}",
            "--log-level=WARN",
        ]
    )
    shutil.rmtree(APP, ignore_errors=True)
    APP.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        APP.mkdir()
        shutil.move(built / f"{APP.name}.app", APP)
        (APP / "adaboost-gui").symlink_to(f"{APP.name}.app/Contents/MacOS/adaboost-gui")
    else:
        shutil.move(built / APP.name, APP)
    if sys.platform == "linux" and shutil.which("strip"):  # Python may have debugging symbols
        own = [*APP.glob("_internal/libpython*"), *APP.glob("_internal/python3*/lib-dynload/*")]
        subprocess.run(["strip", "--strip-debug", *own], check=bool(own))
    gather_licences(APP / "licences")
    files = (each for each in APP.rglob("*") if each.is_file() and not each.is_symlink())
    print(f"Built {APP}: {sum(each.stat().st_size for each in files) / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
