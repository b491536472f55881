# What PyInstaller puts in the app. build_app.py stages the source and runs this.
import re
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

NAME = "AdaBoost GUI"
WORK = Path(SPECPATH).parent / "build" / "app"
ICON = None if sys.platform == "linux" else str(WORK / "icon.png")

# Libraries that the dependencies use if they find them, and that this program never needs.
UNUSED_MODULES = """
    IPython OpenGL PyQt5 PyQt6 _hashlib _ssl chardet charset_normalizer cupy h5py html5lib hypothesis
    jinja2 lxml matplotlib mypy onnxruntime pandas pkg_resources pytest readline scipy threadpoolctl
    setuptools sklearn ssl tkinter yaml
    numba.cuda numba.tests numba.pycc numpy.f2py onnx.reference onnx.backend pyqtgraph.examples pyqtgraph.opengl
    PIL._avif PIL._imagingcms PIL._imagingft PIL.ImageQt PIL.ImageTk PySide6.QtNetwork PySide6.QtDBus
""".split()
UNUSED_IN_NUMBA = re.compile(r"\.(cuda|tests|testing|pycc|runtests|tbbpool|omppool)\b")
UNUSED_FILES = re.compile(
    r"Qt6?(Qml|Quick|VirtualKeyboard|Pdf|Network|EglF[Ss])|opengl32sw"
    r"|plugins/(tls|networkinformation|egldeviceintegrations|generic)/|libqgtk3"
    r"|plugins/platforms/\w*(eglfs|linuxfb|minimal|vkkhr|vnc|direct2d)"
    r"|plugins/imageformats/(?!\w*svg)|translations/(?!qtbase_zh_CN|zh_CN)\w+\.qm"
    r"|tbbpool|omppool"
    r"|pyqtgraph/(colors/maps|icons/peegee)/|onnx/backend/"
)

found = Analysis(
    [str(WORK / "start.py")],
    pathex=[str(WORK)],
    datas=[
        (str(WORK / "adaboost_gui" / "resources"), "adaboost_gui/resources"),
        # An exported Python model holds a copy of this file.
        (str(WORK / "adaboost_gui" / "model" / "data" / "spelling.py"), "adaboost_gui/model/data"),
        *copy_metadata("adaboost-gui"),
    ],
    # The commands and the algorithms' wordings are loaded by name, and so are many of Numba's parts.
    hiddenimports=[
        "adaboost_gui.resources",
        *collect_submodules("adaboost_gui.cli"),
        *collect_submodules("adaboost_gui.explain.algorithms"),
        *collect_submodules("numba", lambda name: not UNUSED_IN_NUMBA.search(name)),
    ],
    excludes=UNUSED_MODULES,
)
# An editable install records the checkout's path, which is no business of the app's.
binaries, datas = (
    [each for each in files if not UNUSED_FILES.search(Path(each[0]).as_posix()) and "direct_url" not in each[0]]
    for files in (found.binaries, found.datas)
)
if sys.platform == "linux":
    # A desktop has these, and its own copies suit its drivers, themes and fonts.
    DESKTOPS = re.compile(
        r"lib(gtk|gdk|atk|atspi|cairo|pango|pixman|epoxy|gio|gmodule|gobject|stdc\+\+|gcc_s|fontconfig|freetype"
        r"|harfbuzz|graphite|thai|datrie|fribidi|mount|blkid|selinux|gssapi|krb5|k5crypto|keyutils|com_err"
        r"|gbm|X[a-z]|glib|gthread|pcre|dbus|systemd|gcrypt|gpg|cap\.|lz4|brotli|jpeg\.|png16\.)"
    )
    binaries = [each for each in binaries if not DESKTOPS.match(each[0])]
(WORK / "sources.txt").write_text("\n".join(each[1] for each in [*found.pure, *binaries]), encoding="utf-8")

modules = PYZ(found.pure)
window = EXE(modules, found.scripts, exclude_binaries=True, name=NAME, console=False, icon=ICON)
commands = EXE(modules, found.scripts, exclude_binaries=True, name="adaboost-gui", icon=ICON)
folder = COLLECT(window, commands, binaries, datas, name=NAME)

if sys.platform == "darwin":
    kinds = {"Owner": ["adaboost"], "Alternate": ["toml", "csv", "tsv", "xlsx", "arff"]}
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=ICON,
        version=version("adaboost-gui"),
        bundle_identifier="org.adaboost-gui.AdaBoostGUI",
        info_plist={
            "CFBundleExecutable": NAME,
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "14.4",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": NAME, "CFBundleTypeRole": "Editor", "LSHandlerRank": rank, "CFBundleTypeExtensions": endings}
                for rank, endings in kinds.items()
            ],
        },
    )
