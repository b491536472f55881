"""Round numbers for axes, grids and snapping."""

import math
from decimal import Decimal

from adaboost_gui.explain.formatting.numbers import with_minus_sign
from adaboost_gui.language import shortened, tr
from adaboost_gui.model.data.lanes import Lane

# What an axis shows besides numbers: a category's levels, or a lane for gaps.
AxisMarks = tuple[str, ...] | Lane


def nice_above(value: float) -> float:
    """The least of 1, 2, 5, 10, 20, … or of their tenths that is not below `value`."""
    exponent = math.floor(math.log10(value))
    return next(step for m in (1, 2, 5, 10) if (step := float(f"{m}e{exponent}")) >= value)


def nearest_multiple(value: float, step: float) -> float:
    """Round to a multiple of `step`, with no rounding error: three tenths is 0.3."""
    return float(round(value / step) * Decimal(repr(step)))


def multiples(step: float, low: float, high: float) -> list[float]:
    first, last = math.ceil(low / step), math.floor(high / step)
    return [float(k * Decimal(repr(step))) for k in range(first, last + 1)]


def grid_step(low: float, high: float) -> float:
    """The spacing of the grid, which is also what points snap to."""
    return nice_above(high / 16 - low / 16)


def tick_text(value: float) -> str:
    """Write a tick in full, or as 2.5e11 if it ends in too many zeros to count."""
    text = f"{value:.15g}"
    if text.endswith("000000") and "e" not in text:
        text = f"{Decimal(text).normalize():e}".replace("+", "")
    return with_minus_sign(text)


def labelled(ticks: list[float]) -> list[tuple[float, str]]:
    return [(tick, tick_text(tick)) for tick in ticks]


def spaced_ticks(
    low: float, high: float, pixels: float, upright: bool, least_step: float = 0
) -> tuple[float, list[float]]:
    """A step, and its multiples, far enough apart for their labels."""
    step = max(grid_step(low, high), least_step)
    while True:
        ticks = multiples(step, low, high)
        longest = max((len(tick_text(tick)) for tick in ticks), default=1)
        needed = 26 if upright else 9 * longest + 16
        if len(ticks) <= 2 or step / 2 / (high / 2 - low / 2) * pixels >= needed:
            return step, ticks
        step = nice_above(step * 1.5)


def axis_ticks(
    low: float,
    high: float,
    pixels: float,
    upright: bool,
    least_step: float = 0,
    levels: AxisMarks = (),
) -> list[tuple[float, str]]:
    """An axis's ticks with their labels: round numbers, or as many of its `levels` as fit."""
    if isinstance(levels, Lane):
        # The word needs room, and a number inside the lane would give the gaps a value.
        clear = levels.middle + (16 if upright else 44) * (
            high / max(pixels, 1) - low / max(pixels, 1)
        )
        numbers = axis_ticks(low, high, pixels, upright, least_step)
        named = [(levels.middle, tr("missing"))] if low <= levels.middle <= high else []
        return named + [each for each in numbers if each[0] > max(levels.edge, clear)]
    if not levels:
        return labelled(spaced_ticks(low, high, pixels, upright, least_step)[1])
    room = max(pixels, 1) / (high - low)
    step = math.ceil((18 if upright else 44) / room)
    letters = 14 if upright else max(4, int(step * room / 7.5))
    return [
        (float(number), shortened(name, letters))
        for number, name in enumerate(levels)
        if number % step == 0 and low <= number <= high
    ]
