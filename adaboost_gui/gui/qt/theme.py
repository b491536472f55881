"""The light and dark colours, and the style sheet made from them."""

from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from adaboost_gui.explain.colours import Colour
from adaboost_gui.files.disk import RESOURCES

ICON_SIZE = 18


@dataclass(frozen=True)
class Theme:
    window: str
    card: str
    hover: str
    line: str
    border: str
    ink: str
    muted: str
    faint: str
    accent: str
    accent_hover: str
    accent_soft: str
    accent_text: str  # the weak learner, wherever it is drawn
    mistake: str
    test: str  # the test error
    runs: tuple[str, ...]  # those that are compared
    right: str  # a right answer
    classes: tuple[str, ...]  # Okabe and Ito's colour-blind-safe hues
    tints: tuple[float, ...]  # how strong each one's region is, where there are more than two

    def colour(self, wanted: Colour | str) -> str:
        """The colour as #rrggbb. One that is already so is left as it is."""
        if isinstance(wanted, str):
            return wanted
        found = getattr(self, wanted.name)
        full: str = found if wanted.member is None else found[wanted.member]
        return full if wanted.strength == 1 else mixed(full, self.card, wanted.strength)


LIGHT = Theme(
    window="#eef0f5",
    card="#ffffff",
    hover="#eef0f5",
    line="#e0e3eb",
    border="#c5cad7",
    ink="#1b2030",
    muted="#565e72",
    faint="#979eb0",
    accent="#5a45d6",
    accent_hover="#4a36c0",
    accent_soft="#ece9fc",
    accent_text="#5a45d6",
    mistake="#cf1742",
    test="#007c91",
    runs=("#a36f10", "#00a3a3", "#5a45d6", "#8c1d40"),
    right="#15803d",
    classes=("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00"),
    tints=(0.12, 0.28, 0.52, 0.44, 0.52, 0.36),
)
DARK = Theme(
    window="#11141c",
    card="#1b1f2b",
    hover="#272c3b",
    line="#2c3142",
    border="#454c62",
    ink="#eceef5",
    muted="#a6adc0",
    faint="#6a7288",
    accent="#705cf0",
    accent_hover="#8270f7",
    accent_soft="#302c58",
    accent_text="#b3a6ff",
    mistake="#ff4d6d",
    test="#4fd3e6",
    runs=("#d9ab7c", "#4fd3e6", "#7f6cf5", "#d0508a"),
    right="#1f9d4d",
    classes=("#56b4e9", "#e69f00", "#009e73", "#dd8ab8", "#f0e442", "#e8691a"),
    tints=(0.12, 0.12, 0.44, 0.52, 0.52, 0.52),
)


# For a projector, which washes greys out.
HIGH_CONTRAST = {
    LIGHT: replace(
        LIGHT,
        window="#ffffff",
        line="#ffffff",
        border="#5c6272",
        ink="#000000",
        muted="#22262f",
        faint="#5c6272",
        accent_text="#3d22c4",
        mistake="#b8002b",
    ),
    DARK: replace(
        DARK,
        window="#000000",
        card="#000000",
        line="#000000",
        border="#9aa1b4",
        ink="#ffffff",
        muted="#e2e5ee",
        faint="#9aa1b4",
        accent_text="#c9c0ff",
        mistake="#ff4d6d",
    ),
}
_TYPE = {"small": 0.92, "usual": 1.0, "lead": 1.1, "large": 1.2, "title": 1.35}


def apply_theme(window: QWidget, theme: Theme, zoom: float) -> None:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.card), QColor(theme.window))
    for which, colour in (
        (role.Base, theme.card),
        (role.Highlight, theme.accent),
        (role.HighlightedText, "white"),
        (role.PlaceholderText, theme.faint),
    ):
        palette.setColor(which, QColor(colour))
    QApplication.setPalette(palette)
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    sizes = {name: f"{font(scale * zoom).pointSizeF():.2f}pt" for name, scale in _TYPE.items()}
    icons = (RESOURCES / "icons").as_posix()
    icon_size = f"{round(ICON_SIZE * zoom)}px"
    window.setStyleSheet(sheet.substitute(asdict(theme) | sizes, icons=icons, icon_size=icon_size))


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def mixed(colour: str, ground: str, share: float) -> str:
    """Faint but opaque, so that it does not darken where it overlaps itself."""
    a, b = QColor(colour), QColor(ground)
    channels = ((a.redF(), b.redF()), (a.greenF(), b.greenF()), (a.blueF(), b.blueF()))
    red, green, blue = (share * mine + (1 - share) * other for mine, other in channels)
    return QColor.fromRgbF(red, green, blue).name()


@lru_cache(maxsize=256)
def font(scale: float = 1.0, bold: bool = False) -> QFont:
    """A font for painting, at the usual size of text: the painter is what zooms."""
    result = QApplication.font()
    result.setPointSizeF(result.pointSizeF() * scale)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result
