"""The options that stand for a run's settings."""

from argparse import ArgumentParser
from collections.abc import Callable

from adaboost_gui.explain.formatting.numerals import parse_number
from adaboost_gui.model.run.setting import Setting
from adaboost_gui.model.run.setting_fields import SETTINGS
from adaboost_gui.model.run.settings import Settings


def option_for(name: str) -> str:
    return "--" + (SETTINGS[name].option or name.replace("_", "-"))


def add_setting(parser: ArgumentParser, name: str) -> None:
    """Add a setting's option. If it is not given, its value is None."""
    setting = SETTINGS[name]
    option = option_for(name)

    def whole_number(text: str) -> int:
        return int(setting.named(text.lower()))

    if setting.type is bool:
        parser.add_argument(option, dest=name, action="store_const", const=True, help=setting.tip)
        return
    kinds: dict[type, tuple[Callable[[str], object], str]] = {
        int: (whole_number, "N"),
        float: (parse_number, "V"),
        str: (str.lower, "NAME"),
    }
    parse, metavar = kinds[setting.type]
    parser.add_argument(option, dest=name, type=parse, metavar=metavar, help=_help(name, setting))


def add_rules(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar="TEXT", help='the only weak classifiers, in order, as "x < 2; evil = Y"'
    )


def _help(name: str, setting: Setting) -> str:
    least, most = setting.limits
    values = ", ".join(setting.choices) or (f"{least} to {most:,}" if most < 1e9 else "a number")
    if setting.endless:
        values += f", or {setting.endless[0]}"
    default = getattr(Settings, name)
    if default is None:
        default = setting.blank if setting.type is int and setting.blank else "the algorithm’s own"
    if name == "algorithm":
        default = "adaboost, or for a continuous label boosting-tree"
    return f"{setting.tip.removesuffix('.')}: {values} (default: {default})"
